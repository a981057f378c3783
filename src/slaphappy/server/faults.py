"""The refusals that come from the server rather than from a room, and how its own faults are logged."""

import logging
from traceback import format_tb

from slaphappy.protocol.refusals import Refused
from slaphappy.server.metrics import Metrics
from slaphappy.store.base import Damaged, Unavailable

log = logging.getLogger("slaphappy")

# Each code's HTTP status.
FAULTS = {
    "bad_origin": 403,
    "busy": 503,
    "damaged": 410,
    "deck_changed": 409,
    "decks_busy": 503,
    "decks_full": 507,
    "flood": 429,
    "game_missing": 410,
    "internal": 500,
    "newer": 410,
    "newer_protocol": 400,
    "no_deck": 404,
    "no_line": 410,
    "no_record": 404,
    "no_room": 404,
    "not_owner": 403,
    "replaced": 409,
    "stopping": 503,
    "store_damaged": 503,
    "too_large": 413,
    "too_many_decks": 429,
    "too_many_rooms": 429,
    "too_many_tries": 429,
    "unavailable": 503,
    "unknown_token": 401,
    "wrong_password": 403,
}
_OTHER_STATUSES = {
    "host_only": 403,
    "locked": 403,
    "not_first_host": 403,
    "bad_rescue": 403,
    "room_full": 409,
}


def status_of(code: str) -> int:
    return FAULTS.get(code) or _OTHER_STATUSES.get(code, 400)


def code_for(error: Exception, where: str, metrics: Metrics) -> str:
    """The refusal that tells a player of this fault. The operator is told here."""
    if isinstance(error, Refused) and error.code in FAULTS:
        return error.code
    if isinstance(error, Unavailable):
        return "unavailable"
    if isinstance(error, Damaged):
        if not metrics.store_damaged:
            log.error("The database is damaged (%s). Stop the server, and restore a backup.", error)
        metrics.store_damaged = True
        metrics.store_faults += 1
        return "store_damaged"
    log_bug(where, error)
    metrics.internal_errors += 1
    return "internal"


def log_bug(where: str, error: BaseException) -> None:
    """Without the exception's own message, which could quote a player."""
    log.error("%s: %s\n%s", where, type(error).__name__, "".join(format_tb(error.__traceback__)))
