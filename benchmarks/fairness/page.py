"""What the real page does on its socket: net/{link,clock,session}.js and the slap game's stopwatch.js.

It is not `slaphappy.client`, as frames, clock error and lying pings are what the benchmark is about.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from math import ceil, inf
from random import Random
from time import monotonic

from benchmarks.kit.wire import Wire, new_id
from harness.tables import Json
from slaphappy.server.transport.conversation import KEEPALIVE_MS

FRAME_MS = 1000 / 60
BURST, BURST_GAP_MS, PING_MS = 6, 60, 1000
SAMPLES_KEPT = 20
INPUT_LAG_MS = 24


def true_ms() -> float:
    """The one clock that the benchmark measures by, and that no page knows."""
    return monotonic() * 1000


def at_time(when: float, callback: Callable[[], None]) -> asyncio.TimerHandle:
    return asyncio.get_running_loop().call_later(max(0, when - true_ms()) / 1000, callback)


class Page(Wire):
    """Times are true ones, other than those in pings. A subclass is the person who holds the phone."""

    # How much longer than it is the page makes its round trip seem.
    ping_delay_ms = 0.0
    # A page that means to lie about its time never admits to having been quiet.
    admits_quiet = True

    def __init__(self, rng: Random) -> None:
        self._clock_error, self._frame_phase = rng.uniform(-1e9, 1e9), rng.uniform(0, FRAME_MS)
        self._samples: deque[tuple[float, float]] = deque(maxlen=SAMPLES_KEPT)
        self._pong: tuple[float, float] | None = None
        self._pings_owed, self._pinged_at = BURST, -inf
        self.in_step = asyncio.Event()
        self.latest: Json = {}
        # The window on show, from when, and the one that is held back.
        self.window, self.shown_at, self._coming = 0, 0.0, 0
        self._owed: list[tuple[int, float]] = []
        self._slapped, self._quiet_for = False, 0.0

    def see(self, view: Json, turned: bool) -> None:
        """The screen shows this view. `turned` if it has a new card."""

    def take_touches(self) -> None:
        """A browser hands over every touch that has happened before it runs an animation frame."""

    def hear(self, message: Json) -> None:
        if message["t"] == "view":
            self._take_view(message)
        elif message["t"] == "ask":
            self._owe(message["window"], message["ms"])
        elif message["t"] == "pong":
            now = self._own_clock()
            trip = now - message["c"]
            self._samples.append((trip, message["s"] - (now - trip / 2)))
            self._pong = message["s"], now + self.ping_delay_ms

    def _own_clock(self) -> float:
        return true_ms() + self._clock_error

    def _frame_from(self, when: float) -> float:
        return ceil((when - self._frame_phase) / FRAME_MS) * FRAME_MS + self._frame_phase

    def keep_alive(self) -> None:
        """As often as at a party. This crowded server asks for less, which would mean fewer stalls."""
        now = self._own_clock()
        if self._pings_owed or now - self._pinged_at >= PING_MS:
            echo = {"echo": self._pong[0], "held": now - self._pong[1]} if self._pong else {}
            self.tell("ping", c=now, **echo)
            self._pinged_at, self._pings_owed = now, max(0, self._pings_owed - bool(self._pong))
        else:
            self.in_step.set()
            self.write(b"")
        at_time(true_ms() + (BURST_GAP_MS if self._pings_owed else KEEPALIVE_MS), self.keep_alive)

    @property
    def is_holding_back(self) -> bool:
        return bool(self._coming)

    def _take_view(self, view: Json) -> None:
        self.latest.update(view)
        window = (view["play"] or {}).get("window")
        if window and window["id"] not in (self.window, self._coming):
            self._coming = window["id"]
            due = window["at"] - min(self._samples)[1] - self._clock_error
            at_time(self._frame_from(max(true_ms(), due - FRAME_MS / 2)), lambda: self._reveal(window["id"]))
        elif not self._coming:
            self.see(self.latest, turned=False)

    def _reveal(self, held: int) -> None:
        if held != self._coming:
            return
        self.take_touches()
        self._coming, window = 0, self.latest["play"].get("window")
        if window:
            self.window, self.shown_at, self._slapped, self._quiet_for = window["id"], true_ms(), False, 0
            self._owe(self.window, window["beat"])
        self.see(self.latest, turned=bool(window))

    def slap(self, window: int, ms: float) -> int:
        """Gives the command's id."""
        if window == self.window:
            self._slapped, ms = True, max(ms, self._quiet_for)
        self.tell("slap", id=(command := new_id()), window=window, ms=ms)
        return command

    def _owe(self, window: int, ms: float) -> None:
        self._owed.append((window, ms))
        self._report()

    def _report(self) -> None:
        self.take_touches()
        seen_for = true_ms() - self.shown_at - INPUT_LAG_MS
        marks = [ms for window, ms in self._owed if window == self.window]
        self._owed = [owed for owed in self._owed if owed > (self.window, seen_for)]
        if marks and min(marks) <= seen_for and self.admits_quiet:
            self._quiet_for = seen_for
            if not self._slapped:
                self.tell("quiet", window=self.window, ms=seen_for, members=[self.latest["me"]["id"]])
        if later := [ms for ms in marks if ms > seen_for]:
            at_time(self._frame_from(self.shown_at + min(later) + INPUT_LAG_MS + 1), self._report)
