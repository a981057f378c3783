"""`slaphappy deck`: listing, checking and converting deck files."""

import io
import json
import sys
from enum import StrEnum
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slaphappy.engine.errors import BadInput

if TYPE_CHECKING:
    from slaphappy.decks import Reading
    from slaphappy.decks.proposal import Choice
    from slaphappy.engine.deck import Deck

app = typer.Typer(help="List, check and convert decks of situations and reactions.", no_args_is_help=True)


class Format(StrEnum):
    json = "json"
    csv = "csv"


Files = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[FILE]...",
        readable=False,
        help="CSV, TSV, xlsx, ods, plain text, JSON or YAML, or - for standard input. Several make one deck. "
        "Default: the built-in deck.",
    ),
]
BuiltIn = Annotated[
    str | None,
    typer.Option(
        "--built-in", metavar="ID", help="A built-in deck, in place of a file. `deck list` names them."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for a script.")]
Packs = Annotated[
    list[str] | None, typer.Option("--pack", metavar="NAME", help="Read only this pack. May be repeated.")
]
Halves = Annotated[
    list[str] | None,
    typer.Option(
        "--half",
        metavar="situations|reactions",
        help="Which half a file holds. Repeat it for each file, or for each that is in doubt.",
    ),
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--columns",
        metavar="ROLE,...",
        help="What each filled column holds: situation, reaction, text, half, answers, mild or ignore.",
    ),
]
Header = Annotated[
    bool | None, typer.Option("--header/--no-header", help="Whether the first row is a header.")
]


@app.command("list")
def list_built_in(as_json: AsJson = False) -> None:
    """List the built-in decks."""
    from slaphappy.games import game_for_decks

    decks = [
        {"id": pack, "name": deck.name, "cards": deck.size, "mild": deck.mild.size}
        for pack, deck in game_for_decks().packs.items()
    ]
    if as_json:
        print(json.dumps({"decks": decks}))
        return
    for row in decks:
        print("{id:14}{name:20}{cards} cards, {mild} of them mild".format(**row))


@app.command()
def check(
    files: Files = None,
    as_json: AsJson = False,
    packs: Packs = None,
    halves: Halves = None,
    columns: Columns = None,
    header: Header = None,
    built_in: BuiltIn = None,
) -> None:
    """Show a deck's cards as players will see them, and what was left out."""
    import msgspec

    reading = _read(files or [], packs or [], _choices(halves or [], columns or [], header), built_in)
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
    sizes = _halves(len(deck.situations), len(deck.reactions))
    print(f"{deck.name}: {_some(deck.size, 'card')} from {sizes}. {_some(len(reading.warnings), 'warning')}.")


@app.command()
def export(
    files: Files = None,
    to: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="Default: by --output, or JSON.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file. Default: standard output.")
    ] = None,
    packs: Packs = None,
    halves: Halves = None,
    columns: Columns = None,
    header: Header = None,
    built_in: BuiltIn = None,
) -> None:
    """Write a deck as JSON or CSV."""
    from slaphappy.decks.export import WRITERS
    from slaphappy.decks.limits import MOST_BYTES

    chosen = to or (output.suffix.lower().lstrip(".") if output else "json")
    if chosen not in WRITERS:
        raise BadInput("Name the output .json or .csv, or choose with --format.")
    reading = _read(files or [], packs or [], _choices(halves or [], columns or [], header), built_in)
    data = WRITERS[chosen](reading.deck)
    if output is None:
        sys.stdout.buffer.write(data)
    else:
        _write_new(output, data)
    for warning in reading.warnings:
        print(warning, file=sys.stderr)
    if len(data) > MOST_BYTES:
        print("The export is too large to be read back in one piece.", file=sys.stderr)


def _choices(halves: list[str], columns: list[str], header: bool | None) -> "list[Choice]":
    import msgspec

    from slaphappy.decks.proposal import Choice
    from slaphappy.decks.words import half_named

    choices = []
    for half, roles in list(zip_longest(halves, columns)) or [(None, None)] * (header is not None):
        if half is not None and not half_named(half):
            raise BadInput(f"--half must be situations or reactions, not {half!r}.")
        words = [word.strip().lower() for word in roles.split(",")] if roles else []
        named = [
            word if word == "answers" else half_named(word) or word.strip("-") or "ignore" for word in words
        ]
        try:
            said = {"half": half and half_named(half), "columns": named, "header": header}
            choices.append(msgspec.convert(said, Choice))
        except msgspec.ValidationError:
            known = "situation, reaction, text, half, answers, mild and ignore"
            raise BadInput(f"--columns takes {known}, with commas between, not {roles!r}.") from None
    return choices


def _read(paths: list[Path], packs: list[str], choices: "list[Choice]", built_in: str | None) -> "Reading":
    from slaphappy.decks.limits import MOST_BYTES
    from slaphappy.decks.reading import Reading, opened, read_files

    if not paths:
        if packs:
            raise BadInput("--pack chooses from a file. For a built-in pack, use --built-in.")
        return Reading(_built_in(built_in))
    if built_in is not None:
        raise BadInput("Name a file or --built-in, not both.")
    files = [("", sys.stdin.buffer.read(MOST_BYTES + 1)) if str(p) == "-" else opened(p) for p in paths]
    if not choices:
        return read_files(files, packs)
    # Unless there is a choice for each table, they answer the questions in order, and the last repeats.
    try:
        parts = read_files(files, ask=True).parts
    except BadInput:
        # The proposal may leave no cards, where the choices do.
        return read_files(files, packs, dict(enumerate(choices)))
    unsure = [number for number, part in enumerate(parts) if part.question and len(parts) != len(choices)]
    if not unsure and len(choices) != len(parts) and choices[0].half:
        raise BadInput(f"No half is in doubt. To overrule them, give --half {len(parts)} times, in order.")
    numbers = enumerate(unsure or range(len(parts)))
    return read_files(files, packs, {number: choices[min(at, len(choices) - 1)] for at, number in numbers})


def _built_in(pack: str | None) -> "Deck":
    from slaphappy.games import game_for_decks

    game = game_for_decks()
    deck = game.packs.get(game.slug if pack is None else pack.lower())
    if deck is None:
        raise BadInput(f"There is no built-in deck {pack!r}. There are {', '.join(game.packs)}.")
    return deck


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
