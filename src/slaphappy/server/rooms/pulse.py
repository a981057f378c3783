"""Noticing that the server stood still while the clock ran on: for a moment, or under a closed lid."""

from collections import deque
from collections.abc import Callable
from itertools import takewhile

BEAT_SECONDS = 0.025
# A gap between two beats, or a commit, that takes this long is a stall.
STALLED_MS = 50
STALLS_KEPT = 64
# No busy loop is this late.
FROZEN_MS = 2000


class Pulse:
    def __init__(self, clock: Callable[[], float], thawed: Callable[[], None]) -> None:
        self._clock, self._thawed, self._felt_at = clock, thawed, clock()
        # From when until when, the latest first. They do not overlap.
        self._stalls: deque[tuple[float, float]] = deque([(0, 0)], STALLS_KEPT)

    def now(self) -> float:
        """The time, for whatever acts on it. After a gap, `thawed` is called first, whoever wakes first."""
        before, self._felt_at = self._felt_at, self._clock()
        self.waited(before, self._felt_at)
        if self._felt_at - before > FROZEN_MS:
            self._thawed()
        return self._felt_at

    def beat(self) -> None:
        self.now()

    def waited(self, began: float, ended: float) -> None:
        if ended - began <= STALLED_MS or ended <= self._stalls[0][1]:
            return
        # Every room in one slow commit reports it, and they are one stall.
        while began <= self._stalls[0][1] and len(self._stalls) > 1:
            began = min(began, self._stalls.popleft()[0])
        self._stalls.appendleft((began, ended))

    def stalled_since(self, time: float) -> float:
        if self._stalls[0][1] <= time:
            return 0
        stalls = takewhile(lambda stall: stall[1] > time, self._stalls)
        return sum(ended - max(began, time) for began, ended in stalls)
