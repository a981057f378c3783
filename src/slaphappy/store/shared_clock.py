"""The database's clock, read from this machine's without asking each time."""

import time
from collections.abc import Callable

# Milliseconds of correction per millisecond: a reaction timed across one is out by 1 % at most.
SLEW = 0.01
# Beyond this a clock was reset or a machine slept, and servers that disagree are worse than a jump.
JUMP_MS = 2000


def _steady_ms() -> float:
    return time.perf_counter() * 1000


class SharedClock:
    def __init__(self, local: Callable[[], float] = _steady_ms) -> None:
        self.local = local
        self._offset = 0.0
        self._correction = 0.0
        self._since = local()

    def now(self) -> float:
        local = self.local()
        return local + self._offset_at(local)

    def start(self, readings: list[tuple[float, float, float]]) -> None:
        """Set it by the quickest of some readings, each (asked, shared, answered)."""
        asked, shared, answered = min(readings, key=lambda reading: reading[2] - reading[0])
        self._offset = shared - (asked + answered) / 2

    def correct(self, asked: float, shared: float, answered: float) -> None:
        """The shared clock read `shared` at some moment between two local times.

        It moves only as far as that proves it wrong, so a slow answer does no harm.
        """
        self._offset = self._offset_at(answered)
        self._since = answered
        self._correction = min(max(self._offset, shared - answered), shared - asked) - self._offset
        if abs(self._correction) > JUMP_MS:
            self._offset += self._correction
            self._correction = 0

    def _offset_at(self, local: float) -> float:
        most = (local - self._since) * SLEW
        return self._offset + max(-most, min(most, self._correction))
