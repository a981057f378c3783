"""The decks that a room plays."""

from functools import lru_cache

from aiohttp import web

from slaphappy.decks import BadDeck, jobs, stored
from slaphappy.engine.deck import Deck
from slaphappy.protocol.bodies import Nothing
from slaphappy.protocol.deck_bodies import DeckChoice, DeckList, ListedDeck
from slaphappy.protocol.refusals import Refused
from slaphappy.room.orders import UseMix
from slaphappy.room.state import Member
from slaphappy.room.table.settings import Mix, Source
from slaphappy.server.context import Context, bearer, context_of, json_response, member_of, read_json
from slaphappy.server.http.decks.library import OUR_DECK, library_of, offered
from slaphappy.server.http.decks.saving import read_upload
from slaphappy.server.rooms.runner import Runner
from slaphappy.store.base import Store

routes = web.RouteTableDef()


async def load_mix(store: Store, digest: str) -> Deck | None:
    data = await store.cards(digest)
    try:
        return stored.unpack(data) if data else None
    except BadDeck:
        return None


async def default_mix(context: Context) -> Mix | None:
    """What a new room starts with: the decks that the server was started with."""
    if not context.config.decks:
        return None
    ids, mixed = mix_of_offered(context.config.decks)
    return _mix(ids, mixed, await context.store.put_cards(mixed.data))


@lru_cache(maxsize=4)
def mix_of_offered(decks: tuple[Deck, ...]) -> tuple[list[str], jobs.Outcome]:
    packed = offered(decks)
    return [entry.id for entry in packed], jobs.do(jobs.Blend(list(packed.values())))


def _mix(ids: list[str], mixed: jobs.Outcome, digest: str) -> Mix:
    return Mix(tuple(map(Source, ids, mixed.sources)), digest, mixed.halves, mixed.mild_halves)


async def _host(request: web.Request) -> tuple[Runner, Member]:
    """The room checks this too, but only after the work is done."""
    runner, member = await member_of(request, request.match_info["code"], bearer(request))
    if member.id != runner.room.table.host:
        raise Refused("host_only", why="decks")
    return runner, member


@routes.get("/api/rooms/{code}/decks")
async def list_offered(request: web.Request) -> web.Response:
    await member_of(request, request.match_info["code"], bearer(request))
    return json_response(DeckList(library_of(request).for_every_room))


@routes.post("/api/rooms/{code}/decks")
async def lend(request: web.Request) -> web.Response:
    """Take a deck to play without saving it."""
    await _host(request)
    library = library_of(request)
    with library.serving(request):
        deck = await read_upload(request)
        return json_response(ListedDeck(await library.put(request, deck.data), deck.name, min(deck.halves)))


@routes.put("/api/rooms/{code}/decks")
async def choose(request: web.Request) -> web.Response:
    runner, host = await _host(request)
    ids = list(dict.fromkeys((await read_json(request, DeckChoice)).ids))
    with library_of(request).serving(request):
        mix = None if ids in ([], [OUR_DECK]) else await _blend(request, ids)
    await runner.request(host.id, UseMix(mix))
    return json_response(Nothing())


async def _blend(request: web.Request, ids: list[str]) -> Mix:
    library = library_of(request)
    found: dict[str, bytes] = {}
    for deck_id in ids:
        try:
            found[deck_id] = (await library.find(deck_id)).data
        except Refused:
            # One that was deleted since it was chosen must not stop the host from choosing others.
            if deck_id == ids[-1]:
                raise
        if sum(map(len, found.values())) > 2 * jobs.MOST_STORED_BYTES:
            raise BadDeck(jobs.TOO_MUCH)
    mixed = await library.workers.do(jobs.Blend(list(found.values())))
    if mixed.data in found.values():
        # It takes no more room than it has already, so no limit applies.
        return _mix(list(found), mixed, await context_of(request).store.put_cards(mixed.data))
    return _mix(list(found), mixed, await library.put(request, mixed.data))
