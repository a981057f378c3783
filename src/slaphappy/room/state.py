"""A room in memory: all that its log adds up to."""

from typing import Any

from msgspec import Struct

from slaphappy.engine.capabilities import Level
from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Half, Translations
from slaphappy.engine.game import Wait
from slaphappy.engine.moves import News
from slaphappy.protocol.views import Deed, Kind
from slaphappy.room.past.moments import Moment
from slaphappy.room.past.shapes import Past
from slaphappy.room.past.times import Times
from slaphappy.room.table.settings import Settings

# Stages and windows are numbered from (the game's number × this), so none is ever taken for another game's.
PER_GAME = 2**32
# A person who runs out of time this often in a row stays on autopilot until they are back.
NAPS_TO_SLEEP = 2


class Member(Struct, frozen=True):
    id: int
    name: str
    kind: Kind
    # The hash of the secret token. A bot has none, nor has someone on another member's screen.
    key: str
    # The member whose screen this one uses: usually itself.
    device: int
    # Which colour and avatar.
    look: int
    joined_at: int
    level: Level = "normal"
    # Milliseconds taken off each slap.
    head_start: int = 0
    wins: int = 0
    # They walked out of a running game, and may come back to it.
    left: bool = False
    # They would rather watch than be seated.
    watching: bool = False
    program: bool = False
    muted: bool = False
    # How many games they have played, and how many of the latest they have played or waited through in a row.
    played: int = 0
    streak: int = 0
    waited: int = 0
    # Who had their name when they joined.
    namesake: int = 0
    character: Character | None = None

    @property
    def can_host(self) -> bool:
        return self.kind == "person" and self.device == self.id and not self.left and not self.program


class AddedCard(Struct, frozen=True):
    by: int
    half: Half
    text: str
    approved: bool = False


class Rescue(Struct, frozen=True):
    key: str
    until: int


class Table(Struct, frozen=True):
    """The people and their choices. Unlike the match, it seldom changes."""

    settings: Settings
    members: dict[int, Member] = {}
    # Who plays the next game, in order.
    seats: tuple[int, ...] = ()
    host: int = 0
    host_since: int = 0
    # The last host who did not get the role through another's absence. A rescue code gives it back to them.
    owner: int = 0
    last_id: int = 0
    password: str = ""
    rescue: Rescue | None = None
    # Who asks to be whom, from a new device.
    requests: dict[int, int] = {}
    # Who waits to be dealt in.
    queue: tuple[int, ...] = ()
    cards: tuple[AddedCard, ...] = ()


class Player(Struct, frozen=True):
    """A seat in a game. It keeps its name and look if its member is gone."""

    member: int
    name: str
    look: int
    bot: bool
    program: bool = False
    character: Character | None = None


class Handover(Struct, frozen=True):
    """A seat gets a new player or is closed, after this many turns and this much news."""

    seat: int
    # None if the rules played the seat, or it is new.
    was: Player | None
    turns: int
    told: int


class Claim(Struct, frozen=True):
    seat: int
    ms: float
    head_start: int = 0

    @property
    def score(self) -> float:
        return self.ms - self.head_start


class Window(Struct, frozen=True):
    """A card that may be slapped from `at`, when every screen shows it."""

    id: int
    at: int
    beat: int
    covers_chance: bool
    # The bots' slaps that are yet to land, soonest first.
    planned: tuple[Claim, ...] = ()
    # The good slaps that wait for the verdict.
    claims: tuple[Claim, ...] = ()


class Finish(Struct, frozen=True):
    """The photo finish of a window, with the winner first."""

    id: int
    at: int
    claims: tuple[Claim, ...]


class Reflexes(Struct, frozen=True):
    """What a person's slaps have shown of their link and their hand."""

    # When their allowance of lag is whole again.
    full_at: int = 0
    # The last window that their screen never answered, and when it was shown.
    overdue: int = 0
    overdue_at: int = 0
    # Their latest slaps: the time of each good one, and whether it came late.
    latest: tuple[tuple[float | None, bool], ...] = ()
    # "times" or "lag", while the table is shown that those look doctored.
    suspect: str = ""


UNTRIED = Reflexes()


class Match(Struct, frozen=True):
    game: str
    number: int
    players: tuple[Player, ...]
    position: Any
    # The position that says whose move it is, which looks past an open window where it can.
    ahead: Any
    wait: Wait
    stage: int
    started_at: int
    # When the present wait began, or will begin. No window is opened before it.
    since: int
    moved_at: int
    clock_at: int | None = None
    paused_at: int | None = None
    # The member for whose reading it is paused, if that is why.
    reader: int = 0
    over: bool = False
    # The seats that autopilot plays for this stage, and how often in a row each has run out of time.
    skipped: tuple[int, ...] = ()
    naps: dict[int, int] = {}
    # The seat whose early flip is waiting.
    ready: int | None = None
    windows: int = 0
    window: Window | None = None
    finish: Finish | None = None
    # The latest news, and how much there has been in all.
    feed: tuple[News, ...] = ()
    told: int = 0
    handovers: tuple[Handover, ...] = ()
    # By seat: the action that its player has in mind for this stage, and what autopilot has done for them.
    chosen: dict[int, dict[str, Any]] = {}
    deeds: dict[int, tuple[Deed, ...]] = {}
    deeds_done: int = 0
    ended_by: str = ""
    # Each person's good slaps, by member.
    times: dict[int, Times] = {}
    moments: tuple[Moment, ...] = ()

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.wait.seats

    @property
    def replaced(self) -> tuple[Player, ...]:
        """Those whose seats were taken over, closed or moved down."""
        return tuple(handover.was for handover in self.handovers if handover.was)

    def seat_of(self, member: int) -> int | None:
        for seat, player in enumerate(self.players):
            if player.member == member:
                return seat
        return None

    def is_asleep(self, seat: int) -> bool:
        return seat in self.skipped or self.naps.get(seat, 0) >= NAPS_TO_SLEEP


class Room(Struct, frozen=True):
    code: str
    table: Table
    match: Match | None = None
    # The number and the time of the last entry.
    seq: int = 0
    at: int = 0
    # The ids of each member's latest commands, eight bytes each, so that one sent twice counts once.
    recent: dict[int, bytes] = {}
    # The entry that began each game.
    games: tuple[int, ...] = ()
    # For each text that the table has met, by its fingerprint, in which game.
    seen: dict[int, int] = {}
    past: Past = Past()
    reflexes: dict[int, Reflexes] = {}
    # The numbers of the games that were played with the family switch on.
    family_games: tuple[int, ...] = ()
    # The latest texts to have won in finished games, which bots learn from.
    won: tuple[str, ...] = ()
    translations: Translations = {}

    @property
    def running(self) -> Match | None:
        return None if self.match is None or self.match.over else self.match

    def reflexes_of(self, member: int) -> Reflexes:
        return self.reflexes.get(member, UNTRIED)

    def has_obeyed(self, member: int, command: int) -> bool:
        return command in memoryview(self.recent.get(member, b"")).cast("Q")

    def member_with(self, key: str) -> Member | None:
        return next((member for member in self.table.members.values() if key and member.key == key), None)
