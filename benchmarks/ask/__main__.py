"""Scores the chat on the held-out questions. It prints only totals, so that nobody tunes on its misses."""

import argparse
import json
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from benchmarks.ask import compare, rivals
from slaphappy.rulebook import training
from slaphappy.rulebook.answers import answers_for
from slaphappy.rulebook.chat import chat_for
from slaphappy.rulebook.model import NO_RULE
from slaphappy.rulebook.sources import with_rulebooks
from slaphappy.rulebook.words import split

HELD_OUT = Path(__file__).with_name("held_out.tsv")
TARGET = 0.9


class Mark(NamedTuple):
    game: str
    covered: bool
    # A training question has the very same words, by chance.
    familiar: bool
    first: bool
    any_cited: bool
    bm25: bool


def marks_for(tsv: str) -> list[Mark]:
    marks = []
    for game in with_rulebooks():
        search = rivals.bm25(game)
        taught = {tuple(split(each.text)) for each in training.questions_for(game, answers_for(game))}
        for text, rules, _ in training.read_labelled(tsv, game):
            cited = chat_for(game).ask(text).rules or (NO_RULE,)
            marks.append(
                Mark(
                    game,
                    covered=NO_RULE not in rules,
                    familiar=tuple(split(text)) in taught,
                    first=cited[0] in rules,
                    any_cited=not set(cited).isdisjoint(rules),
                    bm25=search(text) in rules,
                )
            )
    return marks


def wilson(right: int, asked: int, z: float = 1.96) -> tuple[float, float]:
    """The 95 % confidence interval of a fraction."""
    middle, spread = right + z * z / 2, z * sqrt(right * (asked - right) / asked + z * z / 4)
    return round((middle - spread) / (asked + z * z), 3), round((middle + spread) / (asked + z * z), 3)


def report(marks: Sequence[Mark]) -> dict[str, object]:
    rows = {
        "accuracy": ("First rule right", [mark.first for mark in marks]),
        **{
            game: (f"  {game}", [mark.first for mark in marks if mark.game == game])
            for game in with_rulebooks()
        },
        "covered": ("  covered by a rule", [mark.first for mark in marks if mark.covered]),
        "off_topic": ("  covered by none", [mark.first for mark in marks if not mark.covered]),
        "unfamiliar": ("  worded like no training question", [m.first for m in marks if not m.familiar]),
        "any_cited": ("Any cited rule right", [mark.any_cited for mark in marks]),
        "bm25_accuracy": ("BM25 on the rulebook's text", [mark.bm25 for mark in marks]),
    }
    right = sum(mark.first for mark in marks)
    figures: dict[str, object] = {"questions": len(marks), "right": right}
    for key, (title, hits) in rows.items():
        if hits:
            print(f"{title:36}{sum(hits):4} of {len(hits):<4}{sum(hits) / len(hits):7.1%}")
            figures[key] = round(sum(hits) / len(hits), 4)
    return figures | {"interval": wilson(right, len(marks)), "target_met": right / len(marks) >= TARGET}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=HELD_OUT, help="other questions to score")
    parser.add_argument("--compare", action="store_true", help="cross-validate the methods instead")
    arguments = parser.parse_args()
    if arguments.compare:
        figures = {}
        for name, measure in compare.METHODS.items():
            figures[name] = round(measure(), 4)
            print(f"{name:36}{figures[name]:7.1%}", flush=True)
        print(json.dumps(figures))
    elif marks := marks_for(arguments.file.read_text(encoding="utf-8-sig")):
        print(json.dumps(report(marks)))
    else:
        parser.error(f"{arguments.file} has no rows of game, rules and question, with tabs between")


if __name__ == "__main__":
    main()
