import argparse
import json
from math import ceil
from typing import Any

from benchmarks.fairness import figures
from benchmarks.fairness.players import Cheat, Ledger
from benchmarks.fairness.tables import Kind, Outcome, play
from benchmarks.kit import machine, wire
from benchmarks.kit.chart import Series, bar_chart
from benchmarks.kit.docs import rewrite
from harness.honest_hands import false_marks
from harness.proxy import CROWDED, Link
from harness.server import ServerProcess
from slaphappy.room.timing import LONGEST_ROUND_TRIP, Timing

ROUND_TRIPS = (10, 60, 150, 300)
STEADY = tuple(Link(trip, jitter_ms=5, stall_chance=1 / 200) for trip in ROUND_TRIPS)
# The slowest links that count as a LAN, and the same with the steady links' stalls.
LAN, STALLING_LAN = (Link(20, 5),) * 4, (Link(20, 5, 1 / 200),) * 4
CONTESTS, ROOMS, HONEST_GAMES = (100, 36, 100) if machine.QUICK else (3000, 40, 5000)
LINKS = {"crowded": "Crowded", "steady": "Steady", "lan": "LAN", "stalling_lan": "LAN with stalls"}
CHEATS = {
    "lies": Cheat(shaves_ms=1000),
    "shaves_150_ms": Cheat(shaves_ms=150),
    "delays_pings": Cheat(delays_pings_ms=LONGEST_ROUND_TRIP),
    "lies_and_delays_pings": Cheat(1000, LONGEST_ROUND_TRIP),
}
# Only the pauses for the how-to and for enjoying a pile are cut. No slap is made in either.
TIMING = Timing(opening=0, rest=0)
MOST_LAG_MS = 20
TOO_BUSY = "**The machine was too busy for these figures to hold:** its own lag was added to every link."


def kinds_of_table(rooms: int) -> list[Kind]:
    return [
        Kind("crowded", CROWDED, rooms),
        Kind("steady", STEADY, rooms),
        Kind("lan", LAN, ceil(rooms / 5)),
        Kind("stalling_lan", STALLING_LAN, ceil(rooms / 5)),
        *(Kind(name, LAN, ceil(rooms / 20), cheat) for name, cheat in CHEATS.items()),
    ]


def _fairness(ledger: Ledger) -> dict[str, Any]:
    contests = figures.scored(ledger)
    return {
        **figures.verdict_times(ledger),
        "contests": len(contests),
        **figures.wins(contests, [contest.winner for contest in contests]),
        "by_arrival": figures.wins(contests, [contest.first_to_arrive for contest in contests]),
        "reveal_spread_ms": figures.reveal_spread(ledger),
        "honest_players_marked": len(ledger.marked_after),
    }


def report(outcome: Outcome) -> dict[str, Any]:
    found = {name: _fairness(outcome.ledgers[name]) for name in LINKS}
    return {
        **found["steady"],
        "round_trips_ms": ROUND_TRIPS,
        **{f"lan_{key}": figure for key, figure in found["lan"].items()},
        **found,
        "cheats": {name: figures.cheat_gain(outcome.ledgers[name]) for name in CHEATS},
        "honest_games": HONEST_GAMES,
        "honest_games_with_a_mark": false_marks(HONEST_GAMES),
        "load_lag_p99_ms": figures.percentile(outcome.load_lags, 99),
        "server_lag_p99_ms": figures.percentile(outcome.server_lags, 99),
    }


def tables(found: dict[str, Any]) -> list[str]:
    """The results as docs/fair-slaps.md has them."""

    def row(*cells: str) -> str:
        return f"| {' | '.join(cells)} |"

    def links(name: str, of: dict[str, Any]) -> str:
        return row(
            name,
            f"{of['contests']:,}",
            f"{of['fastest_wins'] * 100:.2f} %",
            f"{of['by_arrival']['fastest_wins'] * 100:.0f} %",
            " / ".join(f"{share * 100:.1f}" for share in of["shares"]),
            f"{of['verdict_p50_ms']:.0f}, {of['verdict_p95_ms']:.0f}",
            f"{of['reveal_spread_ms']['p50']:.0f}, {of['reveal_spread_ms']['p95']:.0f}",
        )

    def cheat(name: str, of: dict[str, Any]) -> str:
        marked = f"within {of['marked_within_slaps']} slaps" if of["marked_within_slaps"] else "no"
        cells = f"{of['contests']:,}", f"{of['share'] * 100:.0f} %", f"{round(of['gain_ms'])} ms", marked
        return row(name.replace("_", " ").capitalize(), *cells)

    heads = "The fastest hand wins", "By order of arrival", "Shares, %", "Verdict, ms", "Reveals apart, ms"
    marked = sum(found[name]["honest_players_marked"] for name in LINKS)
    return [
        row("Links", "Contests", *heads),
        row(*["---"] * 7),
        *(links(title, found[name]) for name, title in LINKS.items()),
        "",
        row("One of four on a LAN", "Contests", "Share of the piles", "Time gained", "Marked"),
        row(*["---"] * 5),
        *(cheat(name, of) for name, of in found["cheats"].items()),
        "",
        f"Honest players marked: {marked} at these tables, and {found['honest_games_with_a_mark']} in "
        f"{found['honest_games']:,} modelled games on crowded links.",
        f"At the 99th percentile the load's timers ran {found['load_lag_p99_ms']:.0f} ms late, and the "
        f"server took {found['server_lag_p99_ms']:.0f} ms over a direct ping.",
        *([TOO_BUSY] if max(found["load_lag_p99_ms"], found["server_lag_p99_ms"]) > MOST_LAG_MS else []),
    ]


def draw(found: dict[str, Any]) -> str:
    return bar_chart(
        f"Who wins the pile? Four equal players on crowded Wi-Fi, {found['contests']:,} contested slaps",
        [f"{link.round_trip_ms:.0f} ms link" for link in CROWDED],
        [
            Series("slaphappy", [share * 100 for share in found["shares"]]),
            Series("first to arrive", [share * 100 for share in found["by_arrival"]["shares"]]),
        ],
        label="{:.1f} %",
        mark=(25, "an even share"),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Does the fastest hand win, on any link?")
    parser.add_argument("--contests", type=int, default=CONTESTS)
    parser.add_argument(
        "--rooms", type=int, default=ROOMS, help="of each main kind: fewer suit a busy machine"
    )
    parser.add_argument("--seed", type=int, default=0, help="of reactions and links, but not of the deals")
    parser.add_argument("--docs", action="store_true", help="rewrite the figures and the chart in the docs")
    options = parser.parse_args()
    hardware, kinds = machine.describe(), kinds_of_table(options.rooms)
    machine.allow_sockets(12 * sum(kind.rooms for kind in kinds))
    with machine.folder_on_disk() as folder:
        with machine.on_core(machine.SERVER_CORE):
            server = ServerProcess(folder, timing=TIMING).start()
        try:
            with machine.on_core(machine.LOAD_CORE):
                load = play(server.port, kinds, options.contests, options.seed)
                found = report(wire.run(load, seconds=120 + 20 * options.contests / options.rooms))
        finally:
            server.stop()
    text = "\n".join([*tables(found), hardware])
    if options.docs:
        (machine.ROOT / "docs/images/fairness.svg").write_text(draw(found["crowded"]), encoding="utf-8")
        rewrite(machine.ROOT / "docs/fair-slaps.md", "bench-fairness", text)
    print(text, json.dumps(found), sep="\n")


if __name__ == "__main__":
    main()
