import argparse
import json
import sys
from collections.abc import Iterator

from benchmarks.guessing.guessers import GUESSERS, MUST_LOSE
from benchmarks.guessing.trial import Trial, interval
from benchmarks.kit import machine
from benchmarks.kit.docs import rewrite
from slaphappy.games.slap_dem_cheeks.editions import NEWEST, WrongSlap
from slaphappy.simulation.cores import play_all

SIZES = (2, 4, 8)
# The two that must lose get enough games to settle it even when quick.
GAMES, GAMES_IF_MUST_LOSE = (15, 80) if machine.QUICK else (1000, 1000)
DESCRIPTIONS = {
    "honest": "Never guesses",
    "clumsy": "Never guesses, but makes twice as many mistakes",
    "every_card": "Taps every card",
    "different_fruit": "Taps blind whenever the top two cards are different fruit",
    "missed_chances": "Taps blind only after a missed chance, when it is free",
    "nothing_to_lose": "Taps blind on different fruit, only with two cards or fewer and no debt",
    "huge_piles": "Taps blind on different fruit, only on piles of 14 or more",
    "big_piles": "The same on piles of 7 or more",
    "big_piles_under_bury": "The same, with the option `bury`",
}

Shares = dict[int, dict[str, float]]


def measure(guesser: str, wrong_slap: WrongSlap = NEWEST.wrong_slap) -> Shares:
    print(DESCRIPTIONS[guesser], file=sys.stderr)
    games, shares = GAMES_IF_MUST_LOSE if guesser in MUST_LOSE else GAMES, {}
    for players in SIZES:
        wins = play_all(Trial(guesser, players, wrong_slap).play, games).wins[0]
        low, high = interval(wins, games)
        shares[players] = {
            "games": games,
            "share": wins / games,
            "low": round(low, 4),
            "high": round(high, 4),
        }
    return shares


def table(found: dict[str, Shares]) -> Iterator[str]:
    yield f"| One player | Games each | {' | '.join(f'{size} players' for size in SIZES)} |"
    yield "|---" * (2 + len(SIZES)) + "|"
    yield f"| An even share | | {' | '.join(f'{100 / size:g} %' for size in SIZES)} |"
    for name, description in DESCRIPTIONS.items():
        cells = (
            f"{cell['share'] * 100:.1f} % ({cell['low'] * 100:.1f}–{cell['high'] * 100:.1f})"
            for cell in found[name].values()
        )
        yield f"| {description} | {found[name][SIZES[0]]['games']:,} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Does tapping blind pay?")
    parser.add_argument("--docs", action="store_true", help="rewrite the table in the docs")
    options = parser.parse_args()
    guessers = {name: measure(name) for name in GUESSERS}
    old = {"big_piles_under_bury": measure("big_piles", "bury")}
    text = "\n".join(table(guessers | old))
    if options.docs:
        rewrite(machine.ROOT / "docs/fair-slaps.md", "bench-guessing", text)
    loses = all(guessers[name][size]["high"] < 1 / size for name in MUST_LOSE for size in SIZES)
    blind = [shares for name, shares in guessers.items() if name not in ("honest", "clumsy")]
    best = round(max(shares[size]["share"] * size for shares in blind for size in SIZES), 2)
    print(text)
    print(json.dumps({"both_guessers_lose": loses, "best_blind_even_shares": best, **guessers, **old}))


if __name__ == "__main__":
    main()
