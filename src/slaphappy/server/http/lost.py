"""Links as people paste and type them: the page that was meant, or else a friendly one."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from slaphappy.rulebook.sources import with_rulebooks
from slaphappy.server.http.pages import render
from slaphappy.server.rooms.codes import LETTERS, ROOM_CODE_LENGTH, as_typed

LONGEST_MENDED = 200
_FOR_PROGRAMS = ("/api/", "/static/", "/ws/")
# What a sentence or a chat app leaves at the end of a link.
_TRAILING = re.compile(r"[^\w-]+$")
_CODE = re.compile(f"[{LETTERS}]{{{ROOM_CODE_LENGTH}}}")


def _meant(path: str) -> str:
    door, *rest = [part for part in _TRAILING.sub("", path).split("/") if part] or [""]
    door = door.lower()
    if not rest and _CODE.fullmatch(door.upper()):
        return f"/r/{door.upper()}"
    if door in ("r", "tv", "history"):
        return f"/{door}/{as_typed(rest[0])}" if rest else "/"
    if door == "rules":
        rest = [part.lower() for part in rest] or list(with_rulebooks())[:1]
    return "/".join(["", door, *rest])


@web.middleware
async def find_the_way(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPNotFound:
        if request.method not in ("GET", "HEAD") or request.path.startswith(_FOR_PROGRAMS):
            raise
    if len(request.path) <= LONGEST_MENDED and (meant := _meant(request.path)) != request.path:
        url = request.rel_url.with_path(meant, keep_query=True)
        # Only to one of our own pages, so that a link cannot send anyone elsewhere.
        if not (await request.app.router.resolve(request.clone(rel_url=url))).http_exception:
            raise web.HTTPFound(url)
    response = render(request, "lost.html")
    response.set_status(404 if response.status == 200 else response.status)
    return response
