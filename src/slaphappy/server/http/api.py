"""The requests round a room: opening it, joining it, and what its members fetch."""

import asyncio

from aiohttp import web
from msgspec.structs import replace

from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.bodies import (
    Admission,
    GameList,
    Newcomer,
    NewPassword,
    NewRoom,
    Nothing,
    OpenedRoom,
    Rescue,
    RoomInfo,
)
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.log import history
from slaphappy.room.state import Member
from slaphappy.room.views import game_info
from slaphappy.server.context import bearer, context_of, json_response, member_of, read_json, room_named
from slaphappy.server.http import decks
from slaphappy.server.http.invite import invite_to
from slaphappy.server.limits import tokens
from slaphappy.server.rooms import codes, loading
from slaphappy.server.rooms.runner import Runner

routes = web.RouteTableDef()


async def _hashed(request: web.Request, password: str) -> str:
    if not password.strip():
        return ""
    gate = context_of(request).gate
    if not gate.hashing[gate.address_of(request)].take():
        raise Refused("too_many_tries")
    return await asyncio.to_thread(tokens.hash_password, password)


async def _caller(request: web.Request) -> tuple[Runner, Member]:
    return await member_of(request, request.match_info["code"], bearer(request))


@routes.get("/api/games")
async def list_games(request: web.Request) -> web.Response:
    return json_response(GameList(list(map(game_info, GAMES.values()))))


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    context, wish = context_of(request), await read_json(request, NewRoom)
    token, allowance = tokens.new_token(), context.gate.new_rooms[context.gate.address_of(request)]
    command = orders.Open("", wish.game, wish.name, tokens.key_of(token), "")
    await context.rooms.check_opening(command)
    if not allowance.take():
        raise Refused("too_many_rooms")
    try:
        runner = await context.rooms.open(replace(command, password=await _hashed(request, wish.password)))
    except Exception:
        allowance.give_back()
        raise
    if mix := await decks.default_mix(context):
        await runner.request(runner.room.table.host, orders.UseMix(mix))
        await runner.request(runner.room.table.host, c.Configure(top_up=True))
    return json_response(OpenedRoom(runner.code, token))


@routes.get("/api/rooms/{code}")
async def describe_room(request: web.Request) -> web.Response:
    _, room = await room_named(request)
    settings = room.table.settings
    return json_response(
        RoomInfo(room.code, settings.game, bool(room.table.password), settings.locked, bool(room.running))
    )


@routes.post("/api/rooms/{code}/join")
async def join(request: web.Request) -> web.Response:
    context, newcomer = context_of(request), await read_json(request, Newcomer)
    runner, room = await room_named(request)
    if hashed := room.table.password:
        await context.gate.passwords.check(context.gate.address_of(request), newcomer.password, hashed)
        context.gate.count(request, hashed)
    token = tokens.new_token()
    await runner.request(0, orders.Join(newcomer.name, tokens.key_of(token), newcomer.kind, newcomer.bot))
    return json_response(Admission(token))


@routes.post("/api/rooms/{code}/password")
async def set_password(request: web.Request) -> web.Response:
    runner, member = await _caller(request)
    wish = await read_json(request, NewPassword)
    await runner.request(member.id, orders.SetPassword(await _hashed(request, wish.password)))
    return json_response(Nothing())


@routes.post("/api/rooms/{code}/rescue")
async def rescue(request: web.Request) -> web.Response:
    """With no code, show one in the server's terminal. With it, give the host's seat to this device."""
    context, wish = context_of(request), await read_json(request, Rescue)
    runner, _ = await room_named(request)
    # Asking costs a try too, so that nobody can fill the terminal.
    tries = context.gate.guesses[context.gate.address_of(request)]
    if not tries.take():
        raise Refused("too_many_tries")
    if wish.code is not None:
        token = tokens.new_token()
        await runner.request(
            0, orders.UseRescue(tokens.key_of(codes.as_typed(wish.code)), tokens.key_of(token))
        )
        tries.give_back()
        return json_response(Admission(token))
    code = codes.new_code(codes.RESCUE_CODE_LENGTH)
    await runner.request(0, orders.IssueRescue(tokens.key_of(code)))
    minutes = context.config.timing.rescue_code_lasts // 60_000
    context.config.announce(
        f"Someone asks for the host's seat in room {runner.code}. "
        f"If that is your host, their code is {code[:4]}-{code[4:]} (one use, {minutes} minutes)."
    )
    return json_response(Nothing())


@routes.get("/api/rooms/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    runner, _ = await _caller(request)
    return json_response(await asyncio.to_thread(invite_to, request, runner.code))


@routes.get(r"/api/rooms/{code}/records/{number:[0-9]{1,9}}")
async def record(request: web.Request) -> web.Response:
    (runner, _), number = await _caller(request), int(request.match_info["number"])
    entries = await loading.game_entries(context_of(request).store, runner.room, number)
    return web.Response(
        body=await asyncio.to_thread(history.game_record, entries),
        content_type="application/json",
        headers={
            "Content-Disposition": f'attachment; filename="slaphappy-{runner.code}-{number}.json"',
            "Cache-Control": "no-store",
        },
    )
