"""Scores the chat's answers to fresh questions. For the held-out ones it prints only totals."""

import argparse
import csv
import json
import re
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from slaphappy.rulebook.chat import Reply, chat_for

HELD_OUT = Path(__file__).with_name("held_out.tsv")
NO_RULE, FOLLOWS = "-", " >> "
COLUMNS = ("game", "kind", "verdict", "rules", "question", "must_say")
# Each question gets one of these marks.
MARKS = {
    "right": "Right outright",
    "offered": "Unsure, and offered the right question",
    "no_verdict": "The right answer, without its yes or no",
    "unsure": "Unsure, and did not offer it",
    "wrong": "Confidently wrong",
    "wrong_verdict": "Confidently wrong, with a wrong yes or no",
}


class Marked(NamedTuple):
    row: dict[str, str]
    mark: str
    reply: Reply
    ms: float


def _says_it(reply: Reply, row: dict[str, str]) -> bool:
    cited = reply.rules[0] if reply.rules else NO_RULE
    return cited in row["rules"].split(",") and bool(
        re.search(row["must_say"] or "", reply.answer, re.IGNORECASE)
    )


def marked(row: dict[str, str], language: str) -> Marked:
    chat, after = chat_for(row["game"], language), ""
    *earlier, question = row["question"].split(FOLLOWS)
    for each in earlier:
        after = chat.ask(each, after=after).after
    began = perf_counter()
    reply = chat.ask(question, after=after)
    ms = (perf_counter() - began) * 1000
    if reply.verdict and reply.verdict != row["verdict"]:
        mark = "wrong_verdict" if row["verdict"] else "wrong"
    elif reply.suggestions:
        mark = "offered" if any(_says_it(chat.ask(each), row) for each in reply.suggestions) else "unsure"
    elif not _says_it(reply, row):
        mark = "wrong"
    else:
        mark = "right" if reply.verdict or not row["verdict"] else "no_verdict"
    return Marked(row, mark, reply, ms)


def marks_for(tsv: str, language: str = "en") -> list[Marked]:
    lines = (line for line in tsv.splitlines() if not line.startswith("#"))
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    return [marked(row, language) for row in rows] if {*COLUMNS} <= {*(rows.fieldnames or ())} else []


def wilson(right: int, asked: int, z: float = 1.96) -> tuple[float, float]:
    """The 95 % confidence interval of a fraction."""
    middle, spread = right + z * z / 2, z * sqrt(right * (asked - right) / asked + z * z / 4)
    return round((middle - spread) / (asked + z * z), 3), round((middle + spread) / (asked + z * z), 3)


def report(marks: Sequence[Marked]) -> dict[str, object]:
    asked, counts = len(marks), Counter(each.mark for each in marks)
    for mark, title in MARKS.items():
        print(f"{title:44}{counts[mark]:4} of {asked:<4}{counts[mark] / asked:7.1%}")
    kinds = {}
    for kind, size in sorted(Counter(each.row["kind"] for each in marks).items()):
        hits = sum(each.mark == "right" for each in marks if each.row["kind"] == kind)
        kinds[kind] = round(hits / size, 4)
        print(f"{'  Right outright: ' + kind:44}{hits:4} of {size:<4}{hits / size:7.1%}")
    right, helped = counts["right"] / asked, (counts["right"] + counts["offered"]) / asked
    wrong = (counts["wrong"] + counts["wrong_verdict"]) / asked
    return {
        "questions": asked,
        "right": counts["right"],
        "accuracy": round(right, 4),
        "interval": wilson(counts["right"], asked),
        "right_or_offered": round(helped, 4),
        "no_verdict": counts["no_verdict"],
        "confidently_wrong": round(wrong, 4),
        "wrong_verdicts": counts["wrong_verdict"],
        "kinds": kinds,
        "median_ms": round(median(each.ms for each in marks), 1),
        "slowest_ms": round(max(each.ms for each in marks), 1),
        "target_met": right >= 0.9 and helped >= 0.97 and wrong < 0.02 and not counts["wrong_verdict"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "file", nargs="?", type=Path, default=HELD_OUT, help="other questions, whose misses are listed"
    )
    parser.add_argument("--language", default="en", help="the language of those questions")
    arguments = parser.parse_args()
    if not (marks := marks_for(arguments.file.read_text(encoding="utf-8-sig"), arguments.language)):
        parser.error(
            f"{arguments.file} needs rows under the headings {', '.join(COLUMNS)}, with tabs between"
        )
    if arguments.file.name != HELD_OUT.name:
        for row, mark, reply, _ in marks:
            if mark != "right":
                concepts = chat_for(row["game"], arguments.language).concepts(row["question"])
                print(
                    f"{mark}: {row['question']} [{row['rules']} {row['verdict']}]\n    read as:"
                    f" {' '.join(concepts)}"
                )
                print(f"    said: {','.join(reply.rules)} {reply.answer[:100]}")
    print(json.dumps(report(marks)))


if __name__ == "__main__":
    main()
