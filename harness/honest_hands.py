"""Honest players on crowded links and old phones, as the room's suspicion sees them."""

from random import Random

from harness.proxy import CROWDED, Link
from slaphappy.games.slap_dem_cheeks.bot import LEVELS, reaction_time
from slaphappy.room.race import suspicion
from slaphappy.room.state import Reflexes
from slaphappy.room.table.presence import LAGS_KEPT

# Each player's, in a long game for four.
SLAPS_A_GAME = 80
LEAD_MS, KEEPALIVE_MS, INPUT_LAG_MS = 200, 100, 24
# An old phone hands a touch to the page up to this much later.
SLOWEST_TOUCH_MS = 90


def _lag(link: Link, rng: Random) -> float:
    """A late reveal, and then the way back, either of which may be stuck behind an earlier message."""
    down = max(link.delay_ms(rng), link.delay_ms(rng) - rng.uniform(0, 1000))
    up = max(link.delay_ms(rng) - earlier * KEEPALIVE_MS for earlier in range(6))
    return max(0, down - LEAD_MS) + up


def _is_marked(link: Link, rng: Random) -> bool:
    reflexes = Reflexes()
    for _ in range(SLAPS_A_GAME):
        quiets = tuple(_lag(link, rng) + INPUT_LAG_MS for _ in range(LAGS_KEPT))
        late = suspicion.is_late(
            _lag(link, rng) + rng.uniform(0, SLOWEST_TOUCH_MS), quiets, link.round_trip_ms
        )
        reflexes = suspicion.after_slap(reflexes, reaction_time(LEVELS["hard"], rng), late)
        if reflexes.suspect:
            return True
    return False


def false_marks(games: int, seed: int = 0) -> int:
    rng = Random(seed)
    return sum(any(_is_marked(link, rng) for link in CROWDED) for _ in range(games))
