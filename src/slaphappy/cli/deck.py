"""`slaphappy deck`: checking and converting deck files."""

import io
import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slaphappy.engine.errors import BadInput

if TYPE_CHECKING:
    from slaphappy.decks import Reading

app = typer.Typer(help="Check and convert decks of situations and reactions.", no_args_is_help=True)


class Format(StrEnum):
    json = "json"
    csv = "csv"


File = Annotated[
    Path | None,
    typer.Argument(
        metavar="[FILE]",
        readable=False,
        help="CSV, TSV, xlsx, ods, plain text or JSON, or - for standard input. Default: the built-in deck.",
    ),
]
Packs = Annotated[
    list[str] | None, typer.Option("--pack", metavar="NAME", help="Read only this pack. May be repeated.")
]


@app.command()
def check(
    file: File = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for a script.")] = False,
    packs: Packs = None,
) -> None:
    """Show a deck's cards as players will see them, and what was left out."""
    import msgspec

    reading = _read(file, packs or [])
    deck = reading.deck
    if as_json:
        report = {
            "name": deck.name,
            "situations": deck.situations,
            "reactions": deck.reactions,
            "warnings": reading.warnings,
            "packs": msgspec.to_builtins(reading.packs),
        }
        print(json.dumps(report))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    packs_listed = [
        f"[{'x' if pack.chosen else ' '}] {pack.name}: {_halves(pack.situations, pack.reactions)}"
        for pack in reading.packs
    ]
    sections = {
        "Situations": deck.situations,
        "Reactions": deck.reactions,
        "Packs": packs_listed,
        "Warnings": reading.warnings,
    }
    for title, lines in sections.items():
        if lines:
            print(f"{title}:", *lines, sep="\n  ", end="\n\n")
    halves = _halves(len(deck.situations), len(deck.reactions))
    print(
        f"{deck.name}: {_some(deck.size, 'card')} from {halves}. {_some(len(reading.warnings), 'warning')}."
    )


@app.command()
def export(
    file: File = None,
    to: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="Default: by --output, or JSON.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file. Default: standard output.")
    ] = None,
    packs: Packs = None,
) -> None:
    """Write a deck as JSON or CSV."""
    from slaphappy.decks.export import WRITERS
    from slaphappy.decks.limits import MOST_BYTES

    chosen = to or (output.suffix.lower().lstrip(".") if output else "json")
    if chosen not in WRITERS:
        raise BadInput("Name the output .json or .csv, or choose with --format.")
    reading = _read(file, packs or [])
    data = WRITERS[chosen](reading.deck)
    if output is None:
        sys.stdout.buffer.write(data)
    else:
        _write_new(output, data)
    for warning in reading.warnings:
        print(warning, file=sys.stderr)
    if len(data) > MOST_BYTES:
        print("The export is too large to be read back in one piece.", file=sys.stderr)


def _read(file: Path | None, packs: list[str]) -> "Reading":
    from slaphappy.decks import Reading, read_bytes, read_file
    from slaphappy.decks.limits import MOST_BYTES

    if file is None:
        from slaphappy.games import own_deck

        if packs:
            raise BadInput("The built-in deck has no packs. Name a file to choose from.")
        return Reading(own_deck())
    if str(file) == "-":
        return read_bytes(sys.stdin.buffer.read(MOST_BYTES + 1), packs=packs)
    return read_file(file, packs)


def _write_new(path: Path, data: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise BadInput(f"{path} exists already. Delete it, or name another file.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def _halves(situations: int, reactions: int) -> str:
    return f"{_some(situations, 'situation')} and {_some(reactions, 'reaction')}"


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
