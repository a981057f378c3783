"""The bodies of the requests about decks, and of their answers. A deck's file is sent as it is."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

DECK_ID = r"[a-z0-9-]{1,64}"
MOST_SOURCES = 20
MOST_FILES = 40

# A "text" takes its half from the "half" column, or from the heading above it.
Role = Literal["situation", "reaction", "text", "half", "answers", "mild", "ignore"]
Question = Literal["half", "columns", "header"]


class DeckChoice(Struct):
    ids: Annotated[list[Annotated[str, Meta(pattern=rf"^{DECK_ID}$(?!\n)")]], Meta(max_length=MOST_SOURCES)]


class SentFile(Struct):
    name: str
    size: Annotated[int, Meta(ge=0)]


class PartChoice(Struct, forbid_unknown_fields=True):
    """A correction of how one of a preview's `parts`, counted from 0, was read."""

    part: int
    half: Literal["situation", "reaction"] | None = None
    columns: tuple[Role, ...] = ()
    header: bool | None = None


class ReadingOptions(Struct, forbid_unknown_fields=True):
    name: str = ""
    packs: tuple[str, ...] = ()
    # In place of `name`, for files that follow one another in the body.
    files: Annotated[tuple[SentFile, ...], Meta(max_length=MOST_FILES)] = ()
    choices: tuple[PartChoice, ...] = ()
    # Whether a part that is unsure comes back with a `question`. Otherwise the upload is refused.
    ask: bool = False


class ListedDeck(Struct, frozen=True):
    id: str
    name: str
    size: int


class OwnedDeck(ListedDeck, frozen=True):
    token: str
    version: str = ""


class ReplacedDeck(ListedDeck, frozen=True):
    version: str


class DeckList(Struct):
    decks: list[ListedDeck]


class DeckPart(Struct):
    """A table or a list in the files: how it was read, and its first rows."""

    file: str
    name: str
    columns: list[Role]
    rows: list[list[str]]
    # Whether the first of those rows is a header, or null where that cannot be changed.
    header: bool | None
    question: Question | None


class DeckPreview(Struct):
    # In our own JSON format for decks.
    deck: Any
    warnings: list[str]
    warning_count: int
    packs: list[Any]
    parts: list[DeckPart] = []
    # The warnings as a screen shows them, in the request's Accept-Language.
    notes: list[str] = []


class LoadedDeck(Struct):
    deck: Any
    owned: bool
    # Whether its link is good for longer than tonight.
    lasts: bool
    # Of a saved deck. A save that names an older one is refused.
    version: str = ""
