from benchmarks.ask.__main__ import marks_for, report, wilson

ROWS = """\
game\tkind\tverdict\trules\tquestion\tmust_say
slap-dem-cheeks\trule\t\tS11\twhat does the bouncer do\tblocks
slap-dem-cheeks\trule\t\tS11\twhat does the bouncer do\tdances
slap-dem-cheeks\trule\t\tS1\twhat does the bouncer do
slap-dem-cheeks\tposition\tno\tS6\tpeach peach, slap?
slap-dem-cheeks\tposition\tyes\tS6\tpeach quince peach, slap?
crap-or-slap\trule\tyes\tC7\twho judges next
crap-or-slap\tfollow-up\t\tC10\thow many to win with 4 >> and with 9?\tplay to 4
"""


def test_the_rule_the_words_and_the_verdict_must_all_be_right():
    marks = marks_for(ROWS)
    assert [each.mark for each in marks] == [
        "right",
        "wrong",
        "wrong",
        "wrong_verdict",
        "offered",
        "no_verdict",
        "right",
    ]
    figures = report(marks)
    assert (figures["right"], figures["wrong_verdicts"], figures["target_met"]) == (2, 1, False)


def test_the_interval_is_wilsons():
    assert wilson(90, 100) == (0.826, 0.945)
