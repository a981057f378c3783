"""The store that any number of servers share."""

import asyncio
from collections.abc import Collection
from typing import Self

import asyncpg

from slaphappy.store import schema
from slaphappy.store.base import CannotOpen, Damaged, Snapshot, Unavailable, Watcher
from slaphappy.store.checksums import checksum, sound_entries
from slaphappy.store.group_commit import GroupCommit, Row
from slaphappy.store.postgres_link import UNREADABLE, Link, describe, for_asyncpg
from slaphappy.store.postgres_peers import CLOCK, Peers
from slaphappy.store.shared_clock import SharedClock
from slaphappy.store.tables import Rows, Tables, is_key

LARGEST_BATCH = 1000
# The advisory lock under which the schema is changed: "slap" in ASCII.
SCHEMA_LOCK = 0x736C6170
# A small write can still fit on a full disk, so health remembers for a while an append that did not.
FULL_FOR_MS = 5000

# Moving a room's head on by one is what wins the race for an entry.
APPEND = """
    WITH batch AS (
        SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bytea[])
            AS batch (room, seq, checksum, entry)
    ), won AS (
        INSERT INTO rooms (room, head, touched)
        SELECT room, seq, $5 FROM batch
        WHERE seq = 1 OR EXISTS (SELECT FROM rooms WHERE rooms.room = batch.room FOR NO KEY UPDATE)
        ON CONFLICT (room) DO UPDATE SET head = excluded.head, touched = excluded.touched
        WHERE rooms.head = excluded.head - 1
        RETURNING room
    ), stored AS (
        INSERT INTO entries SELECT * FROM batch WHERE room IN (SELECT room FROM won)
        ON CONFLICT DO NOTHING RETURNING room, seq
    )
    SELECT room, (
        SELECT count(pg_notify(server, 'grew ' || seq || ' ' || room)) FROM rosters
        WHERE rosters.room = stored.room AND server <> $6
    ) FROM stored"""
# One statement, so that the head and the entries are of the same moment. The head's row comes first.
ENTRIES = """
    SELECT 0, head, NULL FROM rooms WHERE room = $1
    UNION ALL SELECT seq, checksum, entry FROM entries WHERE room = $1 AND seq > $2 AND seq <= $3
    ORDER BY 1"""
SAVE_SNAPSHOT = """
    INSERT INTO snapshots SELECT room, $2, $3, $4 FROM rooms WHERE room = $1 AND head >= $2
    ON CONFLICT (room) DO UPDATE SET seq = excluded.seq, checksum = excluded.checksum, data = excluded.data
    WHERE excluded.seq >= snapshots.seq"""
FORGET = """
    DELETE FROM rooms WHERE room IN (
        SELECT room FROM rooms WHERE room = ANY($1::text[]) AND touched < $2 AND NOT kept
        FOR UPDATE SKIP LOCKED
    ) RETURNING room"""


def _rounds(rows: list[Row]) -> list[list[int]]:
    """The rows' indexes, in groups that name no room twice, as one statement can move a head only once.

    Each is in the order of its rooms, so that two servers take their locks in the same order.
    """
    rounds: list[dict[str, int]] = []
    seen: dict[str, int] = {}
    for index, (room, *_) in enumerate(rows):
        seen[room] = turn = seen.get(room, -1) + 1
        if turn == len(rounds):
            rounds.append({})
        rounds[turn][room] = index
    return [[indexes[room] for room in sorted(indexes)] for indexes in rounds]


def _raise_damage(error: Unavailable) -> None:
    if isinstance(error.__cause__, asyncpg.DataCorruptedError | asyncpg.IndexCorruptedError):
        raise Damaged(str(error)) from error


