"""The parts of a view. Times are milliseconds on the server's clock, and a field at its default is left out.

A game's own views and options are of the types in its `shapes`.
"""

from typing import Any, Literal

from msgspec import Struct

from slaphappy.engine.capabilities import Level
from slaphappy.engine.deck import Half
from slaphappy.engine.moves import Action, News
from slaphappy.engine.words import Param

Kind = Literal["person", "bot", "screen"]
Pace = Literal["relaxed", "normal", "frantic"]


class DeckView(Struct):
    id: str
    name: str


class OfferView(Struct):
    """A pack to add, as the table's own are nearly used up."""

    id: str
    name: str
    # How many cards the table has yet to see.
    unseen: int
    # What `Configure` takes to accept it.
    packs: list[str]


class ClaimView(Struct):
    seat: int
    ms: float
    head_start: int


class MemberView(Struct, omit_defaults=True):
    id: int
    name: str
    kind: Kind
    look: int
    device: int
    level: Level
    wins: int = 0
    head_start: int = 0
    left: bool = False
    # Set while they are not connected: when autopilot takes over, or took over.
    autopilot_at: int | None = None
    # The member whose seat they ask the host for.
    requests: int | None = None
    # They wait to be dealt in.
    queued: bool = False
    cards_added: int = 0
    # A person's seat that a program plays over the socket.
    program: bool = False
    # They would rather watch than wait for a seat.
    watching: bool = False
    # Their place in the line for a seat, from 1.
    place: int = 0
    muted: bool = False
    # How many of their cards wait for the host's approval.
    cards_waiting: int = 0
    character: str | None = None
    # Who had this name when they joined. It may be themself, on a phone that has died.
    namesake: int = 0


class SeatView(Struct, omit_defaults=True):
    """A seat of the game on the table. Its member may be gone from the room."""

    member: int
    name: str
    look: int
    bot: bool = False
    # A latecomer may take it over.
    free: bool = False
    program: bool = False
    character: str | None = None


class HeadStart(Struct):
    member: int
    ms: int


class Obstacle(Struct):
    """A refusal, told before anyone asks."""

    code: str
    message: str
    params: dict[str, Param]


class HandoverView(Struct):
    """What a seat did in the game's first `turns` turns and `told` pieces of news was `was`'s doing."""

    seat: int
    # None if the rules played the seat, or it is new.
    was: SeatView | None
    turns: int
    told: int


class TableView(Struct):
    """The same for every screen, and sent only when it changes."""

    code: str
    host: int
    members: list[MemberView]
    # The members who play the next game, in order.
    seats: tuple[int, ...]
    # The seats of the game on the table, if there is one. The rules may play more themselves.
    players: list[SeatView]
    games_begun: int
    # The settings, for the next game.
    game: str
    options: Any
    pace: Pace
    clock_minutes: int
    timer_seconds: int
    first: int
    locked: bool
    has_password: bool
    # The decks in the mix (none means the game's own), how many cards they make, and how many are missing.
    decks: list[DeckView]
    deck_size: int | None
    cards_missing: int
    top_up: bool
    estimate_minutes: int
    advised_clock_minutes: int
    # After this long a wait, anyone may skip or resume. After that long a game, offer the last call.
    anyone_may_after: int
    long_game_after: int
    # What `even_out` would set, from the last game's times.
    head_starts: list[HeadStart] = []
    # Whether jokes may be slapped, and whether there is table talk.
    laughs: bool = True
    talk: bool = True
    # Mild cards, tame words, and guests' cards only once the host has approved them.
    family: bool = False
    next_pack: OfferView | None = None
    # Why `start` would be refused now, and the seated members that it would leave out for being away.
    obstacle: Obstacle | None = None
    left_out: tuple[int, ...] = ()
    # The host, or whoever lost the role by being away and may take it back.
    owner: int = 0
    # The changes of player in the game on the table, oldest first.
    handovers: list[HandoverView] = []


class WrittenCard(Struct):
    by: int
    half: Half
    text: str
    # It stays out of the game until the host approves it.
    waiting: bool


class MeView(Struct):
    """Sent with the table, to one screen."""

    id: int
    # The cards that this member added for tonight, as (half, text).
    cards: list[tuple[Half, str]]
    # The same cards, and for the host everyone's.
    written: list[WrittenCard] = []


class WindowView(Struct):
    id: int
    # When every screen turns the card, and how long it then stays on top at least.
    at: int
    beat: int


class FinishView(Struct):
    """A photo finish, winner first. Slower slaps may join it, and the winner never changes."""

    id: int
    claims: list[ClaimView]


class TimesView(Struct):
    """One person's good slaps, whether they won or not. `usual` is the median."""

    member: int
    best: float
    usual: float
    count: int


class MomentView(Struct):
    situation: str
    reaction: str
    laughs: int
    # Whether it won its turn, and if so who played it: "" for a seat that the rules play.
    won: bool
    by: str


class Suspect(Struct):
    """A player whose slaps look doctored."""

    seat: int
    # "times" are not human, or "lag" comes only with their slaps.
    why: str


class Result(Struct):
    # None if the host ended the game.
    winner: int | None
    recap: Any
    times: list[TimesView] = []
    # The few jokes that got the most laughs, best first.
    moments: list[MomentView] = []
    # The name of the host who ended it.
    ended_by: str = ""


class PlayView(Struct, omit_defaults=True):
    """The public side of the game on the table."""

    game: str
    number: int
    # Actions and skips name it.
    stage: int
    # The game's own public view.
    view: Any
    # The seats that are waited for, from when, and when they run out of time.
    waiting: tuple[int, ...]
    since: int
    started_at: int
    until: int | None = None
    # The seats that autopilot plays although their owners may be connected.
    asleep: tuple[int, ...] = ()
    # The seat whose early flip is waiting for the beat.
    ready: int | None = None
    window: WindowView | None = None
    finish: FinishView | None = None
    clock_at: int | None = None
    paused_at: int | None = None
    can_deal_in: bool = False
    result: Result | None = None
    # Set while jokes can be slapped. A `Laugh` names it.
    laughing: int | None = None
    suspects: list[Suspect] = []
    # Set with `paused_at`, if the game only holds while this member reads.
    reader: int = 0


class FeedView(Struct):
    """The latest news, oldest first, and how much this game has had, which tells a screen what is new."""

    told: int
    news: tuple[News, ...]


class Deed(Struct, frozen=True, omit_defaults=True):
    """A move that autopilot made for a person."""

    # It goes up with each, within a game.
    number: int
    move: str
    # What the card said, if it had words, and whether the player had chosen it.
    text: str = ""
    chosen: bool = False


class HandView(Struct, omit_defaults=True):
    """One person's private side. A shared screen has several, and a spectator's has no seat."""

    member: int
    seat: int | None
    actions: list[Action]
    may_slap: bool = False
    # The game's own private view.
    view: Any = None
    # What `choose` last named in this stage.
    chosen: Action | None = None
    # What autopilot has done for them since their own last move: the latest few, oldest first.
    deeds: tuple[Deed, ...] = ()
