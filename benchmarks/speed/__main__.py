"""`make bench-speed`: CPU at a real pace and flat out, and memory, beside boardgame.io and Colyseus."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks.kit import machine, page
from benchmarks.speed.engines import (
    BOARDGAME_IO,
    COLYSEUS,
    OURS,
    TITLES,
    Engine,
    Round,
    install_peers,
    running,
)
from benchmarks.speed.paced import measure_paced
from slaphappy.server.rooms.runner import SNAPSHOT_EVERY

PLAYERS, FLIPS, ROOMS_FOR_MEMORY = 4, 40, 500
# Warming up takes a hundred flips a room, which is most of what a quick run can spend.
ROOMS, REPEATS = (30, 1) if machine.QUICK else (200, 9)
FLIPS_FOR_MEMORY = 10
# A quick run weighs only the two engines that a ratio needs.
MEMORY_REPEATS, WEIGHED = (1, (OURS, COLYSEUS)) if machine.QUICK else (3, tuple(TITLES))


class Memory(NamedTuple):
    kb_per_room: float
    # What as many rooms again add. Heaps and caches that grow once are in the first figure, and not in this.
    kb_per_further_room: float | None
    empty_mb: float


MEMORY_TITLES = (
    "Memory per room at 500 rooms, kB",
    "Memory per further room, up to 1,000, kB",
    "Memory with no room, MB",
)


def warm_up(engine: Engine) -> None:
    """Warms Node's compiler, and puts our rooms out of step, so each repeat has its share of snapshots."""
    engine.play([room * SNAPSHOT_EVERY // ROOMS for room in range(ROOMS)])


def measure_memory(name: str) -> Memory:
    with running(name) as engine:
        sizes = [engine.resident_kb()]
        for earlier in (0,) if machine.QUICK else (0, ROOMS_FOR_MEMORY):
            engine.play([0] * earlier + [FLIPS_FOR_MEMORY] * ROOMS_FOR_MEMORY)
            sizes.append(engine.resident_kb())
    further = None if machine.QUICK else (sizes[2] - sizes[1]) / ROOMS_FOR_MEMORY
    return Memory((sizes[1] - sizes[0]) / ROOMS_FOR_MEMORY, further, sizes[0] / 1000)


def measure() -> tuple[dict[str, list[Round]], list[dict[str, Memory]]]:
    rounds: dict[str, list[Round]] = {name: [] for name in TITLES}
    with ThreadPoolExecutor(2 * len(TITLES)) as together, ExitStack() as stack:
        engines = {name: stack.enter_context(running(name)) for name in TITLES}
        # Sizes do not depend on having a core to oneself, and opening rooms leaves each core half idle.
        warming = together.map(warm_up, engines.values())
        sizes = [
            dict(zip(WEIGHED, together.map(measure_memory, WEIGHED), strict=True))
            for _ in range(MEMORY_REPEATS)
        ]
        list(warming)
        for _ in range(REPEATS):
            for name, engine in engines.items():
                rounds[name].append(engine.play([FLIPS] * ROOMS))
    return rounds, sizes


def middle(repeats: list[Memory]) -> Memory:
    first, further, empty = zip(*repeats, strict=True)
    return Memory(median(first), None if machine.QUICK else median(further), median(empty))


def _whole(value: float | None) -> str:
    return "" if value is None else f"{value:.0f}"


def main() -> None:
    to_docs = page.wants_docs(__doc__)
    versions, hardware = install_peers(), machine.describe()
    if machine.allow_sockets(sockets := 2 * PLAYERS * ROOMS_FOR_MEMORY) < sockets:
        raise SystemExit(f"This needs {sockets:,} open files. Raise the limit with ulimit -n.")
    paced = measure_paced()
    rounds, repeats = measure()
    memory = {name: middle([repeat[name] for repeat in repeats]) for name in WEIGHED}
    costs = {name: [each.cpu_us_per_move for each in rounds[name]] for name in TITLES}
    cpu = {name: median(costs[name]) for name in TITLES}
    real = {name: each.cpu_us_per_flip for name, each in paced.items()}
    ratios = {
        "paced_cpu_vs_boardgame_io": round(real[OURS] / real[BOARDGAME_IO], 3),
        "paced_cpu_vs_colyseus": round(real[OURS] / real[COLYSEUS], 3),
        "cpu_vs_boardgame_io": round(cpu[OURS] / cpu[BOARDGAME_IO], 3),
        "cpu_vs_colyseus": round(cpu[OURS] / cpu[COLYSEUS], 3),
        "memory_vs_colyseus": round(memory[OURS].kb_per_room / memory[COLYSEUS].kb_per_room, 3),
    }
    measured = page.table(
        ["", *TITLES.values()],
        ["**At a real pace: CPU per flip, µs**", *(f"{value:.0f}" for value in real.values())],
        ["Flips a second", *(f"{each.flips_per_second:.0f}" for each in paced.values())],
        ["Messages per flip, both ways", *(f"{each.messages_per_flip:.0f}" for each in paced.values())],
        ["Share of a core", *(f"{each.cores:.0%}" for each in paced.values())],
        ["Flat out: CPU per move, µs", *(f"{value:.0f}" for value in cpu.values())],
        [f"Least and most of {REPEATS} repeats", *(f"{min(us):.0f}–{max(us):.0f}" for us in costs.values())],
        *(
            [title, *(_whole(memory[name][field] if name in memory else None) for name in TITLES)]
            for field, title in enumerate(MEMORY_TITLES)
        ),
    )
    compared = page.table(["Key", "Ours / theirs"], *([f"`{key}`", f"{x:.2f}"] for key, x in ratios.items()))
    figures = {
        **ratios,
        "paced_cpu_us_per_flip": {name: round(us, 1) for name, us in real.items()},
        "cpu_us_per_move": {name: round(cpu[name], 1) for name in TITLES},
        "kb_per_room": {name: round(each.kb_per_room, 1) for name, each in memory.items()},
        "moves_per_second": {
            name: round(median(each.moves_per_second for each in rounds[name])) for name in TITLES
        },
    }
    page.report("speed", [measured, compared, f"{versions} {hardware}"], figures, to_docs)


if __name__ == "__main__":
    main()
