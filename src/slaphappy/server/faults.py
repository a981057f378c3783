"""The refusals that come from the server rather than from a room, and how its own faults are logged."""

import logging
from traceback import format_tb

from slaphappy.room.draft import Refused

log = logging.getLogger("slaphappy")

# Each code's HTTP status and message.
FAULTS = {
    "bad_origin": (403, "This request came from another site."),
    "busy": (503, "This server has no room for another connection. Try again in a moment."),
    "damaged": (410, "This room's saved game is damaged. It has been kept, and other rooms are fine."),
    "decks_busy": (503, "The server is busy with other decks. Try again in a moment."),
    "decks_full": (507, "This server has no room for another deck. Delete one, or ask whoever runs it."),
    "flood": (429, "This screen sent too much, too quickly."),
    "internal": (500, "Something went wrong in the server. Nothing was changed."),
    "newer": (410, "A newer version of slaphappy made this room."),
    "no_deck": (404, "There is no such deck. Its owner may have deleted it."),
    "no_record": (404, "A game's record is available once that game is over."),
    "no_room": (404, "There is no room with that code."),
    "not_owner": (403, "Only its owner can change this deck."),
    "replaced": (409, "This seat was opened in another tab."),
    "stopping": (503, "The server is stopping. The game is saved."),
    "too_large": (413, "That request is too large."),
    "too_many_decks": (429, "This network has stored a lot of decks. Try again in a few minutes."),
    "too_many_rooms": (429, "No more rooms can be opened for now. Try again later."),
    "too_many_tries": (429, "Too many tries from this network. Wait a minute, then try again."),
    "unavailable": (503, "The server cannot save right now, so play is paused. It will go on by itself."),
    "unknown_token": (401, "This screen no longer has a place in the room."),
    "wrong_password": (403, "That is not this room's password."),
}
_OTHER_STATUSES = {"host_only": 403, "locked": 403, "bad_rescue": 403, "room_full": 409}


def fault(code: str) -> Refused:
    return Refused(code, FAULTS[code][1])


def status_of(code: str) -> int:
    return FAULTS[code][0] if code in FAULTS else _OTHER_STATUSES.get(code, 400)


def log_bug(where: str, error: BaseException) -> None:
    """Without the exception's own message, which could quote a player."""
    log.error("%s: %s\n%s", where, type(error).__name__, "".join(format_tb(error.__traceback__)))
