"""What every route can reach, and the steps that many of them share."""

import asyncio
import re
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TypeVar

import msgspec
from aiohttp import web

from slaphappy.protocol.refusals import Refused
from slaphappy.room.state import Member, Room
from slaphappy.server.config import Config
from slaphappy.server.faults import log
from slaphappy.server.limits.gate import Gate
from slaphappy.server.limits.tokens import key_of
from slaphappy.server.metrics import Metrics
from slaphappy.server.rooms.registry import Rooms
from slaphappy.server.rooms.runner import Runner
from slaphappy.server.transport.screen import Screen
from slaphappy.store.base import Store

T = TypeVar("T")
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^][{}"]++', re.DOTALL)


@dataclass
class Context:
    config: Config
    store: Store
    rooms: Rooms
    gate: Gate
    metrics: Metrics
    screens: set[Screen] = field(default_factory=set)
    _told: set[str] = field(default_factory=set)

    def tell_once(self, topic: str, advice: str) -> None:
        """Log what is wrong with the set-up. Every screen meets it, again and again."""
        if topic not in self._told:
            self._told.add(topic)
            log.warning("%s", advice)


CONTEXT = web.AppKey("context", Context)


def context_of(request: web.Request) -> Context:
    return request.config_dict[CONTEXT]


def check_nesting(data: bytes, most: int) -> None:
    if data.count(b"{") + data.count(b"[") > most:
        steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", data))
        if max(accumulate(steps), default=0) > most:
            raise msgspec.DecodeError(f"it is nested more than {most} deep")


async def read_body(request: web.Request, most: int) -> bytes:
    if (request.content_length or 0) > most:
        raise Refused("too_large")
    body = bytearray()
    try:
        async with asyncio.timeout(context_of(request).config.limits.body_seconds):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > most:
                    raise Refused("too_large")
    except TimeoutError:
        raise Refused("bad_request", why="slow") from None
    return bytes(body)


async def read_json(request: web.Request, shape: type[T], most: int | None = None) -> T:
    limits = context_of(request).config.limits
    body = await read_body(request, most or limits.message_bytes)
    try:
        check_nesting(body, limits.nesting)
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused("bad_request", why="unreadable", detail=str(error)) from error


def json_response(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(
        body=body, status=status, content_type="application/json", headers={"Cache-Control": "no-store"}
    )


def bearer(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


async def member_of(request: web.Request, code: str, token: str) -> tuple[Runner, Member]:
    """The room with this code and the member whose token this is, or Refused."""
    context = context_of(request)
    with context.gate.guessing(request):
        runner = await context.rooms.get(code)
        member = (await runner.latest()).member_with(key_of(token))
        if member is None:
            raise Refused("unknown_token")
    context.gate.count(request, member.key)
    return runner, member


async def room_named(request: web.Request) -> tuple[Runner, Room]:
    """The room that someone with no token asks for. Its secret is its password, or else its code."""
    context = context_of(request)
    with context.gate.guessing(request):
        runner = await context.rooms.get(request.match_info["code"])
        room = await runner.latest()
    if not room.table.password:
        context.gate.require_a_try(request)
        context.gate.count(request)
    return runner, room


def check_origin(request: web.Request) -> None:
    context = context_of(request)
    if not context.gate.is_own_origin(request):
        origin, host = (ascii(request.headers.get(name, "")[:100]) for name in ("Origin", "Host"))
        context.tell_once(
            "origin",
            f"A page at {origin} was refused, as its request came with the Host header {host}. If that "
            "page is this server's, have the proxy pass on Host, or give the page's address as --public-url.",
        )
        raise Refused("bad_origin")
