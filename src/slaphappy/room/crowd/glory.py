"""Watchers' slaps. They are timed like the players', but no verdict knows of them, and none is stored."""

from dataclasses import dataclass, field

from slaphappy.protocol.commands import Glory
from slaphappy.protocol.messages import Fastest, Hand
from slaphappy.protocol.refusals import Refused
from slaphappy.room.race import lag, races
from slaphappy.room.state import PER_GAME, Match, Room
from slaphappy.room.timing import LONGEST_ROUND_TRIP, SLACK

# Without a cost, slapping every card blindly would be the fastest hand.
CARDS_SAT_OUT = 3


@dataclass(slots=True)
class Glories:
    # The latest window that a watcher slapped well, and each one's time in it.
    window: int = 0
    times: dict[int, float] = field(default_factory=dict)
    # The watchers' fastest in that game, before that window.
    record: Hand | None = None
    # The last window that each watcher slapped wrongly.
    missed: dict[int, int] = field(default_factory=dict)

    def time(self, room: Room, member: int, slap: Glory, arrived: float, round_trip: float) -> float:
        """What a good slap counts as, or Refused."""
        match = room.match
        if match is None:
            raise Refused("no_game")
        race, window, finish = races.race_of(match), match.window, match.finish
        if match.seat_of(member) is not None:
            raise Refused("seated")
        if match.paused_at:
            raise Refused("paused")
        card = next((one for one in (finish, window) if one and one.id == slap.window), None)
        if card is None:
            raise Refused("too_slow", rule=race.rule)
        ms = lag.credit(slap.ms, arrived - card.at, min(round_trip, LONGEST_ROUND_TRIP) + SLACK)
        if window and card is window and not race.is_winnable(match.position):
            if races.is_slow_hand(race, match.position, window.covers_chance, ms):
                raise Refused("too_slow", rule=race.rule)
            self.missed[member] = window.id
            raise Refused("glory_missed", cards=CARDS_SAT_OUT)
        if card.id <= self.missed.get(member, 0) + CARDS_SAT_OUT:
            raise Refused("glory_sitting_out")
        return ms

    def hear(self, window: int, member: int, ms: float) -> None:
        if window > self.window:
            is_same_game = window // PER_GAME == self.window // PER_GAME
            self.record = _fastest(self._hands(), self.record) if is_same_game else None
            self.window, self.times = window, {}
        if window == self.window:
            self.times.setdefault(member, ms)

    def are_of(self, match: Match | None) -> bool:
        return match is not None and self.window // PER_GAME == match.number

    def view(self, match: Match | None) -> Fastest | None:
        """None while the players can still slap that card, as it would tell them to."""
        if match is None or not self.are_of(match):
            return None
        if match.window and match.window.id <= self.window:
            return None
        hands = self._hands()
        players = [Hand(member, times.best) for member, times in match.times.items()]
        return Fastest(match.number, self.window, hands, _fastest([*players, *hands], self.record))

    def _hands(self) -> list[Hand]:
        return sorted((Hand(*each) for each in self.times.items()), key=lambda hand: hand.ms)


def _fastest(hands: list[Hand], record: Hand | None) -> Hand:
    return min([record, *hands] if record else hands, key=lambda hand: hand.ms)
