"""`make bench-postgres`: a move's cost with one server and with two, and a million players on paper."""

import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import ceil
from statistics import median
from typing import NamedTuple

from benchmarks.kit import flat_out, machine, page, wire
from benchmarks.load import evening
from harness.cluster import Cluster
from harness.server import FLAT_OUT, ServerProcess
from slaphappy.room.timing import Timing
from slaphappy.server.rooms.runner import SNAPSHOT_EVERY

ROOMS, REPEATS, FLIPS = (40, 3, 20) if machine.QUICK else (200, 5, 20)
PACED_ROOMS, PACED_SECONDS = (200, 5) if machine.QUICK else (500, 30)
PLAYERS, MILLION = 4, 1_000_000
# The estimate leaves each core this busy, to keep the waits short.
BUSY = 0.5


class Layout(NamedTuple):
    title: str
    servers: int
    # Whether each room has screens on both servers.
    split: bool = False


LAYOUTS = {
    "one_server": Layout("One server", 1),
    "two_routed": Layout("Two servers, each room on one", 2),
    "two_split": Layout("Two servers, every room on both", 2, split=True),
}


class Cost(NamedTuple):
    """CPU per move, in microseconds."""

    servers: float
    database: float


@contextmanager
def servers_on(database: str, count: int, timing: Timing) -> Iterator[list[ServerProcess]]:
    with ExitStack() as stack:
        folders = [stack.enter_context(machine.folder_on_disk()) for _ in range(count)]
        yield [stack.enter_context(machine.pinned(ServerProcess(data, database, timing))) for data in folders]


def database_cpu(cluster: Cluster) -> float:
    return machine.cpu_seconds(*(process.pid for process in cluster.processes()))


async def cost_of_a_move(cluster: Cluster, servers: list[ServerProcess], split: bool) -> Cost:
    ports, pids = [server.port for server in servers], [server.process.pid for server in servers]
    routes = [ports if split else [ports[room % len(ports)]] for room in range(ROOMS)]
    tables = await flat_out.open_tables(routes)
    # Out of step, the rooms give each repeat its share of snapshots.
    await flat_out.play(tables, SNAPSHOT_EVERY // 2, spread=SNAPSHOT_EVERY)
    costs = []
    for _ in range(REPEATS):
        before = database_cpu(cluster)
        server_us = await flat_out.cpu_us_per_move(tables, FLIPS, *pids)
        costs.append(Cost(server_us, (database_cpu(cluster) - before) / (FLIPS * ROOMS) * 1e6))
    for table in tables:
        table.close()
    return Cost(*map(median, zip(*costs, strict=True)))


def at_real_pace(cluster: Cluster) -> evening.Evening:
    """Its gauges are the database's CPU seconds, its entries, and the bytes of their table and index."""
    database = cluster.new_database()

    def ask(sql: str) -> float:
        command = [str(cluster.programs / "psql"), "-AtXc", sql, database]
        return float(subprocess.run(command, check=True, capture_output=True).stdout)

    with servers_on(database, 1, evening.TIMING) as (server,):
        gauges = (
            lambda: database_cpu(cluster),
            lambda: ask("SELECT sum(head) FROM rooms"),
            lambda: ask("SELECT pg_total_relation_size('entries')"),
        )
        return wire.run(evening.measure(server, PACED_ROOMS, PACED_SECONDS, *gauges))


def on_paper(paced: evening.Evening) -> dict[str, int]:
    """What was measured, times the number of rooms. Nothing this large was run."""
    rooms = MILLION / PLAYERS
    database_cores, entries, stored = (rise / paced.seconds * rooms / paced.rooms for rise in paced.gauges)
    return {
        "server_cores": ceil(paced.server_cores * rooms / paced.rooms / BUSY),
        "room_memory_gb": ceil(paced.kb_per_room * rooms / 1e6),
        "entries_per_second": int(round(entries, -3)),
        "database_cores": ceil(database_cores / BUSY),
        "stored_gb_per_hour": round(stored * 3600 / 1e9),
    }


def main() -> None:
    to_docs, hardware = page.wants_docs(__doc__), machine.describe()
    if machine.allow_sockets(sockets := PACED_ROOMS * PLAYERS) < sockets:
        raise SystemExit(f"This needs {sockets:,} open files. Raise the limit with ulimit -n.")
    costs = {}
    with machine.on_core(machine.LOAD_CORE), Cluster() as cluster:
        for key, layout in LAYOUTS.items():
            with servers_on(cluster.new_database(), layout.servers, FLAT_OUT) as servers:
                costs[key] = wire.run(cost_of_a_move(cluster, servers, layout.split))
        paced = at_real_pace(cluster)
    estimate = on_paper(paced)
    measured = page.table(
        ["CPU per move, µs", "Servers", "PostgreSQL", "In all"],
        *([LAYOUTS[key].title, *(f"{us:.0f}" for us in (*cost, sum(cost)))] for key, cost in costs.items()),
    )
    basis = (
        f"At a real pace, {paced.rooms} rooms took {paced.server_cores:.0%} of a core in the server and "
        f"{paced.gauges[0] / paced.seconds:.0%} in PostgreSQL, with {paced.tally.wrong_verdicts} wrong "
        f"verdicts in {paced.tally.verdicts:,}. {hardware}"
    )
    needs = page.table(
        ["A million players at once: ON PAPER, never run", "Estimate"],
        [f"Server processes, each on a core that is {BUSY:.0%} busy", f"{estimate['server_cores']:,}"],
        ["Memory for the rooms, GB", f"{estimate['room_memory_gb']:,}"],
        ["Entries stored a second", f"{estimate['entries_per_second']:,}"],
        [f"PostgreSQL cores, {BUSY:.0%} busy", f"{estimate['database_cores']:,}"],
        ["Log written in an hour, GB", f"{estimate['stored_gb_per_hour']:,}"],
    )
    figures = {
        "two_routed_vs_one": round(sum(costs["two_routed"]) / sum(costs["one_server"]), 2),
        "two_split_vs_one": round(sum(costs["two_split"]) / sum(costs["one_server"]), 2),
        "cpu_us_per_move": {
            key: {"servers": round(cost.servers), "database": round(cost.database)}
            for key, cost in costs.items()
        },
        "million_players_on_paper": estimate,
    }
    page.report("postgres", [measured, basis, needs], figures, to_docs)


if __name__ == "__main__":
    main()
