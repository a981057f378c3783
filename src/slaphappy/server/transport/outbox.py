"""The frames that wait for the end of this turn of the event loop.

One commit wakes many rooms. Making all their views, and then all the system calls, costs less than
going back and forth between the two.
"""

import asyncio

from slaphappy.server.metrics import Metrics


class Outbox:
    def __init__(self, most_unread: int, metrics: Metrics) -> None:
        self._most_unread, self._metrics = most_unread, metrics
        self._frames: list[tuple[asyncio.Transport, bytes]] = []

    def post(self, transport: asyncio.Transport, frame: bytes) -> None:
        if not self._frames:
            asyncio.get_running_loop().call_soon(self.flush)
        self._frames.append((transport, frame))

    def flush(self) -> None:
        """A write never waits, so a slow reader holds up nobody. One that falls far behind is dropped."""
        frames, self._frames = self._frames, []
        for transport, frame in frames:
            if transport.is_closing():
                continue
            if transport.get_write_buffer_size() > self._most_unread:
                self._metrics.dropped["not_reading"] += 1
                transport.abort()
            else:
                transport.write(frame)
