"""The rooms' logs in SQLite. Everything here blocks, and runs on the store's one thread.

A commit to `entries` would write a page of its index for every room in the batch. So a batch goes to the
end of `inbox`, which has no index and takes a page for twenty entries, and the inbox is filed in bulk
now and then. An entry is durable in either table, and reads look in both.
"""

import logging
import sqlite3
from functools import cache
from typing import Any

from slaphappy.store.checksums import sound_entries
from slaphappy.store.group_commit import Row

log = logging.getLogger(__name__)

# More would cost a little less in all, and hold up the moves that wait behind each filing for longer.
FILE_EVERY = 1024
MOST_HEADS = 20_000
BLANK_ROW = (0, 0, 0, 0)


@cache
def _insert(rows: int) -> str:
    # One statement, as executemany gives up Python's lock for every row and must then wait to get it back.
    values = ",".join(["(?,?,?,?)"] * rows)
    return f"INSERT INTO inbox SELECT *, ? FROM (VALUES {values}) WHERE column2 > 0"


class SqliteLog:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.largest_batch = 512 if db.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) > 2048 else 128
        self._unfiled: int = db.execute("SELECT count(*) FROM inbox").fetchone()[0]
        # The last seq of every room in the inbox, and of some others. Nobody else writes to this file.
        self._known_heads: dict[str, int] | None = None

    def append(self, rows: list[Row], now: float) -> set[int]:
        """Commit the rows, except those whose indexes are returned, which are not next in their logs."""
        if self._unfiled >= FILE_EVERY:
            self._file_if_possible()
        heads = self._heads()
        # Whether a commit that fails was stored is for the file to say.
        self._known_heads = None
        conflicts = set()
        values: list[object] = [now]
        for index, row in enumerate(rows):
            room = row[0]
            if row[1] == (heads.get(room) or self._filed_head(room)) + 1:
                heads[room] = row[1]
                values += row
            else:
                conflicts.add(index)
        if count := len(rows) - len(conflicts):
            # Padding to a power of two keeps the prepared statements few.
            padded = 1 << (count - 1).bit_length()
            values += BLANK_ROW * (padded - count)
            self.db.execute(_insert(padded), values)
            self._unfiled += count
        self._known_heads = heads
        return conflicts

    def entries(self, room: str, after: int, limit: int) -> list[tuple[int, bytes]]:
        last = min(self._head(room), after + limit)
        wanted = "SELECT seq, checksum, entry FROM {} WHERE room = ? AND seq > ? AND seq <= ? ORDER BY seq"
        rows: list[Any] = self.db.execute(wanted.format("entries"), (room, after, after + limit)).fetchall()
        if after + len(rows) < last:
            rows += self.db.execute(wanted.format("inbox"), (room, after, last)).fetchall()
        return sound_entries(room, after, last, rows)

    def save_snapshot(self, row: Row) -> None:
        if row[1] > self._head(row[0]):
            return
        # The log can rebuild a snapshot, so it is not worth a flush of its own.
        self.db.execute("PRAGMA synchronous = NORMAL")
        try:
            self.db.execute(
                """INSERT INTO snapshots VALUES (?, ?, ?, ?) ON CONFLICT (room) DO UPDATE
                   SET seq = excluded.seq, checksum = excluded.checksum, data = excluded.data
                   WHERE excluded.seq >= snapshots.seq""",
                row,
            )
        finally:
            self.db.execute("PRAGMA synchronous = FULL")

    def count_rooms(self) -> int:
        count: int = self.db.execute(
            "SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM inbox WHERE seq = 1)"
        ).fetchone()[0]
        return count

    def idle_rooms(self, since: float) -> list[str]:
        self._file_if_possible()
        found = self.db.execute("SELECT room FROM rooms WHERE touched < ? AND NOT kept", (since,))
        return [room for (room,) in found]

    def forget(self, rooms: list[str], idle_since: float) -> list[str]:
        """Delete those of the rooms that are still idle."""
        busy = {room for (room,) in self.db.execute("SELECT DISTINCT room FROM inbox")}
        still_idle = "DELETE FROM rooms WHERE room = ? AND touched < ? AND NOT kept"
        forgotten = []
        self._known_heads = None
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            for room in rooms:
                if room not in busy and self.db.execute(still_idle, (room, idle_since)).rowcount:
                    self.db.execute("DELETE FROM entries WHERE room = ?", (room,))
                    self.db.execute("DELETE FROM snapshots WHERE room = ?", (room,))
                    forgotten.append(room)
        return forgotten

    def keep(self, room: str) -> None:
        self._file_if_possible()
        self.db.execute("UPDATE rooms SET kept = TRUE WHERE room = ?", (room,))

    def close(self) -> None:
        self._file_if_possible()
        self.db.close()

    def _heads(self) -> dict[str, int]:
        if self._known_heads is None:
            self._known_heads = dict(
                self.db.execute("SELECT room, max(CAST(seq AS INTEGER)) FROM inbox GROUP BY room")
            )
        return self._known_heads

    def _head(self, room: str) -> int:
        return self._heads().get(room) or self._filed_head(room)

    def _filed_head(self, room: str) -> int:
        row = self.db.execute("SELECT CAST(head AS INTEGER) FROM rooms WHERE room = ?", (room,)).fetchone()
        return row[0] if row else 0

    def _file_if_possible(self) -> None:
        self._unfiled = 0
        try:
            with self.db:
                self.db.execute("BEGIN IMMEDIATE")
                # OR IGNORE: one damaged row must not hold up every room's. It shows as a gap in its own log.
                self.db.execute(
                    """INSERT OR IGNORE INTO entries
                       SELECT room, seq, checksum, entry FROM inbox ORDER BY room, seq"""
                )
                self.db.execute(
                    """INSERT OR IGNORE INTO rooms (room, head, touched)
                       SELECT room, max(seq), max(at) FROM inbox WHERE TRUE GROUP BY room
                       ON CONFLICT (room)
                       DO UPDATE SET head = max(head, excluded.head), touched = excluded.touched"""
                )
                self.db.execute("DELETE FROM inbox")
        except sqlite3.Error as error:
            log.warning("Recent moves are stored, but could not be indexed yet: %s.", error)
        else:
            if len(self._heads()) > MOST_HEADS:
                self._known_heads = {}
