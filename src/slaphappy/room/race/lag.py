"""How late a slap may arrive and still be believed, and so how long a silent phone is waited for.

Every link gets its round trip and some slack. Beyond that each player has an allowance, which covers the rare
long delay, and refills slowly.
"""

from slaphappy.room.draft import Draft
from slaphappy.room.state import Member, Window
from slaphappy.room.timing import LONGEST_ROUND_TRIP, QUICKEST_SLAP, SLACK

# A slap cannot have taken much longer than its card has been out. Believing it would hold up the verdict.
MOST_OVERSTATED = 1000


def credit(claimed: float | None, elapsed: float, most_lag: float) -> float:
    """The time that a slap counts as, given how long after the reveal it reached the server."""
    if claimed is None or not 0 <= claimed <= elapsed + MOST_OVERSTATED:
        claimed = elapsed
    return round(max(claimed, elapsed - most_lag, QUICKEST_SLAP), 2)


def free(draft: Draft, member: Member, revealed_at: int) -> float:
    """The lag that costs nothing: the link's own, and any time for which the server itself stood still."""
    round_trip = min(draft.presence.links.get(member.device, 0), LONGEST_ROUND_TRIP)
    return round_trip + SLACK + draft.stalled_since(revealed_at - draft.timing.longest_lead)


def allowance(draft: Draft, member: Member, revealed_at: int) -> float:
    timing, reflexes = draft.timing, draft.room.reflexes_of(member.id)
    used = max(0, reflexes.full_at - revealed_at) * timing.allowance_refill
    return 0 if reflexes.suspect else max(0, timing.allowance - used)


def full_again_at(draft: Draft, member: Member, revealed_at: int, spent: float) -> int:
    timing = draft.timing
    missing = min(timing.allowance, timing.allowance - allowance(draft, member, revealed_at) + spent)
    return revealed_at + round(missing / timing.allowance_refill)


def is_awaited(draft: Draft, member: Member, window: Window, ms: float) -> bool:
    """Whether a slap that they made within `ms` could still be on its way."""
    presence = draft.presence
    if ms < QUICKEST_SLAP or member.device not in presence.links:
        return False
    window_id, quiet_for = presence.quiet.get(member.id, (0, 0.0))
    if window_id == window.id and quiet_for >= ms:
        return False
    # A phone that let a whole wait run out, and has sent nothing since that card, is dead until it does.
    return presence.heard.get(member.device, window.at) >= draft.room.reflexes_of(member.id).overdue_at


def heard_by(draft: Draft, member: Member, window: Window, ms: float) -> float:
    """When the member surely did not slap within `ms`: they said so, or it could not be credited."""
    if not is_awaited(draft, member, window, ms):
        # A slap that they sent as they went may still be in line.
        return draft.presence.gone.get(member.device, 0)
    # A screen that does not report at the beat would hold up every card, so its allowance is for verdicts.
    reports = draft.presence.quiet.get(member.id, (0, 0.0))[0] >= draft.room.reflexes_of(member.id).overdue
    extra = allowance(draft, member, window.at) if reports or window.claims else 0
    return window.at + ms + free(draft, member, window.at) + extra
