"""The jokes worth keeping: those that got the most laughs, and then those that won their turn."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

KEPT_OF_A_GAME = 10


class Moment(Struct, frozen=True, omit_defaults=True):
    # The game's number, and the turn in it.
    game: int
    turn: int
    situation: str
    reaction: str
    laughs: int = 0
    won: bool = False
    # Who had the winning seat at the time. No other joke's author is ever known here.
    by: str = ""


def best(moments: Iterable[Moment], most: int) -> tuple[Moment, ...]:
    """Best first, the later of two equals first, and each joke once."""
    ranked = sorted(moments, key=lambda one: (one.laughs, one.won, one.game, one.turn), reverse=True)
    distinct: dict[tuple[str, str], Moment] = {}
    for moment in ranked:
        distinct.setdefault((moment.situation, moment.reaction), moment)
    return tuple(distinct.values())[:most]


def noted(moments: tuple[Moment, ...], new: Moment) -> tuple[Moment, ...]:
    """A turn's win and its laughs are told apart, so all of the latest turn is kept until the next."""
    earlier = best((one for one in moments if one.turn != new.turn), KEPT_OF_A_GAME)
    latest = {(one.situation, one.reaction): one for one in moments if one.turn == new.turn}
    if old := latest.get((new.situation, new.reaction)):
        new = replace(new, laughs=max(old.laughs, new.laughs), won=old.won or new.won, by=old.by or new.by)
    return (*earlier, *(latest | {(new.situation, new.reaction): new}).values())
