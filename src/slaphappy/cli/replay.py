"""`slaphappy replay`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from slaphappy.engine.errors import BadInput
from slaphappy.engine.text import one_line


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record, or - for standard input.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Replay a game's record, and show the position after its last move."""
    from slaphappy.engine import record
    from slaphappy.games import GAMES

    try:
        data = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot read {file}: {(error.strerror or 'unreadable').lower()}") from error
    game, players, position = record.replay(data, GAMES)
    report = game.report(position)
    if as_json:
        print(json.dumps(report))
        return
    unmanned = [f"The {game.chance.seat_name}"] if game.chance else []
    names = [*map(one_line, players), *unmanned * (position.seats - len(players))]
    print(game.title)
    for key, value in report.items():
        print(f"{key.replace('_', ' ').capitalize()}:{_describe(key, value, names)}")


def _describe(key: str, value: Any, names: list[str]) -> str:
    if key in ("turn", "winner"):
        return " nobody" if value is None else f" {names[value]}"
    if not isinstance(value, tuple):
        return f" {value}"
    if value and isinstance(value[0], tuple):
        return "".join(
            f"\n  {name}:{_describe('', cards, names)}" for name, cards in zip(names, value, strict=True)
        )
    return f" {' '.join(map(str, value))} ({len(value)} in all)" if value else " none"
