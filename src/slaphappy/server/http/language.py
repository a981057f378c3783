"""Which language a request wants."""

import re

from aiohttp import web

from slaphappy import languages

COOKIE = "slaphappy-language"
_WEIGHT = re.compile(r"q=([01](?:\.\d{0,3})?)", re.ASCII)


def of_browser(request: web.Request) -> str:
    """Our own scripts send the language that their page is in."""
    asked = [wish.partition(";") for wish in request.headers.get("Accept-Language", "")[:500].split(",")]
    weights = {tag: float(found[1]) if (found := _WEIGHT.search(rest)) else 1 for tag, _, rest in asked}
    return languages.best(sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]))


def of_page(request: web.Request) -> str:
    """As the address says, or as was last chosen on this device, or else the browser's own."""
    chosen = request.query.get("lang", ""), request.cookies.get(COOKIE, "")
    return languages.best([*chosen, of_browser(request)])


def of_data(request: web.Request) -> str:
    """A program gets what it got before there were languages, unless it asks."""
    return languages.best([request.query["lang"]]) if "lang" in request.query else ""
