"""Reading uploads, and saved decks: anyone with the link may read one, and only its owner change it."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator
from hmac import compare_digest
from urllib.parse import quote

import msgspec
from aiohttp import web

from slaphappy.decks import BadDeck
from slaphappy.decks.limits import MEGABYTE, MOST_BYTES
from slaphappy.decks.proposal import Choice
from slaphappy.protocol.bodies import Nothing
from slaphappy.protocol.deck_bodies import (
    DECK_ID,
    DeckPreview,
    LoadedDeck,
    OwnedDeck,
    ReadingOptions,
    ReplacedDeck,
)
from slaphappy.protocol.refusals import Refused
from slaphappy.server.context import bearer, context_of, json_response
from slaphappy.server.deck_jobs import Export, Outcome, Read
from slaphappy.server.http import language
from slaphappy.server.http.decks.library import library_of
from slaphappy.server.http.decks.mixes import MIXES
from slaphappy.server.http.pages import render
from slaphappy.server.limits.tokens import key_of, new_token
from slaphappy.store.base import SavedDeck

routes = web.RouteTableDef()

_LONGEST_OPTIONS = MEGABYTE // 4
_PIECE = MEGABYTE // 2
_TYPES = {"json": "application/json", "csv": "text/csv"}


async def read_upload(request: web.Request) -> Outcome:
    """The deck in the request's body, which may be a file of any format."""
    library = library_of(request)
    pieces = await library.uploads.receive(request, MOST_BYTES)
    with library.serving(request):
        return await library.workers.do(Read([("", 0)]), pieces)


async def _in_pieces(*parts: bytes) -> AsyncIterator[bytes]:
    """So that other rooms' moves come in between."""
    for part in parts:
        for start in range(0, len(part), _PIECE):
            yield part[start : start + _PIECE]
            await asyncio.sleep(0)


def _with_deck(body: DeckPreview | LoadedDeck, deck: bytes) -> web.Response:
    before, after = msgspec.json.encode(body).split(b"null", 1)
    headers = {"Cache-Control": "no-store"}
    return web.Response(
        body=_in_pieces(before, deck, after), content_type="application/json", headers=headers
    )


def _owns(request: web.Request, owner: str | None) -> bool:
    return owner is not None and compare_digest(owner, key_of(bearer(request)))


async def _owned(request: web.Request) -> SavedDeck:
    saved = await context_of(request).store.deck(request.match_info["id"])
    if saved is None:
        raise Refused("no_deck")
    if not _owns(request, saved.owner):
        raise Refused("not_owner")
    return saved


@routes.post("/api/decks/read")
async def preview(request: web.Request) -> web.Response:
    """The body is a line of options in JSON, and then the files."""
    library = library_of(request)
    pieces, start = await library.uploads.receive(request, MOST_BYTES + _LONGEST_OPTIONS), bytearray()
    while pieces and b"\n" not in start[-_PIECE:] and len(start) < _LONGEST_OPTIONS:
        start += pieces.pop(0)
    line, _, rest = bytes(start).partition(b"\n")
    try:
        options = msgspec.json.decode(line[:_LONGEST_OPTIONS], type=ReadingOptions)
        choices = {c.part: Choice(c.half, c.columns, c.header) for c in options.choices}
    except (msgspec.DecodeError, UnicodeError):
        raise BadDeck("The upload does not start with a line of options.") from None
    files = [(file.name, file.size) for file in options.files] or [(options.name, 0)]
    job = Read(files, options.packs, choices, options.ask, language.of_browser(request))
    with library.serving(request):
        read = await library.workers.do(job, [rest, *pieces])
    parts = list(read.parts)
    return _with_deck(
        DeckPreview(None, [*read.warnings], read.warning_count, [*read.packs], parts, [*read.notes]),
        read.data,
    )


@routes.post("/api/decks")
async def save(request: web.Request) -> web.Response:
    deck = await read_upload(request)
    digest = await library_of(request).put(request, deck.data, new_deck=True)
    deck_id, token = secrets.token_hex(8), new_token()
    await context_of(request).store.save_deck(SavedDeck(deck_id, key_of(token), digest))
    return json_response(OwnedDeck(deck_id, deck.name, min(deck.halves), token, digest))


@routes.get(f"/api/decks/{{id:{DECK_ID}}}")
async def load(request: web.Request) -> web.Response:
    found = await library_of(request).find(request.match_info["id"], language.of_data(request))
    return _with_deck(LoadedDeck(None, _owns(request, found.owner), found.lasts, found.version), found.data)


@routes.put(f"/api/decks/{{id:{DECK_ID}}}")
async def replace(request: web.Request) -> web.Response:
    """With `?version=`, only over that save."""
    library = library_of(request)
    await _owned(request)
    deck = await read_upload(request)
    digest = await library.put(request, deck.data)
    async with library.saving:
        # It may have been deleted or saved while the upload was read. The same save twice is no clash.
        saved = await _owned(request)
        if saved.digest not in (request.query.get("version", saved.digest), digest):
            raise Refused("deck_changed")
        await context_of(request).store.save_deck(saved._replace(digest=digest))
    request.config_dict[MIXES].refresh_lobbies(saved.id)
    return json_response(ReplacedDeck(saved.id, deck.name, min(deck.halves), digest))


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
        found = await library.find(request.match_info["id"], language.of_data(request))
        file = await library.workers.do(Export(extension), [found.data])
    name = re.sub(r'[\\/:*?"<>|]', " ", file.name).strip(". ") or "deck"
    disposition = f"attachment; filename=deck.{extension}; filename*=UTF-8''{quote(name)}.{extension}"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return web.Response(
        body=_in_pieces(file.data), content_type=_TYPES[extension], charset="utf-8", headers=headers
    )
