"""A room as the chat may know it: its settings, the public view and the feed, and no hand or pile."""

from msgspec.structs import replace

from slaphappy.games import GAMES
from slaphappy.room import views
from slaphappy.room.state import Room
from slaphappy.rulebook.table import Table


def seen_from(room: Room, device: int, game: str) -> Table | None:
    """The table as one screen sees it, or None if it is busy with another game."""
    settings, match = room.table.settings, room.match
    lobby = Table(
        options=settings.options_for(GAMES[game]),
        pace=settings.pace,
        clock_minutes=settings.clock_minutes,
        timer_seconds=settings.timer_seconds,
    )
    if match is None or match.game != game:
        names = tuple(room.table.members[member].name for member in room.table.seats)
        return replace(lobby, names=names) if settings.game == game else None
    people = views.party(room, device)
    return replace(
        lobby,
        names=tuple(player.name for player in match.players),
        view=GAMES[game].public_view(match.position),
        over=match.over,
        paused=match.paused_at is not None,
        waiting=match.waiting,
        feed=match.feed,
        seat=people[0][1] if len(people) == 1 else None,
    )
