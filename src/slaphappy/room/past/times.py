"""One person's good slaps, whether they won or not."""

from collections import Counter
from itertools import accumulate

from msgspec import Struct

STEP_MS = 10
# Anything slower counts as this, which bounds the tally.
SLOWEST_MS = 2000


class Times(Struct, frozen=True):
    best: float
    # How many slaps took each time, to the nearest step.
    tally: dict[int, int]

    @classmethod
    def of(cls, ms: float) -> "Times":
        return cls(ms, {round(min(ms, SLOWEST_MS) / STEP_MS) * STEP_MS: 1})

    def plus(self, other: "Times | None") -> "Times":
        if other is None:
            return self
        return Times(min(self.best, other.best), dict(Counter(self.tally) + Counter(other.tally)))

    @property
    def count(self) -> int:
        return sum(self.tally.values())

    @property
    def usual(self) -> float:
        """The median. Rounding never makes it better than the best."""
        steps, half = sorted(self.tally), self.count / 2
        so_far = accumulate(self.tally[step] for step in steps)
        return max(self.best, next(step for step, count in zip(steps, so_far, strict=True) if count >= half))
