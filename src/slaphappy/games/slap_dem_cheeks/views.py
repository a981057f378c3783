"""What each screen may see. No draw pile and no buried card is here."""

from msgspec import Struct

from slaphappy.games.slap_dem_cheeks.position import Challenge, Choosing, Over, Position
from slaphappy.games.slap_dem_cheeks.story import GoodSlap, Point


class Public(Struct, frozen=True, omit_defaults=True):
    # How many cards each seat holds.
    counts: list[int]
    # The top three face-up cards at most, with the top one last.
    top: tuple[str, ...]
    # How many cards the centre holds, buried ones too.
    centre: int
    flips: int
    # Who flips or aims next, or who flipped the card that can still be slapped.
    turn: int | None
    # "wedgie" or "paddle", while `turn` aims it.
    aiming: str | None = None
    challenge: Challenge | None = None
    bouncer: bool = False
    sitting_out: tuple[int, ...] = ()
    peeking: tuple[int, ...] = ()
    last_pile: bool = False
    # By seat, while anyone does: the cards that they owe (S9).
    owed: tuple[int, ...] = ()


class Private(Struct, frozen=True):
    # The seat's own top card (S13).
    peek: str


class Recap(Struct, frozen=True):
    chart: tuple[Point, ...]
    fastest: tuple[GoodSlap, ...]
    flips: int
    piles_won: int


def turn(position: Position) -> int | None:
    return None if isinstance(position.phase, Over) else position.phase.seat


def public(position: Position) -> Public:
    return Public(
        list(map(len, position.piles)),
        position.face_up[-3:],
        len(position.buried) + len(position.face_up),
        position.flips,
        turn(position),
        position.phase.card if isinstance(position.phase, Choosing) else None,
        position.challenge,
        position.bouncer,
        position.sitting_out,
        position.peeking,
        position.last_pile,
        position.owed if any(position.owed) else (),
    )


def private(position: Position, seat: int) -> Private | None:
    if seat in position.peeking and position.piles[seat]:
        return Private(position.piles[seat][0])
    return None


def recap(position: Position) -> Recap:
    chart = position.story.chart
    if chart[-1].flips != position.flips:
        chart = (*chart, Point(position.flips, tuple(map(len, position.piles))))
    return Recap(chart, position.story.fastest, position.flips, position.piles_won)
