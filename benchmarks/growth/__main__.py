"""`make bench-growth`: what a move, a room and a restart cost as rooms, games and crowds grow."""

import gc
import time
import tracemalloc
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.harness import flat_out, machine, page, wire
from benchmarks.harness.chart import Series, bar_chart
from benchmarks.harness.server import FLAT_OUT, ServerProcess, pinned
from slaphappy.server import loading
from slaphappy.server.runner import SNAPSHOT_EVERY
from slaphappy.store import open_store


class Case(NamedTuple):
    title: str
    rooms: int
    # The length of each game when its room is weighed and brought back.
    flips: int
    people: int = 4


ROOMS, FLIPS = (16, 220) if machine.QUICK else (100, 250)
CASES = {
    "base": Case("Base", ROOMS, FLIPS),
    "rooms_x10": Case("10 × the rooms", ROOMS * 10, FLIPS),
    "length_x10": Case("10 × the game", ROOMS, FLIPS * 10),
    "crowd": Case("10 players, 100 spectators", ROOMS // 8, FLIPS, people=110),
}
# The cost of a move is taken over each game's last flips.
TIMED_FLIPS = 100
BROUGHT_BACK = 100
HEADINGS = ("CPU per move, µs", "A room's state, kB", "Resident per room, kB", "Bringing a room back, ms")


class Costs(NamedTuple):
    cpu_us_per_move: float
    # The room itself, and its share of all that the server has taken since it started.
    state_kb: float
    resident_kb_per_room: float
    restore_ms: float
    # The rooms whose game ended early, and began again.
    restarted: int


async def measure(server: ServerProcess, data: Path, case: Case) -> Costs:
    pid = server.process.pid
    empty_kb = machine.resident_kb(pid)
    tables = await flat_out.open_tables([[server.port]] * case.rooms, case.people)
    # Out of step, the rooms are at every distance from their last snapshot, as real ones are.
    await flat_out.play(tables, case.flips - TIMED_FLIPS, spread=SNAPSHOT_EVERY)
    cpu_us = await flat_out.cpu_us_per_move(tables, TIMED_FLIPS, pid)
    kb_per_room = (machine.resident_kb(pid) - empty_kb) / case.rooms

    server.kill()
    for table in tables:
        table.close()
    with machine.on_core(machine.SERVER_CORE):
        server.start()
    some = tables[:: max(1, case.rooms // BROUGHT_BACK)]
    waits = [await bring_back(server, table) for table in some]
    server.stop()
    state_kb = await weigh(data, [table.booking.code for table in some])
    return Costs(cpu_us, state_kb, kb_per_room, median(waits), sum(table.games > 1 for table in tables))


async def weigh(data: Path, codes: list[str]) -> float:
    """The kilobytes that one of these rooms' states takes, loaded into this process."""
    store = await open_store(data, None)
    try:
        # The first load fills caches that all rooms share.
        await loading.load(store, codes[0])
        gc.collect()
        tracemalloc.start()
        rooms = [await loading.load(store, code) for code in codes]
        # This also empties the lists of freed objects that Python keeps for reuse.
        gc.collect()
        return tracemalloc.get_traced_memory()[0] / len(rooms) / 1000
    finally:
        tracemalloc.stop()
        await store.close()


async def bring_back(server: ServerProcess, table: flat_out.Table) -> float:
    """Milliseconds from a phone's connecting to its first view, which must hold all that it had seen."""
    screen, started = flat_out.Screen(flat_out.Table(table.booking)), time.perf_counter()
    await screen.connect(server.port, table.booking.code, table.booking.tokens[0])
    took = time.perf_counter() - started
    screen.close()
    if screen.seq < table.screens[0].seq:
        raise SystemExit(f"Room {table.booking.code} came back without all of its moves.")
    return took * 1000


def costs_of(case: Case) -> Costs:
    with (
        machine.folder_on_disk() as data,
        pinned(ServerProcess(data, timing=FLAT_OUT)) as server,
        machine.on_core(machine.LOAD_CORE),
    ):
        return wire.run(measure(server, data, case))


def main() -> None:
    to_docs, hardware = page.wants_docs(__doc__), machine.describe()
    sockets = max(case.rooms * case.people for case in CASES.values())
    if machine.allow_sockets(sockets) < sockets:
        raise SystemExit(f"This needs {sockets:,} open files. Raise the limit with ulimit -n.")
    costs = {key: costs_of(case) for key, case in CASES.items()}
    measures = Costs._fields[: len(HEADINGS)]
    ratios = {
        key: {name: round(getattr(each, name) / getattr(costs["base"], name), 2) for name in measures}
        for key, each in costs.items()
        if key != "base"
    }
    measured = page.table(
        ["", "Rooms", "Flips a game", *HEADINGS],
        *(
            [
                case.title,
                *(f"{n:,.0f}" for n in (case.rooms, case.flips, *each[:3])),
                f"{each.restore_ms:.1f}",
            ]
            for case, each in zip(CASES.values(), costs.values(), strict=True)
        ),
    )
    if to_docs:
        series = [Series(CASES[key].title, list(ratios[key].values())) for key in ("rooms_x10", "length_x10")]
        groups = [heading.split(",")[0] for heading in HEADINGS]
        chart = bar_chart("Costs, as multiples of the base case", groups, series, "{:.2f}", (1, "no growth"))
        page.save_chart("speed-growth", chart)
    restarted = sum(each.restarted for each in costs.values())
    figures = {
        **ratios,
        "base": {name: round(getattr(costs["base"], name), 1) for name in measures},
        "games_that_ended_early": restarted,
    }
    page.report("growth", [measured, f"Games that ended early: {restarted}. {hardware}"], figures, to_docs)


if __name__ == "__main__":
    main()
