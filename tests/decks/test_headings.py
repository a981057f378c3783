import pytest

from tests.decks.files import halves, read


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


def test_one_heading_gives_one_half():
    reading = read("Situations:\n- A goose\n- A swan")
    assert (reading.deck.situations, reading.deck.reactions) == (("A goose", "A swan"), ())
    assert "no reactions" in reading.warnings[0]


@pytest.mark.parametrize("card", ["Questions", "Black", "The question", "My call", "Situation", "Prompt"])
@pytest.mark.parametrize(
    "layout",
    [
        "Black cards\nWhy me?\nI fear _.\n\nWhite cards\nBees\n{}\nSoup",
        "White cards\nBees\n{}\nSoup\n\nBlack cards\nWhy me?\nI fear _.",
        "Black\nWhy me?\nI fear _.\nWhite\nBees\n{}\nSoup",
        "Questions:\nWhy me?\nI fear _.\nAnswers:\nBees\n{}\nSoup",
        "QUESTIONS\nWhy me?\nI fear _.\n\nANSWERS\nBees\n{}\nSoup",
        "# Situations\n\nWhy me?\n\nI fear _.\n\n# Reactions\n\nBees\n\n{}\n\nSoup",
    ],
)
def test_a_card_that_looks_like_a_heading_stays_a_card(layout, card):
    deck = read(layout.format(card)).deck
    assert (deck.situations, deck.reactions) == (("Why me?", "I fear ____."), ("Bees", card, "Soup"))


def test_a_file_of_one_half_has_no_headings_further_down():
    reading = read("Bees\nSoup\nQuestions\nAnswers\nBlack\nMud", file_name="white.txt")
    assert reading.deck.reactions == ("Bees", "Soup", "Questions", "Answers", "Black", "Mud")
