"""A socket client light enough that one core can be thousands of phones.

`slaphappy.client` would cost the load more than the server. Use it wherever the load is light.
"""

import asyncio
import random
from collections.abc import Awaitable, Coroutine, Iterable
from typing import Any, NamedTuple, TypeVar

import aiohttp
import msgspec

from harness.tables import Json, post

T = TypeVar("T")

AT_ONCE = 20
PATIENCE_SECONDS = 200
_UPGRADE = (
    "GET /ws/{code} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c2xhcGhhcHB5IGJlbmNoIQ==\r\n\r\n"
)
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


class Booking(NamedTuple):
    code: str
    tokens: list[str]


async def book_room(http: aiohttp.ClientSession, url: str, people: int) -> Booking:
    """A room of Slap Dem Cheeks that these people have joined, the host first."""
    room = await post(http, f"{url}/api/rooms", {"game": "slap-dem-cheeks", "name": "Player 1"})
    join = f"{url}/api/rooms/{room['code']}/join"
    guests = [await post(http, join, {"name": f"Player {number + 1}"}) for number in range(1, people)]
    return Booking(room["code"], [person["token"] for person in (room, *guests)])


class Wire(asyncio.Protocol):
    """One screen's socket. A subclass says what it does on each message."""

    async def connect(self, port: int, code: str, token: str) -> None:
        """Returns with the first message."""
        loop = asyncio.get_running_loop()
        self._token, self._unread, self._upgraded = token, b"", False
        self._greeted: asyncio.Future[None] = loop.create_future()
        self._transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        self._transport.write(_UPGRADE.format(code=code, port=port).encode())
        await self._greeted

    def hear(self, message: Json) -> None:
        pass

    def tell(self, kind: str, **fields: Any) -> None:
        self.write(encode(kind, **fields))

    def write(self, text: bytes, kind: int = _TEXT) -> None:
        size = len(text)
        head = bytes((kind, 0x80 | size)) if size < 126 else bytes((kind, 0xFE)) + size.to_bytes(2)
        if not self._transport.is_closing():
            # A mask of zeros spares the load its work, and spares the server none.
            self._transport.write(head + b"\0\0\0\0" + text)

    def close(self) -> None:
        self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        if not self._greeted.done():
            self._greeted.set_exception(ConnectionError("the socket closed before the first view"))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.split(b"\r\n\r\n", 1)[1]
            self.tell("hello", token=self._token)
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == _TEXT:
                self.hear(msgspec.json.decode(data[start:end]))
                if not self._greeted.done():
                    self._greeted.set_result(None)
            elif data[0] == _PING:
                self.write(data[start:end], _PONG)
            data = data[end:]
        self._unread = data


def encode(kind: str, **fields: Any) -> bytes:
    return msgspec.json.encode({"t": kind, **fields})


def new_id() -> int:
    return 1 + random.getrandbits(52)


async def a_few_at_once(work: Iterable[Awaitable[T]]) -> list[T]:
    turns = asyncio.Semaphore(AT_ONCE)

    async def in_turn(item: Awaitable[T]) -> T:
        async with turns:
            return await item

    return await asyncio.gather(*map(in_turn, work))


def run(load: Coroutine[Any, Any, T], seconds: float = PATIENCE_SECONDS) -> T:
    """On the quickest loop that there is, and not for ever."""
    try:
        import uvloop
    except ImportError:
        return asyncio.run(asyncio.wait_for(load, seconds))
    return uvloop.run(asyncio.wait_for(load, seconds))
