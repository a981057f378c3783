"""Sheets for a blind judge, and the labels that came back.

`python -m benchmarks.taste.judging FOLDER` writes fresh sheets. They go in judged/, with its columns added.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.taste import samples

JUDGED = Path(__file__).parent / "judged"


def sheets() -> dict[str, list[Sequence[str]]]:
    """All that the judge is shown: no deck's name, and no hint of which card was the bot's."""
    found: dict[str, list[Sequence[str]]] = {
        "pairs": [("situation", "reaction"), *((pair.situation, pair.reaction) for pair in samples.pairs())]
    }
    for name, labelled in (("hands", True), ("own", False)):
        hands = samples.comparisons(labelled=labelled)
        found[name] = [("prompt", "A", "B"), *((hand.prompt, hand.a, hand.b) for hand in hands)]
    return {
        name: [(str(number or "id"), *row) for number, row in enumerate(rows)] for name, rows in found.items()
    }


def verdicts(name: str, sheet: list[Sequence[str]]) -> list[list[str]]:
    """The judge's columns for each row, provided that the row is still what was judged."""
    rows = [line.split("\t") for line in (JUDGED / f"{name}.tsv").read_text(encoding="utf-8").splitlines()]
    shown = len(sheet[0])
    if [row[:shown] for row in rows] != list(map(list, sheet)):
        raise SystemExit(f"The cards or the bots have changed since {name}.tsv was judged: judge it again.")
    return [row[shown:] for row in rows[1:]]


if __name__ == "__main__":
    for name, rows in sheets().items():
        Path(sys.argv[1], f"{name}.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")
