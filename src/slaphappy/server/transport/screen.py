"""One connected screen: who it is, what it was sent, and its round trip."""

from slaphappy.protocol.messages import Bye, Message, Ping, encode
from slaphappy.protocol.refusals import Refused
from slaphappy.protocol.views import HandView
from slaphappy.room.views import Party
from slaphappy.server.metrics import Metrics
from slaphappy.server.transport.line import Line

ROUND_TRIPS_KEPT = 7
# Until a link is measured, it gets the benefit of the doubt.
UNMEASURED_ROUND_TRIP = 200.0


class Screen:
    def __init__(self, line: Line, most_unread: int, metrics: Metrics, now: float) -> None:
        self.line, self._most_unread, self._metrics = line, most_unread, metrics
        self._samples: tuple[float, ...] = ()
        self.round_trip = UNMEASURED_ROUND_TRIP
        self.heard_at = now
        # Only a screen that pings can be told from a dead one by its silence.
        self.pings = False
        self.unanswered = 0
        self.key = ""
        # Empty for a screen that takes each card as it was written.
        self.language = ""
        self.member = 0
        self.is_person = False
        self.hears_crowd = False
        self.party: Party = []
        # The private part of the last view that it was sent, or None before its first.
        self.hands: list[HandView] | None = None
        # Whether it asked for `Members`, and if not, whether its table is old, and whether a new one is due.
        self.takes_members = self.is_behind = self.is_due = False

    def send(self, message: Message) -> None:
        if self.line.unread > self._most_unread:
            self.cut_off("not_reading")
        elif self.line.is_open:
            self.line.write(encode(message))

    def dismiss(self, code: str) -> None:
        self.send(Bye(code, str(Refused(code))))
        if self.line.is_open:
            self._metrics.dropped[code] += 1
            self.line.close()

    def cut_off(self, why: str) -> None:
        if self.line.is_open:
            self._metrics.dropped[why] += 1
            self.line.abort()

    def measure(self, ping: Ping, now: float) -> None:
        """The lower quartile of the latest round trips: the link's own delay, as the slack covers jitter."""
        self.pings = True
        if ping.echo is not None and 0 <= (sample := now - ping.echo - ping.held) <= 60_000:
            self._samples = (sample, *self._samples[: ROUND_TRIPS_KEPT - 1])
            self.round_trip = sorted(self._samples)[(len(self._samples) - 1) // 4]
