"""What to simulate."""

from dataclasses import dataclass
from random import Random
from typing import cast, get_args

from slaphappy.engine.capabilities import Level
from slaphappy.engine.errors import BadInput
from slaphappy.games import game_named
from slaphappy.simulation.playout import bot_hand, play_out
from slaphappy.simulation.tally import Tally

LEVELS = get_args(Level)
MOST_GAMES = 10**9


class BadPlan(BadInput):
    """A simulation that cannot be run."""


def luck_of(seed: int, number: int) -> Random:
    """Each game has chance of its own, so it goes the same way on whichever core, and after whatever game."""
    return Random(f"{seed}/{number}")


@dataclass(frozen=True)
class Plan:
    game: str
    players: int
    games: int
    seed: int
    level: str = "normal"

    def __post_init__(self) -> None:
        game = game_named(self.game)
        if self.players not in game.players:
            fewest, most = game.players[0], game.players[-1]
            raise BadPlan(f"{game.title} is for {fewest} to {most} players, not {self.players}.")
        if not 1 <= self.games <= MOST_GAMES:
            raise BadPlan(f"The number of games must be from 1 to {MOST_GAMES:,}, not {self.games}.")
        if self.level not in LEVELS:
            raise BadPlan(f"unknown level {self.level[:40]!r}: the levels are {', '.join(LEVELS)}")

    def play(self, numbers: range) -> Tally:
        game, tally = game_named(self.game), Tally()
        hands, options = [bot_hand(game, cast(Level, self.level))] * self.players, game.shapes.options()
        for number in numbers:
            end = play_out(game, hands, options, luck_of(self.seed, number))
            tally.count_game(end.winner, end.seats, end.turns)
        return tally
