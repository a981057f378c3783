"""Slapping, as a race that the room can judge."""

from slaphappy.engine.capabilities import Race
from slaphappy.games.slap_dem_cheeks import rules, slaps
from slaphappy.games.slap_dem_cheeks.cards import REGULAR
from slaphappy.games.slap_dem_cheeks.moves import Close, LastPile, Slap
from slaphappy.games.slap_dem_cheeks.position import Flipping, Position, Window

WITHOUT_EFFECT = (*REGULAR, "yoga_pants")


class SlapRace(Race[Position]):
    opener = "flip"
    close = Close()
    last_call = LastPile()
    rule = "S8"

    def is_open(self, position: Position) -> bool:
        return isinstance(position.phase, Window)

    def may_enter(self, position: Position, seat: int) -> bool:
        return slaps.objection(position, seat) is None

    def entry(self, seat: int, ms: float) -> Slap:
        return Slap(seat, ms)

    def is_winnable(self, position: Position) -> bool:
        window = position.phase
        return isinstance(window, Window) and window.pattern is not None and not position.bouncer

    def closes_itself(self, position: Position, ahead: Position) -> bool:
        return isinstance(ahead.phase, Window) or position.face_up[-1] not in WITHOUT_EFFECT

    def ahead(self, position: Position) -> Position:
        closed = rules.play(position, self.close)
        goes_on = isinstance(closed.phase, Flipping) and closed.piles_won == position.piles_won
        return closed if goes_on else position

    def is_last_call(self, position: Position) -> bool:
        return position.last_pile
