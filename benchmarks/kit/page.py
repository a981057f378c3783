"""How the speed benchmarks end: a table, the machine, and one line of JSON. `--docs` rewrites their page."""

import argparse
import json
from collections.abc import Mapping, Sequence

from benchmarks.kit import docs, machine

PAGE = machine.ROOT / "docs/performance.md"


def wants_docs(description: str | None) -> bool:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--docs", action="store_true", help=f"rewrite its part of docs/{PAGE.name}")
    return bool(parser.parse_args().docs)


def table(*rows: Sequence[str]) -> str:
    """Markdown that reads well in a terminal too. The first row is the heading."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    return "\n".join(
        "| " + " | ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) + " |"
        for row in (rows[0], rule, *rows[1:])
    )


def report(name: str, parts: Sequence[str], figures: Mapping[str, object], to_docs: bool) -> None:
    text = "\n\n".join(parts)
    if to_docs:
        docs.rewrite(PAGE, f"bench-{name}", text)
    print(text, json.dumps(figures), sep="\n\n")


def save_chart(name: str, svg: str) -> None:
    (PAGE.parent / "images" / f"{name}.svg").write_text(svg, encoding="utf-8")
