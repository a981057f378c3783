"""A WebSocket without a task. aiohttp checks the handshake and parses the frames, and keeps nothing else.

Its own sockets keep two tasks, an HTTP request and its parser for as long as they are open. That is two
thirds of a room's memory, and every message wakes all of it.
"""

import asyncio
from base64 import b64encode
from hashlib import sha1
from struct import Struct
from typing import Any

from aiohttp import WebSocketError, WSCloseCode, WSMsgType, web
from aiohttp._websocket.reader import WebSocketDataQueue
from aiohttp.base_protocol import BaseProtocol
from aiohttp.http import WS_KEY, WebSocketReader

TEXT, BINARY, CLOSE = WSMsgType.TEXT.value, WSMsgType.BINARY.value, WSMsgType.CLOSE.value
PING, PONG = WSMsgType.PING.value, WSMsgType.PONG.value
NORMAL = WSCloseCode.OK

_FINAL = 0x80
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack
_SWITCHING = (
    b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
    b"Sec-WebSocket-Accept: %b\r\n\r\n"
)


def frame(kind: int, payload: bytes) -> bytes:
    first, size = _FINAL | kind, len(payload)
    if size < 126:
        return _SHORT(first, size) + payload
    return (_MEDIUM(first, 126, size) if size < 65536 else _LONG(first, 127, size)) + payload


def take_over(request: web.Request) -> asyncio.Transport:
    """Answer the handshake, and take the connection from aiohttp. Give it a protocol before any await."""
    transport, http = request.transport, request.protocol
    if not web.WebSocketResponse().can_prepare(request):
        raise web.HTTPBadRequest(text="This address takes only WebSockets.\n")
    if transport is None or transport.is_closing():
        raise ConnectionResetError
    key = request.headers["Sec-WebSocket-Key"].encode()
    transport.write(_SWITCHING % b64encode(sha1(key + WS_KEY, usedforsecurity=False).digest()))
    # To aiohttp this is a client that has gone, so it lets go of all that it held, and writes nothing more.
    http.transport = None
    http.connection_lost(None)
    return transport


class _Inbox(WebSocketDataQueue):
    """Where the parser puts its messages. Unlike aiohttp's own, it has no task to wake."""

    __slots__ = ("messages",)
    messages: list[Any]

    def feed_data(self, data: Any, size: int) -> None:
        self.messages.append(data)


class FrameReader(asyncio.Protocol):
    """Turns the bytes of a socket into calls of `heard`."""

    __slots__ = ("_held", "_inbox", "_parser", "_transport")

    def __init__(self, transport: asyncio.Transport, largest_message: int) -> None:
        loop = asyncio.get_running_loop()
        self._inbox = _Inbox(BaseProtocol(loop), largest_message, loop=loop)
        self._inbox.messages = []
        self._parser = WebSocketReader(self._inbox, largest_message, compress=False, decode_text=False)
        self._transport, self._held = transport, False
        transport.set_protocol(self)

    def heard(self, kind: int, payload: bytes) -> None:
        raise NotImplementedError

    def broken(self, close_code: int) -> None:
        """The other end broke the protocol or the limit on size. This must close the transport."""
        raise NotImplementedError

    def hold(self) -> None:
        """Hear nothing until `go_on`. What comes meanwhile waits in the system's buffer, which is bounded."""
        self._held = True
        self._transport.pause_reading()

    def go_on(self) -> None:
        self._held = False
        if not self._transport.is_closing():
            self._transport.resume_reading()
            self.data_received(b"")

    def data_received(self, data: bytes) -> None:
        failed, _ = self._parser.feed_data(data)
        messages = self._inbox.messages
        while messages and not self._held and not self._transport.is_closing():
            kind, payload, _ = messages.pop(0)
            self.heard(kind, payload)
        if failed and not self._held:
            error = self._inbox.exception()
            self.broken(error.code if isinstance(error, WebSocketError) else WSCloseCode.PROTOCOL_ERROR)
