"""One run: tables play, servers are killed, the games are played out, and the store is audited."""

import asyncio
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from benchmarks.crash.audit import audit, control
from benchmarks.crash.table import Table
from harness.cluster import Cluster, free_port
from harness.logs import read_log
from harness.server import ServerProcess
from harness.tables import new_session
from slaphappy.games import GAMES
from slaphappy.room.timing import Timing
from slaphappy.store import open_store

# Brisk, so that a kill finds moves in flight. The waits that follow a break are the real ones.
TIMING = Timing(normal=30, lead_margin=5, longest_lead=10, opening=0, rest=50, thinking=0.02)
DATABASE_RESTART_EVERY = 5
# This share of kills comes while the tables are still recovering from the one before.
HASTY = 0.25
STALL_SECONDS = 30
FINISH_SECONDS = 120


class Trial:
    """One server on SQLite, or with a cluster, two on PostgreSQL."""

    def __init__(self, data: Path, cluster: Cluster | None, rng: Random) -> None:
        self._data, self._cluster, self._rng = data, cluster, rng
        self._database = cluster.new_database() if cluster else None
        self._servers = [ServerProcess(data, self._database, TIMING) for _ in range(2 if cluster else 1)]
        self._tables: list[Table] = []
        self.counts: Counter[str] = Counter()
        # By what was interrupted and by game.
        self.resume_seconds: defaultdict[tuple[str, str], list[float]] = defaultdict(list)

    async def run(self, kills: int, tables: int) -> None:
        try:
            for server in self._servers:
                # Not one that an outgoing connection might take while the server is down.
                server.port = free_port()
                await asyncio.to_thread(server.start)
            await self._play(kills, tables)
        finally:
            for server in self._servers:
                if hasattr(server, "process"):
                    server.kill()
        await self._audit()

    async def _play(self, kills: int, tables: int) -> None:
        urls = [server.url for server in self._servers]
        async with new_session() as http:
            self._tables = [
                Table(http, urls, game, split, Random(self._rng.random()))
                for _ in range(tables // 4)
                for game in GAMES
                for split in (False, True)
            ]
            playing = [asyncio.create_task(table.run()) for table in self._tables]
            await asyncio.sleep(1)
            for number in range(1, kills + 1):
                await self._kill_server()
                await self._let_play(may_hurry=number < kills and number % DATABASE_RESTART_EVERY != 2)
                if self._cluster and number % DATABASE_RESTART_EVERY == 2:
                    await self._restart_database(self._cluster)
                    await self._let_play(may_hurry=False)
                if number % 20 == 0:
                    print(f"  {number} of {kills} kills", file=sys.stderr)
            for table in self._tables:
                table.last_game = True
            await asyncio.wait(playing, timeout=FINISH_SECONDS)
            for task in playing:
                task.cancel()
            for outcome in await asyncio.gather(*playing, return_exceptions=True):
                if outcome is not None:
                    print(f"  a table did not finish: {outcome!r}", file=sys.stderr)
                    self.counts["stalls"] += 1

    async def _kill_server(self) -> None:
        server = self._rng.choice(self._servers)
        server.process.kill()
        self.counts["kills"] += 1
        self._interrupt("failover" if self._cluster else "restart", server.url)
        await asyncio.to_thread(server.process.wait)
        await asyncio.to_thread(server.start)

    async def _restart_database(self, cluster: Cluster) -> None:
        orderly = self.counts["database_restarts"] % 3 == 2
        await asyncio.to_thread(cluster.stop if orderly else cluster.kill)
        await asyncio.to_thread(cluster.start)
        self.counts["database_restarts"] += 1
        self._interrupt("database", None)

    def _interrupt(self, what: str, url: str | None) -> None:
        for table in self._tables:
            table.interrupt(url, self.resume_seconds[what, table.game])

    async def _let_play(self, may_hurry: bool) -> None:
        if not may_hurry or self._rng.random() > HASTY:
            give_up = time.monotonic() + STALL_SECONDS
            while waiting := sum(table.is_interrupted for table in self._tables):
                if time.monotonic() > give_up:
                    self.counts["stalls"] += waiting
                    break
                await asyncio.sleep(0.02)
        await asyncio.sleep(self._rng.uniform(0, 0.8))

    async def _audit(self) -> None:
        store = await open_store(self._data, self._database)
        try:
            for table in self._tables:
                for number, (code, told) in enumerate(table.told.items()):
                    log = await read_log(store, code)
                    found = audit(told, log, TIMING)
                    self.counts.update(found)
                    if found["lost"] or found["doubled"] or found["finished"] < found["games"]:
                        print(f"  room {code}, {table.game}: {dict(found)}", file=sys.stderr)
                    if number == 0 and found["finished"]:
                        self.counts.update(control(told, log, TIMING))
        finally:
            await store.close()
