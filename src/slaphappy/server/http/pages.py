"""Pages and static files, compressed once and revalidated by their ETag."""

import asyncio
import gzip
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec.structs import replace

from slaphappy import languages
from slaphappy.games import GAMES
from slaphappy.languages.cards import say, shipped
from slaphappy.protocol.bodies import GameInfo
from slaphappy.room.views import game_info
from slaphappy.server.build import build
from slaphappy.server.context import context_of
from slaphappy.server.http import language
from slaphappy.server.limits.gate import parse_address

STATIC = Path(__file__).parents[2] / "web"
# Windows takes its idea of these from the registry, where .js is often plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}
# These are compressed already, and Safari plays a video only from a server that answers requests for ranges.
MEDIA = {".png": "image/png", ".mp4": "video/mp4"}
# Indents and whole lines of comment are a fifth of what a phone would fetch.
_UNREAD = re.compile(rb"^ *+(?:(?://.*|/\*(?:[^*]++|\*(?!/))*+\*/)?\r?\n)?", re.MULTILINE)

templates = Environment(
    loader=FileSystemLoader(STATIC / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(
    build=build,
    themed=[slug for slug, game in GAMES.items() if (game.folder / "web" / "theme.css").is_file()],
)
routes = web.RouteTableDef()


class Packed(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str


def _pack(body: bytes, level: int) -> Packed:
    return Packed(body, gzip.compress(body, level, mtime=0), f'W/"{sha256(body).hexdigest()[:16]}"')


@lru_cache(maxsize=512)
def _packed_file(path: Path, changed: int) -> Packed:
    body = path.read_bytes()
    if path.suffix in (".js", ".css") and path.is_relative_to(STATIC.parent):
        body = _UNREAD.sub(b"", body)
    return _pack(body, 9)


def _respond(request: web.Request, packed: Packed, content_type: str) -> web.Response:
    headers = {"ETag": packed.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if packed.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    body = packed.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = packed.gzipped, "gzip"
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


def _site(request: web.Request) -> str:
    """The site's whole address, which a link's preview needs."""
    context = context_of(request)
    if context.config.public_url:
        return context.config.public_url
    is_proxied = context.gate.is_proxy(parse_address(request.remote))
    secure = request.secure or (is_proxied and request.headers.get("X-Forwarded-Proto") == "https")
    return f"{'https' if secure else 'http'}://{request.host[:255]}"


@lru_cache(maxsize=32)
def _installed(tag: str) -> object:
    def named(game: GameInfo) -> GameInfo:
        return replace(game, packs={pack: say(name, shipped(tag)) for pack, name in game.packs.items()})

    return msgspec.to_builtins([named(game_info(game)) for game in GAMES.values()])


def render(request: web.Request, template: str, **variables: object) -> web.Response:
    tag = language.of_page(request)
    variables |= {
        "language": languages.languages()[tag],
        "languages": msgspec.to_builtins(list(languages.languages().values())),
        "installed": _installed(tag),
        "t": languages.page_words(tag).say,
    }
    root, site = context_of(request).config.root, _site(request)
    html = templates.get_template(template).render(
        variables, root=root, site=site, here=request.rel_url.raw_path_qs
    )
    response = _respond(request, _pack(html.encode(), 6), "text/html")
    response.headers["Vary"] += ", Accept-Language, Cookie"
    return response


@routes.get("/")
@routes.get("/r/{code}")
@routes.get("/tv/{code}")
@routes.get("/history/{code}")
async def app_page(request: web.Request) -> web.Response:
    code = request.match_info.get("code", "")
    if code and not (code.isascii() and code.isalnum()):
        # A browser keeps its seat under the code, so each room must have one spelling.
        raise web.HTTPNotFound
    return render(request, "app.html", code=code.upper())


@lru_cache(maxsize=32)
def _packed_words(tag: str) -> Packed:
    return _pack(msgspec.json.encode(languages.sources(tag)), 9)


@routes.get("/static/words/{language:[a-zA-Z-]{2,12}}.json")
async def words(request: web.Request) -> web.Response:
    """One language's Fluent sources: each game's by its slug, and the shell's under an empty one."""
    if request.match_info["language"] not in languages.languages():
        raise web.HTTPNotFound
    packed = await asyncio.to_thread(_packed_words, request.match_info["language"])
    return _respond(request, packed, TYPES[".json"])


# The pattern allows no dot but the extension's, so no path can climb out of the folder.
@routes.get(r"/static/games/{game}/{path:[a-zA-Z0-9_-]+(?:/[a-zA-Z0-9_-]+)*\.[a-z0-9]+}")
@routes.get(r"/static/{path:[a-zA-Z0-9_-]+(?:/[a-zA-Z0-9_-]+)*\.[a-z0-9]+}")
async def static_file(request: web.Request) -> web.StreamResponse:
    slug = request.match_info.get("game")
    if slug and slug not in GAMES:
        raise web.HTTPNotFound
    folder = GAMES[slug].folder / "web" if slug else STATIC
    path = folder / request.match_info["path"]
    if path.suffix in MEDIA:
        return web.FileResponse(path, headers={"Content-Type": MEDIA[path.suffix]})
    try:
        return _respond(request, _packed_file(path, path.stat().st_mtime_ns), TYPES[path.suffix])
    except (OSError, KeyError):
        raise web.HTTPNotFound from None


@routes.get("/favicon.ico")
async def favicon(request: web.Request) -> web.Response:
    raise web.HTTPMovedPermanently("/static/kit/art/icon.svg")
