"""The rulebook over HTTP: its page, the book alone for the in-game panel, and the chat."""

import asyncio

from aiohttp import web
from markupsafe import Markup
from msgspec.structs import replace

from slaphappy.games import GAMES
from slaphappy.languages import best
from slaphappy.protocol.rulebook_bodies import Answered, Asking, RuleLink, Rulings, Suggested, WhatIf
from slaphappy.rulebook.chat import Chat, Reply, chat_for
from slaphappy.rulebook.html import rules_html
from slaphappy.rulebook.sources import ENGLISH, with_chats, with_rulebooks
from slaphappy.rulebook.table import Table
from slaphappy.server.context import CONTEXT, bearer, context_of, json_response, member_of, read_json
from slaphappy.server.http import language
from slaphappy.server.http.pages import render
from slaphappy.server.http.rulebook.seen import seen_from
from slaphappy.server.rooms.translating import Translator

GAME = f"{{game:{'|'.join(with_rulebooks())}}}"

routes = web.RouteTableDef()


def setup(app: web.Application) -> None:
    app.add_routes(routes)
    # Reading a book takes long enough to hold up a slap, so no request is the first to do it.
    for game in with_rulebooks():
        (
            rules_html(game, app[CONTEXT].config.root, language=ENGLISH),
            rules_html(game, pictures=False, language=ENGLISH),
        )
    for game in with_chats():
        chat_for(game)


@routes.get(f"/rules/{GAME}")
async def page(request: web.Request) -> web.Response:
    game = request.match_info["game"]
    return render(
        request,
        "rules.html",
        game=GAMES[game],
        games=map(GAMES.get, with_rulebooks()),
        book=await _book(request, language.of_page(request)),
    )


@routes.get(f"/rules/{GAME}/book")
async def book(request: web.Request) -> web.Response:
    return render(request, "rules_book.html", book=await _book(request, language.of_data(request)))


@routes.post(f"/api/rules/{GAME}/ask")
async def ask(request: web.Request) -> web.Response:
    asking = await read_json(request, Asking)
    chat, table = await _chat(request, asking.language), await _table(request, asking.room, asking.language)
    reply = await asyncio.to_thread(chat.ask, asking.question, table, asking.after or "")
    return json_response(_linked(reply, chat.book.titles))


@routes.post(f"/api/rules/{GAME}/suggest")
async def suggest(request: web.Request) -> web.Response:
    asking = await read_json(request, Asking)
    chat = await _chat(request, asking.language)
    return json_response(Suggested(await asyncio.to_thread(chat.suggest, asking.question)))


@routes.post(f"/api/rules/{GAME}/what-if")
async def what_if(request: web.Request) -> web.Response:
    asking = await read_json(request, WhatIf)
    chat, table = await _chat(request, asking.language), await _table(request, asking.room, asking.language)
    steps = await asyncio.to_thread(chat.what_if, asking.cards, table)
    return json_response(Rulings([_linked(step, chat.book.titles) for step in steps]))


async def _chat(request: web.Request, wanted: str) -> Chat:
    # The first question in another language loads its words, which must not hold up anyone's game.
    return await asyncio.to_thread(chat_for, request.match_info["game"], wanted)


async def _table(request: web.Request, room: str | None, wanted: str) -> Table | None:
    if room is None:
        return None
    runner, member = await member_of(request, room, bearer(request))
    table = seen_from(runner.room, member.device, request.match_info["game"])
    name = Translator(runner.room, best([wanted])).name
    return table and replace(
        table, names=tuple(map(name, table.names)), earlier=tuple(map(name, table.earlier))
    )


async def _book(request: web.Request, wanted: str) -> Markup:
    game, root = request.match_info["game"], context_of(request).config.root
    return await asyncio.to_thread(rules_html, game, root, language=wanted or ENGLISH)


def _linked(reply: Reply, titles: dict[str, str]) -> Answered:
    rules = [RuleLink(number, titles[number], number) for number in reply.rules]
    notes = [RuleLink(reply.note, titles[reply.note])] if reply.note else []
    suggestions, cards = list(reply.suggestions), list(reply.cards)
    return Answered(
        reply.answer, rules[:1] + notes, rules[1:], reply.verdict, suggestions, cards, reply.after
    )
