"""The rulebook over HTTP: its page, the book alone for the in-game panel, and the chat."""

import asyncio

from aiohttp import web

from slaphappy.games import GAMES
from slaphappy.protocol.rulebook_bodies import Answered, Asking, RuleLink
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.chat import Reply, chat_for
from slaphappy.rulebook.html import rules_html
from slaphappy.rulebook.sources import with_rulebooks
from slaphappy.server.context import CONTEXT, bearer, context_of, json_response, member_of, read_json
from slaphappy.server.http.pages import render
from slaphappy.server.http.rulebook.seen import seen_from

GAME = f"{{game:{'|'.join(with_rulebooks())}}}"

routes = web.RouteTableDef()


def setup(app: web.Application) -> None:
    app.add_routes(routes)
    # Reading a book takes long enough to hold up a slap, so no request is the first to do it.
    for game in with_rulebooks():
        rules_html(game, app[CONTEXT].config.root), rules_html(game, pictures=False), chat_for(game)


@routes.get(f"/rules/{GAME}")
async def page(request: web.Request) -> web.Response:
    game = request.match_info["game"]
    return render(
        request,
        "rules.html",
        game=GAMES[game],
        games=map(GAMES.get, with_rulebooks()),
        book=rules_html(game, context_of(request).config.root),
    )


@routes.get(f"/rules/{GAME}/book")
async def book(request: web.Request) -> web.Response:
    return render(
        request,
        "rules_book.html",
        book=rules_html(request.match_info["game"], context_of(request).config.root),
    )


@routes.post(f"/api/rules/{GAME}/ask")
async def ask(request: web.Request) -> web.Response:
    game, asking, table = request.match_info["game"], await read_json(request, Asking), None
    if asking.room is not None:
        runner, member = await member_of(request, asking.room, bearer(request))
        table = seen_from(runner.room, member.device, game)
    reply = await asyncio.to_thread(lambda: chat_for(game).ask(asking.question, table))
    return json_response(_linked(reply, book_for(game).titles))


def _linked(reply: Reply, titles: dict[str, str]) -> Answered:
    rules = [RuleLink(number, titles[number], number) for number in reply.rules]
    notes = [RuleLink(reply.note, titles[reply.note])] if reply.note else []
    return Answered(reply.answer, rules[:1] + notes, rules[1:])
