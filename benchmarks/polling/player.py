"""The fairness benchmark's player, with what net/polling.js and a browser do in place of a socket."""

import asyncio
from contextlib import suppress

import msgspec

from benchmarks.fairness.players import Player
from slaphappy.protocol.polling import Poll, Polled

# A browser's limit for one server, and how many of them a keepalive may bring into use.
CONNECTIONS, MOST_FOR_KEEPALIVE = 6, 3
Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class PollingPlayer(Player):
    async def connect(self, port: int, code: str, token: str) -> None:
        self._port, self._path, self._key = port, f"/api/rooms/{code}/line", ""
        self._idle: list[Stream] = []
        self._turns, self._viewed = asyncio.Semaphore(CONNECTIONS), asyncio.Event()
        self._unsent: list[str] = []
        self._asking: set[asyncio.Task[None]] = set()
        self._early: dict[int, Polled] = {}
        self._asked = self._answered = self._in_flight = 0
        self._key = (await self._fetch(Poll())).line
        self.tell("hello", token=token)
        await self._viewed.wait()

    def write(self, text: bytes, kind: int = 0) -> None:
        if text:
            self._unsent.append(text.decode())
        asyncio.get_running_loop().call_soon(self._flush, 1 if text else MOST_FOR_KEEPALIVE)

    def _flush(self, enough: int = 1) -> None:
        if self._unsent or self._in_flight < enough:
            poll, self._unsent = Poll(self._asked, self._unsent), []
            self._asked, self._in_flight = self._asked + bool(poll.messages), self._in_flight + 1
            self._asking.add(task := asyncio.create_task(self._exchange(poll)))
            task.add_done_callback(self._asking.discard)

    async def _exchange(self, poll: Poll) -> None:
        # The run's end cuts every link. Before that, a lost request ends in a closed line.
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            answer = await self._fetch(poll)
            self._in_flight -= 1
            if answer.messages:
                self._early[answer.n] = answer
            while self._answered in self._early:
                for text in self._early.pop(self._answered).messages:
                    self.hear(msgspec.json.decode(text))
                    self._viewed.set()
                self._answered += 1
            assert not answer.closed, "the server closed a line"
            self._flush()

    async def _fetch(self, poll: Poll) -> Polled:
        body = msgspec.json.encode(poll)
        head = f"POST {self._path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n"
        head += f"Authorization: Bearer {self._key}\r\n\r\n" if self._key else "\r\n"
        async with self._turns:
            self._idle = [stream for stream in self._idle if not stream[0].at_eof()]
            reader, writer = stream = self._idle.pop() if self._idle else await self._dial()
            writer.write(head.encode() + body)
            length = (await reader.readuntil(b"\r\n\r\n")).partition(b"Content-Length: ")[2].split()[0]
            answer = await reader.readexactly(int(length))
            self._idle.append(stream)
        return msgspec.json.decode(answer, type=Polled)

    async def _dial(self) -> Stream:
        """A new connection costs a round trip, which the proxy does not charge."""
        await asyncio.sleep(self.round_trip_ms / 1000)
        return await asyncio.open_connection("127.0.0.1", self._port)
