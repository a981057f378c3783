"""The + cards (S16 to S18)."""

from msgspec.structs import replace

from slaphappy.engine.moves import News
from slaphappy.games.slap_dem_cheeks.centre import take_pile, tell
from slaphappy.games.slap_dem_cheeks.position import Challenge, Flipping, Position


def issue(position: Position, challenger: int, flips: int) -> Position:
    """S16: a fresh challenge to the next player with cards."""
    seat = position.next_with_cards(challenger)
    if seat is None or seat == challenger:
        return take_pile(position, challenger, "unchallenged", "S16")
    position = replace(position, challenge=Challenge(challenger, seat, flips), phase=Flipping(seat))
    return tell(position, News("challenge", "S16", challenger, seat, flips))


def miss(position: Position, challenge: Challenge) -> Position:
    """S17: the challenged player turned up a regular card."""
    if challenge.flips_left and position.piles[challenge.seat]:
        return replace(position, phase=Flipping(challenge.seat))
    return take_pile(position, challenge.challenger, "challenge_won", "S17")


def answer(position: Position, challenge: Challenge) -> Position:
    """S18: they turned up anything else."""
    return tell(replace(position, challenge=None), News("challenge_answered", "S18", challenge.seat))
