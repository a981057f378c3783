"""Reading uploads, and saved decks: anyone with the link may read one, and only its owner change it."""

import re
import secrets
from hmac import compare_digest
from urllib.parse import quote

import msgspec
from aiohttp import web
from msgspec import Struct

from slaphappy.decks import BadDeck
from slaphappy.decks.jobs import Export, Outcome, Read
from slaphappy.decks.limits import MEGABYTE, MOST_BYTES, TOO_BIG
from slaphappy.room.draft import Refused
from slaphappy.server.context import bearer, context_of, json_response, read_body
from slaphappy.server.faults import fault
from slaphappy.server.http.decks.library import ID, library_of
from slaphappy.server.http.pages import render
from slaphappy.server.limits.tokens import key_of, new_token
from slaphappy.store.base import SavedDeck

routes = web.RouteTableDef()

_LONGEST_OPTIONS = MEGABYTE // 4
_TYPES = {"json": "application/json", "csv": "text/csv"}


class Options(Struct, forbid_unknown_fields=True):
    name: str = ""
    packs: tuple[str, ...] = ()


async def _upload(request: web.Request, most: int) -> bytes:
    try:
        return await read_body(request, most)
    except Refused as refusal:
        raise Refused(refusal.code, TOO_BIG) if refusal.code == "too_large" else refusal from None


async def read_upload(request: web.Request) -> Outcome:
    """The deck in the request's body, which may be a file of any format."""
    return await library_of(request).workers.do(Read(await _upload(request, MOST_BYTES)))


def listed(deck_id: str, deck: Outcome) -> dict[str, object]:
    return {"id": deck_id, "name": deck.name, "size": min(deck.halves)}


def _owns(request: web.Request, owner: str | None) -> bool:
    return owner is not None and compare_digest(owner, key_of(bearer(request)))


async def _owned(request: web.Request) -> SavedDeck:
    saved = await context_of(request).store.deck(request.match_info["id"])
    if saved is None:
        raise fault("no_deck")
    if not _owns(request, saved.owner):
        raise fault("not_owner")
    return saved


@routes.post("/api/decks/read")
async def preview(request: web.Request) -> web.Response:
    """The body is a line of options in JSON, and then the file."""
    library = library_of(request)
    with library.serving(request):
        line, _, data = (await _upload(request, MOST_BYTES + _LONGEST_OPTIONS)).partition(b"\n")
        try:
            options = msgspec.json.decode(line[:_LONGEST_OPTIONS], type=Options)
        except (msgspec.DecodeError, UnicodeError):
            raise BadDeck("The upload does not start with a line of options.") from None
        read = await library.workers.do(Read(data, options.name, options.packs))
    found = {"warnings": read.warnings, "warning_count": read.warning_count, "packs": read.packs}
    return json_response({"deck": msgspec.Raw(read.data), **found})


@routes.post("/api/decks")
async def save(request: web.Request) -> web.Response:
    library = library_of(request)
    with library.serving(request):
        deck = await read_upload(request)
        digest = await library.put(request, deck.data, new_deck=True)
    deck_id, token = secrets.token_hex(8), new_token()
    await context_of(request).store.save_deck(SavedDeck(deck_id, key_of(token), digest))
    return json_response({**listed(deck_id, deck), "token": token})


@routes.get(f"/api/decks/{{id:{ID}}}")
async def load(request: web.Request) -> web.Response:
    library = library_of(request)
    with library.serving(request):
        found = await library.find(request.match_info["id"])
    about = {"owned": _owns(request, found.owner), "lasts": found.lasts}
    return json_response({"deck": msgspec.Raw(found.data), **about})


@routes.put(f"/api/decks/{{id:{ID}}}")
async def replace(request: web.Request) -> web.Response:
    library = library_of(request)
    await _owned(request)
    with library.serving(request):
        deck = await read_upload(request)
        digest = await library.put(request, deck.data)
    # It may have been deleted while the upload was read.
    saved = await _owned(request)
    await context_of(request).store.save_deck(saved._replace(digest=digest))
    return json_response(listed(saved.id, deck))


@routes.delete(f"/api/decks/{{id:{ID}}}")
async def delete(request: web.Request) -> web.Response:
    await context_of(request).store.delete_deck((await _owned(request)).id)
    return json_response({})


@routes.get("/decks")
@routes.get(f"/decks/{{id:{ID}}}")
async def page(request: web.Request) -> web.Response:
    return render(request, "decks.html")


@routes.get(f"/decks/{{id:{ID}}}/export.{{format:json|csv}}")
async def export(request: web.Request) -> web.Response:
    library, extension = library_of(request), request.match_info["format"]
    with library.serving(request):
        found = await library.find(request.match_info["id"])
        file = await library.workers.do(Export(found.data, extension))
    name = re.sub(r'[\\/:*?"<>|]', " ", file.name).strip(". ") or "deck"
    disposition = f"attachment; filename=deck.{extension}; filename*=UTF-8''{quote(name)}.{extension}"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return web.Response(body=file.data, content_type=_TYPES[extension], charset="utf-8", headers=headers)
