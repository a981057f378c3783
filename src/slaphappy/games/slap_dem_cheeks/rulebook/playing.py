"""Playing a described position by the real rules."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from slaphappy.games.slap_dem_cheeks import centre, deal, rules
from slaphappy.games.slap_dem_cheeks.cards import PLUS, REGULAR
from slaphappy.games.slap_dem_cheeks.editions import EDITIONS
from slaphappy.games.slap_dem_cheeks.moves import Close, Flip, Options, Paddle, Recorded, Setup, Slap, Wedgie
from slaphappy.games.slap_dem_cheeks.position import Choosing, Position, Window
from slaphappy.games.slap_dem_cheeks.rulebook.reading import SAT_OUT, TAKEN

SEATS = 3
# Enough that nobody runs out unless the question says so.
PILE = (REGULAR[0],) * 250

Fate = Literal["on", "failed", "answered", "slapped"]


class Played(NamedTuple):
    # With the last card on top and not yet settled, and once nobody has slapped it.
    open: Position
    settled: Position
    # The last + card, and what became of the last challenge that anyone flipped against.
    plus: str | None
    fate: Fate | None
    # A Bouncer was used up on the way.
    spent: bool
    sitting_out: bool
    # A slap would take the pile.
    good: bool


@cache
def start(options: Options | None) -> Position:
    players, recorded = ("",) * SEATS, Recorded(options.wrong_slap if options else None)
    return deal.start(
        Setup(rules=max(EDITIONS), players=players, first=0, options=recorded, piles=(PILE,) * SEATS)
    )


@cache
def price(options: Options | None) -> tuple[int, bool]:
    """The fewest cards that a wrong slap costs, and whether it sits you out."""
    after = rules.play(rules.play(start(options), Flip(0)), Slap(1))
    return len(PILE) - len(after.piles[1]), 1 in after.sitting_out


def play(events: Sequence[str], options: Options | None, runs_out: bool = False) -> Played:
    """With `runs_out`, the last card is its flipper's last."""
    position, plus, spent, sitting = start(options), None, False, False
    fate: Fate | None = None
    last = max(at for at, event in enumerate(events) if event not in (TAKEN, SAT_OUT))
    for at, event in enumerate(events):
        piles_won = position.piles_won
        if event == SAT_OUT:
            sitting = True
        elif event == TAKEN and at < last:
            fate = "slapped" if fate == "on" else fate
            position, sitting = _taken(position), sitting and bool(position.face_up)
        elif event != TAKEN:
            waited, position = position.bouncer, _settle(position)
            spent |= waited and not position.bouncer
            seat = position.phase.seat  # type: ignore[union-attr]
            pile = (event,) if runs_out and at == last else (event, *PILE)
            position = rules.play(replace(position, piles=position.with_pile(seat, pile)), Flip(seat))
            plus, fate = event if event in PLUS else plus, _fate(position, fate)
        sitting &= position.piles_won == piles_won
    good = rules.play(position, Slap(0)).piles_won > position.piles_won
    return Played(position, rules.play(position, Close()), plus, fate, spent, sitting, good)


def _fate(flipped: Position, before: Fate | None) -> Fate | None:
    after = rules.play(flipped, Close())
    if any(news.kind == "challenge_answered" for news in after.news):
        return "answered"
    if flipped.challenge and after.piles_won > flipped.piles_won:
        return "failed"
    return "on" if after.challenge else before


def _settle(position: Position) -> Position:
    if isinstance(position.phase, Window):
        position = rules.play(position, Close())
    if isinstance(phase := position.phase, Choosing):
        seat, target = phase.seat, position.targets(phase.seat)[0]
        return rules.play(
            position, Wedgie(seat, target) if phase.card == "wedgie" else Paddle(seat, target, 0, True)
        )
    return position


def _taken(position: Position) -> Position:
    """Someone slapped, or is said to have taken the pile. A slap that was not good takes nothing."""
    if isinstance(position.phase, Window) and position.phase.pattern:
        return rules.play(position, Slap(0)) if 0 not in position.phase.slapped else position
    position = _settle(position)
    return centre.take_pile(position, 0, "taken", "S8") if position.face_up else position
