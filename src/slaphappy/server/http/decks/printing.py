"""Print-and-play sheets: nine poker-size cards a page, then the rules."""

import asyncio
import re
from contextlib import nullcontext
from math import ceil
from typing import NamedTuple

from aiohttp import web
from markupsafe import Markup

from slaphappy.decks import stored
from slaphappy.engine.deck import by_language, filled
from slaphappy.games import GAMES, own_deck
from slaphappy.languages.cards import Phrasebook, deck_in
from slaphappy.protocol.deck_bodies import DECK_ID
from slaphappy.protocol.refusals import Refused
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.html import rules_html
from slaphappy.server.deck_jobs import Page
from slaphappy.server.http import language
from slaphappy.server.http.decks.library import OUR_DECK, library_of
from slaphappy.server.http.decks.workers import SMALL
from slaphappy.server.http.pages import render

routes = web.RouteTableDef()

PAPERS = ("a4", "letter")
CARDS_A_SHEET = 9
# Where a card names a player, whoever reads it out chooses one.
BLANK = "________"
# A browser chokes on thousands of pages, so a large deck prints in parts.
CARDS_A_PART = 30 * CARDS_A_SHEET
# The most ink, in narrow letters, that fits half a card at each size of type in print.css.
_TYPE_SIZES = {"large": 50, "medium": 105, "small": 190, "tiny": 340}
_LETTER_REGIONS = ("-us", "-ca", "-mx", "-ph")


class Half(NamedTuple):
    text: str
    size: str


class Written(NamedTuple):
    situation: Half
    reaction: Half


class Pictured(NamedTuple):
    art: str
    title: str


def _half(printed: str) -> Half:
    text = filled(printed, BLANK)
    # Scripts that take more bytes are wider too, as are capitals.
    wide = sum(map(text.count, "mwMW@")) + sum(map(str.isupper, text)) / 2
    ink = (len(text) + len(text.encode())) / 2 + wide / 2
    return Half(text, next((size for size, most in _TYPE_SIZES.items() if ink <= most), "least"))


def _paper(request: web.Request) -> str:
    if request.query.get("paper") in PAPERS:
        return request.query["paper"]
    tag = request.headers.get("Accept-Language", "").partition(",")[0].lower()
    return "letter" if tag.endswith(_LETTER_REGIONS) else "a4"


def _part(request: web.Request) -> int:
    asked = request.query.get("part", "")[:6]
    return max(1, int(asked)) if asked.isdecimal() else 1


@routes.get(f"/print/{{id:{DECK_ID}}}")
async def sheets(request: web.Request) -> web.Response:
    deck_id, tag = request.match_info["id"], language.of_page(request)
    pictures = GAMES[deck_id].pictured_cards if deck_id in GAMES else ()
    game = deck_id if pictures else OUR_DECK
    rules = await asyncio.to_thread(rules_html, game, pictures=False, language=tag)
    book = book_for(game, tag)
    cards: list[Written] | list[Pictured]
    if pictures:
        name, size, spare, part = book.title, len(pictures), 0, 1
        cards = [Pictured(card, book.cards[card]) for card in pictures]
    else:
        library = library_of(request)
        try:
            data = (await library.find(deck_id, tag)).data
        except Refused:
            # That page says what became of it.
            raise web.HTTPSeeOther(f"/decks/{deck_id}") from None
        with library.serving(request) if len(data) >= SMALL else nullcontext():
            whole = await library.workers.do(Page(_part(request), CARDS_A_PART), [data])
        deck = stored.unpack(whole.data)
        deck = deck_in(deck, [Phrasebook(by_language(deck.translations).get(tag, {}))])
        name, size = deck.name, min(whole.halves)
        spare, part = max(whole.halves) - size, max(1, min(_part(request), ceil(size / CARDS_A_PART)))
        cards = list(map(Written, map(_half, deck.situations), map(_half, deck.reactions)))
        # The rules start with how many cards are in the box.
        rules = Markup(
            re.sub(
                rf"(?<!\d){own_deck().size}(?!\d)", f"{size:,}" if tag == "en" else str(size), rules, count=1
            )
        )
    # Thirty sheets take too long to draw and compress between two slaps.
    return await asyncio.to_thread(
        render,
        request,
        "print.html",
        slug=game,
        name=name,
        size=size,
        spare=spare,
        sheets=[cards[first : first + CARDS_A_SHEET] for first in range(0, len(cards), CARDS_A_SHEET)],
        part=part,
        parts=ceil(size / CARDS_A_PART),
        paper=_paper(request),
        papers=PAPERS,
        backs="backs" in request.query,
        game_title=book.title,
        rules=rules,
    )
