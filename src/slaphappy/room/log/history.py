"""Reading back: a room from its snapshot, and a finished game's record from its entries."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from slaphappy import __version__
from slaphappy.engine import record
from slaphappy.games import GAMES
from slaphappy.room.log import events as e
from slaphappy.room.state import Room


@cache
def _shape() -> bytes:
    """Changes with the types in memory, so that a snapshot of other types is ignored and the log is read."""
    types = (Room, *(game.shapes.position for game in GAMES.values()))
    return (
        sha256(__version__.encode() + e.encode(msgspec.json.schema_components(types)))
        .hexdigest()[:16]
        .encode()
    )


def snapshot(room: Room) -> bytes:
    match = room.match and replace(room.match, ahead=None)
    return _shape() + e.encode(replace(room, match=match))


def from_snapshot(data: bytes) -> Room | None:
    if not data.startswith(_shape()):
        return None
    try:
        room = msgspec.json.decode(data[len(_shape()) :], type=Room)
        if room.match is None:
            return room
        game = GAMES[room.match.game]
        position = msgspec.convert(room.match.position, game.shapes.position)
    except (msgspec.DecodeError, KeyError):
        return None
    ahead = game.race.ahead(position) if game.race and game.race.is_open(position) else position
    return replace(room, match=replace(room.match, position=position, ahead=ahead))


def game_record(entries: Iterable[e.Entry]) -> bytes:
    """The record of the game that the first of these entries begins."""
    events = (event for entry in entries for event in entry.events)
    started = next(event for event in events if isinstance(event, e.Started))
    game, moves = GAMES[started.game], []
    for event in events:
        if isinstance(event, e.Started):
            break
        if isinstance(event, e.Played):
            moves.append(game.move_decoder.decode(event.move))
    return record.write(game, msgspec.json.decode(started.setup, type=game.shapes.setup), moves)
