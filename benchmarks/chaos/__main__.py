"""`make bench-chaos`. To rerun one evening: `make bench-chaos ARGS="--seed 17 --games 5"`."""

import argparse
import json
import os
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from rich.console import Console
from rich.progress import track

from benchmarks.chaos.evening import GAMES_AN_EVENING, play_evening
from harness.faults import KINDS

GAMES, QUICK_GAMES = 10_000, 500
MOST_FAULTS_SHOWN = 10


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench-chaos", description=__doc__)
    is_quick = os.environ.get("QUICK", "") not in ("", "0")
    parser.add_argument("--games", type=int, default=QUICK_GAMES if is_quick else GAMES)
    parser.add_argument("--seed", type=int, default=0, help="of the first evening: the next has the next")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed - (-args.games // GAMES_AN_EVENING))

    began, console = time.perf_counter(), Console(stderr=True)
    with ProcessPoolExecutor() as pool:
        evenings = pool.map(play_evening, seeds)
        hidden = not console.is_terminal
        outcomes = list(track(evenings, "Evenings", len(seeds), console=console, disable=hidden))
    counts = sum((outcome.counts for outcome in outcomes), Counter[str]())
    failed = [outcome for outcome in outcomes if outcome.fault]

    for outcome in failed[:MOST_FAULTS_SHOWN]:
        print(f"--seed {outcome.seed} --games {GAMES_AN_EVENING}: {outcome.fault}")
    print(f"{counts['games']} games in {len(seeds)} rooms")
    for kind, meaning in KINDS.items():
        print(f"{counts[kind]:6} {meaning}")
    figures = {kind: counts[kind] for kind in ("games", *KINDS, *sorted(counts))}
    spent = {"seconds": round(time.perf_counter() - began), "cpu_seconds": round(sum(os.times()[:4]))}
    print(json.dumps({**figures, "failed_seeds": [outcome.seed for outcome in failed], **spent}))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
