import json
import os
import subprocess
import sys
from statistics import median
from time import perf_counter

from benchmarks.kit import machine, page

GAMES, REPEATS = (1800, 1) if machine.QUICK else (4000, 3)
COMMAND = [sys.executable, "-m", "slaphappy", "simulate", "slap-dem-cheeks", "--json", f"--games={GAMES}"]


def timed(cores: list[int]) -> tuple[float, bytes]:
    """The whole command, start-up included, with only these cores to use."""
    os.sched_setaffinity(0, cores)
    began = perf_counter()
    result = subprocess.run(COMMAND, capture_output=True, check=True).stdout
    return perf_counter() - began, result


def main() -> None:
    if sys.platform != "linux" or len(cores := sorted(os.sched_getaffinity(0))) < 2:
        raise SystemExit("This needs two cores, and Linux to pin the command to them.")
    to_docs = page.wants_docs("How much faster is `slaphappy simulate` on two cores than on one?")
    hardware = machine.describe().replace(" Server and load are on separate cores.", "")
    pairs = [(timed(cores[:1]), timed(cores[:2])) for _ in range(REPEATS)]
    one, two = (median(seconds for seconds, _ in runs) for runs in zip(*pairs, strict=True))
    results = {result for pair in pairs for _, result in pair}
    summary = (
        f"{GAMES:,} four-player games of Slap Dem Cheeks take {one:.1f} s on one core and {two:.1f} s on "
        f"two, start-up included: {one / two:.2f} times as fast."
    )
    found = {
        "two_cores_vs_one": round(one / two, 2),
        "same_result": len(results) == 1,
        "games": GAMES,
        "flips_per_second_on_one_core": round(GAMES * json.loads(results.pop())["mean_turns"] / one),
    }
    page.report("simulate", [summary, hardware], found, to_docs)


if __name__ == "__main__":
    main()
