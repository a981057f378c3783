"""A screen's socket, from its hello to its close."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress

import msgspec
from aiohttp import web

from slaphappy.engine.deck import Deck
from slaphappy.protocol.messages import Hello, Incoming, Ping, Pong, Quiet, Refusal, decode
from slaphappy.room import commands as c
from slaphappy.room.draft import Refused
from slaphappy.room.timing import LONGEST_ROUND_TRIP
from slaphappy.server.context import Context, check_nesting, context_of, member_of
from slaphappy.server.faults import FAULTS, fault, log_bug
from slaphappy.server.http import decks
from slaphappy.server.limits.buckets import Bucket
from slaphappy.server.rooms.runner import Job, Runner
from slaphappy.server.transport import frames
from slaphappy.server.transport.screen import Screen
from slaphappy.store.base import Unavailable

# Radios doze after a tenth of a second. A crowded server asks for fewer keepalives, to bound their cost.
KEEPALIVE_MS = 100
KEEPALIVES_PER_SECOND = 2000
# Dealing a game, and storing its cards, counts as this many messages.
START_COSTS = 20


class _Id(msgspec.Struct):
    id: c.Id = 0


async def connect(request: web.Request) -> web.StreamResponse:
    context_of(request).gate.check_origin(request)
    Connection(request, frames.take_over(request))
    # Never sent, as the connection is no longer aiohttp's.
    return web.Response()


class Connection(frames.FrameReader):
    """It has no task, except while a message waits for the store."""

    __slots__ = ("_address", "_allowance", "_context", "_patience", "_request", "_runner", "_screen", "_task")

    def __init__(self, request: web.Request, transport: asyncio.Transport) -> None:
        self._context = context = context_of(request)
        gate, limits = context.gate, context.config.limits
        super().__init__(transport, limits.message_bytes)
        self._screen = Screen(transport, context.outbox, context.metrics, context.store.now())
        self._address = gate.address_of(request)
        self._allowance = Bucket(limits.messages)
        # Until the hello there is a request, and after it a runner.
        self._request: web.Request | None = request
        self._runner: Runner | None = None
        self._task: asyncio.Task[None] | None = None
        self._patience = asyncio.get_running_loop().call_later(
            limits.hello_seconds, self._screen.dismiss, "busy"
        )
        if (
            len(context.screens) >= limits.connections
            or gate.connections[self._address] >= limits.connections_per_address
        ):
            self._screen.dismiss("busy")
            return
        context.screens.add(self._screen)
        context.metrics.sockets = len(context.screens)
        gate.connections[self._address] += 1

    def connection_lost(self, error: Exception | None) -> None:
        context = self._context
        self._patience.cancel()
        if self._screen in context.screens:
            context.screens.remove(self._screen)
            context.metrics.sockets = len(context.screens)
            context.gate.connections[self._address] -= 1
        if self._runner:
            self._runner.detach(self._screen)

    def broken(self, close_code: int) -> None:
        self._screen.close(close_code)

    def heard(self, kind: int, payload: bytes) -> None:
        context, screen = self._context, self._screen
        screen.heard_at = now = context.store.now()
        try:
            if not self._allowance.take() or screen.unanswered > context.config.limits.unanswered:
                raise fault("flood")
            if kind == frames.TEXT and self._runner:
                if payload:
                    self._obey(self._runner, payload, now)
            elif kind == frames.PING:
                screen.write(payload, frames.PONG)
            elif kind == frames.CLOSE:
                screen.close(frames.NORMAL)
            elif kind in (frames.TEXT, frames.BINARY) and self._request:
                self._wait_for(self._greet(self._request, payload if kind == frames.TEXT else b""))
        except Exception as error:
            self._fail(error)

    async def _greet(self, request: web.Request, data: bytes) -> None:
        self._request = None
        self._patience.cancel()
        try:
            hello = _read(data, self._context.config.limits.nesting)
        except (msgspec.DecodeError, UnicodeError):
            hello = None
        if not isinstance(hello, Hello):
            raise fault("unknown_token")
        runner, member = await member_of(request, request.match_info["code"], hello.token)
        if runner.closed:
            raise fault("stopping")
        if self._screen.is_open:
            self._screen.key, self._runner = member.key, runner
            runner.attach(self._screen)

    def _obey(self, runner: Runner, data: bytes, now: float) -> None:
        context, screen = self._context, self._screen
        try:
            message = _read(data, context.config.limits.nesting)
        except (msgspec.DecodeError, UnicodeError) as error:
            _refuse_unreadable(context, screen, data, error)
            return
        if isinstance(message, c.Start):
            if not self._allowance.take(START_COSTS):
                raise fault("flood")
            self._wait_for(self._start(runner, message, now))
        elif isinstance(message, c.Command):
            screen.unanswered += 1
            runner.submit(Job(screen.member, message, now, screen))
        elif isinstance(message, Ping):
            screen.measure(message, now)
            runner.peers.measured(screen, runner.audience.screens)
            keepalive = max(KEEPALIVE_MS, len(context.screens) * 1000 // KEEPALIVES_PER_SECOND)
            slow = screen.round_trip > LONGEST_ROUND_TRIP
            screen.send(Pong(message.c, now, round(screen.round_trip), slow, keepalive))
        elif isinstance(message, Quiet):
            message.members = [member for member, _ in screen.party if member in message.members]
            runner.hear(message)
            runner.peers.pass_on(message)

    async def _start(self, runner: Runner, command: c.Start, arrived: float) -> None:
        screen = self._screen
        deck = await _deck_for(self._context, runner, screen)
        screen.unanswered += 1
        runner.submit(Job(screen.member, command, arrived, screen, None, deck))

    def _wait_for(self, work: Coroutine[None, None, None]) -> None:
        """Later messages wait their turn, so a socket keeps its order."""
        self.hold()
        self._task = asyncio.create_task(work)
        self._task.add_done_callback(self._waited)

    def _waited(self, task: "asyncio.Task[None]") -> None:
        self._task = None
        if task.cancelled():
            self._screen.dismiss("stopping")
        elif error := task.exception():
            self._fail(error)
        self.go_on()

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, Refused) and error.code in FAULTS:
            self._screen.dismiss(error.code)
        elif isinstance(error, Unavailable):
            self._screen.dismiss("unavailable")
        else:
            log_bug("a socket", error)
            self._context.metrics.internal_errors += 1
            self._screen.dismiss("internal")


def _read(data: bytes, nesting: int) -> Incoming:
    check_nesting(data, nesting)
    message: Incoming = decode(data)
    return message


async def _deck_for(context: Context, runner: Runner, screen: Screen) -> Deck | None:
    table = runner.room.table
    mix = table.settings.mix if screen.member == table.host else None
    return await decks.load_mix(context.store, mix.digest) if mix else None


def _refuse_unreadable(context: Context, screen: Screen, data: bytes, error: Exception) -> None:
    command = 0
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        command = msgspec.json.decode(data, type=_Id).id
    context.metrics.refusals["bad_message"] += 1
    screen.send(Refusal(command, "bad_message", f"That message cannot be read: {str(error)[:200]}", ""))


def drop_silent(context: Context) -> None:
    """A phone that is locked or out of range closes nothing, so silence is all there is to go by."""
    now, limit = context.store.now(), context.config.limits.silent_seconds * 1000
    for screen in context.screens:
        if not screen.key:
            continue
        if now - screen.heard_at > limit:
            screen.cut_off("silent")
        elif now - screen.heard_at > limit / 2:
            screen.probe()
