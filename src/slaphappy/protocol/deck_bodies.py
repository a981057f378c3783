"""The bodies of the requests about decks, and of their answers. A deck's file is sent as it is."""

from typing import Annotated, Any

from msgspec import Meta, Struct

DECK_ID = r"[a-z0-9-]{1,64}"
MOST_SOURCES = 20


class DeckChoice(Struct):
    ids: Annotated[list[Annotated[str, Meta(pattern=rf"^{DECK_ID}$(?!\n)")]], Meta(max_length=MOST_SOURCES)]


class ReadingOptions(Struct, forbid_unknown_fields=True):
    name: str = ""
    packs: tuple[str, ...] = ()


class ListedDeck(Struct, frozen=True):
    id: str
    name: str
    size: int


class OwnedDeck(ListedDeck, frozen=True):
    token: str


class DeckList(Struct):
    decks: list[ListedDeck]


class DeckPreview(Struct):
    # In our own JSON format for decks.
    deck: Any
    warnings: list[str]
    warning_count: int
    packs: list[Any]


class LoadedDeck(Struct):
    deck: Any
    owned: bool
    # Whether its link is good for longer than tonight.
    lasts: bool
