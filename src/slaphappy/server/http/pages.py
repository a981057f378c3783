"""Pages and static files, compressed once and revalidated by their ETag."""

import gzip
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from slaphappy.games import GAMES

STATIC = Path(__file__).parents[2] / "web"
# Windows takes its idea of these from the registry, where .js is often plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
}

templates = Environment(
    loader=FileSystemLoader(STATIC / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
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
    return _pack(path.read_bytes(), 9)


def _respond(request: web.Request, packed: Packed, content_type: str) -> web.Response:
    headers = {"ETag": packed.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if packed.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    body = packed.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = packed.gzipped, "gzip"
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


def render(request: web.Request, template: str, **variables: object) -> web.Response:
    return _respond(
        request, _pack(templates.get_template(template).render(variables).encode(), 6), "text/html"
    )


@routes.get("/")
@routes.get("/r/{code}")
@routes.get("/tv/{code}")
async def app_page(request: web.Request) -> web.Response:
    return render(request, "app.html")


# The pattern allows no dot but the extension's, so no path can climb out of the folder.
@routes.get(r"/static/games/{game}/{path:[a-zA-Z0-9_-]+(?:/[a-zA-Z0-9_-]+)*\.[a-z0-9]+}")
@routes.get(r"/static/{path:[a-zA-Z0-9_-]+(?:/[a-zA-Z0-9_-]+)*\.[a-z0-9]+}")
async def static_file(request: web.Request) -> web.StreamResponse:
    slug = request.match_info.get("game")
    if slug and slug not in GAMES:
        raise web.HTTPNotFound
    folder = STATIC.parent / "games" / slug.replace("-", "_") / "web" if slug else STATIC
    path = folder / request.match_info["path"]
    if path.suffix == ".mp4":
        # Safari plays a video only from a server that answers requests for ranges.
        return web.FileResponse(path, headers={"Content-Type": "video/mp4"})
    try:
        return _respond(request, _packed_file(path, path.stat().st_mtime_ns), TYPES[path.suffix])
    except (OSError, KeyError):
        raise web.HTTPNotFound from None


@routes.get("/favicon.ico")
async def favicon(request: web.Request) -> web.Response:
    raise web.HTTPMovedPermanently("/static/kit/art/icon.svg")
