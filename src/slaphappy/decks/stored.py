"""A deck as the store holds it, and as browsers are sent it."""

import msgspec
from msgspec import Struct

from slaphappy.decks.limits import BadDeck
from slaphappy.decks.notes import note
from slaphappy.engine.deck import Deck, Translations, by_language, listed

FORMAT = 1


class _Version(Struct):
    format: int


class _Stored(_Version, omit_defaults=True):
    name: str
    situations: tuple[str, ...]
    reactions: tuple[str, ...]
    spicy: list[str]
    translations: Translations = {}


def pack(deck: Deck) -> bytes:
    """Equal decks give equal bytes, so each is stored once."""
    stored = _Stored(
        FORMAT, deck.name, deck.situations, deck.reactions, sorted(deck.spicy), by_language(deck.translations)
    )
    return msgspec.json.encode(stored)


def unpack(data: bytes) -> Deck:
    if msgspec.json.decode(data, type=_Version).format > FORMAT:
        raise BadDeck(note("newer"))
    stored = msgspec.json.decode(data, type=_Stored)
    return Deck(
        stored.name, stored.situations, stored.reactions, frozenset(stored.spicy), listed(stored.translations)
    )