class PostgresStore(Tables):
    shared = True

    def __init__(self, address: str) -> None:
        self._clock = SharedClock()
        self._appending = Link(address)
        self._asking = Link(address, size=3)
        self._peers = Peers(address, self._clock)
        self._appends = GroupCommit(lambda rows: asyncio.create_task(self._commit(rows)), LARGEST_BATCH)
        self._full_until = 0.0

    @classmethod
    async def open(cls, address: str) -> Self:
        place = describe(address)
        store = cls(for_asyncpg(address))
        try:
            await store._migrate(place)
            store._clock.start([await store._read_clock() for _ in range(8)])
            await store._peers.start()
        except BaseException as error:
            await store.close()
            # What asyncpg says of an address that it cannot parse may quote the password.
            cause = error.__cause__ or error
            if isinstance(cause, ValueError | IndexError | OverflowError) and not isinstance(cause, OSError):
                raise CannotOpen(UNREADABLE) from None
            if isinstance(error, Unavailable):
                raise CannotOpen(f"Cannot use {place}: {error}") from None
            raise
        return store

    async def _migrate(self, place: str) -> None:
        async with self._asking.connection(patient=True) as db, db.transaction():
            await db.execute("SET LOCAL statement_timeout = 0")
            # Servers that start together take turns.
            await db.execute("SELECT pg_advisory_xact_lock($1)", SCHEMA_LOCK)
            version = 0
            if await db.fetchval(
                "SELECT count(*) FROM pg_tables WHERE tablename = 'slaphappy' AND schemaname = current_schema"
            ):
                version = await db.fetchval("SELECT coalesce(max(version), 0) FROM slaphappy")
            schema.refuse_newer(version, place)
            for statement in schema.upgrade(version, postgres=True):
                await db.execute(statement)

    async def _read_clock(self) -> tuple[float, float, float]:
        asked = self._clock.local()
        [(shared,)] = await self._appending.run(f"SELECT {CLOCK}")
        return asked, shared, self._clock.local()

    def now(self) -> float:
        return self._clock.now()

    def append(self, room: str, seq: int, entry: bytes) -> asyncio.Future[None]:
        return self._appends.add((room, seq, checksum(room, seq, entry), entry))

    async def _commit(self, rows: list[Row]) -> Collection[int]:
        conflicts = set()
        for indexes in _rounds(rows):
            columns = zip(*(rows[index] for index in indexes), strict=True)
            try:
                stored = await self._appending.run(APPEND, *columns, self.now(), self._peers.name)
            except Unavailable as error:
                _raise_damage(error)
                if isinstance(error.__cause__, asyncpg.DiskFullError):
                    self._full_until = self.now() + FULL_FOR_MS
                raise
            won = {room for room, _ in stored}
            for index in indexes:
                room, seq, _, _ = rows[index]
                if room in won:
                    self._peers.appended(room, seq)
                else:
                    conflicts.add(index)
        return conflicts

    async def entries(self, room: str, after: int = 0, limit: int = 5000) -> list[tuple[int, bytes]]:
        if not is_key(room):
            return []
        rows = await self._run(ENTRIES, room, after, after + limit)
        if rows and rows[0][0] == 0:
            return sound_entries(room, after, min(rows[0][1], after + limit), rows[1:])
        return sound_entries(room, after, 0, rows)

    async def save_snapshot(self, room: str, snapshot: Snapshot) -> None:
        await self._run(SAVE_SNAPSHOT, *self._snapshot_row(room, snapshot))

    async def _forget(self, rooms: list[str], idle_since: float) -> list[str]:
        async with self._asking.connection() as db, db.transaction():
            gone = [row["room"] for row in await db.fetch(FORGET, rooms, idle_since)]
            await db.execute("DELETE FROM entries WHERE room = ANY($1::text[])", gone)
            await db.execute("DELETE FROM snapshots WHERE room = ANY($1::text[])", gone)
        return gone

    async def _can_write(self) -> bool:
        try:
            await self._run("UPDATE slaphappy SET version = version")
        except (Unavailable, Damaged):
            return False
        return self.now() >= self._full_until

    async def watch(self, room: str, watcher: Watcher) -> None:
        await self._peers.watch(room, watcher)

    def unwatch(self, room: str) -> None:
        self._peers.unwatch(room)

    def tell(self, room: str, note: bytes) -> None:
        self._peers.tell(room, note)

    def post_roster(self, room: str, roster: bytes) -> None:
        self._peers.post_roster(room, roster)

    async def close(self) -> None:
        await self._appends.close()
        await self._peers.close()
        self._appending.close()
        self._asking.close()

    async def _run(self, sql: str, *values: object) -> Rows:
        try:
            return await self._asking.run(sql, *values)
        except Unavailable as error:
            _raise_damage(error)
            raise
