"""Tables of three, dealt so that chosen cards come up first."""

from slaphappy.room.timing import Timing
from tests.room.table import SLAP, Table

ANN, BO, CY = 1, 2, 3
FILLER = ["melon", "cherry", "banana", "melon", "cherry"]
# Every allowance of lag is used up, so only a link's round trip and the slack count.
SLACK_ONLY = Timing(allowance=0)


def dealt(*cards, round_trips=(0, 0, 0), seed=0, timing=SLACK_ONLY):
    table = Table(SLAP, 3, seed=seed, timing=timing)
    for member, round_trip in zip(table.people, round_trips, strict=True):
        table.connect(member, round_trip)
    return table.start(piles=tuple((*cards[seat::3], *FILLER) for seat in range(3)))


def turn_over(table, cards=1):
    for _ in range(cards):
        table.until(lambda: table.waiting)
        table.flip()


def on_a_double(**conditions):
    """The screens have just shown the second peach."""
    table = dealt("peach", "peach", **conditions)
    turn_over(table, 2)
    return table


def finish(table):
    """The photo finish as a screen gets it: each member and their time, the winner first."""
    players = table.match.players
    return [(players[claim.seat].member, claim.ms) for claim in table.screen(ANN).play.finish.claims]


def kinds(table):
    return [news.kind for news in table.match.feed]
