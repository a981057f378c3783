"""A doctored client cannot be stopped, so it is shown to the table."""

from msgspec.structs import replace

from slaphappy.room.state import Reflexes

# A player is marked when all but one of their last ten slaps are odd in the same way, and until half are not.
SLAPS_KEPT, MARKED_FROM, CLEARED_AT = 10, 9, 5
# Nobody reads a card this quickly, time after time. A lucky guess may, but most guesses are wrong slaps.
INHUMAN_MS = 200
# Nor is any hand this steady.
INHUMAN_SPREAD_MS = 12
# A slap is late if it lags this much more than most of what else its phone sends.
LATE_BY_MS = 80


def is_late(lag: float, other_lags: tuple[float, ...], round_trip: float) -> bool:
    usual = sorted(other_lags)[len(other_lags) * 3 // 4] if other_lags else round_trip
    return lag > max(0, usual) + LATE_BY_MS


def after_slap(reflexes: Reflexes, ms: float | None, late: bool) -> Reflexes:
    """`ms` is None for a wrong or blocked slap."""
    latest = (*reflexes.latest, (ms, late))[-SLAPS_KEPT:]
    times = sorted(ms for ms, _ in latest if ms is not None)
    alike = max((sum(0 <= ms - low <= INHUMAN_SPREAD_MS for ms in times) for low in times), default=0)
    odd = {
        "times": max(sum(ms < INHUMAN_MS for ms in times), alike),
        "lag": sum(late for _, late in latest),
    }
    if odd.get(reflexes.suspect, 0) > CLEARED_AT:
        return replace(reflexes, latest=latest)
    suspect = next((why for why, count in odd.items() if count >= MARKED_FROM), "")
    return replace(reflexes, latest=latest, suspect=suspect)
