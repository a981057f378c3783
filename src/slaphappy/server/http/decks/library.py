"""Every deck that a server has, found by its id, and the limits on storing more."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from aiohttp import web
from msgspec.structs import replace

from slaphappy.decks import stored
from slaphappy.decks.limits import MEGABYTE
from slaphappy.engine.deck import Deck
from slaphappy.games import game_for_decks
from slaphappy.languages import cards
from slaphappy.protocol.deck_bodies import ListedDeck
from slaphappy.protocol.refusals import Refused
from slaphappy.server.config import Rate
from slaphappy.server.context import Context
from slaphappy.server.http.decks.uploads import Uploads
from slaphappy.server.http.decks.workers import Workers
from slaphappy.server.limits.buckets import Buckets

OUR_DECK = game_for_decks().slug

MOST_SAVED_DECKS = 5_000
MOST_STORED_BYTES = 500 * MEGABYTE
# These two are per address.
NEW_DECKS = Rate(60, 1 / 120)
NEW_BYTES = Rate(100 * MEGABYTE, MEGABYTE / 120)
# When the store is full, mixes and unsaved decks that have lain unused for this long make room.
SPARE_AFTER_MS = 24 * 3600 * 1000

# A deck that is played without being saved goes by the hash of its cards.
_DIGEST = re.compile(r"[0-9a-f]{64}")


class Found(NamedTuple):
    data: bytes
    # The hash of its owner's token, if it is a saved deck.
    owner: str | None = None
    # Whether its link is good for longer than tonight.
    lasts: bool = True
    # The hash of a saved deck's cards, which tells one save from another.
    version: str = ""


@lru_cache(maxsize=4)
def offered(decks: tuple[Deck, ...]) -> dict[ListedDeck, bytes]:
    """The decks that the server was started with. Their ids cannot be guessed, and survive a restart."""
    packed = [(deck, stored.pack(deck)) for deck in decks]
    return {
        ListedDeck(f"server-{sha256(data).hexdigest()[:20]}", deck.name, deck.size): data
        for deck, data in packed
    }


class Library:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._new_decks = Buckets(NEW_DECKS)
        self._new_bytes = Buckets(NEW_BYTES)
        self.workers, self.uploads = Workers(), Uploads()
        # Held between a check of a deck's version and its save.
        self.saving = asyncio.Lock()
        self._reading = asyncio.Semaphore(4)
        ours = game_for_decks().packs
        for_all = {
            **{ListedDeck(pack, deck.name, deck.size): stored.pack(deck) for pack, deck in ours.items()},
            **offered(context.config.decks),
        }
        self.for_every_room = list(for_all)
        self._fixed = {entry.id: data for entry, data in for_all.items()}

    def listed(self, language: str) -> list[ListedDeck]:
        books = cards.shipped(language) if language else []
        return [replace(deck, name=cards.say(deck.name, books)) for deck in self.for_every_room]

    async def find(self, deck_id: str, language: str = "") -> Found:
        """A built-in pack comes in the language, if there is one."""
        store, packs = self._context.store, game_for_decks().packs
        if language and deck_id in packs:
            return Found(stored.pack(cards.deck_in(packs[deck_id], cards.shipped(language))))
        if deck_id in self._fixed:
            return Found(self._fixed[deck_id])
        async with self._reading:
            if _DIGEST.fullmatch(deck_id):
                if data := await store.cards(deck_id):
                    return Found(data, lasts=False)
            elif (saved := await store.deck(deck_id)) and (data := await store.cards(saved.digest)):
                return Found(data, saved.owner, version=saved.digest)
        raise Refused("no_deck")

    @contextmanager
    def serving(self, request: web.Request) -> Iterator[None]:
        """Around whatever holds a whole deck in memory while it waits for a worker."""
        with self.workers.place_in_line(self._context.gate.address_of(request)):
            yield

    async def put(self, request: web.Request, data: bytes, *, new_deck: bool = False) -> str:
        """Store a deck's cards if the limits allow, and give their hash."""
        await self._find_room(len(data), new_deck)
        address = self._context.gate.address_of(request)
        for buckets, cost in ((self._new_decks, int(new_deck)), (self._new_bytes, len(data))):
            buckets.forget_full()
            if not buckets[address].take(cost):
                raise Refused("too_many_decks")
        return await self._context.store.put_cards(data)

    async def keep(self, data: bytes) -> str:
        """Likewise, for cards that no request brought."""
        await self._find_room(len(data), False)
        return await self._context.store.put_cards(data)

    async def _find_room(self, needed: int, new_deck: bool) -> None:
        store = self._context.store
        decks, size = await store.deck_usage()
        if size + needed > MOST_STORED_BYTES:
            await store.forget_cards(store.now() - SPARE_AFTER_MS)
            decks, size = await store.deck_usage()
        if size + needed > MOST_STORED_BYTES or (new_deck and decks >= MOST_SAVED_DECKS):
            raise Refused("decks_full")


LIBRARY = web.AppKey("library", Library)


def library_of(request: web.Request) -> Library:
    return request.config_dict[LIBRARY]
