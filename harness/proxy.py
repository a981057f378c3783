"""A TCP proxy on loopback that makes a link as slow and uneven as bad Wi-Fi, and keeps its order."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from random import Random
from time import monotonic
from typing import NamedTuple, cast

LOOPBACK = "127.0.0.1"


class Link(NamedTuple):
    """Each message takes half the round trip, plus exponential jitter with this mean, plus any stall."""

    round_trip_ms: float
    jitter_ms: float = 0
    stall_chance: float = 0
    stall_ms: float = 250
    # A stall takes up to this much longer.
    stall_spread_ms: float = 0

    def delay_ms(self, rng: Random) -> float:
        jitter = rng.expovariate(1 / self.jitter_ms) if self.jitter_ms else 0
        stall = self.stall_ms + rng.random() * self.stall_spread_ms if rng.random() < self.stall_chance else 0
        return self.round_trip_ms / 2 + jitter + stall


# A full living room's Wi-Fi, from the best seat to the worst.
CROWDED = tuple(
    Link(trip, jitter, stalls, stall_ms=200, stall_spread_ms=300)
    for trip, jitter, stalls in ((10, 3, 0), (30, 20, 0.01), (60, 40, 0.03), (150, 60, 0.05))
)


class Messages:
    """Cuts a stream into WebSocket frames, so that two which share a packet each get their own luck.

    On any other connection, each read counts as a message.
    """

    def __init__(self) -> None:
        self._held = b""
        self._framed = False

    def cut(self, data: bytes) -> list[bytes]:
        data, found = self._held + data, []
        if not self._framed:
            head, end, rest = data.partition(b"\r\n\r\n")
            if not end or b"\r\nupgrade: websocket" not in head.lower():
                return [data]
            self._framed, data, found = True, rest, [head + end]
        while len(data) >= 2 and (size := _frame_size(data)) <= len(data):
            found.append(data[:size])
            data = data[size:]
        self._held = data
        return found


def _frame_size(data: bytes) -> int:
    length, mask = data[1] & 0x7F, 4 if data[1] & 0x80 else 0
    extra = {126: 2, 127: 8}.get(length, 0)
    return 2 + extra + mask + (int.from_bytes(data[2 : 2 + extra]) if extra else length)


class Proxy:
    """Connect to `port` to reach the server. `link` may be changed at any time."""

    def __init__(self, server_port: int, link: Link, seed: int) -> None:
        self.server_port = server_port
        self.link = link
        self.port = 0
        self.rng = Random(seed)
        # Called with each message, as it is handed to either end.
        self.on_delivery: Callable[[bytes], None] = lambda message: None
        self.ends: set[asyncio.Transport] = set()

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"


class _End(asyncio.Protocol):
    """One of a connection's two sockets. What it reads comes out of the other, later."""

    transport: asyncio.Transport

    def __init__(self, proxy: Proxy, other: "_End | None" = None) -> None:
        self._proxy, self._other = proxy, other
        self._messages = Messages()
        # When each is due. None stands for the end of the stream.
        self._queue: deque[tuple[float, bytes | None]] = deque()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._proxy.ends.add(self.transport)
        if self._other is None:
            self._dialling = asyncio.create_task(self._dial())

    async def _dial(self) -> None:
        try:
            _, self._other = await asyncio.get_running_loop().create_connection(
                lambda: _End(self._proxy, self), LOOPBACK, self._proxy.server_port
            )
        except OSError:
            self.transport.close()
        else:
            self._deliver()

    def data_received(self, data: bytes) -> None:
        for message in self._messages.cut(data):
            self._hold(message)

    def connection_lost(self, exc: Exception | None) -> None:
        self._proxy.ends.discard(self.transport)
        self._hold(None)

    def _hold(self, message: bytes | None) -> None:
        self._queue.append((monotonic() + self._proxy.link.delay_ms(self._proxy.rng) / 1000, message))
        if len(self._queue) == 1:
            self._deliver()

    def _deliver(self) -> None:
        """Only the head of the queue leaves, so a stalled message holds up all behind it, as in TCP."""
        while self._other and self._queue:
            due, message = self._queue[0]
            # Timers count whole milliseconds, so this rounds to the nearest.
            if (wait := due - monotonic()) > 0.0005:
                asyncio.get_running_loop().call_later(wait, self._deliver)
                return
            self._queue.popleft()
            if message is None:
                self._other.transport.close()
            elif not self._other.transport.is_closing():
                self._other.transport.write(message)
                self._proxy.on_delivery(message)


@asynccontextmanager
async def delaying_proxy(server_port: int, link: Link, seed: int = 0) -> AsyncIterator[Proxy]:
    proxy = Proxy(server_port, link, seed)
    listener = await asyncio.get_running_loop().create_server(lambda: _End(proxy), LOOPBACK, 0, backlog=1024)
    proxy.port = listener.sockets[0].getsockname()[1]
    try:
        yield proxy
    finally:
        listener.close()
        for end in list(proxy.ends):
            end.abort()
        await asyncio.sleep(0)


@contextmanager
def proxy_in_thread(server_port: int, link: Link, seed: int = 0) -> Iterator[Proxy]:
    """For callers with no event loop of their own."""
    started: Future[Proxy] = Future()
    stop: Future[None] = Future()

    async def run() -> None:
        async with delaying_proxy(server_port, link, seed) as proxy:
            started.set_result(proxy)
            await asyncio.wrap_future(stop)

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(asyncio.run, run())
        try:
            yield started.result(timeout=30)
        finally:
            stop.set_result(None)
            running.result()
