"""The laughs of the turn being read out. Only their totals are stored, once the turn is over."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Laughter:
    turn: int = 0
    # Who has slapped the joke at each place.
    by_place: dict[int, set[int]] = field(default_factory=dict)

    def hear(self, turn: int, place: int, member: int) -> None:
        if turn > self.turn:
            self.turn, self.by_place = turn, {}
        if turn == self.turn:
            self.by_place.setdefault(place, set()).add(member)

    def counts(self) -> list[int]:
        return [len(self.by_place.get(place, ())) for place in range(max(self.by_place, default=-1) + 1)]

    def places_of(self, member: int) -> list[int]:
        return sorted(place for place, members in self.by_place.items() if member in members)
