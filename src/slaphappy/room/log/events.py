"""What the log stores. Every later version must read these: add events and fields, but change none."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from slaphappy.engine.capabilities import Level
from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Half, Translations
from slaphappy.protocol.views import Kind
from slaphappy.room.table.settings import Settings

FORMAT = 1


class Event(Struct, frozen=True, omit_defaults=True, tag_field="e", tag=True):
    pass


class Opened(Event, frozen=True):
    """A room's first event."""

    format: int
    code: str
    game: str


class TableEvent(Event, frozen=True):
    pass


class Joined(TableEvent, frozen=True):
    member: int
    name: str
    kind: Kind
    look: int
    key: str = ""
    device: int = 0
    level: Level = "normal"
    program: bool = False
    character: Character | None = None


class Adjusted(TableEvent, frozen=True):
    member: int
    name: str | None = None
    look: int | None = None
    level: Level | None = None
    head_start: int | None = None
    watching: bool | None = None
    left: bool | None = None
    key: str | None = None
    device: int | None = None
    muted: bool | None = None
    namesake: int | None = None


class Removed(TableEvent, frozen=True):
    member: int


class Seated(TableEvent, frozen=True):
    seats: tuple[int, ...]


class Configured(TableEvent, frozen=True):
    settings: Settings


class PasswordSet(TableEvent, frozen=True):
    hashed: str


class HostPassed(TableEvent, frozen=True):
    member: int
    # False if it passed only because the host was away.
    for_good: bool


class SeatRequested(TableEvent, frozen=True):
    member: int
    # 0 withdraws the request.
    of: int


class Queued(TableEvent, frozen=True):
    queue: tuple[int, ...]


class CardAdded(TableEvent, frozen=True):
    member: int
    half: Half
    text: str


class CardDropped(TableEvent, frozen=True):
    index: int


class CardApproved(TableEvent, frozen=True):
    index: int


class RescueSet(TableEvent, frozen=True):
    # "" once the code is used.
    key: str
    until: int = 0


class Started(Event, frozen=True):
    game: str
    members: tuple[int, ...]
    # The head of the game's record: its rules' version, its options, its deal and the cards in play.
    setup: Raw
    clock_at: int | None = None
    # Of the texts in play, as the table's own decks give them.
    translations: Translations = {}


class Cleared(Event, frozen=True):
    """Back to the lobby."""


class SeatTaken(Event, frozen=True):
    """A latecomer takes over a seat, or is given a new last one."""

    seat: int
    member: int


class SeatClosed(Event, frozen=True):
    """A latecomer's seat is gone, and those after it move down."""

    seat: int


class Timed(Event, frozen=True):
    """A person's slap, as evidence. `ms` is None if it was wrong or blocked."""

    member: int
    ms: float | None = None
    late: bool = False


class Lagged(Event, frozen=True):
    """A person used some of their allowance of lag."""

    member: int
    full_at: int


class Overdue(Event, frozen=True):
    """A person's screen was waited for in vain."""

    member: int
    window: int
    shown_at: int


class MatchEvent(Event, frozen=True):
    pass


class Played(MatchEvent, frozen=True):
    # A move of the game's record.
    move: Raw


class Stopped(MatchEvent, frozen=True):
    """The host ended the game, with no winner."""

    # Their name.
    by: str = ""


class Paused(MatchEvent, frozen=True):
    # The lone player who is reading, or 0 for the host's pause.
    reader: int = 0


class Resumed(MatchEvent, frozen=True):
    # How long play had stood still.
    after: int


class Held(MatchEvent, frozen=True):
    """The present wait counts from this time."""

    until: int


class Skipped(MatchEvent, frozen=True):
    seat: int


class Woke(MatchEvent, frozen=True):
    seat: int
    # They made a move, and did not just connect, so they have seen what autopilot did.
    moved: bool = False


class Chose(MatchEvent, frozen=True):
    """The action that a seat has in mind."""

    seat: int
    action: dict[str, Any]


class Piloted(MatchEvent, frozen=True):
    """Autopilot makes this move for a person."""

    seat: int
    move: str
    text: str = ""
    chosen: bool = False


class Readied(MatchEvent, frozen=True):
    seat: int


class Revealed(MatchEvent, frozen=True):
    """A window opens at this time, or opens afresh."""

    at: int
    beat: int
    covers_chance: bool = False
    # When each bot will slap: (seat, ms, head start).
    bots: tuple[tuple[int, float, int], ...] = ()


class Claimed(MatchEvent, frozen=True):
    """A good slap: before the verdict it may win, and after it is only in the photo finish."""

    seat: int
    ms: float
    head_start: int = 0


class Missed(MatchEvent, frozen=True):
    """A bot's planned slap has landed on a card that it cannot win."""

    seat: int


class Judged(MatchEvent, frozen=True):
    winner: int


class Laughed(MatchEvent, frozen=True):
    """A turn is over: each of its jokes that got a laugh, as (situation, reaction, laughs)."""

    turn: int
    jokes: tuple[tuple[str, str, int], ...]


AnyEvent = (
    Opened | Joined | Adjusted | Removed | Seated | Configured | PasswordSet | HostPassed | SeatRequested
    | Queued | CardAdded | CardDropped | RescueSet | Started | Cleared | SeatTaken | Played | Stopped | Paused
    | Resumed | Held | Skipped | Woke | Readied | Revealed | Claimed | Missed | Judged | Laughed
    | Timed | Lagged | Overdue | Chose | Piloted | CardApproved | SeatClosed
)  # fmt: skip


class Entry(Struct, omit_defaults=True):
    """One commit: all that one command or deadline brought about."""

    at: int
    events: list[AnyEvent]
    # The member who sent the command, and the id that their screen gave it.
    by: int = 0
    id: int = 0


encode = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
