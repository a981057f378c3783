import pytest

from benchmarks.ask.__main__ import marks_for, report, wilson

ROWS = """\
game\trules\tquestion
slap-dem-cheeks\tS11\twhat does the bouncer do
slap-dem-cheeks\tS1\tcan I wedgie myself
crap-or-slap\t-\thow many moons does Saturn have
crap-or-slap\tC1,C7\twho judges next
"""


def test_a_wrong_first_rule_counts_against_the_chat():
    figures = report(marks_for(ROWS))
    assert (figures["questions"], figures["right"], figures["off_topic"]) == (4, 3, 1)
    assert figures["unfamiliar"] == pytest.approx(2 / 3, abs=0.001)
    assert not figures["target_met"]


def test_the_interval_is_wilsons():
    assert wilson(90, 100) == (0.826, 0.945)
