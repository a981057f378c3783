import json

import pytest

from tests.decks.files import halves, read, refusal


def deck(*situations, reactions=("Run.",)):
    return json.dumps({"situations": situations, "reactions": reactions})


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        ("  Two\u00a0 words\n here\t", "Two words here"),
        ("cafe\u0301", "café"),
        ("\u200b\ufeffHi", "Hi"),
        ("I love _.", "I love ____."),
        ("__________ is why", "____ is why"),
        ("我的借口是_。", "我的借口是____。"),
        *(
            (same, same)
            for same in ["snake_case -_- ¯\\_(ツ)_/¯", "👩‍🔧 می‌خواهم 74 ℃", "<b>**x** &amp;", "x" * 300]
        ),
    ],
)
def test_a_card_is_one_trimmed_line_of_plain_text(raw, shown):
    assert halves(deck(raw))[0] == [shown]


@pytest.mark.parametrize("raw", ["\x1b[32mHi\x1b[0m", "Hi\0", "\u202eHi", "H\ud83di", "Hi\x9b"], ids=ascii)
def test_control_characters_are_removed_with_a_warning(raw):
    reading = read(deck(raw))
    assert reading.deck.situations == ("Hi",)
    assert reading.warnings == ('Situation 1: removed control characters from "Hi".',)


@pytest.mark.parametrize(
    ("raw", "why"),
    [
        ("x" * 301, "over 300 characters"),
        ("_ and ___", "needs 2 answers"),
        (" a  GOOSE", "repeats situation 1"),
    ],
)
def test_a_card_that_is_left_out_is_named_with_the_reason(raw, why):
    reading = read(deck("A goose", raw))
    assert reading.deck.situations == ("A goose",)
    (warning,) = reading.warnings
    assert warning.startswith('Situation 2: left out "')
    assert why in warning


def test_a_deck_with_one_half_is_kept_for_mixing():
    reading = read(deck())
    assert reading.deck.reactions == ("Run.",)
    assert "no situations" in reading.warnings[0]


def test_a_deck_with_nothing_left_is_refused_with_the_reason():
    assert "needs 2 answers" in refusal(deck("_ and _", reactions=[]))


def test_a_deck_with_no_name_takes_its_files():
    assert read(deck("Hi"), file_name="Stag do.deck.JSON5").deck.name == "Stag do"
