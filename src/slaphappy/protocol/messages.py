"""The socket's messages, other than commands. All are JSON text, tagged by "t".

A screen connects to /ws/CODE and sends `Hello`. From then on it sends pings, `Quiet` and the room's
`ScreenCommand`s, and an empty message whenever it only wants to keep its radio awake.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from slaphappy.engine.words import Param
from slaphappy.protocol.commands import AnyAside, Id, Reaction, ScreenCommand
from slaphappy.protocol.views import FeedView, HandView, MemberView, MeView, PlayView, TableView

PROTOCOL = 1


class Message(Struct, tag_field="t", tag=str.lower, omit_defaults=True):
    pass


# From a screen


class Hello(Message):
    token: str
    protocol: int = 1
    # It would rather have `Members` than a whole table, when only the members have changed.
    members: bool = False
    # Asks for `Laughs`, `Fastest` and `Said`.
    crowd: bool = False
    # A tag such as "pt-BR". Cards come in that language where they have been translated.
    language: Annotated[str, Meta(max_length=40)] = ""


class Ping(Message):
    # The screen's own clock, which comes back in the pong.
    c: float
    # The `s` of the latest pong, and how long ago that came: from these the server works out the round trip.
    echo: float | None = None
    held: float = 0


class Quiet(Message):
    """These people have looked at the window for `ms` and have not slapped.

    A screen sends it when the beat ends, and when it is asked, for those of its people who have not slapped.
    """

    window: Id
    ms: float
    members: Annotated[list[Id], Meta(max_length=4)]


# To a screen


class View(Message):
    """`table`, `me` and `feed` are left out while they have not changed. A first view has them all."""

    seq: int
    play: PlayView | None
    hands: list[HandView]
    table: TableView | None = None
    me: MeView | None = None
    feed: FeedView | None = None
    # The id of this screen's command that it is the outcome of. A command is answered by exactly one of this,
    # `Done` and `Refusal`, so a screen sends its unanswered ones again after reconnecting.
    done: int = 0
    # In a socket's first view. It changes when the server's code or pages do.
    build: str = ""
    # The built-in texts in `play` and `hands` that are in English, though the hello named another language.
    english: list[str] = []


class Members(Message):
    """A change to the table's `members`, for a screen that asked. Those with new ids go at the end."""

    changed: list[MemberView]
    gone: list[int]


class Pong(Message):
    c: float
    # The server's clock.
    s: float
    # The round trip as the server has it, and whether that is too slow to judge fairly.
    rtt: int
    slow: bool
    # How often to send something while a game of races is on.
    keepalive: int


class Ask(Message):
    """Send `Quiet` as soon as this window has been shown for `ms`."""

    window: int
    ms: float


class Refusal(Message):
    """The command with this id changed nothing. `rule` is empty unless a rule of the game is the cause."""

    id: int
    code: str
    message: str
    rule: str
    params: dict[str, Param]


class Done(Message):
    """The command with this id is stored, and changed nothing that this screen can see."""

    id: int


class Trouble(Message):
    """Moves cannot be stored, so play stands still. It is sent again with `on` false when play goes on."""

    on: bool


class Laughs(Message):
    """How many have slapped each joke of this turn, by place, and which of them this screen has."""

    turn: int
    counts: list[int]
    mine: list[int]


class Hand(Struct):
    member: int
    ms: float


class Fastest(Message):
    """The watchers' good slaps on a card that is done with, fastest first."""

    # The game's number.
    game: int
    window: int
    watchers: list[Hand]
    # The fastest hand of this game so far, with a seat or without.
    record: Hand


class Said(Message):
    member: int
    reaction: Reaction | None = None
    text: str = ""


class Bye(Message):
    """The server closes the socket.

    Final: no_room, unknown_token (removed, or the seat moved), replaced (by a newer tab), damaged, newer,
    game_missing, newer_protocol, store_damaged.
    Worth reconnecting after a while: busy, flood, stopping, unavailable.
    """

    code: str
    message: str


Incoming = Hello | Ping | Quiet | ScreenCommand | AnyAside
Outgoing = View | Members | Pong | Ask | Refusal | Done | Trouble | Laughs | Fastest | Said | Bye
decode = msgspec.json.Decoder(Incoming).decode
encode = msgspec.json.Encoder().encode
