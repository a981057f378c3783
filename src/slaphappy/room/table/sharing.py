"""Several people at one screen: all at once, each in a corner, or passing it round."""

from collections import Counter

from slaphappy.engine.game import AnyGame
from slaphappy.protocol.refusals import Refused
from slaphappy.room.state import Match, Member, Table

CORNERS = 4


def most_at_one_screen(game: AnyGame) -> int:
    return game.players[-1] if game.passes_round else CORNERS


def obstacle(seated: list[Member], game: AnyGame) -> Refused | None:
    """Why the game cannot be played on the screens that these players have."""
    if not (game.shares_screen or game.passes_round) and any(one.device != one.id for one in seated):
        return Refused("needs_own_screen", game=game.title)
    if max(Counter(one.device for one in seated).values()) > most_at_one_screen(game):
        return Refused("screen_full", most=most_at_one_screen(game))
    return None


def is_passed_on(table: Table, before: Match, after: Match, seat: int) -> bool:
    """Whether the seat has just had its go, and another at the same screen is yet to."""

    def device_of(seat: int) -> int:
        member = after.players[seat].member
        return table.members[member].device if member in table.members else member

    done = seat in before.waiting and seat not in after.waiting
    return done and device_of(seat) in map(device_of, after.waiting)
