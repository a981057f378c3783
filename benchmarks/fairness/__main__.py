import argparse
import json
from math import ceil
from typing import Any

from benchmarks.fairness import figures
from benchmarks.fairness.peaches import PeachyServer
from benchmarks.fairness.players import Cheat
from benchmarks.fairness.tables import Kind, Outcome, play
from benchmarks.kit import machine, wire
from benchmarks.kit.chart import Series, bar_chart
from benchmarks.kit.docs import rewrite
from harness.server import ServerProcess
from slaphappy.room.timing import LONGEST_ROUND_TRIP, Timing

ROUND_TRIPS = (10, 60, 150, 300)
# The slowest links that the target for a LAN allows.
LAN = (20, 20, 20, 20)
CONTESTS, ROOMS = (500, 60) if machine.QUICK else (5000, 45)
CHEATS = {
    "lies": Cheat(shaves_ms=1000),
    "delays_pings": Cheat(delays_pings_ms=LONGEST_ROUND_TRIP),
    "lies_and_delays_pings": Cheat(1000, LONGEST_ROUND_TRIP),
}
# Only the pauses for the how-to and for enjoying a pile are cut. No slap is made in either.
TIMING = Timing(opening=0, rest=0)
MOST_LAG_MS = 20
TOO_BUSY = "**The machine was too busy for these figures to hold:** its own lag was added to every link."


def kinds_of_table(rooms: int) -> list[Kind]:
    return [
        Kind("mixed", ROUND_TRIPS, rooms),
        Kind("lan", LAN, ceil(rooms / 3)),
        *(Kind(name, LAN, ceil(rooms / 20), cheat) for name, cheat in CHEATS.items()),
    ]


def report(outcome: Outcome) -> dict[str, Any]:
    mixed, lan = outcome.ledgers["mixed"], outcome.ledgers["lan"]
    contests = figures.scored(mixed)
    return {
        "contests": len(contests),
        "round_trips_ms": ROUND_TRIPS,
        **figures.wins(contests, [contest.winner for contest in contests]),
        "by_arrival": figures.wins(contests, [contest.first_to_arrive for contest in contests]),
        **figures.verdict_times(lan),
        "lan_reveal_spread_ms": figures.reveal_spread(lan),
        "reveal_spread_ms": figures.reveal_spread(mixed),
        "cheats": {name: figures.cheat_gain(outcome.ledgers[name]) for name in CHEATS},
        "load_lag_p99_ms": figures.percentile(outcome.load_lags, 99),
        "server_lag_p99_ms": figures.percentile(outcome.server_lags, 99),
    }


def tables(found: dict[str, Any]) -> list[str]:
    """The results as docs/fair-slaps.md has them."""

    def row(*cells: str) -> str:
        return f"| {' | '.join(cells)} |"

    def shares(of: dict[str, Any]) -> str:
        return " / ".join(f"{share * 100:.1f}" for share in of["shares"]) + " %"

    def spread(key: str) -> str:
        return f"{found[key]['p50']:.0f} ms, {found[key]['p95']:.0f} ms"

    arrival = found["by_arrival"]
    return [
        row(f"Mixed links, {found['contests']:,} contests", "slaphappy", "By order of arrival", "Target"),
        row(*["---"] * 4),
        row(
            "The fastest hand wins", *(f"{of['fastest_wins'] * 100:.1f} %" for of in (found, arrival)), "99 %"
        ),
        row("Shares at 10 / 60 / 150 / 300 ms", shares(found), shares(arrival), "23 to 27 % each"),
        "",
        row("Timing", "Median, 95th percentile", "Target"),
        row(*["---"] * 3),
        row(
            f"Every link at 20 ms, {found['lan_contests']:,} contests: "
            "from the winning touch to the verdict on a screen",
            f"{found['lan_verdict_p50_ms']:.0f} ms, {found['lan_verdict_p95_ms']:.0f} ms "
            f"({found['lan_verdict_last_screen_p95_ms']:.0f} ms on the last of the four)",
            "150 ms at the 95th",
        ),
        row(
            "LAN: from the first screen to turn a card to the last",
            spread("lan_reveal_spread_ms"),
            "17 ms",
        ),
        row("The same on mixed links", spread("reveal_spread_ms"), ""),
        "",
        row("One of four on a LAN", "Contests", "Share of the piles", "Time gained"),
        row(*["---"] * 4),
        *(
            row(
                name.replace("_", " ").capitalize(),
                f"{cheat['contests']:,}",
                f"{cheat['share'] * 100:.0f} %",
                f"{round(cheat['gain_ms'])} ms",
            )
            for name, cheat in found["cheats"].items()
        ),
        "",
        f"At the 99th percentile the load's timers ran {found['load_lag_p99_ms']:.0f} ms late, and the "
        f"server took {found['server_lag_p99_ms']:.0f} ms over a direct ping.",
        *([TOO_BUSY] if max(found["load_lag_p99_ms"], found["server_lag_p99_ms"]) > MOST_LAG_MS else []),
    ]


def draw(found: dict[str, Any]) -> str:
    return bar_chart(
        f"Who wins the pile? Four equal players, {found['contests']:,} contested slaps",
        [f"{trip} ms link" for trip in ROUND_TRIPS],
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
    parser.add_argument("--rooms", type=int, default=ROOMS, help="on mixed links: fewer suit a busy machine")
    parser.add_argument("--seed", type=int, default=0, help="of reactions and links, but not of the deals")
    parser.add_argument("--real-deck", action="store_true", help="deal all four fruits, which takes longer")
    parser.add_argument("--docs", action="store_true", help="rewrite the figures and the chart in the docs")
    options = parser.parse_args()
    hardware, kinds = machine.describe(), kinds_of_table(options.rooms)
    machine.allow_sockets(12 * sum(kind.rooms for kind in kinds))
    with machine.folder_on_disk() as folder:
        with machine.on_core(machine.SERVER_CORE):
            server = (ServerProcess if options.real_deck else PeachyServer)(folder, timing=TIMING).start()
        try:
            with machine.on_core(machine.LOAD_CORE):
                load = play(server.port, kinds, options.contests, options.seed)
                found = report(wire.run(load, seconds=120 + 20 * options.contests / options.rooms))
        finally:
            server.stop()
    text = "\n".join([*tables(found), hardware])
    if options.docs:
        (machine.ROOT / "docs/images/fairness.svg").write_text(draw(found), encoding="utf-8")
        rewrite(machine.ROOT / "docs/fair-slaps.md", "bench-fairness", text)
    print(text, json.dumps(found), sep="\n")


if __name__ == "__main__":
    main()
