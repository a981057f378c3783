"""A room as the chat may know it: its settings, the public view and the feed, and no hand or pile."""

from msgspec.structs import replace

from slaphappy.engine.moves import News
from slaphappy.games import GAMES
from slaphappy.room import views
from slaphappy.room.state import Match, Room
from slaphappy.room.table import starting
from slaphappy.rulebook.table import Table


def _feed(match: Match) -> tuple[News, ...]:
    """Nobody is told that they did what happened before they had the seat."""

    def then(seat: int | None, told: int) -> int | None:
        since = (at for at, one in enumerate(match.handovers, 1) if one.seat == seat and told <= one.told)
        return -at if (at := next(since, 0)) else seat

    return tuple(
        replace(news, seat=then(news.seat, told), other=then(news.other, told))
        for told, news in enumerate(match.feed, match.told - len(match.feed) + 1)
    )


def seen_from(room: Room, device: int, game: str) -> Table | None:
    """The table as one screen sees it, or None if it is busy with another game."""
    settings, match = room.table.settings, room.match
    lobby = Table(
        options=settings.options_for(GAMES[game]),
        pace=settings.pace,
        clock_minutes=starting.clock_minutes(room.table, GAMES[game]),
        timer_seconds=settings.timer_seconds,
    )
    if match is None or match.game != game:
        names = tuple(room.table.members[member].name for member in room.table.seats)
        return replace(lobby, names=names) if settings.game == game else None
    people = views.party(room, device)
    return replace(
        lobby,
        options=GAMES[game].options_in(match.position, lobby.options),
        names=tuple(player.name for player in match.players),
        view=GAMES[game].public_view(match.position),
        over=match.over,
        paused=match.paused_at is not None and not match.reader,
        waiting=match.waiting,
        feed=_feed(match),
        earlier=tuple(one.was.name if one.was else "" for one in match.handovers),
        seat=people[0][1] if len(people) == 1 else None,
    )
