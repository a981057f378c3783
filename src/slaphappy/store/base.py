"""What the server asks of a store. Entries, snapshots, notes and decks are opaque bytes here."""

from collections.abc import Awaitable
from math import inf
from typing import NamedTuple, Protocol

from slaphappy.engine.errors import BadInput


class CannotOpen(BadInput):
    """The data folder or database is unwritable, in use, unreachable, damaged or from a newer version."""


class Conflict(Exception):
    """That sequence number is not the log's next: another writer took it, or the room was forgotten."""


class Damaged(Exception):
    """An entry of a log, or a page of the database, is missing or is not what was written."""


class Unavailable(Exception):
    """The disk is full or the database is away. A write that ends so may or may not have been stored."""


class Snapshot(NamedTuple):
    seq: int
    data: bytes


class SavedDeck(NamedTuple):
    id: str
    # The hash of its owner's secret token.
    owner: str
    # The hash that its cards are stored under.
    digest: str


class Watcher(Protocol):
    """A room in memory, which wants to know what other servers do with it."""

    def log_grew(self, seq: int) -> None:
        """The log reaches at least `seq`. May repeat, and may name this server's own append."""

    def note_came(self, note: bytes) -> None:
        """Another server called `tell`."""

    def rosters_changed(self, rosters: list[bytes]) -> None:
        """What each other living server last passed to `post_roster`."""


class Store(Protocol):
    """Any method that does I/O may raise Unavailable, which passes by itself, or Damaged, which does not."""

    # Whether other servers may be using it too.
    shared: bool

    def now(self) -> float:
        """Milliseconds since 1970, on the clock that all servers share. Cheap, and never steps."""

    def append(self, room: str, seq: int, entry: bytes) -> Awaitable[None]:
        """Durably add entry number `seq`, counted from 1, or raise Conflict. One at a time per room."""

    async def entries(self, room: str, after: int = 0, limit: int = 5000) -> list[tuple[int, bytes]]:
        """The next `limit` entries beyond `after`, as (seq, entry), in order. May raise Damaged."""

    async def snapshot(self, room: str) -> Snapshot | None:
        """The latest, or None if it is damaged, as the log can stand in for it."""

    async def save_snapshot(self, room: str, snapshot: Snapshot) -> None:
        """Keep it, unless a later one is there."""

    async def count_rooms(self) -> int: ...

    async def forget_rooms(self, idle_since: float, lasting_since: float = inf) -> list[str]:
        """Delete the rooms last appended to before that time (both, if lasting), unless marked by `keep`."""

    async def rooms_due(self, idle_since: float) -> list[str]:
        """Those that `forget_rooms` would delete, and that are not lasting."""

    async def make_lasting(self, room: str) -> None: ...

    async def delete_room(self, room: str) -> None: ...

    async def keep(self, room: str) -> None:
        """Mark a room with a damaged log, so that it is never forgotten."""

    async def put_cards(self, data: bytes) -> str:
        """Store a deck's contents once, under the SHA-256 in hex that is returned."""

    async def cards(self, digest: str) -> bytes | None:
        """A deck's contents, unless damaged. Reading them, like putting them, counts as a use."""

    async def forget_cards(self, unused_since: float) -> None:
        """Delete the contents that no saved deck names and that were last used before that time."""

    async def save_deck(self, deck: SavedDeck) -> None:
        """Create it, or replace the one with its id."""

    async def deck(self, deck_id: str) -> SavedDeck | None: ...

    async def delete_deck(self, deck_id: str) -> None: ...

    async def deck_usage(self) -> tuple[int, int]:
        """How many decks are saved, and how many bytes all stored contents take."""

    async def healthy(self) -> bool:
        """Whether a write would work now."""

    async def watch(self, room: str, watcher: Watcher) -> None:
        """Start telling `watcher` about the room. It has heard the current rosters when this returns."""

    def unwatch(self, room: str) -> None:
        """Stop that, and withdraw this server's roster."""

    def tell(self, room: str, note: bytes) -> None:
        """Pass a short UTF-8 note to the room's other servers at once. It may be lost."""

    def post_roster(self, room: str, roster: bytes) -> None:
        """Say who is connected to the room here. It expires by itself if this server dies."""

    async def close(self) -> None:
        """Finish the writes in hand, and let go."""
