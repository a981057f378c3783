"""One game between bots. Time is only a number here, so nothing is waited for."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from random import Random
from typing import Any

from slaphappy.engine.capabilities import Level, Race
from slaphappy.engine.game import AnyGame, Seating, autopilot, new_setup
from slaphappy.room.race import lag, races
from slaphappy.room.state import Claim
from slaphappy.room.timing import Timing

LAST_CALL_AFTER = 20_000
BEAT = Timing().normal

# After how many milliseconds a seat that sees this public view presses, if at all.
Hand = Callable[[Any, Random], float | None]


def bot_hand(game: AnyGame, level: Level) -> Hand:
    bots = game.bots
    return lambda view, rng: bots.reaction(view, level, rng) if bots else None


def play_out(game: AnyGame, hands: Sequence[Hand], options: Any, rng: Random) -> Any:
    """The last position. It draws on `rng` just as a room of bots does, so the two play the same game."""
    names = tuple(f"Bot {seat}" for seat in range(len(hands)))
    position = game.start(new_setup(game, Seating(names, rng.randrange(len(hands)), options), rng))
    race, covers_chance = game.race, False
    while position.winner is None:
        if race and position.turns >= LAST_CALL_AFTER and not race.is_last_call(position):
            position = game.play(position, race.last_call)
            continue
        waiting = game.wait(position).seats
        if not waiting:
            assert game.chance
            position = game.play(position, game.chance.move(position, rng))
            continue
        action = autopilot(game, position, waiting[0], rng)
        position = game.play(position, game.move_for(position, waiting[0], action, rng))
        if race and race.is_open(position):
            position, covers_chance = _run_race(game, race, position, hands, covers_chance, rng)
    return position


def _run_race(
    game: AnyGame, race: Race[Any], position: Any, hands: Sequence[Hand], covers_chance: bool, rng: Random
) -> tuple[Any, bool]:
    """The position once the open window is over, and whether the next card covers a missed chance."""
    view = game.public_view(position)
    claims = [
        Claim(seat, lag.credit(ms, ms, most_lag=0))
        for seat, hand in enumerate(hands)
        if race.may_enter(position, seat) and (ms := hand(view, rng)) is not None and ms <= BEAT
    ]
    winnable = race.is_winnable(position)
    if claims and winnable:
        winner = races.fastest(claims, rng)
        return game.play(position, race.entry(winner.seat, winner.ms)), False
    for claim in sorted(claims, key=attrgetter("ms")) if claims else ():
        if not races.is_slow_hand(race, position, covers_chance, claim.ms):
            position = game.play(position, race.entry(claim.seat, claim.ms))
    missed = winnable and not race.closes_itself(position, race.ahead(position))
    return game.play(position, race.close), missed
