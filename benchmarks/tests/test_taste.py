"""The taste benchmark counts only what was judged."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.taste import judging, samples, tables
from slaphappy.games.crap_or_slap.humour import liking


@pytest.mark.parametrize(("name", "rows"), [("pairs", 500), ("hands", 300), ("own", 300)])
def test_the_cards_and_the_bots_are_still_those_that_were_judged(name, rows):
    assert len(judging.verdicts(name, judging.sheets()[name])) == rows


def test_bots_that_answer_otherwise_must_be_judged_again(monkeypatch):
    monkeypatch.setattr(liking, "SHARED_PLIGHT", 0)
    with pytest.raises(SystemExit, match="judge it again"):
        judging.verdicts("hands", judging.sheets()["hands"])


def test_the_bots_card_is_as_often_first_as_second():
    assert 0.4 < fmean(hand.bots == "A" for hand in samples.comparisons(labelled=True)) < 0.6


def test_someone_alone_wins_by_playing_well_and_loses_by_tapping_the_first_card():
    rng = Random(0)
    well, tapping = (
        fmean(tables.game_won(habit, rng, []) for _ in range(30))
        for habit in (tables.well, tables.first_card)
    )
    assert well > 0.5 > 0.25 > tapping
