"""`make bench-polling`: how often the fastest hand wins over long polling, beside WebSockets."""

from benchmarks.fairness import figures
from benchmarks.fairness.__main__ import MOST_LAG_MS, ROUND_TRIPS, STEADY, TIMING, TOO_BUSY
from benchmarks.fairness.tables import Kind, play
from benchmarks.kit import machine, page, wire
from benchmarks.polling.player import PollingPlayer
from harness.server import ServerProcess

CONTESTS, ROOMS = (40, 24) if machine.QUICK else (400, 24)
KINDS = [
    Kind("Long polling", STEADY, ROOMS, player=PollingPlayer),
    Kind("WebSockets", STEADY, ROOMS // 2),
]


def main() -> None:
    to_docs, hardware = page.wants_docs(__doc__), machine.describe()
    machine.allow_sockets(100 * ROOMS)
    with machine.folder_on_disk() as folder, ServerProcess(folder, timing=TIMING) as server:
        outcome = wire.run(play(server.port, KINDS, CONTESTS, 0), seconds=120 + 20 * CONTESTS / ROOMS)
    found, rows = {}, []
    for kind in KINDS:
        contests = figures.scored(outcome.ledgers[kind.name])
        wins = figures.wins(contests, [contest.winner for contest in contests])
        found[kind.name] = {"contests": len(contests), **wins}
        shares = " / ".join(f"{share:.1%}" for share in wins["shares"])
        rows.append([kind.name, f"{len(contests):,}", f"{wins['fastest_wins']:.1%}", shares])
    trips = " / ".join(map(str, ROUND_TRIPS))
    measured = page.table(["", "Contests", "The fastest hand wins", f"Shares at {trips} ms"], *rows)
    lag = max(figures.percentile(lags, 99) for lags in (outcome.load_lags, outcome.server_lags))
    parts = [measured, *([TOO_BUSY] if lag > MOST_LAG_MS else []), hardware]
    page.report(
        "polling",
        parts,
        {"polling": found["Long polling"], "sockets": found["WebSockets"], "lag_p99_ms": lag},
        to_docs,
    )


if __name__ == "__main__":
    main()
