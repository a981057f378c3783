"""`make bench-stalls`: the longest that any request holds the event loop, for every route at its limits."""

from statistics import median

from benchmarks.kit import machine, page, wire
from benchmarks.stalls import visits
from benchmarks.stalls.meter import Meter
from benchmarks.stalls.watched import WatchedServer
from harness.server import FLAT_OUT
from harness.tables import new_session

AIM_MS = 10
SERVERS = 1 if machine.QUICK else 3


async def visit_all(server: WatchedServer) -> dict[str, float]:
    async with new_session() as http:
        meter = Meter(http, server.url)
        await visits.pages(meter)
        player = await visits.long_game(meter)
        host, crowd = await visits.full_room(meter, server.port)
        await visits.round_a_room(meter, host)
        await visits.huge_deck(meter, host)
        await host.close()
        for screen in crowd:
            screen.close()
        server.stop()
        server.start()
        for code in (host.code, player.code):
            await meter.ask(f"GET {visits.ROOM}", code=code)
        await meter.ask(f"DELETE {visits.ROOM}", token=player.token, code=player.code)
        if missed := await meter.routes() - meter.held.keys():
            raise SystemExit(f"benchmarks/stalls/visits.py must also ask for: {', '.join(sorted(missed))}")
        return meter.held


def measure() -> dict[str, float]:
    with machine.folder_on_disk() as data, WatchedServer(data, timing=FLAT_OUT) as server:
        return wire.run(visit_all(server))


def main() -> None:
    to_docs, hardware = page.wants_docs(__doc__), machine.describe()
    runs = [measure() for _ in range(SERVERS)]
    held = {name: round(median(run[name] for run in runs), 1) for name in runs[0]}
    worst = sorted(held, key=held.__getitem__, reverse=True)
    rows = ([f"`{name}`" if "/" in name else name, f"{held[name]:.1f}"] for name in worst[:8])
    measured = page.table([f"The longest of {len(held)}", "Held the loop, ms"], *rows)
    over = [name for name in worst if held[name] > AIM_MS]
    verdict = (
        f"**{len(over)} held it for over {AIM_MS} ms.**" if over else f"None held it for over {AIM_MS} ms."
    )
    figures = {"longest_ms": held[worst[0]], "over_aim": over, "held_ms": held}
    page.report("stalls", [measured, f"{verdict} {hardware}"], figures, to_docs)


if __name__ == "__main__":
    main()
