"""Slaps: good (S8), wrong (S9) and blocked (S11)."""

from math import ceil

from msgspec.structs import replace

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.moves import News
from slaphappy.games.slap_dem_cheeks.cards import PATTERN_RULES
from slaphappy.games.slap_dem_cheeks.centre import bury, bury_or_owe, take_pile, tell
from slaphappy.games.slap_dem_cheeks.moves import Slap
from slaphappy.games.slap_dem_cheeks.position import Position, Window
from slaphappy.games.slap_dem_cheeks.story import GoodSlap


def objection(position: Position, seat: int) -> tuple[str, str] | None:
    """The rule and the reason, if the seat may not slap now."""
    window = position.phase
    if not isinstance(window, Window):
        return "S8", "nothing_to_slap"
    if not 0 <= seat < len(position.piles):
        return "S8", "no_seat"
    if seat in window.slapped:
        return "S9", "one_slap"
    if seat in position.sitting_out:
        return "S9", "sitting_out"
    return None


def slap(position: Position, move: Slap) -> Position:
    seat, window = move.seat, position.phase
    if why_not := objection(position, seat):
        raise IllegalMove(*why_not)
    assert isinstance(window, Window)

    if window.pattern and not position.bouncer:
        if move.ms is not None:
            good = GoodSlap(
                move.ms, seat, window.pattern, len(position.buried) + len(position.face_up), position.flips
            )
            position = replace(position, story=position.story.after_slap(good))
        return take_pile(position, seat, window.pattern, PATTERN_RULES[window.pattern])

    position = replace(position, phase=replace(window, slapped=(*window.slapped, seat)))
    if window.pattern:
        return bury(position, seat, position.edition.bouncer_buries, News("blocked_slap", "S11", seat))
    wrong = News("wrong_slap", "S9", seat, count=0)
    if position.wrong_slap == "none":
        return tell(position, wrong)
    position = replace(position, sitting_out=(*position.sitting_out, seat))
    least = position.edition.wrong_slap_buries
    if position.wrong_slap == "half_pile":
        return bury_or_owe(position, seat, max(least, ceil(window.stake / 2)), wrong)
    return bury(position, seat, least if position.wrong_slap == "bury" else 0, wrong)
