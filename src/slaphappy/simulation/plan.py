"""What to simulate."""

from dataclasses import dataclass
from random import Random
from typing import cast, get_args

from slaphappy.engine.errors import BadInput
from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.race import Level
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
        title = game_named(self.game).title
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            raise BadPlan(f"{title} is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {self.players}.")
        if not 1 <= self.games <= MOST_GAMES:
            raise BadPlan(f"The number of games must be from 1 to {MOST_GAMES:,}, not {self.games}.")
        if self.level not in LEVELS:
            raise BadPlan(f"unknown level {self.level[:40]!r}: the levels are {', '.join(LEVELS)}")

    def play(self, numbers: range) -> Tally:
        game, tally = game_named(self.game), Tally()
        hands, options = [bot_hand(game, cast(Level, self.level))] * self.players, game.options_type()
        for number in numbers:
            end = play_out(game, hands, options, luck_of(self.seed, number))
            winner = game.winner(end)
            assert winner is not None
            tally.count_game(winner, game.hands(end), game.turns(end))
        return tally
