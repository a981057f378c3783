import argparse
import json
import sys
from collections.abc import Iterator

from benchmarks.guessing.guessers import BIG_PILE, GUESSERS, MUST_LOSE
from benchmarks.guessing.trial import RULES, Trial, interval
from benchmarks.kit import machine
from benchmarks.kit.docs import rewrite
from slaphappy.simulation.cores import play_all

SIZES = (2, 4, 8)
# The two that must lose get enough games to settle it even when quick.
GAMES, GAMES_IF_MUST_LOSE = (25, 120) if machine.QUICK else (1000, 1000)
DESCRIPTIONS = {
    "honest": "Never guesses",
    "every_card": "Taps every card",
    "different_fruit": "Taps blind whenever the top two cards are different fruit",
    "missed_chances": "Taps blind only after a missed chance, when it is free",
    "big_piles": f"Taps blind on different fruit, but only on piles of {BIG_PILE} cards or more",
    "bury_half_the_pile": "The same, if a wrong slap buried half as many cards as the pile holds",
    "sit_out_2_piles": "The same, if a wrong slap sat out two piles",
    "sit_out_3_piles": "The same, if a wrong slap sat out three piles",
}

Shares = dict[int, dict[str, float]]


def measure(guesser: str, rules: str = "default") -> Shares:
    print(DESCRIPTIONS[guesser if rules == "default" else rules], file=sys.stderr)
    games, shares = GAMES_IF_MUST_LOSE if guesser in MUST_LOSE else GAMES, {}
    for players in SIZES:
        wins = play_all(Trial(guesser, players, rules).play, games).wins[0]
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
    curbs = {rules: measure("big_piles", rules) for rules in RULES if rules != "default"}
    text = "\n".join(table(guessers | curbs))
    if options.docs:
        rewrite(machine.ROOT / "docs/fair-slaps.md", "bench-guessing", text)
    loses = all(guessers[name][size]["high"] < 1 / size for name in MUST_LOSE for size in SIZES)
    print(text)
    print(json.dumps({"both_guessers_lose": loses, **guessers, "big_piles_with_curbs": curbs}))


if __name__ == "__main__":
    main()
