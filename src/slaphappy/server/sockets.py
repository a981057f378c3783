"""A screen's socket, from its hello to its close."""

from contextlib import suppress
from typing import Literal

import msgspec
from aiohttp import WSMsgType, web

from slaphappy.engine.deck import Deck
from slaphappy.room import commands as c
from slaphappy.room.draft import Refused
from slaphappy.room.timing import LONGEST_ROUND_TRIP
from slaphappy.server import decks
from slaphappy.server.buckets import Bucket
from slaphappy.server.context import Context, check_nesting, context_of, member_of
from slaphappy.server.faults import fault
from slaphappy.server.messages import Hello, Incoming, Ping, Pong, Quiet, Refusal, decode
from slaphappy.server.runner import Job, Runner
from slaphappy.server.screen import Screen
from slaphappy.store.base import Unavailable

# Radios doze after a tenth of a second. A crowded server asks for fewer keepalives, to bound their cost.
KEEPALIVE_MS = 100
KEEPALIVES_PER_SECOND = 2000
# Dealing a game, and storing its cards, counts as this many messages.
START_COSTS = 20


Socket = web.WebSocketResponse[Literal[False]]


class _Id(msgspec.Struct):
    id: c.Id = 0


async def connect(request: web.Request) -> web.StreamResponse:
    context = context_of(request)
    gate, limits = context.gate, context.config.limits
    gate.check_origin(request)
    socket: Socket = web.WebSocketResponse(
        compress=False, autoping=False, decode_text=False, max_msg_size=limits.message_bytes
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    screen = Screen(request.transport, limits.unread_bytes, context.metrics, context.store.now())
    address = gate.address_of(request)
    if (
        len(context.screens) >= limits.connections
        or gate.connections[address] >= limits.connections_per_address
    ):
        screen.dismiss("busy")
        return socket

    context.screens.add(screen)
    context.metrics.sockets = len(context.screens)
    gate.connections[address] += 1
    runner = None
    try:
        runner = await _greet(request, socket, screen)
        runner.attach(screen)
        await _listen(context, socket, screen, runner)
    except Refused as refusal:
        screen.dismiss(refusal.code)
    except Unavailable:
        screen.dismiss("unavailable")
    except ConnectionError:
        screen.cut_off("lost")
    finally:
        context.screens.discard(screen)
        context.metrics.sockets = len(context.screens)
        gate.connections[address] -= 1
        if runner:
            runner.detach(screen)
    return socket


async def _greet(request: web.Request, socket: Socket, screen: Screen) -> Runner:
    limits = context_of(request).config.limits
    try:
        first = await socket.receive(limits.hello_seconds)
        hello = _read(first.data, limits.nesting) if first.type is WSMsgType.TEXT else None
    except TimeoutError:
        raise fault("busy") from None
    except (msgspec.DecodeError, UnicodeError):
        hello = None
    if not isinstance(hello, Hello):
        raise fault("unknown_token")
    runner, member = await member_of(request, request.match_info["code"], hello.token)
    if runner.closed:
        raise fault("stopping")
    screen.key = member.key
    return runner


def _read(data: bytes, nesting: int) -> Incoming:
    check_nesting(data, nesting)
    message: Incoming = decode(data)
    return message


async def _listen(context: Context, socket: Socket, screen: Screen, runner: Runner) -> None:
    limits, clock = context.config.limits, context.store.now
    allowance = Bucket(limits.messages)
    while screen.is_open:
        frame = await socket.receive()
        kind, data = frame.type, frame.data
        screen.heard_at = now = clock()
        if not allowance.take() or screen.unanswered > limits.unanswered:
            raise fault("flood")
        if kind is not WSMsgType.TEXT:
            if kind is WSMsgType.PING:
                await socket.pong(data)
            elif kind not in (WSMsgType.PONG, WSMsgType.BINARY):
                return
            continue
        if not data:
            continue
        try:
            message = _read(data, limits.nesting)
        except (msgspec.DecodeError, UnicodeError) as error:
            _refuse_unreadable(context, screen, data, error)
            continue
        if isinstance(message, c.Command):
            deck = None
            if isinstance(message, c.Start):
                if not allowance.take(START_COSTS):
                    raise fault("flood")
                deck = await _deck_for(context, runner, screen)
            screen.unanswered += 1
            runner.submit(Job(screen.member, message, now, screen, None, deck))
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
