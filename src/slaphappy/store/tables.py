"""The part of a store that is the same SQL on both databases."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from math import inf
from typing import Any

from slaphappy.store.base import Damaged, SavedDeck, Snapshot, Unavailable
from slaphappy.store.checksums import checksum, is_sound

log = logging.getLogger(__name__)

Rows = Sequence[Sequence[Any]]
# Moves wait behind a deletion, so it goes in small steps.
FORGET_AT_ONCE = 20


def is_key(text: str) -> bool:
    """Keys come from addresses that anyone can type, and a database refuses NULs and lone surrogates."""
    return text.isprintable()


async def _digest(data: bytes) -> str:
    # Hashing lets go of the interpreter lock, and a large deck takes tens of milliseconds.
    return (await asyncio.to_thread(sha256, data)).hexdigest()


class Tables(ABC):
    _probe: asyncio.Task[bool] | None = None

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    async def _run(self, sql: str, *values: object) -> Rows:
        """Run one statement, whose values are written $1, $2 and so on, and commit it."""

    @abstractmethod
    async def _can_write(self) -> bool: ...

    @abstractmethod
    async def _forget(self, rooms: list[str], idle_since: float) -> list[str]:
        """Delete those of the rooms that are still idle."""

    def _dated(self, moment: float) -> float:
        """A time on the store's clock, as a date that means the same after a restart."""
        return moment

    async def healthy(self) -> bool:
        # In an outage every room asks, so those that ask together share one write.
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._can_write())
        return await asyncio.shield(self._probe)

    async def _find(self, sql: str, key: str) -> Sequence[Any] | None:
        rows = await self._run(sql, key) if is_key(key) else []
        return rows[0] if rows else None

    async def count_rooms(self) -> int:
        return int((await self._run("SELECT count(*) FROM rooms"))[0][0])

    async def rooms_due(self, idle_since: float) -> list[str]:
        due = "SELECT room FROM rooms WHERE touched < $1 AND NOT kept AND NOT lasting"
        return [room for (room,) in await self._run(due, self._dated(idle_since))]

    async def make_lasting(self, room: str) -> None:
        await self._run("UPDATE rooms SET lasting = TRUE WHERE room = $1", room)

    async def delete_room(self, room: str) -> None:
        # Forgetting passes over a room that is being appended to, so it may take another try.
        while await self._find("SELECT room FROM rooms WHERE room = $1", room):
            await self._run("UPDATE rooms SET kept = FALSE WHERE room = $1", room)
            await self._forget([room], inf)

    async def forget_rooms(self, idle_since: float, lasting_since: float = inf) -> list[str]:
        idle_since = self._dated(idle_since)
        idle = await self._run(
            "SELECT room FROM rooms WHERE touched < $1 AND NOT kept AND (touched < $2 OR NOT lasting)",
            idle_since,
            self._dated(lasting_since),
        )
        forgotten = []
        for start in range(0, len(idle), FORGET_AT_ONCE):
            forgotten += await self._forget(
                [room for (room,) in idle[start : start + FORGET_AT_ONCE]], idle_since
            )
        return forgotten

    async def keep(self, room: str) -> None:
        await self._run("UPDATE rooms SET kept = TRUE WHERE room = $1", room)

    async def snapshot(self, room: str) -> Snapshot | None:
        with suppress(Damaged):
            row = await self._find("SELECT seq, checksum, data FROM snapshots WHERE room = $1", room)
            if row is None:
                return None
            if is_sound(room, *row):
                return Snapshot(row[0], row[2])
        log.warning("The snapshot of room %s is damaged, so its log is read instead.", room)
        # Its number may be damaged too, and would then keep every later snapshot out.
        with suppress(Unavailable, Damaged):
            await self._run("DELETE FROM snapshots WHERE room = $1", room)
        return None

    @staticmethod
    def _snapshot_row(room: str, snapshot: Snapshot) -> tuple[str, int, int, bytes]:
        return room, snapshot.seq, checksum(room, *snapshot), snapshot.data

    async def put_cards(self, data: bytes) -> str:
        digest = await _digest(data)
        # Writing the contents again mends a damaged copy.
        await self._run(
            """INSERT INTO cards VALUES ($1, $2, $3)
               ON CONFLICT (digest) DO UPDATE SET used = excluded.used, data = excluded.data""",
            digest,
            self._dated(self.now()),
            data,
        )
        return digest

    async def cards(self, digest: str) -> bytes | None:
        with suppress(Damaged):
            row = await self._find("SELECT data FROM cards WHERE digest = $1", digest)
            if row is None:
                return None
            data = row[0]
            if isinstance(data, bytes) and await _digest(data) == digest:
                # A full disk is no reason not to read.
                with suppress(Unavailable, Damaged):
                    await self._run(
                        "UPDATE cards SET used = $2 WHERE digest = $1", digest, self._dated(self.now())
                    )
                return data
        log.error("The stored deck %s is damaged.", digest)
        return None

    async def forget_cards(self, unused_since: float) -> None:
        await self._run(
            "DELETE FROM cards WHERE used < $1 AND digest NOT IN (SELECT digest FROM decks)",
            self._dated(unused_since),
        )

    async def save_deck(self, deck: SavedDeck) -> None:
        await self._run(
            """INSERT INTO decks VALUES ($1, $2, $3)
               ON CONFLICT (id) DO UPDATE SET owner = excluded.owner, digest = excluded.digest""",
            *deck,
        )

    async def deck(self, deck_id: str) -> SavedDeck | None:
        row = await self._find("SELECT id, owner, digest FROM decks WHERE id = $1", deck_id)
        return SavedDeck(*row) if row else None

    async def delete_deck(self, deck_id: str) -> None:
        await self._find("DELETE FROM decks WHERE id = $1", deck_id)

    async def deck_usage(self) -> tuple[int, int]:
        [(decks, size)] = await self._run(
            "SELECT (SELECT count(*) FROM decks), (SELECT coalesce(sum(length(data)), 0) FROM cards)"
        )
        return decks, size
