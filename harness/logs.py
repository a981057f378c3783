"""A room's log, as it is stored."""

from slaphappy.room.log.events import Entry, decode_entry
from slaphappy.store.base import Store


async def read_log(store: Store, code: str) -> list[Entry]:
    log: list[Entry] = []
    while page := await store.entries(code, len(log)):
        log += [decode_entry(entry) for _, entry in page]
    return log
