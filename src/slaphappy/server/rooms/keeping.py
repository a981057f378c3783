"""How long a room is kept: a table that has finished a game has a past worth coming back to."""

from slaphappy.protocol.refusals import Refused
from slaphappy.room.past.ledger import has_finished_a_game
from slaphappy.room.state import Room
from slaphappy.server.config import Config
from slaphappy.server.rooms import loading
from slaphappy.store.base import Store

DAY_MS = 24 * 60 * 60 * 1000
DAYS, DAYS_WITH_A_PAST = 30, 365


def days_for(room: Room, config: Config) -> float:
    return config.keep_days or (DAYS_WITH_A_PAST if has_finished_a_game(room) else DAYS)


async def forget_old(store: Store, config: Config) -> list[str]:
    """Delete what has been unused for too long, and give the codes of the rooms that are gone."""
    since, lasting_since = (
        store.now() - (config.keep_days or days) * DAY_MS for days in (DAYS, DAYS_WITH_A_PAST)
    )
    if not config.keep_days:
        # Asking each room once, at its 30 days, costs play nothing and covers those stored by any release.
        for code in await store.rooms_due(since):
            if await _has_a_past(store, code):
                await store.make_lasting(code)
    gone = await store.forget_rooms(since, lasting_since)
    await store.forget_cards(since)
    return gone


async def _has_a_past(store: Store, code: str) -> bool:
    try:
        return has_finished_a_game(await loading.load(store, code))
    except Refused:
        # It cannot be read, so it may have one.
        return True
