"""`make bench-crash`. The exit status is 1 if anything was lost or doubled, or a game did not finish."""

import argparse
import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.crash.trial import Trial
from harness.cluster import Cluster

QUICK = os.environ.get("QUICK") == "1"
COUNTS = (
    *("kills", "database_restarts", "acknowledged", "views", "entries", "lost", "doubled"),
    *("games", "finished", "stalls", "control_lost", "control_doubled"),
)


def spread(seconds: list[float]) -> dict[str, float]:
    ranked = sorted(seconds)
    return {
        "tables": len(ranked),
        "median": round(median(ranked), 2),
        "p95": round(ranked[int(0.95 * len(ranked))], 2),
        "max": round(ranked[-1], 2),
    }


async def run(alone: Trial, shared: Trial, kills: int) -> None:
    if QUICK:
        await asyncio.gather(alone.run(kills // 2, tables=4), shared.run(kills - kills // 2, tables=4))
        return
    print("One server on SQLite", file=sys.stderr)
    await alone.run(kills // 2, tables=12)
    print("Two servers on PostgreSQL", file=sys.stderr)
    await shared.run(kills - kills // 2, tables=12)


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench-crash")
    parser.add_argument("--kills", type=int, default=10 if QUICK else 200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)

    with tempfile.TemporaryDirectory() as folder, Cluster() as cluster:
        alone, shared = Trial(Path(folder), None, rng), Trial(Path(folder), cluster, rng)
        asyncio.run(run(alone, shared, options.kills))

    counts = alone.counts + shared.counts
    resume: dict[str, dict[str, dict[str, float]]] = {}
    for (what, game), seconds in (alone.resume_seconds | shared.resume_seconds).items():
        if seconds:
            resume.setdefault(what, {})[game] = times = spread(seconds)
            print(f"Seconds to resume, {what}, {game}: {times}", file=sys.stderr)
    print(json.dumps({**{key: counts[key] for key in COUNTS}, "resume_seconds": resume}))
    faults = counts["lost"] + counts["doubled"] + counts["stalls"] + counts["games"] - counts["finished"]
    return int(faults > 0 or not counts["control_lost"] or not counts["control_doubled"])


if __name__ == "__main__":
    sys.exit(main())
