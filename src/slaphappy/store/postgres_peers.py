"""What servers that share a database tell each other: that a log grew, who is connected, and notes.

A server that watches a room has a row in `rosters`, and listens on a channel of its own name. So a
notification goes only to the room's other servers, and a room on one server causes none. Notifications
can be lost, so logs and rosters are polled too.
"""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from slaphappy.store.base import Unavailable, Watcher
from slaphappy.store.postgres_link import Connection, Link
from slaphappy.store.shared_clock import SharedClock

log = logging.getLogger(__name__)
T = TypeVar("T")

BEAT_S = 0.5
EXPIRY_S = 2.5
# PostgreSQL's limit is 8,000 bytes.
LONGEST_PAYLOAD = 7900

CLOCK = "extract(epoch FROM clock_timestamp())::float8 * 1000"
BEAT = f"UPDATE servers SET seen = clock_timestamp() WHERE server = $1 RETURNING {CLOCK}"
ENROL = """
    WITH swept AS (DELETE FROM servers WHERE seen < clock_timestamp() - interval '1 minute' AND server <> $1)
    INSERT INTO servers VALUES ($1, clock_timestamp()) ON CONFLICT DO NOTHING"""
# A payload is "KIND NUMBER ROOM", then a line break and any note. An append sends the kind `grew`.
POST = """
    WITH posted AS (
        INSERT INTO rosters
        SELECT room, $1, roster FROM unnest($2::text[], $3::bytea[]) AS mine (room, roster)
        ON CONFLICT (room, server) DO UPDATE SET roster = excluded.roster
    ), withdrawn AS (DELETE FROM rosters WHERE server = $1 AND room = ANY($4::text[]))
    SELECT pg_notify(server, 'roster 0 ' || room) FROM rosters WHERE room = ANY($2 || $4) AND server <> $1"""
TELL = """
    SELECT pg_notify(server, payload)
    FROM unnest($2::text[], $3::text[]) WITH ORDINALITY AS note (room, payload, place)
    JOIN rosters USING (room) WHERE server <> $1 ORDER BY place"""
# The row with no room says that the database still knows this server.
ROSTERS = """
    SELECT room, server, roster FROM rosters JOIN servers USING (server)
    WHERE room = ANY($2::text[]) AND server <> $1 AND roster <> ''
        AND seen > clock_timestamp() - make_interval(secs => $3)
    UNION ALL SELECT NULL, server, NULL FROM servers WHERE server = $1"""
GROWN = """
    SELECT room, head FROM unnest($1::text[], $2::bigint[]) AS known (room, seq) JOIN rooms USING (room)
    WHERE head > seq"""


@dataclass(slots=True)
class Watch:
    watcher: Watcher
    head: int = 0
    # By server. None until the watcher has first been told.
    rosters: dict[str, bytes] | None = None


async def _without_flush(connection: Connection) -> None:
    await connection.execute("SET synchronous_commit = off")


