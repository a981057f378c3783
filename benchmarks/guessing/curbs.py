"""Rules that the game does not have, tried against the big-pile gambler. Each object plays one game."""

from msgspec.structs import replace

from slaphappy.engine.moves import News
from slaphappy.games.slap_dem_cheeks.centre import bury
from slaphappy.games.slap_dem_cheeks.game import SlapDemCheeks
from slaphappy.games.slap_dem_cheeks.moves import AnyMove, Slap
from slaphappy.games.slap_dem_cheeks.position import Position


def slapped_wrongly(before: Position, after: Position) -> bool:
    return len(after.sitting_out) > len(before.sitting_out)


class BuryHalfThePile(SlapDemCheeks):
    """A wrong slap buries half as many cards as it tried to win."""

    def play(self, position: Position, move: AnyMove) -> Position:
        after = super().play(position, move)
        more = (len(position.buried) + len(position.face_up)) // 2 - position.edition.wrong_slap_buries
        if isinstance(move, Slap) and slapped_wrongly(position, after) and more > 0:
            return bury(after, move.seat, more, News("wrong_slap", "S9", move.seat))
        return after


class SitOutLonger(SlapDemCheeks):
    """A wrong slap sits out this many piles, not one."""

    def __init__(self, piles: int) -> None:
        self.piles = piles
        self.back_at: dict[int, int] = {}

    def play(self, position: Position, move: AnyMove) -> Position:
        after = super().play(position, move)
        if isinstance(move, Slap) and slapped_wrongly(position, after):
            self.back_at[move.seat] = after.piles_won + self.piles
        if after.piles_won == position.piles_won:
            return after
        return replace(after, sitting_out=tuple(s for s, at in self.back_at.items() if at > after.piles_won))
