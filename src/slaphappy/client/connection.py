"""A socket that keeps itself going: pings, the server's clock, reconnecting and resending."""

import asyncio
import random
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Self, get_args

import aiohttp
import msgspec

from slaphappy.client.requests import as_sent, refused, root_of
from slaphappy.protocol import messages as m
from slaphappy.protocol.commands import Command, Leave
from slaphappy.protocol.refusals import Refused

MOST_UNANSWERED, MOST_BYTES = 64, 8192
FIRST_PINGS, PING_SECONDS, SILENT_SECONDS = 6, 1, 10
# After a restart the open card is soon shown again, so the first tries come quickly.
RETRY_SECONDS = (0.1, *[0.4] * 25, 3)
PASSING_GOODBYES = ("busy", "flood", "internal", "stopping", "too_many_tries", "unavailable")
LINK_FAULTS = (OSError, aiohttp.ClientError)
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(m.Outgoing)}


class _Tagged(msgspec.Struct):
    t: str


def now_ms() -> float:
    return time.monotonic() * 1000


class Connection:
    def __init__(
        self, http: aiohttp.ClientSession, url: str, code: str, token: str, *, reconnects: bool = True
    ) -> None:
        self.http, self.url, self.code, self.token = http, root_of(url), code, token
        self.reconnects = reconnects
        self.connected, self.closed = False, True
        # Whether its sockets ask for the room's laughs, glory slaps and talk.
        self.crowd = False
        # The code of the latest socket's goodbye, if it had one.
        self.bye: str | None = None
        # Each is called with every message but pongs, once the client has taken it in.
        self.listeners: list[Callable[[m.Outgoing], object]] = []
        self._ending: Exception = ConnectionError("The client is not connected.")
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: dict[int, tuple[Command, asyncio.Future[None]]] = {}
        self._turns, self._changed = asyncio.Semaphore(MOST_UNANSWERED), asyncio.Event()
        # The latest round trips, each with how far ahead it puts the server's clock.
        self._samples: deque[tuple[float, float]] = deque(maxlen=20)

    async def connect(self) -> Self:
        """Returns with the first view, or raises what prevented it."""
        if self.closed:
            self.closed, self._task = False, asyncio.create_task(self._run())
        await self.until(lambda: self.connected)
        return self

    async def close(self) -> None:
        """The seat is kept, and `connect` takes it up again."""
        if not self.closed:
            self._task.cancel()
            await asyncio.wait([self._task])
            self.closed = True

    async def __aenter__(self) -> Self:
        return await self.connect()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def until(self, holds: Callable[[], object]) -> None:
        """Wait for something to be true. If the client closes first, this raises the reason."""
        while not holds():
            if self.closed:
                raise self._ending
            self._changed.clear()
            await self._changed.wait()

    async def send(self, command: Command) -> None:
        """Returns once the command is stored, however many sockets that takes, or raises Refused."""
        command = msgspec.structs.replace(command, id=command.id or 1 + secrets.randbits(52))
        # The server would close every socket that it was sent on.
        if len(m.encode(command)) > MOST_BYTES:
            raise Refused("too_large")
        async with self._turns:
            if self.closed:
                raise self._ending
            answer = asyncio.get_running_loop().create_future()
            self._unanswered[command.id] = command, answer
            try:
                await self._tell(command)
                await answer
            finally:
                self._unanswered.pop(command.id, None)

    async def _tell(self, message: Command | m.Message) -> None:
        if self._socket:
            with suppress(*LINK_FAULTS):
                await self._socket.send_frame(m.encode(message), aiohttp.WSMsgType.TEXT)

    async def _run(self) -> None:
        failures, was_in = 0, False
        try:
            while True:
                self.bye, self._ending = None, ConnectionError("The socket closed.")
                try:
                    await self._converse()
                except LINK_FAULTS as fault:
                    self._ending = fault
                failures, was_in = 0 if self.connected else failures + 1, was_in or self.connected
                self.connected = False
                self._changed.set()
                if not (was_in and self.reconnects) or self.bye not in (None, *PASSING_GOODBYES):
                    return
                # A server that is up and turns us away is not helped by being asked at once.
                waits = RETRY_SECONDS[failures:] if self.bye in (None, "stopping") else ()
                await asyncio.sleep(next(iter(waits), RETRY_SECONDS[-1]) * random.uniform(0.75, 1.25))
        except Exception as error:
            self._ending = error
        finally:
            self.connected, self.closed = False, True
            self._changed.set()
            for command, _ in list(self._unanswered.values()):
                has_left = isinstance(command, Leave) and self.bye == "unknown_token"
                self._answer(command.id, None if has_left else self._ending)

    async def _converse(self) -> None:
        async with asyncio.timeout(SILENT_SECONDS):
            self._socket = socket = await self.http.ws_connect(as_sent(f"{self.url}/ws/{self.code}"))
        self._pong: tuple[float, float] | None = None
        self._samples.clear()
        pinging = asyncio.create_task(self._keep_pinging())
        try:
            await self._tell(m.Hello(self.token, crowd=self.crowd))
            for command, _ in list(self._unanswered.values()):
                await self._tell(command)
            while (frame := await socket.receive(SILENT_SECONDS)).type is aiohttp.WSMsgType.TEXT:
                if kind := _KINDS.get(msgspec.json.decode(frame.data, type=_Tagged).t):
                    await self._hear(msgspec.json.decode(frame.data, type=kind))
        finally:
            pinging.cancel()
            # A dead link would never answer the close.
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), 1)

    async def _keep_pinging(self) -> None:
        while True:
            await self._ping()
            await asyncio.sleep(PING_SECONDS)

    async def _ping(self) -> None:
        now = now_ms()
        await self._tell(m.Ping(now, self._pong[0], now - self._pong[1]) if self._pong else m.Ping(now))

    async def _hear(self, message: m.Outgoing) -> None:
        self._changed.set()
        match message:
            case m.Pong(c=sent, s=server_time):
                now = now_ms()
                self._pong = server_time, now
                self._samples.append((now - sent, server_time - (sent + now) / 2))
                if len(self._samples) < FIRST_PINGS:
                    await self._ping()
                return
            case m.Done(id=done) | m.View(done=done):
                self._answer(done)
            case m.Refusal():
                self._answer(message.id, refused(message))
            case m.Bye():
                self.bye, self._ending = message.code, Refused(message.code, message=message.message)
        self._take(message)
        self.connected |= isinstance(message, m.View)
        for listener in self.listeners:
            listener(message)

    def _take(self, message: m.Outgoing) -> None:
        raise NotImplementedError

    def _answer(self, command: int, error: Exception | None = None) -> None:
        _, answer = self._unanswered.pop(command, (None, None))
        if answer and not answer.done():
            answer.set_exception(error) if error else answer.set_result(None)
