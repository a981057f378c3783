"""A line over a WebSocket."""

import asyncio
from typing import Literal

from aiohttp import WSMsgType, web

from slaphappy.server.context import check_origin, context_of
from slaphappy.server.transport.conversation import converse
from slaphappy.server.transport.line import LINGER_SECONDS, Line

NO_UPGRADE = (
    "A request for a WebSocket came with no Upgrade header, so screens fall back on long polling, which is a "
    "little slower. Have the proxy pass on the Upgrade and Connection headers: docs/hosting.md shows how."
)
_ENDINGS = frozenset((WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR))


async def connect(request: web.Request) -> web.StreamResponse:
    context = context_of(request)
    check_origin(request)
    socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
        max_msg_size=context.config.limits.message_bytes,
        # With no allowance of its own, the socket leaves what is unread where the line can count it.
        writer_limit=0,
        autoping=False,
        compress=False,
        decode_text=False,
    )
    if not socket.can_prepare(request):
        context.tell_once("no socket", NO_UPGRADE)
        raise web.HTTPBadRequest(text="This address takes only WebSockets.\n")
    await socket.prepare(request)
    line = SocketLine(request, socket)
    await converse(request, line)
    if line.sending:
        await line.sending
    return socket


class SocketLine(Line):
    def __init__(self, request: web.Request, socket: web.WebSocketResponse[Literal[False]]) -> None:
        self._transport, self._socket = request.transport, socket
        self._loop = asyncio.get_running_loop()
        self._frames: list[tuple[bytes, WSMsgType]] = []
        self.sending: asyncio.Task[None] | None = None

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
        self.sending = self.sending or self._loop.create_task(self._send())

    def probe(self) -> None:
        self.write(b"", WSMsgType.PING)

    def close(self) -> None:
        if self.is_open and self._transport:
            self._loop.call_later(LINGER_SECONDS, self._transport.abort)
        self.is_open = False
        self.sending = self.sending or self._loop.create_task(self._send())

    def abort(self) -> None:
        self.close()
        if self._transport:
            self._transport.abort()

    async def _send(self) -> None:
        """Until nothing is left, so that an idle socket keeps no task of ours."""
        try:
            while self._frames:
                message, kind = self._frames.pop(0)
                self.unread -= len(message)
                await self._socket.send_frame(message, kind)
        except ConnectionError:
            self.abort()
        if not self.is_open:
            await self._socket.close()
        self.sending = None
