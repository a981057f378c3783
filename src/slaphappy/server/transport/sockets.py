"""A line over a WebSocket."""

import asyncio
from contextlib import suppress
from typing import Literal

from aiohttp import WSMsgType, web

from slaphappy.server.context import context_of
from slaphappy.server.transport.conversation import converse
from slaphappy.server.transport.line import Line

# A close waits for the other end to read, which it may never do.
LINGER_SECONDS = 2
_ENDINGS = frozenset((WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR))


async def connect(request: web.Request) -> web.StreamResponse:
    context = context_of(request)
    context.gate.check_origin(request)
    socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
        max_msg_size=context.config.limits.message_bytes,
        # With no allowance of its own, the socket leaves what is unread where the line can count it.
        writer_limit=0,
        autoping=False,
        compress=False,
        decode_text=False,
    )
    if not socket.can_prepare(request):
        raise web.HTTPBadRequest(text="This address takes only WebSockets.\n")
    await socket.prepare(request)
    line = SocketLine(request, socket)
    await asyncio.gather(converse(request, line), line.deliver())
    return socket


class SocketLine(Line):
    def __init__(self, request: web.Request, socket: web.WebSocketResponse[Literal[False]]) -> None:
        self._transport, self._socket = request.transport, socket
        self._loop = asyncio.get_running_loop()
        self._frames: list[tuple[bytes, WSMsgType]] = []
        self._stirred: asyncio.Future[None] = self._loop.create_future()

    async def receive(self) -> bytes | None:
        kind, data, _ = await self._socket.receive()
        if kind is WSMsgType.TEXT:
            return bytes(data)
        if kind is WSMsgType.PING:
            self.write(data, WSMsgType.PONG)
        return None if kind in _ENDINGS else b""

    def write(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        self._frames.append((message, kind))
        self.unread += len(message)
        self._stir()

    def probe(self) -> None:
        self.write(b"", WSMsgType.PING)

    def close(self) -> None:
        if self.is_open and self._transport:
            self._loop.call_later(LINGER_SECONDS, self._transport.abort)
        self.is_open = False
        self._stir()

    def abort(self) -> None:
        self.close()
        if self._transport:
            self._transport.abort()

    async def deliver(self) -> None:
        """Send what is written, until the line is closed."""
        with suppress(ConnectionError):
            while self.is_open or self._frames:
                await self._stirred
                self._stirred = self._loop.create_future()
                frames, self._frames = self._frames, []
                for message, kind in frames:
                    self.unread -= len(message)
                    await self._socket.send_frame(message, kind)
        self.close()
        await self._socket.close()

    def _stir(self) -> None:
        if not self._stirred.done():
            self._stirred.set_result(None)
