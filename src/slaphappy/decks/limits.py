"""How much a deck file may ask of us, and the refusal of one that cannot be read."""

from collections.abc import Callable

from slaphappy.decks.notes import Note, note
from slaphappy.engine.errors import BadInput

MEGABYTE = 1024 * 1024
MOST_BYTES = 10 * MEGABYTE
MOST_TEXTS = 100_000
DEEPEST = 32
LONGEST_NAME = 60

# These bound the work on whatever is not a card. No deck within the limits above needs more.
MOST_UNPACKED = 64 * MEGABYTE
MOST_ROWS = 200_000
MOST_CELLS = 1_000_000
MOST_CHARACTERS = 32_000_000

TOO_BIG = note("too_big", most=MOST_BYTES // MEGABYTE)
TOO_DEEP = note("too_deep", most=DEEPEST)

# Takes a place in the file, and what was done there.
Warn = Callable[[Note, Note], None]


class BadDeck(BadInput):
    """A file that gives no deck."""

    def __init__(self, why: Note | str) -> None:
        super().__init__(why)
        self.why = why


class Allowance:
    """A count that may be spent up to a limit, past which the file is refused."""

    def __init__(self, limit: int, things: str) -> None:
        self._left, self._refusal = limit, note("too_many", most=limit, things=things)

    def spend(self, count: int = 1) -> None:
        self._left -= count
        if self._left < 0:
            raise BadDeck(self._refusal)
