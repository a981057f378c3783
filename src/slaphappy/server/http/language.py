"""Which language a request wants."""

from aiohttp import web

from slaphappy import languages

COOKIE = "slaphappy-language"


def of_page(request: web.Request) -> str:
    """As the address says, or as was last chosen on this device, or else the browser's own."""
    browsers = (wish.partition(";")[0] for wish in request.headers.get("Accept-Language", "").split(","))
    return languages.best([request.query.get("lang", ""), request.cookies.get(COOKIE, ""), *browsers])


def of_data(request: web.Request) -> str:
    """A program gets what it got before there were languages, unless it asks."""
    return languages.best([request.query.get("lang", "")])