class Peers:
    def __init__(self, address: str, clock: SharedClock) -> None:
        self.name = f"slaphappy_{secrets.token_hex(8)}"
        self._clock = clock
        # A connection each, so that a note never waits behind a poll.
        self._listening = Link(address, prepare=self._listen)
        self._polling = Link(address, prepare=_without_flush)
        self._telling = Link(address, prepare=_without_flush)
        self._watches: dict[str, Watch] = {}
        self._posted: dict[str, bytes] = {}
        self._to_post: set[str] = set()
        self._to_read: set[str] = set()
        self._syncs: list[asyncio.Future[None]] = []
        self._sync_due = asyncio.Event()
        self._notes: list[tuple[str, str]] = []
        self._notes_due = asyncio.Event()
        self._notes_sent = 0
        self._last_beat = clock.local()
        self._doubt_until = 0.0
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self._listening.run(ENROL, self.name)
        # The first note should not wait for a connection.
        await self._telling.run(TELL, self.name, [], [])
        jobs = (self._keep_beating(), self._keep_in_sync(), self._keep_telling())
        self._tasks = [asyncio.create_task(job) for job in jobs]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._settle(self._syncs, Unavailable("the store is closed"))
        if self._tasks:
            self._tasks = []
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(1):
                    await self._polling.run(POST, self.name, [], [], list(self._posted))
                    await self._polling.run("DELETE FROM servers WHERE server = $1", self.name)
        for link in (self._listening, self._polling, self._telling):
            link.close()

    async def watch(self, room: str, watcher: Watcher) -> None:
        if not self._tasks:
            raise Unavailable("the store is closed")
        watch = self._watches[room] = Watch(watcher)
        self._to_read.add(room)
        self.post_roster(room, self._posted.get(room, b""))
        self._syncs.append(synced := asyncio.get_running_loop().create_future())
        self._sync_due.set()
        try:
            await synced
        except BaseException:
            if self._watches.get(room) is watch:
                self.unwatch(room)
            raise

    def unwatch(self, room: str) -> None:
        self._watches.pop(room, None)
        self._posted.pop(room, None)
        self._to_post.add(room)
        self._sync_due.set()

    def post_roster(self, room: str, roster: bytes) -> None:
        if self._posted.get(room) != roster:
            self._posted[room] = roster
            self._to_post.add(room)
            self._sync_due.set()

    def tell(self, room: str, note: bytes) -> None:
        # Numbered, as PostgreSQL merges equal notifications.
        self._notes_sent += 1
        payload = f"note {self._notes_sent} {room}\n{note.decode()}"
        if len(payload.encode()) > LONGEST_PAYLOAD or "\0" in payload:
            log.warning("A note for room %s does not fit a notification, and was dropped.", room)
            return
        self._notes.append((room, payload))
        self._notes_due.set()

    def appended(self, room: str, seq: int) -> None:
        if watch := self._watches.get(room):
            watch.head = max(watch.head, seq)

    async def _listen(self, connection: Connection) -> None:
        await _without_flush(connection)
        await connection.add_listener(self.name, self._notified)

    def _notified(self, connection: object, pid: int, channel: str, payload: object) -> None:
        heading, _, note = str(payload).partition("\n")
        kind, number, room = heading.split(" ", 2)
        if (watch := self._watches.get(room)) is None:
            return
        if kind == "grew":
            self._grew(room, int(number))
        elif kind == "note":
            _call(watch.watcher.note_came, note.encode())
        else:
            self._to_read.add(room)
            self._sync_due.set()

    def _grew(self, room: str, seq: int) -> None:
        if watch := self._watches.get(room):
            watch.head = max(watch.head, seq)
            _call(watch.watcher.log_grew, seq)

    async def _keep_beating(self) -> None:
        away = False
        while True:
            try:
                await self._beat()
            except Unavailable as error:
                if not away:
                    log.warning("The database is away: %s", error)
                away = True
            else:
                if away:
                    log.warning("The database is back.")
                away = False
            await asyncio.sleep(BEAT_S / 5 if away else BEAT_S)

    async def _beat(self) -> None:
        asked = self._clock.local()
        rows = await self._listening.run(BEAT, self.name)
        answered = self._clock.local()
        if rows:
            self._clock.correct(asked, rows[0][0], answered)
        else:
            # A database that crashed comes back with no servers and no rosters.
            await self._listening.run(ENROL, self.name)
            self._to_post.update(self._posted)
            self._sync_due.set()
        if not rows or self._out_of_touch():
            self._doubt_until = answered + EXPIRY_S * 1000
        self._last_beat = answered

    def _out_of_touch(self) -> bool:
        return self._clock.local() - self._last_beat > 3 * BEAT_S * 1000

    async def _keep_in_sync(self) -> None:
        loop = asyncio.get_running_loop()
        poll_at = loop.time() + BEAT_S
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(poll_at):
                    await self._sync_due.wait()
            self._sync_due.clear()
            waiting = self._syncs[:]
            to_post, self._to_post = self._to_post, set()
            to_read, self._to_read = self._to_read, set()
            if polling := loop.time() >= poll_at - 0.01:
                poll_at = loop.time() + BEAT_S
                to_read = set(self._watches)
            try:
                await self._post(to_post)
                await self._read_rosters(to_read)
                if polling:
                    await self._read_heads()
            except Unavailable as error:
                self._to_post |= to_post
                self._settle(waiting, error)
            else:
                self._settle(waiting, None)
            del self._syncs[: len(waiting)]

    @staticmethod
    def _settle(waiting: list[asyncio.Future[None]], error: Unavailable | None) -> None:
        for synced in waiting:
            if synced.done():
                continue
            if error:
                synced.set_exception(error)
            else:
                synced.set_result(None)

    async def _post(self, rooms: set[str]) -> None:
        if rooms:
            mine = {room: self._posted[room] for room in rooms if room in self._posted}
            await self._polling.run(POST, self.name, [*mine], [*mine.values()], [*rooms.difference(mine)])

    async def _read_rosters(self, rooms: set[str]) -> None:
        watches = {room: self._watches[room] for room in rooms if room in self._watches}
        if not watches:
            return
        found: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        enrolled = False
        for room, server, roster in await self._polling.run(ROSTERS, self.name, list(watches), EXPIRY_S):
            if room is None:
                enrolled = True
            else:
                found[room][server] = roster
        # After an outage the others need time to report again, and their players have not gone anywhere.
        in_doubt = not enrolled or self._out_of_touch() or self._clock.local() < self._doubt_until
        for room, watch in watches.items():
            rosters = (watch.rosters or {}) | found[room] if in_doubt else found[room]
            if rosters != watch.rosters and self._watches.get(room) is watch:
                watch.rosters = rosters
                _call(watch.watcher.rosters_changed, [rosters[server] for server in sorted(rosters)])

    async def _read_heads(self) -> None:
        if self._watches:
            heads = [watch.head for watch in self._watches.values()]
            for room, head in await self._polling.run(GROWN, list(self._watches), heads):
                self._grew(room, head)

    async def _keep_telling(self) -> None:
        while True:
            await self._notes_due.wait()
            self._notes_due.clear()
            notes, self._notes = self._notes, []
            with suppress(Unavailable):
                await self._telling.run(TELL, self.name, *zip(*notes, strict=True))


def _call(callback: Callable[[T], None], value: T) -> None:
    try:
        callback(value)
    except Exception:
        # One room's fault must not stop the news for the others.
        log.exception("A room failed on news from another server.")
