"""The web application: its routes, and the guard that every request passes."""

from aiohttp import web
from aiohttp.typedefs import Handler

from slaphappy.engine.errors import BadInput
from slaphappy.protocol.bodies import Problem
from slaphappy.protocol.refusals import Refused
from slaphappy.server.build import build
from slaphappy.server.context import CONTEXT, Context, context_of, json_response
from slaphappy.server.faults import fault, log_bug, status_of
from slaphappy.server.http import api, decks, pages, rulebook
from slaphappy.server.transport import sockets
from slaphappy.store.base import Unavailable

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "media-src 'self' data: blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_HOST_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789.-:")


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    context = context_of(request)
    try:
        if request.method not in ("GET", "HEAD"):
            context.gate.check_origin(request)
        if (
            request.path.startswith(("/api/", "/ws/"))
            and not context.gate.requests[context.gate.address_of(request)].take()
        ):
            raise fault("too_many_tries")
        return await handler(request)
    except Refused as error:
        refusal = error
    except BadInput as error:
        refusal = Refused("bad_input", detail=str(error))
    except Unavailable:
        refusal = fault("unavailable")
    except web.HTTPException:
        raise
    except (ConnectionError, web.RequestPayloadError):
        refusal = Refused("bad_request", why="broken")
    except Exception as error:
        log_bug("a request", error)
        context.metrics.internal_errors += 1
        refusal = fault("internal")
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
    if await context_of(request).store.healthy():
        return web.Response(text="ok\n")
    return web.Response(status=503, text="the store is unavailable\n")


async def metrics(request: web.Request) -> web.Response:
    headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
    return web.Response(body=context_of(request).metrics.page(), headers=headers)


def make_app(context: Context) -> web.Application:
    # Both read files when first asked, which must not hold up a game.
    build(), str(fault("busy"))
    app = web.Application(middlewares=[guard])
    app[CONTEXT] = context
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [web.get("/healthz", health), web.get("/metrics", metrics), web.get("/ws/{code}", sockets.connect)]
    )
    app.add_routes([*api.routes, *pages.routes])
    decks.setup(app)
    rulebook.setup(app)
    return app
