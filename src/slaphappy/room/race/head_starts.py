"""Evening out a table, so that a child on an old phone has a chance."""

from slaphappy.protocol import commands as c
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.past.ledger import last_times
from slaphappy.room.state import Member, Room

# A usual time needs this many slaps behind it, and a smaller gap than this is luck.
FEWEST_SLAPS, LEAST_MS = 2, 50


def offered(room: Room) -> dict[int, int]:
    """By member: what makes their usual time in the last game the fastest one's. Empty if it is so."""
    table = room.table
    usual = {
        member: times.usual
        for member, times in last_times(room).items()
        if member in table.seats and times.count >= FEWEST_SLAPS
    }
    gaps = {member: round(ms - min(usual.values()), -1) for member, ms in usual.items()}
    fair = {
        member: min(int(gap), c.LONGEST_HEAD_START) if gap >= LEAST_MS else 0 for member, gap in gaps.items()
    }
    is_new = any(abs(table.members[member].head_start - ms) >= LEAST_MS for member, ms in fair.items())
    return fair if is_new and not room.running else {}


def even_out(draft: Draft, sender: Member, command: c.EvenOut) -> None:
    draft.require_host(sender)
    draft.require_no_game()
    for member, ms in offered(draft.room).items():
        draft.emit(e.Adjusted(member, head_start=ms))
