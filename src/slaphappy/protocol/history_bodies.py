"""The answer to GET /api/rooms/CODE/history."""

from msgspec import Struct

from slaphappy.protocol.views import MomentView, TimesView


class PastGameView(Struct):
    number: int
    game: str
    ended_at: int
    minutes: int
    players: tuple[str, ...]
    # None if the host ended it, and "" if a seat that the rules play won.
    winner: str | None


class PersonView(Struct):
    member: int
    name: str
    look: int
    games: int
    wins: int
    times: TimesView | None


class History(Struct):
    code: str
    # Each game from 1 to this has a record. `games` lists the latest of them, newest first.
    games_over: int
    games: list[PastGameView]
    # Most wins first.
    people: list[PersonView]
    jokes: list[MomentView]
    # How long the table is kept after it was last used.
    kept_days: float
    may_delete: bool
    # Whether all the jokes are from family games.
    mild: bool
