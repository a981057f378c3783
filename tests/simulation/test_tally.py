from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from slaphappy.simulation.tally import MOST_BARS, Tally


def test_a_seat_that_never_won_is_still_counted():
    total, part = Tally(), Tally()
    part.count_game(winner=0, seats=3, turns=10)
    total.add(part)
    assert total.wins_by_seat == [1, 0, 0]


def test_the_mean_and_the_median_weigh_each_game():
    tally = Tally(lengths=Counter({10: 3, 50: 1}))
    assert (tally.games, tally.mean_turns, tally.turns_at(0.5)) == (4, 20, 10)


def test_one_very_long_game_does_not_squash_the_histogram():
    bars = Tally(lengths=Counter([*range(300), 20_000])).histogram()
    assert (bars[0], bars[-1]) == ((0, 19, 20), (280, 20_000, 21))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 30_000), min_size=1))
def test_every_game_is_in_the_one_bar_that_spans_its_length(lengths):
    bars = Tally(lengths=Counter(lengths)).histogram()
    assert len(bars) <= MOST_BARS
    assert sum(bar.games for bar in bars) == len(lengths)
    assert all(games == sum(low <= length <= high for length in lengths) for low, high, games in bars)
