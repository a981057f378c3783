"""Reading uploads, and saved decks: anyone with the link may read one, and only its owner change it."""

import re
import secrets
from hmac import compare_digest
from urllib.parse import quote

import msgspec
from aiohttp import web

from slaphappy.decks import BadDeck
from slaphappy.decks.jobs import Export, Outcome, Read
from slaphappy.decks.limits import MEGABYTE, MOST_BYTES, TOO_BIG
from slaphappy.protocol.bodies import Nothing
from slaphappy.protocol.deck_bodies import (
    DECK_ID,
    DeckPreview,
    ListedDeck,
    LoadedDeck,
    OwnedDeck,
    ReadingOptions,
)
from slaphappy.protocol.refusals import Refused
from slaphappy.server.context import bearer, context_of, json_response, read_body
from slaphappy.server.faults import fault
from slaphappy.server.http.decks.library import library_of
from slaphappy.server.http.pages import render
from slaphappy.server.limits.tokens import key_of, new_token
from slaphappy.store.base import SavedDeck

routes = web.RouteTableDef()

_LONGEST_OPTIONS = MEGABYTE // 4
_TYPES = {"json": "application/json", "csv": "text/csv"}


async def _upload(request: web.Request, most: int) -> bytes:
    try:
        return await read_body(request, most)
    except Refused as refusal:
        raise Refused(refusal.code, message=TOO_BIG) if refusal.code == "too_large" else refusal from None


async def read_upload(request: web.Request) -> Outcome:
    """The deck in the request's body, which may be a file of any format."""
    return await library_of(request).workers.do(Read(await _upload(request, MOST_BYTES)))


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
            options = msgspec.json.decode(line[:_LONGEST_OPTIONS], type=ReadingOptions)
        except (msgspec.DecodeError, UnicodeError):
            raise BadDeck("The upload does not start with a line of options.") from None
        read = await library.workers.do(Read(data, options.name, options.packs))
    return json_response(
        DeckPreview(msgspec.Raw(read.data), list(read.warnings), read.warning_count, list(read.packs))
    )


@routes.post("/api/decks")
async def save(request: web.Request) -> web.Response:
    library = library_of(request)
    with library.serving(request):
        deck = await read_upload(request)
        digest = await library.put(request, deck.data, new_deck=True)
    deck_id, token = secrets.token_hex(8), new_token()
    await context_of(request).store.save_deck(SavedDeck(deck_id, key_of(token), digest))
    return json_response(OwnedDeck(deck_id, deck.name, min(deck.halves), token))


@routes.get(f"/api/decks/{{id:{DECK_ID}}}")
async def load(request: web.Request) -> web.Response:
    library = library_of(request)
    with library.serving(request):
        found = await library.find(request.match_info["id"])
    return json_response(LoadedDeck(msgspec.Raw(found.data), _owns(request, found.owner), found.lasts))


@routes.put(f"/api/decks/{{id:{DECK_ID}}}")
async def replace(request: web.Request) -> web.Response:
    library = library_of(request)
    await _owned(request)
    with library.serving(request):
        deck = await read_upload(request)
        digest = await library.put(request, deck.data)
    # It may have been deleted while the upload was read.
    saved = await _owned(request)
    await context_of(request).store.save_deck(saved._replace(digest=digest))
    return json_response(ListedDeck(saved.id, deck.name, min(deck.halves)))


@routes.delete(f"/api/decks/{{id:{DECK_ID}}}")
async def delete(request: web.Request) -> web.Response:
    await context_of(request).store.delete_deck((await _owned(request)).id)
    return json_response(Nothing())


@routes.get("/decks")
@routes.get(f"/decks/{{id:{DECK_ID}}}")
async def page(request: web.Request) -> web.Response:
    return render(request, "decks.html")


@routes.get(f"/decks/{{id:{DECK_ID}}}/export.{{format:json|csv}}")
async def export(request: web.Request) -> web.Response:
    library, extension = library_of(request), request.match_info["format"]
    with library.serving(request):
        found = await library.find(request.match_info["id"])
        file = await library.workers.do(Export(found.data, extension))
    name = re.sub(r'[\\/:*?"<>|]', " ", file.name).strip(". ") or "deck"
    disposition = f"attachment; filename=deck.{extension}; filename*=UTF-8''{quote(name)}.{extension}"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return web.Response(body=file.data, content_type=_TYPES[extension], charset="utf-8", headers=headers)
