"""The rooms' logs in SQLite. Everything here blocks, and runs on the store's one thread."""

import sqlite3

from slaphappy.store.checksums import sound_entries
from slaphappy.store.group_commit import Row


def append(db: sqlite3.Connection, rows: list[Row], now: float) -> set[int]:
    """Commit the rows, except those whose indexes are returned, which are not next in their logs."""
    begin = "INSERT OR IGNORE INTO rooms (room, head, touched) VALUES (?1, ?2, ?3)"
    move_on = "UPDATE rooms SET head = ?2, touched = ?3 WHERE room = ?1 AND head = ?2 - 1"
    conflicts = set()
    with db:
        db.execute("BEGIN IMMEDIATE")
        for index, row in enumerate(rows):
            room, seq, _, _ = row
            if not (
                db.execute(begin if seq == 1 else move_on, (room, seq, now)).rowcount
                and db.execute("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?)", row).rowcount
            ):
                conflicts.add(index)
    return conflicts


def entries(db: sqlite3.Connection, room: str, after: int, limit: int) -> list[tuple[int, bytes]]:
    rows = db.execute(
        "SELECT seq, checksum, entry FROM entries WHERE room = ? AND seq > ? AND seq <= ? ORDER BY seq",
        (room, after, after + limit),
    ).fetchall()
    return sound_entries(room, after, min(_head(db, room), after + limit), rows)


def save_snapshot(db: sqlite3.Connection, row: Row) -> None:
    if row[1] > _head(db, row[0]):
        return
    # The log can rebuild a snapshot, so it is not worth a flush of its own.
    db.execute("PRAGMA synchronous = NORMAL")
    try:
        db.execute(
            """INSERT INTO snapshots VALUES (?, ?, ?, ?) ON CONFLICT (room) DO UPDATE
               SET seq = excluded.seq, checksum = excluded.checksum, data = excluded.data
               WHERE excluded.seq >= snapshots.seq""",
            row,
        )
    finally:
        db.execute("PRAGMA synchronous = FULL")


def forget(db: sqlite3.Connection, rooms: list[str], idle_since: float) -> list[str]:
    """Delete those of the rooms that are still idle."""
    still_idle = "DELETE FROM rooms WHERE room = ? AND touched < ? AND NOT kept"
    forgotten = []
    with db:
        db.execute("BEGIN IMMEDIATE")
        for room in rooms:
            if db.execute(still_idle, (room, idle_since)).rowcount:
                db.execute("DELETE FROM entries WHERE room = ?", (room,))
                db.execute("DELETE FROM snapshots WHERE room = ?", (room,))
                forgotten.append(room)
    return forgotten


def _head(db: sqlite3.Connection, room: str) -> int:
    row = db.execute("SELECT CAST(head AS INTEGER) FROM rooms WHERE room = ?", (room,)).fetchone()
    return row[0] if row else 0
