import pytest

from benchmarks.guessing.guessers import MUST_LOSE, on_different_fruit, on_piles_of
from benchmarks.guessing.trial import Trial, interval
from slaphappy.games.slap_dem_cheeks.views import Public


@pytest.mark.parametrize("guesser", MUST_LOSE)
@pytest.mark.parametrize(("players", "games"), [(2, 60), (4, 50), (8, 40)])
def test_a_guesser_wins_less_than_an_even_share(guesser, players, games):
    assert Trial(guesser, players).play(range(games)).wins[0] < games / players


def test_an_honest_player_wins_an_even_share():
    low, high = interval(Trial("honest", 2).play(range(200)).wins[0], 200)
    assert low < 0.5 < high


@pytest.mark.parametrize("tempted", [on_different_fruit, on_piles_of(7)])
@pytest.mark.parametrize("new_card", ["peach", "melon", "paddle"])
def test_a_blind_tap_does_not_depend_on_the_new_card(tempted, new_card):
    assert tempted(Public([9, 9], ("peach", "banana", new_card), 30, 30, 0))
    assert not tempted(Public([9, 9], ("banana", "banana", new_card), 30, 30, 0))


def test_the_interval_is_wilsons():
    assert interval(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)
