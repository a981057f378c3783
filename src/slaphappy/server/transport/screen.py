"""One socket: writing to it without waiting, and measuring its round trip."""

import asyncio

from slaphappy.protocol.messages import Bye, Message, Ping, encode
from slaphappy.room.views import Party
from slaphappy.server.faults import FAULTS
from slaphappy.server.metrics import Metrics
from slaphappy.server.transport.frames import CLOSE, NORMAL, PING, TEXT, frame
from slaphappy.server.transport.outbox import Outbox

LINGER_SECONDS = 2
ROUND_TRIPS_KEPT = 7
# Until a link is measured, it gets the benefit of the doubt.
UNMEASURED_ROUND_TRIP = 200.0


class Screen:
    __slots__ = (
        "_metrics", "_outbox", "_samples", "_transport", "hands", "heard_at", "is_person", "key",
        "member", "party", "round_trip", "unanswered",
    )  # fmt: skip

    def __init__(self, transport: asyncio.Transport, outbox: Outbox, metrics: Metrics, now: float) -> None:
        self._transport, self._outbox, self._metrics = transport, outbox, metrics
        self._samples: tuple[float, ...] = ()
        self.round_trip = UNMEASURED_ROUND_TRIP
        self.heard_at = now
        self.unanswered = 0
        self.key = ""
        self.member = 0
        self.is_person = False
        self.party: Party = []
        # The private part of the last view that it was sent, or None before its first.
        self.hands: bytes | None = None

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def write(self, payload: bytes, kind: int = TEXT) -> None:
        self._outbox.post(self._transport, frame(kind, payload))

    def send(self, message: Message) -> None:
        self.write(encode(message))

    def probe(self) -> None:
        """A browser answers this even in a hidden tab, whose timers hardly run."""
        self.write(b"", PING)

    def dismiss(self, code: str) -> None:
        self.send(Bye(code, FAULTS[code][1]))
        if self.is_open:
            self._metrics.dropped[code] += 1
            self.close(NORMAL)

    def close(self, close_code: int) -> None:
        if self.is_open:
            self.write(close_code.to_bytes(2), CLOSE)
            self._outbox.flush()
            self._transport.close()
            # A close waits for the other end to read, which it may never do.
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._transport.abort)

    def cut_off(self, why: str) -> None:
        self._metrics.dropped[why] += self.is_open
        self._transport.abort()

    def measure(self, ping: Ping, now: float) -> None:
        """The lower quartile of the latest round trips: the link's own delay, as the slack covers jitter."""
        if ping.echo is not None and 0 <= (sample := now - ping.echo - ping.held) <= 60_000:
            self._samples = (sample, *self._samples[: ROUND_TRIPS_KEPT - 1])
            self.round_trip = sorted(self._samples)[(len(self._samples) - 1) // 4]
