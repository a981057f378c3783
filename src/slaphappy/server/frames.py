"""The WebSocket protocol (RFC 6455), as much of it as a server with no extensions needs.

aiohttp's own sockets keep two tasks, an HTTP request and its parser for as long as they are open. That was
two thirds of a room's memory, and every message woke all of it. So aiohttp only checks the handshake.
"""

import asyncio
from base64 import b64encode
from hashlib import sha1
from struct import Struct

from aiohttp import web

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
NORMAL, PROTOCOL_ERROR, TOO_BIG = 1000, 1002, 1009

_FINAL = _MASKED = 0x80
# All that a frame's first byte may be. Control frames come whole, and the bits for extensions stay clear.
_FIRST_BYTES = frozenset(
    (CONTINUATION, TEXT, BINARY, *(_FINAL | kind for kind in (CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG)))
)
_LONGEST_CONTROL = 125
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack
_ACCEPT_SUFFIX = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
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
    transport.write(_SWITCHING % b64encode(sha1(key + _ACCEPT_SUFFIX, usedforsecurity=False).digest()))
    # To aiohttp this is a client that has gone, so it lets go of all that it held, and writes nothing more.
    http.transport = None
    http.connection_lost(None)
    return transport


class FrameReader(asyncio.Protocol):
    """Turns the bytes of a socket into calls of `heard`."""

    __slots__ = ("_begun", "_held", "_largest", "_transport", "_unread")

    def __init__(self, transport: asyncio.Transport, largest_message: int) -> None:
        self._transport, self._largest = transport, largest_message
        self._unread = b""
        # The kind and the first fragments of a message that is still coming.
        self._begun: tuple[int, bytes] | None = None
        self._held = False
        transport.set_protocol(self)

    def heard(self, kind: int, payload: bytes) -> None:
        """Called for every frame: with a whole message, or with an empty CONTINUATION for a part of one."""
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
        data, at = self._unread + data, 0
        while len(data) >= at + 2 and not self._held and not self._transport.is_closing():
            first, size, start = data[at], data[at + 1] - _MASKED, at + 6
            if size < 0 or first not in _FIRST_BYTES or (first & CLOSE and size > _LONGEST_CONTROL):
                return self.broken(PROTOCOL_ERROR)
            if size > 125:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start - 4])
            if size > self._largest:
                return self.broken(TOO_BIG)
            if len(data) < start + size:
                break
            at = start + size
            mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(data[start:at]) ^ int.from_bytes(mask)).to_bytes(size)
            if first & CLOSE or (first > _FINAL and not self._begun):
                self.heard(first - _FINAL, payload)
            else:
                self._join(first, payload)
        self._unread = data[at:]
        return None

    def _join(self, first: int, fragment: bytes) -> None:
        kind, before = self._begun or (first & ~_FINAL, b"")
        if (first & ~_FINAL == CONTINUATION) != bool(self._begun):
            self.broken(PROTOCOL_ERROR)
        elif len(before) + len(fragment) > self._largest:
            self.broken(TOO_BIG)
        elif first & _FINAL:
            self._begun = None
            self.heard(kind, before + fragment)
        else:
            self._begun = kind, before + fragment
            self.heard(CONTINUATION, b"")
