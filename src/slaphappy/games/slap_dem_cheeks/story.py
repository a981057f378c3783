"""What the recap tells, kept at a size that does not grow with the game."""

from msgspec import Struct
from msgspec.structs import replace

MOST_POINTS = 48
MOST_SLAPS = 5


class Point(Struct, frozen=True):
    flips: int
    cards: tuple[int, ...]


class GoodSlap(Struct, frozen=True):
    ms: float
    seat: int
    pattern: str
    cards: int
    # How many cards had been turned, which tells who had the seat.
    flips: int


class Story(Struct, frozen=True):
    # Who held how many cards, after every `stride`th pile.
    chart: tuple[Point, ...]
    stride: int = 1
    fastest: tuple[GoodSlap, ...] = ()

    def after_pile(self, piles_won: int, point: Point) -> "Story":
        if piles_won % self.stride:
            return self
        chart = (*self.chart, point)
        if len(chart) > MOST_POINTS:
            return replace(self, chart=chart[::2], stride=self.stride * 2)
        return replace(self, chart=chart)

    def after_slap(self, slap: GoodSlap) -> "Story":
        return replace(self, fastest=tuple(sorted((*self.fastest, slap), key=lambda s: s.ms)[:MOST_SLAPS]))
