"""What a request from the tunnel must show, and what it is never given.

The tunnel has a port of its own, so no header can make a far guest look local, or a local one look far.
"""

import re
import secrets
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from slaphappy.protocol.bodies import Problem
from slaphappy.protocol.refusals import Refused
from slaphappy.server.context import json_response
from slaphappy.server.limits.gate import parse_address

COOKIE = "__Host-slaphappy-key"
COOKIE_SECONDS = 30 * 24 * 3600
# For a request that names no visitor. It must not pass for this machine.
NOBODY = "0.0.0.0"
# These are the same whatever rooms there are, and they tell a guest who lacks the key what to ask for.
_EMPTY_PAGES = re.compile(r"/|/favicon\.ico|/(r|tv|history)/[^/]+|/static/.+")


@dataclass
class Door:
    port: int
    # The tunnel's address, while it has one.
    origin: str | None = None
    # Letters and digits alone, as chat apps leave a closing dash or underscore out of a link.
    key: str = field(default_factory=lambda: secrets.token_hex(10))

    def link(self, path: str) -> str:
        return f"{self.origin}{path}?key={self.key}"

    def is_used_by(self, request: web.Request) -> bool:
        return bool(request.get_extra_info("sockname", ("", 0))[1] == self.port)

    def opens_to(self, key: str) -> bool:
        # A link may be pasted with the full stop that followed it.
        return secrets.compare_digest(key.rstrip(".,!?)/").encode(errors="replace"), self.key.encode())


DOOR = web.AppKey("door", Door)
_FROM_AFAR = web.RequestKey("from_afar", bool)


def add_door(app: web.Application, door: Door) -> None:
    app[DOOR] = door
    app.middlewares.insert(0, _keep_door)
    app.on_response_prepare.append(_hand_over_key)


def is_from_afar(request: web.Request) -> bool:
    return _FROM_AFAR in request


@web.middleware
async def _keep_door(request: web.Request, handler: Handler) -> web.StreamResponse:
    door = request.config_dict[DOOR]
    # A connection that has closed no longer tells which port it came to.
    if request.transport is None:
        raise web.HTTPBadRequest
    if not door.is_used_by(request):
        return await handler(request)
    if request.path in ("/metrics", "/healthz"):
        raise web.HTTPNotFound
    if door.origin and request.headers.get("X-Forwarded-Proto") == "http":
        raise web.HTTPPermanentRedirect(door.origin + request.rel_url.raw_path_qs)
    has_key = door.opens_to(request.query.get("key", "")) or door.opens_to(request.cookies.get(COOKIE, ""))
    if not has_key and not (request.method in ("GET", "HEAD") and _EMPTY_PAGES.fullmatch(request.path)):
        return _turn_away("link_needed")
    if request.path.endswith("/rescue"):
        return _turn_away("not_from_afar")

    visitor = parse_address(request.headers.get("CF-Connecting-IP"))
    headers = request.headers.copy()
    # A visitor can write this one, and Cloudflare passes it on.
    headers.popall("X-Forwarded-For", None)
    if door.origin:
        headers["Host"] = urlsplit(door.origin).netloc
    request[_FROM_AFAR] = True
    return await handler(request.clone(headers=headers, scheme="https", remote=str(visitor or NOBODY)))


async def _hand_over_key(request: web.Request, response: web.StreamResponse) -> None:
    door = request.config_dict[DOOR]
    if is_from_afar(request) and door.opens_to(request.query.get("key", "")):
        rules = f"Max-Age={COOKIE_SECONDS}; Path=/; Secure; HttpOnly; SameSite=Lax"
        response.headers.add("Set-Cookie", f"{COOKIE}={door.key}; {rules}")


def _turn_away(code: str) -> web.Response:
    return json_response(Problem(code, str(Refused(code)), "", {}), 403)
