"""The deal (S2 to S4)."""

from collections.abc import Sequence
from random import Random

from slaphappy.engine.errors import IllegalSetup
from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.games.slap_dem_cheeks.cards import DECK, KNOWN
from slaphappy.games.slap_dem_cheeks.editions import EDITIONS
from slaphappy.games.slap_dem_cheeks.moves import Options, Recorded, Setup
from slaphappy.games.slap_dem_cheeks.position import Flipping, Position
from slaphappy.games.slap_dem_cheeks.story import Point, Story


def deal(players: Sequence[str], first: int, options: Options, rng: Random) -> Setup:
    count = len(players)
    _check_players(count)
    deck = rng.sample(DECK, len(DECK))
    piles = tuple(tuple(deck[(seat - first) % count :: count]) for seat in range(count))
    return Setup(players=tuple(players), first=first, options=Recorded(options.wrong_slap), piles=piles)


def start(setup: Setup) -> Position:
    count = len(setup.players)
    _check_players(count)
    if len(setup.piles) != count:
        raise IllegalSetup("S3", "pile_count", players=count, needed=count, piles=len(setup.piles))
    for seat, pile in enumerate(setup.piles):
        if not pile:
            raise IllegalSetup("S3", "empty_pile", seat=seat)
        for card in pile:
            if card not in KNOWN:
                raise IllegalSetup("S2", "unknown_card", card=repr(card[:40]))
    if not 0 <= setup.first < count:
        raise IllegalSetup("S4", "first_seat", last=count - 1, first=setup.first)
    story = Story((Point(0, tuple(map(len, setup.piles))),))
    price = (setup.options and setup.options.wrong_slap) or EDITIONS[setup.rules].wrong_slap
    return Position(setup.piles, Flipping(setup.first), price, story, setup.rules, owed=(0,) * count)


def _check_players(count: int) -> None:
    if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise IllegalSetup("S3", "player_count", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, players=count)
