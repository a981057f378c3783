"""A table's past, and deleting the table."""

from aiohttp import web

from slaphappy.languages.cards import translated
from slaphappy.protocol.bodies import Nothing
from slaphappy.protocol.refusals import Refused
from slaphappy.room.past.views import history
from slaphappy.server.context import bearer, context_of, json_response, member_of
from slaphappy.server.http import language
from slaphappy.server.rooms import keeping
from slaphappy.server.rooms.translating import HALVES, Translator

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/history")
async def read(request: web.Request) -> web.Response:
    runner, member = await member_of(request, request.match_info["code"], bearer(request))
    days = keeping.days_for(runner.room, context_of(request).config)
    into = Translator(runner.room, language.of_data(request))
    return json_response(translated(history(runner.room, member.id, days), HALVES, into.text, into.name))


@routes.delete("/api/rooms/{code}")
async def delete(request: web.Request) -> web.Response:
    runner, member = await member_of(request, request.match_info["code"], bearer(request))
    # A guest who opens the link alone soon stands in as host, and must not be able to wipe the table.
    if member.id != runner.room.table.owner:
        raise Refused("not_first_host")
    await context_of(request).rooms.delete(runner.code)
    return json_response(Nothing())
