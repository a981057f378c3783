"""The rulebook over HTTP: its page, the book alone for the in-game panel, and the chat."""

import asyncio

from aiohttp import web
from msgspec import Struct

from slaphappy.games import GAMES
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.chat import Reply, chat_for
from slaphappy.rulebook.html import rules_html
from slaphappy.server.context import bearer, json_response, member_of, read_json
from slaphappy.server.http.pages import render
from slaphappy.server.http.rulebook.seen import seen_from

GAME = f"{{game:{'|'.join(GAMES)}}}"

routes = web.RouteTableDef()


class Asking(Struct):
    question: str
    # With a member's token, the chat knows this room's table.
    room: str | None = None


class Link(Struct):
    anchor: str
    title: str
    # A house rule has no number.
    number: str | None = None


class Answered(Struct):
    answer: str
    # Where the answer comes from, and then the next likeliest rules.
    links: list[Link]
    others: list[Link]


def setup(app: web.Application) -> None:
    app.add_routes(routes)


@routes.get(f"/rules/{GAME}")
async def page(request: web.Request) -> web.Response:
    game = request.match_info["game"]
    return render(request, "rules.html", game=GAMES[game], games=GAMES.values(), book=rules_html(game))


@routes.get(f"/rules/{GAME}/book")
async def book(request: web.Request) -> web.Response:
    return render(request, "rules_book.html", book=rules_html(request.match_info["game"]))


@routes.post(f"/api/rules/{GAME}/ask")
async def ask(request: web.Request) -> web.Response:
    game, asking, table = request.match_info["game"], await read_json(request, Asking), None
    if asking.room is not None:
        runner, member = await member_of(request, asking.room, bearer(request))
        table = seen_from(runner.room, member.device, game)
    # The first question loads the model, which must not hold up anyone's slap.
    reply = await asyncio.to_thread(lambda: chat_for(game).ask(asking.question, table))
    return json_response(_linked(reply, book_for(game).titles))


def _linked(reply: Reply, titles: dict[str, str]) -> Answered:
    rules = [Link(number, titles[number], number) for number in reply.rules]
    notes = [Link(reply.note, titles[reply.note])] if reply.note else []
    return Answered(reply.answer, rules[:1] + notes, rules[1:])
