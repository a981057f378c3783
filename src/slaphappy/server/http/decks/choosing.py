"""The decks that a room plays."""

from functools import partial

from aiohttp import web

from slaphappy.protocol.bodies import Nothing
from slaphappy.protocol.deck_bodies import DeckChoice, DeckList, ListedDeck
from slaphappy.protocol.refusals import Refused
from slaphappy.room.orders import UseMix
from slaphappy.room.state import Member
from slaphappy.server.context import bearer, json_response, member_of, read_json
from slaphappy.server.http import language
from slaphappy.server.http.decks.library import OUR_DECK, library_of
from slaphappy.server.http.decks.mixes import MIXES
from slaphappy.server.http.decks.saving import read_upload
from slaphappy.server.rooms.runner import Runner

routes = web.RouteTableDef()


async def _host(request: web.Request) -> tuple[Runner, Member]:
    """The room checks this too, but only after the work is done."""
    runner, member = await member_of(request, request.match_info["code"], bearer(request))
    if member.id != runner.room.table.host:
        raise Refused("host_only", why="decks")
    return runner, member


@routes.get("/api/rooms/{code}/decks")
async def list_offered(request: web.Request) -> web.Response:
    await member_of(request, request.match_info["code"], bearer(request))
    return json_response(DeckList(library_of(request).listed(language.of_data(request))))


@routes.post("/api/rooms/{code}/decks")
async def lend(request: web.Request) -> web.Response:
    """Take a deck to play without saving it."""
    await _host(request)
    deck = await read_upload(request)
    digest = await library_of(request).put(request, deck.data)
    return json_response(ListedDeck(digest, deck.name, min(deck.halves)))


@routes.put("/api/rooms/{code}/decks")
async def choose(request: web.Request) -> web.Response:
    runner, host = await _host(request)
    library, ids = library_of(request), list(dict.fromkeys((await read_json(request, DeckChoice)).ids))
    with library.serving(request):
        mixes, put = request.config_dict[MIXES], partial(library.put, request)
        mix = None if ids in ([], [OUR_DECK]) else await mixes.blend(ids, put)
    await runner.request(host.id, UseMix(mix))
    return json_response(Nothing())
