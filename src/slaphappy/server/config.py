"""What the operator chooses, and the limits that hold for everyone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple
from urllib.parse import urlsplit

from slaphappy.engine.deck import Deck
from slaphappy.room.timing import Timing


class Rate(NamedTuple):
    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Each is above any real party, although a whole party shares one address."""

    message_bytes: int = 8192
    nesting: int = 8
    messages: Rate = Rate(200, 60)
    # Commands from one socket that the room has yet to answer.
    unanswered: int = 64
    # Table talk, from one person and from a whole room.
    talk: Rate = Rate(5, 1 / 2)
    talk_in_a_room: Rate = Rate(30, 4)
    # What a screen may leave unread before it is dropped.
    unread_bytes: int = 512 * 1024
    connections: int = 10_000
    connections_per_address: int = 400
    rooms: int = 20_000
    # These four are per address. A guess is a room code, password, token or rescue code that is wrong.
    new_rooms: Rate = Rate(30, 1 / 60)
    guesses: Rate = Rate(60, 1 / 5)
    requests: Rate = Rate(600, 20)
    passwords: Rate = Rate(200, 1 / 2)
    # How long a wrong password holds up the next check for an address that is out of guesses.
    wrong_password_seconds: float = 0.5
    hello_seconds: float = 10
    body_seconds: float = 120
    # A socket that is silent for half of this is pinged, and for all of it is dropped.
    silent_seconds: float = 8
    # A room with no screen leaves memory after this long.
    idle_seconds: float = 60


@dataclass(frozen=True)
class Config:
    data: Path
    host: str
    port: int
    database: str | None = None
    # The address that players use, where that is a proxy's. It has no slash at its end.
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    # With none, it depends on whether the table has finished a game.
    keep_days: float | None = None
    decks: tuple[Deck, ...] = ()
    keep_awake: bool = False
    # How many of the following ports may be tried if `port` is taken.
    spare_ports: int = 0
    # The program that opens a tunnel for friends far away, and who is told each link that it brings.
    cloudflared: str | None = None
    on_shared: Callable[[str], None] = print
    # Shows a line to whoever runs the server. It is no log, and may hold a rescue code.
    announce: Callable[[str], None] = print
    # Only tests and benchmarks change these.
    limits: Limits = field(default_factory=Limits)
    timing: Timing = field(default_factory=Timing)
    rng: Random = field(default_factory=SystemRandom)

    @property
    def root(self) -> str:
        """What every path in a page begins with, such as "/party". Mostly it is empty."""
        return urlsplit(self.public_url or "").path
