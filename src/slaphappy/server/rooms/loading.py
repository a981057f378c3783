"""Bringing a room back from the store."""

from collections.abc import AsyncIterator

from slaphappy.engine.errors import UnknownGame
from slaphappy.games import game_named
from slaphappy.protocol.refusals import Refused
from slaphappy.room.log import history
from slaphappy.room.log.events import Entry, decode_entry
from slaphappy.room.log.evolve import UNOPENED, NewerFormat, apply
from slaphappy.room.state import Room
from slaphappy.server.faults import log
from slaphappy.store.base import Damaged, Store, Unavailable

# Small enough that folding one page holds up no other room.
PAGE = 200


async def _entries(store: Store, code: str, after: int) -> AsyncIterator[Entry]:
    while page := await store.entries(code, after, PAGE):
        for _, data in page:
            yield decode_entry(data)
        if len(page) < PAGE:
            return
        after = page[-1][0]


async def catch_up(store: Store, code: str, room: Room) -> Room:
    """The room after all that is stored beyond it. A log that cannot be read is kept, and refused."""
    try:
        async for entry in _entries(store, code, room.seq):
            room = apply(room, entry)
        if room.seq:
            game_named(room.table.settings.game)
    except Unavailable:
        raise
    except UnknownGame as error:
        await store.keep(code)
        raise Refused("game_missing") from error
    except NewerFormat as error:
        raise Refused("newer") from error
    except Exception as error:
        # Whatever a damaged entry makes the fold raise, only this room fails.
        log.error("room %s: the log is damaged after entry %d (%s)", code, room.seq, type(error).__name__)
        await store.keep(code)
        raise Refused("damaged") from error
    return room


async def load(store: Store, code: str) -> Room:
    snapshot = await store.snapshot(code)
    room = await catch_up(store, code, (snapshot and history.from_snapshot(snapshot.data)) or UNOPENED)
    if room is UNOPENED:
        raise Refused("no_room")
    return room


async def game_entries(store: Store, room: Room, number: int) -> list[Entry]:
    """The entries of a game that is over."""
    if not 1 <= number <= len(room.games) - bool(room.running):
        raise Refused("no_record")
    first, end = (*room.games, room.seq + 1)[number - 1 : number + 1]
    entries = []
    try:
        async for entry in _entries(store, room.code, first - 1):
            entries.append(entry)
            if len(entries) == end - first:
                break
    except Damaged as error:
        await store.keep(room.code)
        raise Refused("damaged") from error
    return entries
