"""What a screen can ask its room to do."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from slaphappy.engine.capabilities import Level
from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Half
from slaphappy.protocol.views import Pace

LOOKS = 12
LONGEST_HEAD_START = 1000
Id = Annotated[int, Meta(ge=0, le=2**53)]
Reaction = Literal["laugh", "clap", "wow", "groan", "love", "hurry"]


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)[1:]


class Command(Struct, frozen=True, kw_only=True, tag_field="t", tag=_snake_case):
    # Chosen by the screen, so that a command sent twice counts once. 0 is no id.
    id: Id = 0


# Playing. On a shared screen, `member` says which of its people acts.


class Play(Command, frozen=True):
    # The stage that the screen was showing. An action for any other is stale.
    stage: Id
    # One of the hand's `Action`s, with whatever the game lets a screen add to it.
    action: dict[str, Any]
    member: Id = 0


class Choose(Command, frozen=True):
    """The action that a player has in mind. If their time runs out, autopilot plays it."""

    stage: Id
    action: dict[str, Any]
    member: Id = 0


class Slap(Command, frozen=True):
    window: Id
    # From the frame that painted the card to the touch. Null stands for a time that is not a number.
    ms: float | None
    member: Id = 0


class Back(Command, frozen=True):
    """Take the seat back from autopilot."""


class Read(Command, frozen=True):
    """Hold the game while this screen reads, or let it go on. It does nothing if anyone else is playing."""

    reading: bool


# Coming and going


class Leave(Command, frozen=True):
    pass


class Restyle(Command, frozen=True):
    name: str | None = None
    look: Annotated[int, Meta(ge=0, lt=LOOKS)] | None = None


class Watch(Command, frozen=True):
    """Give up a seat in the lobby or a place in line, or take one."""

    watching: bool


class AddLocal(Command, frozen=True):
    """Seat another person at this same screen."""

    name: str


class TakeSeat(Command, frozen=True):
    """Take over a bot's or an abandoned seat."""

    seat: Id


class DealMeIn(Command, frozen=True):
    # False withdraws the wish, until the cards are dealt.
    wanted: bool = True


class RequestSeat(Command, frozen=True):
    """Ask the host to be this member, from a new device. 0 withdraws the request."""

    member: Id


class AddCard(Command, frozen=True):
    half: Half
    text: str


class DropCard(Command, frozen=True):
    """One's own card. The host may drop anyone's."""

    half: Half
    text: str


# The crowd's


class Aside(Command, frozen=True):
    """Answered like any other command, but it changes no game, waits for no move and is never stored."""


class Laugh(Aside, frozen=True):
    """Slap a joke that is face up. A screen counts once for each, so it may be sent again."""

    # The view's `laughing`.
    turn: Id
    place: Annotated[int, Meta(ge=0)]


class Glory(Aside, frozen=True):
    """A watcher's slap, timed like a player's."""

    window: Id
    ms: float | None


class Say(Aside, frozen=True):
    """A reaction, or else a short message."""

    reaction: Reaction | None = None
    text: str = ""


AnyAside = Laugh | Glory | Say


# The host's


class Configure(Command, frozen=True):
    game: str | None = None
    # Replaces all the options of the chosen game.
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    clock_minutes: Annotated[int, Meta(ge=0, le=120)] | None = None
    timer_seconds: Annotated[int, Meta(ge=0, le=600)] | None = None
    first: Id | None = None
    locked: bool | None = None
    top_up: bool | None = None
    laughs: bool | None = None
    talk: bool | None = None
    family: bool | None = None
    # The ids of the game's built-in decks, to play in place of whatever decks were chosen.
    packs: Annotated[tuple[str, ...], Meta(max_length=20)] | None = None


class ApproveCard(Command, frozen=True):
    """Let a guest's card into a family room's games."""

    half: Half
    text: str


class OrderSeats(Command, frozen=True):
    seats: tuple[Id, ...]


class AddBot(Command, frozen=True):
    level: Level = "normal"
    # With none it is a plain robot, which has sense but no taste.
    character: Character | None = None


class Adjust(Command, frozen=True):
    member: Id
    level: Level | None = None
    head_start: Annotated[int, Meta(ge=0, le=LONGEST_HEAD_START)] | None = None


class EvenOut(Command, frozen=True):
    """Give the head starts that the table offers."""


class Remove(Command, frozen=True):
    member: Id


class Mute(Command, frozen=True):
    member: Id
    muted: bool = True


class HandOver(Command, frozen=True):
    member: Id


class AnswerRequest(Command, frozen=True):
    """Allow or refuse the `RequestSeat` that this member sent."""

    member: Id
    allow: bool


class Start(Command, frozen=True):
    """Start a game, or a rematch. `after` is how many games the screen knows the table to have begun."""

    after: Id


class ToLobby(Command, frozen=True):
    pass


class Pause(Command, frozen=True):
    paused: bool


class Skip(Command, frozen=True):
    stage: Id
    seat: Id


class LastCall(Command, frozen=True):
    # The game's number.
    game: Id


class End(Command, frozen=True):
    game: Id


ScreenCommand = (
    Play | Slap | Back | Leave | Restyle | Watch | AddLocal | TakeSeat | DealMeIn | RequestSeat
    | AddCard | DropCard | Configure | OrderSeats | AddBot | Adjust | Remove | HandOver | AnswerRequest
    | Start | ToLobby | Pause | Skip | LastCall | End | EvenOut | Mute | Choose | ApproveCard | Read
)  # fmt: skip
