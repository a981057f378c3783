import pytest

from tests.decks.files import halves, read, refusal


@pytest.mark.parametrize(
    "heading",
    ["{}s", "{}:", "## {}s", "[{}s]", "**{}s**", "{}s\n=====", "{} cards (2):", "--- {}s ---", "1. {}s:"],
)
def test_headings_come_in_many_styles_and_either_order(heading):
    text = f"My party\n\n{heading.format('REACTION')}\nRun, then hide\n{heading.format('Situation')}\nA goose"
    assert halves(text) == (["A goose"], ["Run, then hide"])
    assert read(text).deck.name == "My party"


@pytest.mark.parametrize(
    "mark", ["- ", "* ", "•\t", "•", "– ", "  12. ", "3) ", "(4) ", "1.", "1\t", "- [ ] ", "-"]
)
def test_bullets_and_numbers_are_not_part_of_a_card(mark):
    assert halves(f"Situations\n{mark}A goose\nReactions\n{mark}Run") == (["A goose"], ["Run"])


@pytest.mark.parametrize(
    "card",
    [
        "42",
        "1.5 litres",
        "-40 degrees",
        "3 - 0 to them",
        "1984. Again.",
        "*sighs*",
        "#blessed",
        "Black, white",
        "Answer",
        "Reaction.",
    ],
)
def test_a_card_that_only_looks_marked_is_kept_whole(card):
    assert halves(f"Situations\nA goose\nReactions\n{card}")[1] == [card]


def test_a_heading_may_come_again():
    assert halves("Situations\na\nReactions\nb\nSituations\nc") == (["a", "c"], ["b"])


def test_each_line_may_carry_its_own_label():
    assert halves("Situation: A goose, at 9:30.\nReaction: Run.") == (["A goose, at 9:30."], ["Run."])


def test_a_card_above_the_first_heading_is_reported():
    assert read("\n- Lost\nSituations\na\nReactions\nb").warnings[0].startswith('Line 2: left out "- Lost"')


def test_one_heading_is_not_enough():
    assert '"Reaction"' in refusal("Situations:\n- A goose\n- A swan")
