"""The web application: its routes, and the guard that every request passes."""

from aiohttp import web
from aiohttp.typedefs import Handler

from slaphappy.decks import BadDeck
from slaphappy.decks.notes import Note
from slaphappy.engine.errors import BadInput
from slaphappy.languages import ENGLISH
from slaphappy.protocol.bodies import Problem
from slaphappy.protocol.refusals import Refused
from slaphappy.server import warming
from slaphappy.server.build import build
from slaphappy.server.context import CONTEXT, Context, bearer, check_origin, context_of, json_response
from slaphappy.server.faults import code_for, status_of
from slaphappy.server.http import api, decks, history, language, pages, rulebook
from slaphappy.server.http.lost import find_the_way
from slaphappy.server.http.prefix import serve_under
from slaphappy.server.limits.tokens import key_of
from slaphappy.server.transport import polling, sockets

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "media-src 'self' data: blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_HOST_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789.-:")
# Others may hold anything, as a cookie of another program on this host does.
_ASCII_HEADERS = ("Host", "Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    context = context_of(request)
    try:
        for name in _ASCII_HEADERS:
            if not request.headers.get(name, "").isascii():
                raise Refused("bad_header", name=name)
        if request.method not in ("GET", "HEAD"):
            check_origin(request)
        # A request to a room is counted once it is known whether its token or password is right.
        if request.path.startswith("/api/") and "code" not in request.match_info:
            await _count(request)
        for tag in (language.of_page(request), language.of_browser(request)):
            await warming.warm(tag)
        return await handler(request)
    except Refused as error:
        return _refuse(context, error)
    except BadInput as error:
        refusal = Refused("bad_input", detail=str(error))
        if isinstance(error, BadDeck) and isinstance(error.why, Note):
            refusal.params["said"] = error.why.said(language.of_browser(request))
        return _refuse(context, refusal)
    except web.HTTPException:
        raise
    except (ConnectionError, web.RequestPayloadError):
        return _refuse(context, Refused("bad_request", why="broken"))
    except Exception as error:
        return _refuse(context, Refused(code_for(error, "a request", context.metrics)))


async def _count(request: web.Request) -> None:
    context, key = context_of(request), key_of(bearer(request))
    deck = (
        await context.store.deck(request.match_info["id"])
        if "id" in request.match_info and bearer(request)
        else None
    )
    is_right = (deck and deck.owner == key) or context.gate.is_seated(request, key)
    context.gate.count(request, key if is_right else "")


def _refuse(context: Context, refusal: Refused) -> web.Response:
    context.metrics.refusals[refusal.code] += 1
    return json_response(
        Problem(refusal.code, str(refusal), refusal.rule, refusal.params), status_of(refusal.code)
    )


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, web.WebSocketResponse):
        return
    host = request.headers.get("Host", "").lower()
    # Before version 16, Safari does not count a socket as 'self'.
    own_sockets = f" ws://{host} wss://{host}" if host and _HOST_CHARACTERS.issuperset(host) else ""
    response.headers["Content-Security-Policy"] = POLICY + own_sockets
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"


async def health(request: web.Request) -> web.Response:
    context = context_of(request)
    if context.metrics.store_damaged:
        return web.Response(status=503, text="the store is damaged\n")
    if await context.store.healthy():
        return web.Response(text="ok\n")
    return web.Response(status=503, text="the store is unavailable\n")


async def metrics(request: web.Request) -> web.Response:
    headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
    return web.Response(body=context_of(request).metrics.page(), headers=headers)


def make_app(context: Context) -> web.Application:
    # These read files when first asked, which must not hold up a game.
    build(), str(Refused("busy")), list(map(pages.templates.get_template, pages.templates.list_templates()))
    warming.load(ENGLISH)
    app = web.Application(middlewares=[guard, find_the_way])
    app[CONTEXT] = context
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [web.get("/healthz", health), web.get("/metrics", metrics), web.get("/ws/{code}", sockets.connect)]
    )
    app.add_routes([*api.routes, *history.routes, *pages.routes])
    decks.setup(app)
    rulebook.setup(app)
    polling.setup(app)
    if context.config.root:
        serve_under(app, context.config.root)
    return app
