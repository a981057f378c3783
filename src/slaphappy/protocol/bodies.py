"""The bodies of the requests under /api/, and of their answers."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from slaphappy.engine.words import Param

Password = Annotated[str, Meta(max_length=200)]


class Problem(Struct):
    """The answer to any request that is refused."""

    code: str
    message: str
    rule: str
    params: dict[str, Param]


class Nothing(Struct):
    """The answer to a request that only had to be done."""


class OptionInfo(Struct):
    name: str
    default: Any
    # None for a switch.
    choices: list[Any] | None
    # The switch without which it means nothing.
    needs: str | None
    # Whether the lobby offers it. One that it does not still works.
    listed: bool = True
    # A family room sets it, whatever the host chose.
    family: bool = False


class GameInfo(Struct):
    slug: str
    title: str
    rules: int
    fewest_players: int
    most_players: int
    race: bool
    decks: bool
    latecomers: bool
    bots: bool
    shares_screen: bool
    rulebook: bool
    options: list[OptionInfo]
    jokes: bool = False
    # The bots with ways of their own in this game. In a game of races, the weakest comes first.
    characters: tuple[str, ...] = ()
    # The names of its built-in decks besides its own, by id.
    packs: dict[str, str] = {}
    # Whether one phone can be passed round.
    passes_round: bool = False


class GameList(Struct):
    games: list[GameInfo]


class NewRoom(Struct):
    game: str
    name: str
    password: Password = ""


class OpenedRoom(Struct):
    code: str
    token: str


class RoomInfo(Struct):
    code: str
    game: str
    needs_password: bool
    locked: bool
    playing: bool


class Newcomer(Struct):
    name: str = ""
    password: Password = ""
    kind: Literal["person", "screen"] = "person"
    # A program says so, and is shown as a bot.
    bot: bool = False


class Admission(Struct):
    token: str


class NewPassword(Struct):
    password: Password


class Rescue(Struct):
    code: str | None = None


class Qr(Struct):
    size: int
    # SVG path data, to be stroked one unit wide.
    path: str


class Link(Struct):
    url: str
    tv_url: str
    address: str
    adapter: str
    kind: str
    qr: Qr


System = Literal["windows", "macos", "linux"]


class Firewall(Struct):
    system: System
    port: int


class Invite(Struct):
    # No phone can reach the server.
    local_only: bool
    links: list[Link]
    # What may be keeping phones out. Only the server's machine is told, and only until one has got through.
    firewall: Firewall | None = None
