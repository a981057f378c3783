"""Noticing that the process stood still while the clock ran on, as under a closed lid."""

from collections.abc import Callable

BEAT_SECONDS = 0.25
# No busy loop is this late.
FROZEN_MS = 2000


class Pulse:
    def __init__(self, clock: Callable[[], float], thawed: Callable[[], None]) -> None:
        self._clock, self._thawed, self._felt_at = clock, thawed, clock()

    def now(self) -> float:
        """The time, for whatever acts on it. After a gap, `thawed` is called first, whoever wakes first."""
        before, self._felt_at = self._felt_at, self._clock()
        if self._felt_at - before > FROZEN_MS:
            self._thawed()
        return self._felt_at

    def beat(self) -> None:
        self.now()
