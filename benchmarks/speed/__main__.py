"""`make bench-speed`: server CPU per move and memory per room, beside boardgame.io and Colyseus."""

from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks.harness import machine, page
from benchmarks.harness.chart import Series, bar_chart
from benchmarks.speed.engines import BOARDGAME_IO, COLYSEUS, OURS, TITLES, Round, install_peers, running
from slaphappy.server.runner import SNAPSHOT_EVERY

PLAYERS, ROOMS, ROOMS_FOR_MEMORY = 4, 200, 500
REPEATS, FLIPS = (3, 15) if machine.QUICK else (9, 40)
MEMORY_REPEATS, FLIPS_FOR_MEMORY = (1, 10) if machine.QUICK else (3, 10)


class Memory(NamedTuple):
    empty_mb: float
    kb_per_room: float
    # What as many rooms again add. Heaps and caches that grow once are in the first figure, and not in this.
    kb_per_further_room: float | None


def measure_cpu() -> dict[str, list[Round]]:
    rounds: dict[str, list[Round]] = {name: [] for name in TITLES}
    with ExitStack() as stack:
        engines = {name: stack.enter_context(running(name)) for name in TITLES}
        for name, engine in engines.items():
            # This warms Node's compiler, and puts our rooms out of step, so each repeat has its share of
            # snapshots. A quick run cannot wait for the slowest engine to do as much.
            spread = SNAPSHOT_EVERY // (3 if machine.QUICK and name == BOARDGAME_IO else 1)
            engine.play([room * spread // ROOMS for room in range(ROOMS)])
        for _ in range(REPEATS):
            for name, engine in engines.items():
                rounds[name].append(engine.play([FLIPS] * ROOMS))
    return rounds


def measure_memory(name: str) -> Memory:
    with running(name) as engine:
        sizes = [engine.resident_kb()]
        for earlier in (0,) if machine.QUICK else (0, ROOMS_FOR_MEMORY):
            engine.play([0] * earlier + [FLIPS_FOR_MEMORY] * ROOMS_FOR_MEMORY)
            sizes.append(engine.resident_kb())
    further = None if machine.QUICK else (sizes[2] - sizes[1]) / ROOMS_FOR_MEMORY
    return Memory(sizes[0] / 1000, (sizes[1] - sizes[0]) / ROOMS_FOR_MEMORY, further)


def middle(repeats: list[Memory]) -> Memory:
    empty, first, further = zip(*repeats, strict=True)
    return Memory(median(empty), median(first), None if machine.QUICK else median(further))


def main() -> None:
    to_docs = page.wants_docs(__doc__)
    versions, hardware = install_peers(), machine.describe()
    if machine.allow_sockets(sockets := 2 * PLAYERS * ROOMS_FOR_MEMORY) < sockets:
        raise SystemExit(f"This needs {sockets:,} open files. Raise the limit with ulimit -n.")
    rounds = measure_cpu()
    repeats = [{name: measure_memory(name) for name in TITLES} for _ in range(MEMORY_REPEATS)]
    memory = {name: middle([repeat[name] for repeat in repeats]) for name in TITLES}
    costs = {name: [each.cpu_us_per_move for each in rounds[name]] for name in TITLES}
    cpu = {name: median(costs[name]) for name in TITLES}
    ratios = {
        "cpu_vs_boardgame_io": round(cpu[OURS] / cpu[BOARDGAME_IO], 3),
        "cpu_vs_colyseus": round(cpu[OURS] / cpu[COLYSEUS], 3),
        "memory_vs_colyseus": round(memory[OURS].kb_per_room / memory[COLYSEUS].kb_per_room, 3),
    }
    measured = page.table(
        ["", *TITLES.values()],
        ["CPU per move, µs", *(f"{value:.0f}" for value in cpu.values())],
        [f"Least and most of {REPEATS} repeats", *(f"{min(us):.0f}–{max(us):.0f}" for us in costs.values())],
        ["Memory per room at 500 rooms, kB", *(f"{each.kb_per_room:.0f}" for each in memory.values())],
        [
            "Memory per further room, up to 1,000, kB",
            *("" if (kb := each.kb_per_further_room) is None else f"{kb:.0f}" for each in memory.values()),
        ],
        ["Memory with no room, MB", *(f"{each.empty_mb:.0f}" for each in memory.values())],
    )
    compared = page.table(["Key", "Ours / theirs"], *([f"`{key}`", f"{x:.2f}"] for key, x in ratios.items()))
    if to_docs:
        series = [Series(title, [cpu[name]]) for name, title in TITLES.items()]
        page.save_chart("speed-cpu", bar_chart("Server CPU per move", ["200 rooms"], series, "{:.0f} µs"))
        series = [Series(title, [memory[name].kb_per_room]) for name, title in TITLES.items()]
        page.save_chart("speed-memory", bar_chart("Memory per room", ["500 rooms"], series, "{:.0f} kB"))
    figures = {
        **ratios,
        "cpu_us_per_move": {name: round(cpu[name], 1) for name in TITLES},
        "kb_per_room": {name: round(memory[name].kb_per_room, 1) for name in TITLES},
        "moves_per_second": {
            name: round(median(each.moves_per_second for each in rounds[name])) for name in TITLES
        },
    }
    page.report("speed", [measured, compared, f"{versions} {hardware}"], figures, to_docs)


if __name__ == "__main__":
    main()
