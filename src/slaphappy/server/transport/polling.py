"""A line over long polling, for a screen whose WebSocket will not open.

Each request carries the screen's messages, and is held until there are some for it, or the next one comes.
So neither end waits for the other before it sends. Requests can overtake each other, and so can answers, so
those with messages are numbered. An empty one is not, so that nothing waits for it. If one is lost the line
ends, and the screen reconnects as it would with a socket.
"""

import asyncio
from collections import deque

from aiohttp import web

from slaphappy.protocol.polling import Poll, Polled
from slaphappy.protocol.refusals import Refused
from slaphappy.server.context import bearer, context_of, json_response, read_json
from slaphappy.server.limits.tokens import new_token
from slaphappy.server.transport.conversation import converse
from slaphappy.server.transport.line import LINGER_SECONDS, Line

# How many requests may overtake one that is held up.
MOST_AHEAD = 100
NO_SOCKET = (
    "A screen could not open a WebSocket, so it plays over long polling, which is a little slower. "
    "Its browser, or a proxy or tunnel on the way, does not pass the Upgrade header."
)


class PollingLine(Line):
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._early: dict[int, list[bytes]] = {}
        self._heard: deque[bytes] = deque()
        self._stirred = asyncio.Event()
        self._requests = self._answers = 0
        self._written: list[str] = []
        self._probed = False
        self._held: asyncio.Future[Polled] | None = None
        self.conversation: asyncio.Task[None] | None = None

    def take(self, poll: Poll, largest: int, most: float) -> asyncio.Future[Polled]:
        """Take in a request, and give its answer to come."""
        messages = [message.encode() for message in poll.messages]
        in_turn = self._requests <= poll.n < self._requests + MOST_AHEAD and poll.n not in self._early
        if poll.close or len(self._heard) > most:
            self.close()
        elif not messages:
            # One that only follows our answer is not the screen's doing, and must not use up its allowance.
            if self._probed or (self._held and not self._held.done()):
                self._heard.append(b"")
            self._probed = False
        elif in_turn and max(map(len, messages)) <= largest:
            self._early[poll.n] = messages
        else:
            self.close()
        while self._requests in self._early:
            self._heard += self._early.pop(self._requests)
            self._requests += 1
        self._stirred.set()
        before, self._held = self._held, self._loop.create_future()
        # After the conversation has had its turn, so that a pong leaves with the earlier request.
        self._loop.call_soon(self._answer, before)
        self._loop.call_soon(self._deliver)
        return self._held

    async def receive(self) -> bytes | None:
        while self.is_open and not self._heard:
            self._stirred.clear()
            await self._stirred.wait()
        return self._heard.popleft() if self.is_open else None

    def write(self, message: bytes) -> None:
        self._written.append(message.decode())
        self.unread += len(message)
        self._loop.call_soon(self._deliver)

    def probe(self) -> None:
        self._probed = True
        self._answer(self._held)

    def close(self) -> None:
        self.is_open = False
        self._stirred.set()
        self._loop.call_soon(self._deliver)

    def abort(self) -> None:
        self._written.clear()
        self.close()

    def _deliver(self) -> None:
        if self._written or not self.is_open:
            self._answer(self._held)

    def _answer(self, request: asyncio.Future[Polled] | None) -> None:
        if request and not request.done():
            counts = bool(self._written) or not self.is_open
            request.set_result(Polled(self._answers, self._written, closed=not self.is_open))
            self._answers, self._written, self.unread = self._answers + counts, [], 0


LINES = web.AppKey("lines", dict[str, PollingLine])


def setup(app: web.Application) -> None:
    app[LINES] = {}
    # Under the room's path, so that a proxy that routes by room sends a line's requests to one server.
    app.router.add_post("/api/rooms/{code}/line", exchange)


async def exchange(request: web.Request) -> web.Response:
    context, lines = context_of(request), request.config_dict[LINES]
    limits = context.config.limits
    # Quoting can double a message.
    poll = await read_json(request, Poll, 3 * limits.message_bytes)
    if not (key := bearer(request)):
        return json_response(Polled(0, [], line=_open(request, lines)))
    if key not in lines:
        raise Refused("no_line")
    if poll.messages:
        context.tell_once("no socket", NO_SOCKET)
    return json_response(await lines[key].take(poll, limits.message_bytes, limits.messages.burst))


def _open(request: web.Request, lines: dict[str, PollingLine]) -> str:
    key, line = new_token(), PollingLine()

    async def carry() -> None:
        await converse(request, line)
        # A goodbye may still be fetched.
        asyncio.get_running_loop().call_later(LINGER_SECONDS, lines.pop, key)

    lines[key], line.conversation = line, asyncio.create_task(carry())
    return key
