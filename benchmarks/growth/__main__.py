"""`make bench-growth`: what a move, a room and a restart cost as rooms, games and crowds grow."""

import gc
import time
import tracemalloc
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.kit import flat_out, machine, page, wire
from benchmarks.kit.chart import Series, bar_chart
from harness.server import FLAT_OUT, ServerProcess
from slaphappy.server.rooms import loading
from slaphappy.server.rooms.runner import SNAPSHOT_EVERY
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
TIMED_FLIPS, TURNS = 100, 10
BROUGHT_BACK = 100
HEADINGS = (
    "CPU per entry, µs",
    "CPU per flip, µs",
    "A room's state, kB",
    "Resident per room, kB",
    "Bringing a room back, ms",
)


class Costs(NamedTuple):
    # An entry is one commit: a flip, a slap or a verdict. A flip's cost includes the slaps that it draws.
    cpu_us_per_entry: float
    cpu_us_per_flip: float
    # The room itself, and its share of all that the server has taken since it started.
    state_kb: float
    resident_kb_per_room: float
    restore_ms: float
    # The rooms whose game ended early, and began again.
    restarted: int


class Trial:
    """One case, on a server of its own."""

    def __init__(self, case: Case, data: Path, server: ServerProcess) -> None:
        self.case, self.data, self.server = case, data, server
        self.empty_kb = machine.resident_kb(server.process.pid)
        self.tables: list[flat_out.Table] = []
        self.waits_ms: list[float] = []

    async def warm_up(self) -> None:
        self.tables = await flat_out.open_tables([[self.server.port]] * self.case.rooms, self.case.people)
        # Out of step, the rooms are at every distance from their last snapshot, as real ones are.
        await flat_out.play(self.tables, self.case.flips - TIMED_FLIPS, spread=SNAPSHOT_EVERY)

    def restart(self) -> None:
        self.server.kill()
        for table in self.tables:
            table.close()
        with machine.on_core(machine.SERVER_CORE):
            self.server.start()

    @property
    def sample(self) -> list[flat_out.Table]:
        return self.tables[:: max(1, self.case.rooms // BROUGHT_BACK)]

    def meters(self) -> tuple[float, int]:
        """The server's CPU in microseconds, and the entries that it has stored."""
        entries = sum(table.screens[0].seq for table in self.tables)
        return machine.cpu_seconds(self.server.process.pid) * 1e6, entries


async def cpu_us_per_entry_and_flip(trials: list[Trial]) -> list[tuple[float, float]]:
    before = [trial.meters() for trial in trials]
    for _ in range(TURNS):
        for trial in trials:
            await flat_out.play(trial.tables, TIMED_FLIPS // TURNS)
    costs = []
    for trial, was in zip(trials, before, strict=True):
        us, entries = (now - then for now, then in zip(trial.meters(), was, strict=True))
        costs.append((us / entries, us / (TIMED_FLIPS * trial.case.rooms)))
    return costs


async def measure(trials: list[Trial]) -> list[Costs]:
    """The cases take turns at whatever is timed, so that a machine whose speed drifts treats them alike."""
    for trial in trials:
        await trial.warm_up()
    cpu_us = await cpu_us_per_entry_and_flip(trials)
    resident_kb = [machine.resident_kb(trial.server.process.pid) - trial.empty_kb for trial in trials]
    for trial in trials:
        trial.restart()
    for turn in range(BROUGHT_BACK):
        for trial in trials:
            for table in trial.sample[turn::BROUGHT_BACK]:
                trial.waits_ms.append(await bring_back(trial.server, table))
    costs = []
    for trial, us, kb in zip(trials, cpu_us, resident_kb, strict=True):
        trial.server.stop()
        state_kb = await weigh(trial.data, [table.booking.code for table in trial.sample])
        restarted = sum(table.games > 1 for table in trial.tables)
        costs.append(Costs(*us, state_kb, kb / trial.case.rooms, median(trial.waits_ms), restarted))
    return costs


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


def costs_of_all() -> dict[str, Costs]:
    with ExitStack() as stack:
        trials = []
        for case in CASES.values():
            data = stack.enter_context(machine.folder_on_disk())
            server = stack.enter_context(machine.pinned(ServerProcess(data, timing=FLAT_OUT)))
            trials.append(Trial(case, data, server))
        with machine.on_core(machine.LOAD_CORE):
            return dict(zip(CASES, wire.run(measure(trials), seconds=1200), strict=True))


def main() -> None:
    to_docs, hardware = page.wants_docs(__doc__), machine.describe()
    sockets = sum(case.rooms * case.people for case in CASES.values())
    if machine.allow_sockets(sockets) < sockets:
        raise SystemExit(f"This needs {sockets:,} open files. Raise the limit with ulimit -n.")
    costs = costs_of_all()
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
                *(f"{n:,.0f}" for n in (case.rooms, case.flips, *each[:4])),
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
