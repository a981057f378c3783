"""From what happened to the figures."""

from collections.abc import Iterable
from statistics import mean, quantiles
from typing import Any

from benchmarks.fairness.players import SEATS, Contest, Ledger

# Longer than any link here can hold up a verdict.
SETTLES_MS = 5000


def percentile(values: Iterable[float], percent: int) -> float:
    return round(quantiles(values, n=100, method="inclusive")[percent - 1], 1)


def scored(ledger: Ledger) -> list[Contest]:
    """A good card that nobody was awarded counts against us, unless the run ended while it was open."""
    end = max(max(times) for times in ledger.turned_at.values())
    return [
        contest
        for card, contest in ledger.contests.items()
        if contest.winner is not None or min(ledger.turned_at[card]) < end - SETTLES_MS
    ]


def wins(contests: list[Contest], winners: list[int | None]) -> dict[str, Any]:
    right = sum(contest.fastest == winner for contest, winner in zip(contests, winners, strict=True))
    return {
        "fastest_wins": round(right / len(contests), 4),
        "shares": [round(winners.count(seat) / len(contests), 4) for seat in SEATS],
    }


def verdict_times(ledger: Ledger) -> dict[str, float]:
    """How long after the winning touch a screen showed the verdict."""
    delays = [
        [seen_at - contest.touched_at[contest.winner] for seen_at in contest.verdict_seen_at.values()]
        for contest in ledger.judged
        if contest.winner is not None
    ]
    every_screen = [ms for screens in delays for ms in screens]
    return {
        "contests": len(delays),
        "verdict_p50_ms": percentile(every_screen, 50),
        "verdict_p95_ms": percentile(every_screen, 95),
        "verdict_last_screen_p95_ms": percentile(map(max, delays), 95),
    }


def reveal_spread(ledger: Ledger) -> dict[str, float]:
    """From the first screen that turns a card to the last."""
    spreads = [max(times) - min(times) for times in ledger.turned_at.values() if len(times) == len(SEATS)]
    return {"p50": percentile(spreads, 50), "p95": percentile(spreads, 95)}


def cheat_gain(ledger: Ledger) -> dict[str, float | None]:
    contests = ledger.judged
    gains = [contest.reactions[0] - contest.credited[0] for contest in contests if 0 in contest.credited]
    cheats = {(code, seat) for code, seat in ledger.slaps if seat == 0}
    marked = [slaps for one, slaps in ledger.marked_after.items() if one in cheats]
    return {
        "contests": len(contests),
        "share": round(mean(contest.winner == 0 for contest in contests), 3),
        "gain_ms": round(mean(gains), 1),
        "marked_within_slaps": max(marked, default=None),
        "unmarked_after_10_slaps": sum(ledger.slaps[one] > 10 for one in cheats - ledger.marked_after.keys()),
    }
