"""Print-and-play sheets: nine poker-size cards a page, then the rules."""

from math import ceil
from typing import NamedTuple

from aiohttp import web

from slaphappy.decks import stored
from slaphappy.games import GAMES
from slaphappy.protocol.deck_bodies import DECK_ID
from slaphappy.protocol.refusals import Refused
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.html import rules_html
from slaphappy.server.http.decks.library import OUR_DECK, library_of
from slaphappy.server.http.pages import render

routes = web.RouteTableDef()

PAPERS = {"a4": "A4", "letter": "Letter"}
CARDS_A_SHEET = 9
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


def _half(text: str) -> Half:
    # Scripts that take more bytes are wider too, as are capitals.
    wide = sum(letter in "mwMW@" for letter in text) + sum(map(str.isupper, text)) / 2
    ink = (len(text) + len(text.encode())) / 2 + wide / 2
    return Half(text, next((size for size, most in _TYPE_SIZES.items() if ink <= most), "least"))


def _paper(request: web.Request) -> str:
    if request.query.get("paper") in PAPERS:
        return request.query["paper"]
    language = request.headers.get("Accept-Language", "").partition(",")[0].lower()
    return "letter" if language.endswith(_LETTER_REGIONS) else "a4"


def _part(request: web.Request, parts: int) -> int:
    asked = request.query.get("part", "")[:6]
    return max(1, min(int(asked), parts)) if asked.isdecimal() else 1


@routes.get(f"/print/{{id:{DECK_ID}}}")
async def sheets(request: web.Request) -> web.Response:
    deck_id = request.match_info["id"]
    cards: list[Written] | list[Pictured]
    if deck_id in GAMES and (pictures := GAMES[deck_id].pictured_cards):
        game, name, size, spare, part = deck_id, book_for(deck_id).title, len(pictures), 0, 1
        cards = [Pictured(card, book_for(game).cards[card]) for card in pictures]
    else:
        library = library_of(request)
        with library.serving(request):
            try:
                deck = stored.unpack((await library.find(deck_id)).data)
            except Refused:
                # That page says what became of it.
                raise web.HTTPSeeOther(f"/decks/{deck_id}") from None
        game, name, size = OUR_DECK, deck.name, deck.size
        spare = abs(len(deck.situations) - len(deck.reactions))
        part = _part(request, ceil(size / CARDS_A_PART))
        numbers = range(size)[(part - 1) * CARDS_A_PART : part * CARDS_A_PART]
        cards = [Written(_half(deck.situations[n]), _half(deck.reactions[n])) for n in numbers]
    return render(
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
        game_title=book_for(game).title,
        rules=rules_html(game, pictures=False),
    )
