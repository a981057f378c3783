"""The table's past, as the room holds it."""

from msgspec import Struct

from slaphappy.room.past.moments import Moment
from slaphappy.room.past.times import Times


class PastGame(Struct, frozen=True):
    number: int
    game: str
    ended_at: int
    minutes: int
    players: tuple[str, ...]
    # None if the host ended it, and "" if a seat that the rules play won.
    winner: str | None


class Person(Struct, frozen=True):
    # The member that they last were, who may have left the room since.
    member: int
    name: str
    look: int
    games: int = 0
    wins: int = 0
    times: Times | None = None


class Past(Struct, frozen=True):
    """Every game before the one on the table."""

    games: tuple[PastGame, ...] = ()
    # Whoever played last comes last.
    people: tuple[Person, ...] = ()
    jokes: tuple[Moment, ...] = ()
    # By member, from the latest game in which anyone slapped.
    last_times: dict[int, Times] = {}
