"""Slapping a joke. Anyone may slap any, their own too, so no answer from the room tells who wrote which."""

from collections.abc import Sequence

from slaphappy.engine.capabilities import Joke
from slaphappy.games import GAMES
from slaphappy.protocol.commands import Laugh
from slaphappy.protocol.refusals import Refused
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import PER_GAME, Match, Room


def _face_up(match: Match) -> Sequence[Joke]:
    jokes = GAMES[match.game].jokes
    return jokes.face_up(match.position) if jokes else ()


def _turn(match: Match) -> int:
    return int(match.number * PER_GAME + match.position.turns)


def open_turn(room: Room) -> int | None:
    """The turn whose jokes can be slapped now."""
    match = room.running
    return _turn(match) if match and room.table.settings.laughs and _face_up(match) else None


def check(room: Room, laugh: Laugh) -> None:
    if not room.table.settings.laughs:
        raise Refused("laughs_off")
    if room.match is None or laugh.turn != open_turn(room) or laugh.place >= len(_face_up(room.match)):
        raise Refused("stale")


def bank(draft: Draft, before: Match) -> None:
    """Store the totals, if the decision in hand has ended the turn that they belong to."""
    laughter, after = draft.presence.laughter, draft.room.running
    if laughter.turn == _turn(before) and (after is None or _turn(after) != laughter.turn):
        totals = zip(_face_up(before), laughter.counts(), strict=False)
        laughed = tuple((joke.situation, joke.reaction, count) for joke, count in totals if count)
        draft.emit(e.Laughed(before.position.turns, laughed))
