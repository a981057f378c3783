"""Records: one game as JSON, its set-up and then every move."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from slaphappy.engine.errors import BadRecord, RuleError, UnknownGame
from slaphappy.engine.game import AnyGame, Setup
from slaphappy.engine.moves import Move

FORMAT = 1


class Label(msgspec.Struct):
    format: int


class Body(msgspec.Struct):
    game: str
    players: list[str]
    moves: list[msgspec.Raw]


class Replayed(NamedTuple):
    game: AnyGame
    # The people by seat, with any who were dealt in.
    players: list[str]
    position: Any


def write(game: AnyGame, setup: Setup, moves: Iterable[Move]) -> bytes:
    kept = [move for move in moves if not isinstance(move, game.stagecraft)]
    return msgspec.json.encode(
        {"format": FORMAT, "game": game.slug, **msgspec.to_builtins(setup), "moves": kept}
    )


def replay(data: bytes, games: Mapping[str, AnyGame]) -> Replayed:
    """The position after a record's last move, or BadRecord."""
    data = _as_utf8(data)
    version = _read(data, Label).format
    if version != FORMAT:
        hint = ": a newer slaphappy made it" if version > FORMAT else ""
        raise BadRecord(f"the record has format {version}, and this version reads format {FORMAT}{hint}")
    body = _read(data, Body)
    game = games.get(body.game)
    if game is None:
        raise BadRecord(str(UnknownGame(body.game, games)))
    setup = _read(data, game.shapes.setup)
    if setup.rules > game.rules:
        raise BadRecord(
            f"the record is of version {setup.rules} of the rules, and the newest here is {game.rules}"
        )
    try:
        position = game.start(setup)
    except RuleError as error:
        raise BadRecord(f"illegal set-up: {game.explain(error)} (rule {error.rule})") from error
    for number, raw in enumerate(body.moves, 1):
        try:
            move = game.move_decoder.decode(raw)
            position = game.play(position, move)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadRecord(f"this is no move of {game.title}: {error}", number) from error
        except RuleError as error:
            raise BadRecord(f"{game.explain(error)} (rule {error.rule})", number) from error
        if game.latecomers and (latecomer := game.latecomers.admitted(move)) is not None:
            body.players.append(latecomer)
        if game.latecomers and (seat := game.latecomers.dismissed(move)) is not None:
            del body.players[seat]
    return Replayed(game, body.players, position)


def _as_utf8(data: bytes) -> bytes:
    """Editors and shells on Windows add a byte-order mark, or save as UTF-16."""
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig").encode()
    except UnicodeError as error:
        raise BadRecord("the record is not UTF-8 text") from error


def _read(data: bytes, shape: Any) -> Any:
    if not data.strip():
        raise BadRecord("the record is empty")
    try:
        return msgspec.json.decode(data, type=shape)
    except msgspec.ValidationError as error:
        raise BadRecord(f"this is not a game record: {error}") from error
    except msgspec.DecodeError as error:
        raise BadRecord(f"the record is not valid JSON: {error}") from error
    except RecursionError as error:
        raise BadRecord("the record is nested too deeply") from error
