"""A client as written for the first release: plain dicts, and nothing of ours imported. Never update it.

It does nothing unasked, so tests of the wire itself (pings, `quiet`, malformed messages) use it too.
"""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

import aiohttp
import msgspec

Json = dict[str, Any]


class HttpRefusal(Exception):
    def __init__(self, status: int, body: Json) -> None:
        super().__init__(status, body)
        self.status = status
        self.code: str = body["code"]


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def post(http: aiohttp.ClientSession, url: str, body: Json, token: str = "") -> Json:
    async with http.post(
        url, json=body, headers={"Authorization": f"Bearer {token}"} if token else {}
    ) as response:
        answer: Json = await response.json()
        if not response.ok:
            raise HttpRefusal(response.status, answer)
        return answer


class Client:
    """`view` holds the latest of each part. It sends no pings and no `quiet` unless it is told to."""

    def __init__(self, http: aiohttp.ClientSession, url: str, code: str, token: str) -> None:
        self.http, self.url, self.code, self.token = http, url, code, token
        self.view: Json = {}
        self.bye: str | None = None
        self.trouble = False
        self.closed = True
        # Called with every message, once `view` has taken it in.
        self.listeners: list[Callable[[Json], None]] = []
        self._answers: dict[int, asyncio.Future[Json | None]] = {}
        self._changed = asyncio.Event()

    @classmethod
    async def host(
        cls, http: aiohttp.ClientSession, url: str, game: str, name: str = "Ann", **more: str
    ) -> "Client":
        room = await post(http, f"{url}/api/rooms", {"game": game, "name": name, **more})
        return await cls(http, url, room["code"], room["token"]).connect()

    @classmethod
    async def join(cls, http: aiohttp.ClientSession, url: str, code: str, name: str, **more: str) -> "Client":
        seat = await post(http, f"{url}/api/rooms/{code}/join", {"name": name, **more})
        return await cls(http, url, code, seat["token"]).connect()

    async def connect(self) -> "Client":
        """Returns with the first view, or when the server has said goodbye."""
        self.socket = await self.http.ws_connect(f"{self.url}/ws/{self.code}")
        self.view, self.bye, self.trouble, self.closed = {}, None, False, False
        self._reader = asyncio.create_task(self._read(self.socket))
        await self.tell("hello", token=self.token)
        await self.until(lambda: self.view or self.closed)
        return self

    async def close(self) -> None:
        await self.socket.close()
        await self._reader

    async def tell(self, kind: str, **fields: Any) -> None:
        await self.socket.send_frame(msgspec.json.encode({"t": kind, **fields}), aiohttp.WSMsgType.TEXT)

    async def send(self, kind: str, **fields: Any) -> Json | None:
        """Send a command. Gives its refusal, or None once it is stored, or raises ConnectionError."""
        if self.closed:
            raise ConnectionError("the socket is closed")
        fields.setdefault("id", 1 + secrets.randbits(52))
        answer: asyncio.Future[Json | None] = asyncio.get_running_loop().create_future()
        self._answers[fields["id"]] = answer
        try:
            await self.tell(kind, **fields)
            return await answer
        finally:
            answer.cancel()

    async def must(self, kind: str, **fields: Any) -> None:
        if refusal := await self.send(kind, **fields):
            raise RuntimeError(f"{kind} was refused: {refusal}")

    async def start(self) -> None:
        await self.must("start", after=self.view["table"]["games_begun"])

    async def act(self, action: Json, **fields: Any) -> Json | None:
        return await self.send("play", stage=self.view["play"]["stage"], action=action, **fields)

    @property
    def actions(self) -> list[Json]:
        return [action for hand in self.view.get("hands", ()) for action in hand["actions"]]

    @property
    def is_over(self) -> bool:
        return "result" in (self.view.get("play") or ())

    async def until(self, holds: Callable[[], object], seconds: float = 30) -> None:
        async with asyncio.timeout(seconds):
            while not holds():
                self._changed.clear()
                await self._changed.wait()

    async def record(self, number: int = 1) -> bytes:
        url = f"{self.url}/api/rooms/{self.code}/records/{number}"
        async with self.http.get(url, headers={"Authorization": f"Bearer {self.token}"}) as response:
            if not response.ok:
                raise HttpRefusal(response.status, await response.json())
            return await response.read()

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        try:
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._take(msgspec.json.decode(frame.data))
        finally:
            self.closed = True
            self._changed.set()
            for answer in self._answers.values():
                if not answer.done():
                    answer.set_exception(ConnectionError("the socket closed before the answer"))
            self._answers.clear()

    def _take(self, message: Json) -> None:
        kind = message["t"]
        if kind == "view":
            self.view.update(message)
        elif kind == "bye":
            self.bye = message["code"]
        elif kind == "trouble":
            self.trouble = message["on"]
        answer = self._answers.pop(message.get("done") or message.get("id", 0), None)
        if answer and not answer.done():
            answer.set_result(message if kind == "refusal" else None)
        for listener in self.listeners:
            listener(message)
        self._changed.set()


async def table_of(http: aiohttp.ClientSession, url: str, game: str, people: int) -> list[Client]:
    """A room's people in seat order, the host first, all connected."""
    host = await Client.host(http, url, game, "Player 1")
    return [
        host,
        *[await Client.join(http, url, host.code, f"Player {seat + 1}") for seat in range(1, people)],
    ]
