"""The store of a single server: one SQLite file, used from one thread."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Self, TypeVar, TypeVarTuple

from filelock import BaseFileLock

from slaphappy.store import sqlite_file, sqlite_log
from slaphappy.store.base import Damaged, Snapshot, Unavailable, Watcher
from slaphappy.store.checksums import checksum
from slaphappy.store.group_commit import GroupCommit, Row
from slaphappy.store.tables import Rows, Tables, is_key
from slaphappy.store.worker import Worker

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

LARGEST_BATCH = 512


def _translated(work: Callable[[*Ts], T], *arguments: *Ts) -> T:
    try:
        return work(*arguments)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
            raise Damaged(str(error)) from error
        raise Unavailable(str(error)) from error


class SqliteStore(Tables):
    shared = False

    def __init__(self, lock: BaseFileLock, thread: Worker, db: sqlite3.Connection) -> None:
        self._lock = lock
        self._thread = thread
        self._db = db
        self._appends = GroupCommit(self._commit, LARGEST_BATCH)
        self._epoch = time.time() - time.perf_counter()
        self._closed = False

    @classmethod
    async def open(cls, data: Path) -> Self:
        lock = sqlite_file.lock_folder(data)
        thread = Worker("store")
        try:
            db = await thread.do(sqlite_file.connect, data / sqlite_file.DATABASE)
        except BaseException:
            thread.stop()
            lock.release()
            raise
        return cls(lock, thread, db)

    def now(self) -> float:
        return (self._epoch + time.perf_counter()) * 1000

    def _dated(self, moment: float) -> float:
        # The clock stands still while a laptop sleeps, which suits a game, but is no date to store.
        behind = time.time() * 1000 - self.now()
        return moment + behind if abs(behind) > 1000 else moment

    def append(self, room: str, seq: int, entry: bytes) -> asyncio.Future[None]:
        return self._appends.add((room, seq, checksum(room, seq, entry), entry))

    async def entries(self, room: str, after: int = 0, limit: int = 5000) -> list[tuple[int, bytes]]:
        if not is_key(room):
            return []
        return await self._on_thread(sqlite_log.entries, self._db, room, after, limit)

    async def save_snapshot(self, room: str, snapshot: Snapshot) -> None:
        await self._on_thread(sqlite_log.save_snapshot, self._db, self._snapshot_row(room, snapshot))

    async def _forget(self, rooms: list[str], idle_since: float) -> list[str]:
        return await self._on_thread(sqlite_log.forget, self._db, rooms, idle_since)

    async def _can_write(self) -> bool:
        try:
            # A row that really changes, as SQLite skips a write that changes nothing.
            await self._run("UPDATE slaphappy SET rowid = 3 - rowid")
        except (Unavailable, Damaged):
            return False
        return True

    async def watch(self, room: str, watcher: Watcher) -> None:
        watcher.rosters_changed([])

    def unwatch(self, room: str) -> None:
        """There is no other server to hear from."""

    def tell(self, room: str, note: bytes) -> None:
        """There is no other server to tell."""

    def post_roster(self, room: str, roster: bytes) -> None:
        """There is no other server to read it."""

    async def close(self) -> None:
        await self._appends.close()
        if self._closed:
            return
        closing = self._on_thread(self._db.close)
        self._closed = True
        try:
            await closing
        finally:
            self._thread.stop()
            self._lock.release()

    async def _run(self, sql: str, *values: object) -> Rows:
        return await self._on_thread(lambda: self._db.execute(sql.replace("$", "?"), values).fetchall())

    def _commit(self, rows: list[Row]) -> asyncio.Future[Collection[int]]:
        return self._on_thread(sqlite_log.append, self._db, rows, self._dated(self.now()))

    def _on_thread(self, work: Callable[[*Ts], T], *arguments: *Ts) -> asyncio.Future[T]:
        if self._closed:
            raise Unavailable("the store is closed")
        return self._thread.do(_translated, work, *arguments)
