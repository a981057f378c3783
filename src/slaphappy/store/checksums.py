"""Telling what was written from what has since been changed, moved or lost."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from slaphappy.store.base import Damaged


def checksum(room: str, seq: int, data: bytes) -> int:
    """Covers the place too, so that a sound entry in the wrong room or order is caught."""
    return crc32(data, crc32(room.encode(), seq))


def is_sound(room: str, seq: object, stored_checksum: object, data: object) -> bool:
    # SQLite lets a damaged column hold any type.
    return isinstance(seq, int) and isinstance(data, bytes) and stored_checksum == checksum(room, seq, data)


def sound_entries(room: str, after: int, last: int, rows: Sequence[Sequence[Any]]) -> list[tuple[int, bytes]]:
    """Check that the rows of (seq, checksum, entry) run unbroken from beyond `after` to at least `last`."""
    for expected, (seq, stored_checksum, entry) in enumerate(rows, after + 1):
        if seq != expected:
            raise Damaged(f"entry {expected} of room {room} is missing")
        if not is_sound(room, seq, stored_checksum, entry):
            raise Damaged(f"entry {seq} of room {room} is not what was written")
    if after + len(rows) < last:
        raise Damaged(f"entry {after + len(rows) + 1} of room {room} is missing")
    return [(seq, entry) for seq, _, entry in rows]
