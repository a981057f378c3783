import pytest

from slaphappy.languages import best
from slaphappy.languages.cards import Phrasebook, say, translated

BOOK = Phrasebook(
    {"Run.": "Corre.", "lead": "plomo", "{player} bit {Player}'s dog (again).": "¡{player}, no!"}
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Run.", "Corre."),
        ("Walk.", "Walk."),
        (r"B\1o bit B\1o's dog (again).", r"¡B\1o, no!"),
        ("Bo bit Cy's dog (again).", "Bo bit Cy's dog (again)."),
    ],
)
def test_a_card_is_found_whoever_it_names_and_any_other_text_stays(text, said):
    assert say(text, [BOOK]) == said


def test_only_the_fields_that_hold_cards_are_translated():
    view = {"step": "lead", "answers": ("Run.", "lead"), "last": {"reaction": "Run.", "by": "Run."}}
    assert translated(view, {"answers", "reaction"}, lambda text: say(text, [BOOK])) == {
        "step": "lead",
        "answers": ["Corre.", "plomo"],
        "last": {"reaction": "Corre.", "by": "Run."},
    }


def test_with_no_language_that_we_have_it_is_english():
    assert best(["", "tlh", "../en", "EN_gb"]) == best([]) == "en"
