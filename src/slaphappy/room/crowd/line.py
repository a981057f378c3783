"""The line for a seat. Between games, those who have waited longest take over from those who just played."""

from slaphappy.games import GAMES
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Member, Table
from slaphappy.room.table.presence import Presence


def in_line(table: Table, presence: Presence) -> list[Member]:
    """Longest wait first. Whoever is not connected is passed over, and keeps their place."""
    waiting = (
        member
        for member in table.members.values()
        if member.device in presence.links and member.id not in table.seats and not member.watching
    )
    return sorted(waiting, key=lambda member: (-member.waited, member.played, member.id))


def next_seats(table: Table, presence: Presence) -> tuple[int, ...]:
    """The seats once the line has moved up. A newcomer takes the very place of the one who makes way."""
    line, seats = in_line(table, presence), list(table.seats)
    free = max(0, GAMES[table.settings.game].players[-1] - len(seats))
    making_way = sorted(
        (member for id_ in seats if (member := table.members[id_]).streak),
        key=lambda one: (
            one.kind != "bot",
            one.device in presence.links,
            -one.streak,
            -one.played,
            one.id == table.host,
            one.id,
        ),
    )
    for coming, going in zip((one for one in line[free:] if one.waited), making_way, strict=False):
        seats[seats.index(going.id)] = coming.id
    return (*seats, *(member.id for member in line[:free]))


def can_move_up(draft: Draft) -> bool:
    return next_seats(draft.room.table, draft.presence) != draft.room.table.seats


def move_up(draft: Draft) -> None:
    table = draft.room.table
    seats = next_seats(table, draft.presence)
    if seats != table.seats:
        draft.emit(e.Seated(seats))
    for member in table.seats:
        if member not in seats and table.members[member].kind == "bot":
            draft.emit(e.Removed(member))
