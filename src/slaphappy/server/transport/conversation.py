"""What a screen says, from its hello to its close, whatever line carries it."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web

from slaphappy import languages
from slaphappy.protocol import commands as c
from slaphappy.protocol.messages import PROTOCOL, Hello, Incoming, Ping, Pong, Quiet, Refusal, decode
from slaphappy.protocol.refusals import Refused
from slaphappy.room.timing import LONGEST_ROUND_TRIP
from slaphappy.server.context import Context, check_nesting, context_of, member_of
from slaphappy.server.faults import code_for
from slaphappy.server.http import decks
from slaphappy.server.limits.buckets import Bucket
from slaphappy.server.rooms.runner import Job, Runner
from slaphappy.server.transport.line import Line
from slaphappy.server.transport.screen import Screen
from slaphappy.server.warming import warm

# Radios doze after a tenth of a second. A crowded server asks for fewer keepalives, to bound their cost.
KEEPALIVE_MS, LONGEST_KEEPALIVE_MS = 100, 3000
KEEPALIVES_PER_SECOND = 2000
# Dealing a game, and storing its cards, counts as this many messages.
START_COSTS = 20


class _Id(msgspec.Struct):
    id: c.Id = 0


def keepalive_for(screens: int) -> int:
    return min(max(KEEPALIVE_MS, screens * 1000 // KEEPALIVES_PER_SECOND), LONGEST_KEEPALIVE_MS)


async def converse(request: web.Request, line: Line) -> None:
    """Hear the screen out, and close its line."""
    context = context_of(request)
    limits, neighbours = (
        context.config.limits,
        context.gate.screens.setdefault(context.gate.address_of(request), []),
    )
    screen = Screen(line, limits.unread_bytes, context.metrics, context.store.now())
    if len(context.screens) >= limits.connections or len(neighbours) >= limits.connections_per_address:
        # A line that has shown no token makes way, or idle ones could keep a neighbour from their seat.
        idle = next((other for other in neighbours if not other.key and other.line.is_open), screen)
        idle.dismiss("busy")
    context.screens.add(screen)
    context.metrics.sockets = len(context.screens)
    neighbours.append(screen)
    try:
        await _listen(request, context, screen)
    except Exception as error:
        screen.dismiss(code_for(error, "a screen", context.metrics))
    finally:
        line.close()
        context.screens.remove(screen)
        context.metrics.sockets = len(context.screens)
        neighbours.remove(screen)


async def _listen(request: web.Request, context: Context, screen: Screen) -> None:
    """One message at a time, so a line keeps its order even while one of them waits for the store."""
    limits, line = context.config.limits, screen.line
    allowance, runner = Bucket(limits.messages), None
    patience = asyncio.get_running_loop().call_later(limits.hello_seconds, screen.dismiss, "busy")
    try:
        while (data := await line.receive()) is not None and line.is_open:
            screen.heard_at = context.store.now()
            if runner and screen.pings:
                runner.peers.presence.heard[screen.member] = screen.heard_at
            if not allowance.take() or screen.unanswered > limits.unanswered:
                raise Refused("flood")
            if data and runner:
                await _obey(request, runner, screen, allowance, data)
            elif data:
                patience.cancel()
                runner = await _greet(request, screen, data)
    finally:
        patience.cancel()
        if runner:
            runner.detach(screen)


async def _greet(request: web.Request, screen: Screen, data: bytes) -> Runner:
    try:
        hello = _read(data, context_of(request).config.limits.nesting)
    except (msgspec.DecodeError, UnicodeError):
        hello = None
    if not isinstance(hello, Hello):
        raise Refused("unknown_token")
    if hello.protocol > PROTOCOL:
        raise Refused("newer_protocol")
    if hello.language:
        screen.language = languages.best([hello.language])
        await warm(screen.language)
    runner, member = await member_of(request, request.match_info["code"], hello.token)
    if runner.closed:
        raise Refused("stopping")
    if screen.line.is_open:
        screen.key, screen.takes_members = member.key, hello.members
        screen.hears_crowd = hello.crowd
        runner.attach(screen)
    return runner


async def _obey(request: web.Request, runner: Runner, screen: Screen, allowance: Bucket, data: bytes) -> None:
    context, now = context_of(request), screen.heard_at
    try:
        message = _read(data, context.config.limits.nesting)
    except (msgspec.DecodeError, UnicodeError) as error:
        _refuse_unreadable(context, screen, data, error)
        return
    if isinstance(message, c.Aside):
        runner.obey_aside(screen, message)
    elif isinstance(message, c.Command):
        deck = None
        if isinstance(message, c.Start):
            if not allowance.take(START_COSTS):
                raise Refused("flood")
            if screen.member == runner.room.table.host:
                deck = await request.config_dict[decks.MIXES].deck_for(runner)
        screen.unanswered += 1
        runner.submit(Job(screen.member, message, now, screen, None, deck))
    elif isinstance(message, Ping):
        screen.measure(message, now)
        runner.peers.measured(screen, runner.audience.screens)
        slow = screen.round_trip > LONGEST_ROUND_TRIP
        screen.send(Pong(message.c, now, round(screen.round_trip), slow, keepalive_for(len(context.screens))))
    elif isinstance(message, Quiet):
        message.members = [member for member, _ in screen.party if member in message.members]
        runner.hear(message)
        runner.peers.pass_on(message)


def _read(data: bytes, nesting: int) -> Incoming:
    check_nesting(data, nesting)
    message: Incoming = decode(data)
    return message


def _refuse_unreadable(context: Context, screen: Screen, data: bytes, error: Exception) -> None:
    command = 0
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        command = msgspec.json.decode(data, type=_Id).id
    context.metrics.refusals["bad_message"] += 1
    refusal = Refused("bad_message", detail=str(error)[:200])
    screen.send(Refusal(command, refusal.code, str(refusal), refusal.rule, refusal.params))


def drop_silent(context: Context) -> None:
    """A phone that is locked or out of range closes nothing, so silence is all there is to go by."""
    now, limit = context.rooms.pulse.now(), context.config.limits.silent_seconds * 1000
    for screen in context.screens:
        if not screen.key:
            continue
        if now - screen.heard_at > limit:
            screen.cut_off("silent")
        elif now - screen.heard_at > limit / 2:
            screen.line.probe()
