from collections import Counter
from itertools import islice
from random import Random
from statistics import mean
from xml.etree import ElementTree

import pytest

from benchmarks.fairness import figures
from benchmarks.fairness.players import Contest, Ledger, reactions
from benchmarks.kit.chart import Series, bar_chart
from benchmarks.kit.docs import rewrite


def test_all_four_hands_are_alike_and_each_is_fastest_equally_often():
    drawn = list(islice(reactions(Random(0)), 4000))
    assert Counter(Contest(times).fastest for times in drawn) == dict.fromkeys(range(4), 1000)
    assert [mean(seat) for seat in zip(*drawn, strict=True)] == pytest.approx([420] * 4, abs=6)


def test_a_good_card_that_nobody_was_awarded_counts_as_a_loss_unless_it_is_still_open():
    times = [300, 400, 400, 400]
    contests = {("A", 1): Contest(times, winner=0), ("A", 2): Contest(times), ("A", 3): Contest(times)}
    ledger = Ledger(iter(()), contests, turned_at={("A", 1): [0], ("A", 2): [2000], ("A", 3): [9000]})
    scored = figures.scored(ledger)
    assert figures.wins(scored, [contest.winner for contest in scored])["fastest_wins"] == 0.5


def test_the_baseline_goes_to_the_first_slap_that_the_proxy_hands_over():
    contest = Contest([300, 400, 400, 400])
    ledger = Ledger(iter(()), in_flight={7: (contest, 0), 8: (contest, 2)})
    for message in (b'{"t":"ping","c":7}', b'{"t":"slap","id":8,"ms":1}', b'{"t":"slap","id":7,"ms":1}'):
        ledger.note_delivery(message)
    assert contest.first_to_arrive == 2


def test_a_charts_bars_are_in_proportion_and_its_words_stay_words():
    chart = ElementTree.fromstring(bar_chart("a < b", ["x & y", "z"], [Series("ours", [10, 40])]))
    bars = [float(part.get("width")) for part in chart if part.get("height") == "22"]
    assert bars[1] / bars[0] == pytest.approx(4, abs=0.01)
    assert {"a < b", "x & y", "40"} <= {part.text for part in chart}


def test_only_the_marked_part_of_a_page_is_rewritten(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("before\n<!-- x -->\nold\n<!-- /x -->\nafter\n")
    rewrite(page, "x", "new")
    assert page.read_text() == "before\n<!-- x -->\n\nnew\n\n<!-- /x -->\nafter\n"
    with pytest.raises(SystemExit, match="no part marked"):
        rewrite(page, "y", "new")
