"""`make bench-load`: two thousand rooms at the pace of real play on one core, beside an idle server."""

from collections import Counter

from benchmarks.kit import machine, page, wire
from benchmarks.kit.chart import Series, bar_chart
from benchmarks.load.evening import TIMING, Evening, measure
from benchmarks.load.phones import LAGS_MS
from harness.server import ServerProcess

IDLE_ROOMS, BUSY_ROOMS = 10, 1000 if machine.QUICK else 2000
IDLE_SECONDS, BUSY_SECONDS = (6, 10) if machine.QUICK else (60, 60)
PERCENTILES = {"median": 50, "90th percentile": 90, "99th percentile": 99}


def evening_of(rooms: int, seconds: float) -> Evening:
    with (
        machine.folder_on_disk() as data,
        machine.pinned(ServerProcess(data, timing=TIMING)) as server,
        machine.on_core(machine.LOAD_CORE),
    ):
        return wire.run(measure(server, rooms, seconds))


def main() -> None:
    to_docs, hardware = page.wants_docs(__doc__), machine.describe()
    rooms = machine.allow_sockets(BUSY_ROOMS * len(LAGS_MS)) // len(LAGS_MS)
    both = idle, busy = evening_of(IDLE_ROOMS, IDLE_SECONDS), evening_of(rooms, BUSY_SECONDS)
    titles = [f"Idle ({idle.rooms} rooms)", f"{busy.rooms:,} rooms"]
    measured = page.table(
        ["", *titles],
        *(
            [f"Command to last screen, {name}, ms", *(f"{each.wait_ms(at):.1f}" for each in both)]
            for name, at in {**PERCENTILES, "longest": 100}.items()
        ),
        ["Commands timed", *(f"{len(each.tally.waits_ms):,}" for each in both)],
        ["Flips a second", *(f"{each.tally.flips / each.seconds:,.0f}" for each in both)],
        ["Verdicts checked", *(f"{each.tally.verdicts:,}" for each in both)],
        ["Of those, the fastest slap was not sent first", *(f"{each.tally.overtaken:,}" for each in both)],
        ["Wrong verdicts", *(f"{each.tally.wrong_verdicts:,}" for each in both)],
        ["Most that the load was late with a slap, ms", *(f"{each.tally.late_ms:.0f}" for each in both)],
        ["Dropped sockets and other faults", *(f"{len(each.tally.faults):,}" for each in both)],
        ["Share of its core that the server used", *(f"{each.server_cores:.0%}" for each in both)],
        ["Share of its core that the load used", *(f"{each.load_cores:.0%}" for each in both)],
    )
    if to_docs:
        series = [
            Series(title, [each.wait_ms(at) for at in PERCENTILES.values()])
            for title, each in zip(titles, both, strict=True)
        ]
        chart = bar_chart("From a command to the last screen", list(PERCENTILES), series, "{:.1f} ms")
        page.save_chart("speed-load", chart)
    figures = {
        "rooms": busy.rooms,
        "p99_over_idle_ms": round(busy.wait_ms(99) - idle.wait_ms(99), 1),
        "p99_ms": round(busy.wait_ms(99), 1),
        "idle_p99_ms": round(idle.wait_ms(99), 1),
        "p50_ms": round(busy.wait_ms(50), 1),
        "idle_p50_ms": round(idle.wait_ms(50), 1),
        "verdicts": busy.tally.verdicts,
        "wrong_verdicts": busy.tally.wrong_verdicts,
        "faults": Counter(idle.tally.faults + busy.tally.faults),
        "server_cores": round(busy.server_cores, 2),
    }
    page.report("load", [measured, hardware], figures, to_docs)


if __name__ == "__main__":
    main()
