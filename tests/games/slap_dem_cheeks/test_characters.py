"""The characters differ as people do, and make a ladder."""

from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

import pytest

from slaphappy.games import GAMES
from slaphappy.games.slap_dem_cheeks.views import Public
from slaphappy.simulation.playout import play_out

GAME = GAMES["slap-dem-cheeks"]


def hand(character, level="normal"):
    return lambda view, rng: GAME.bots.reaction_of(character, view, level, rng)


def slaps(character, *top, level="normal"):
    view = Public([20, 20], top, 2, 2, 0, None, None, False, (), (), False)
    react = partial(hand(character, level), view, Random(0))
    return [ms for _ in range(2000) if (ms := react())]


def test_dozy_is_sleepy_kaboom_is_jumpy_and_duchess_is_steady():
    cast = GAME.bots.characters
    assert max(cast, key=lambda who: fmean(slaps(who, "peach", "peach"))) == "dozy"
    assert max(cast, key=lambda who: len(slaps(who, "peach", "melon"))) == "kaboom"
    assert min(cast, key=lambda who: stdev(slaps(who, "peach", "peach"))) == "duchess"


def test_a_level_slows_or_quickens_a_character():
    easy, normal, hard = (
        fmean(slaps("diva", "peach", "peach", level=one)) for one in ("easy", "normal", "hard")
    )
    assert easy > normal > hard


@pytest.mark.slow
def test_each_rung_of_the_ladder_beats_the_one_below():
    cast, rng = GAME.bots.characters, Random(0)
    for lower, upper in pairwise(cast):
        ends = [play_out(GAME, [hand(lower), hand(upper)], GAME.shapes.options(), rng) for _ in range(100)]
        assert fmean(end.winner for end in ends) > 0.55, (lower, upper)
