"""The built-in deck is complete, short enough to read aloud, and does not repeat itself."""

import json
import re
from collections import Counter
from importlib.resources import files
from itertools import combinations

import pytest

from slaphappy.engine.deck import sameness

DECK = json.loads((files("slaphappy") / "games/crap_or_slap/cards.json").read_text(encoding="utf-8"))
CARDS = DECK["cards"]
TEXTS = [card[half] for card in CARDS for half in ("situation", "reaction")]

FILLER = re.compile(
    r"a|an|the|and|or|but|so|if|as|of|to|in|into|on|at|by|for|from|with|up|out|is|are|was|be|been|has|have"
    r"|you|your|yourself|it|its|it's|he|his|she|her|they|them|their|my|i|that|this|there|who|what"
)
# A net for slips when a card is edited. Innuendo still takes a reader.
ADULT = re.compile(
    r"\b(sex\w*|naked|nud(e|ist)|org(y|asm)|penis|nipples?|lovers?|strippers?|seduc\w+|erotic"
    r"|drunk|sober|hangover|wine|beer|tequila|martini|cigarettes?|ass|shit\w*|piss\w*|fuck\w*|bastards?)\b",
    re.IGNORECASE,
)
CHILD = re.compile(
    r"\b(bab(y|ies)|toddlers?|child(ren)?|kids?|teen\w*|sons?|daughters?|nieces?|nephews?|kindergarten)\b",
    re.IGNORECASE,
)


def words(text):
    return re.findall(r"\w+(?:'\w+)?", text.casefold())


def content_words(text):
    return {word.removesuffix("s") for word in words(text) if not FILLER.fullmatch(word)}


def near_repeats(texts):
    """The pairs that share two or more content words, making over half of the shorter text's."""
    content = [(text, content_words(text)) for text in texts]
    return [
        (first, second)
        for (first, these), (second, those) in combinations(content, 2)
        if len(these & those) > max(1, min(len(these), len(those)) / 2)
    ]


def test_the_deck_gives_its_format_and_name():
    assert (DECK["format"], DECK["name"]) == (1, "The slaphappy deck")


def test_c1_the_box_holds_250_cards():
    assert len(CARDS) == 250


def test_every_card_has_both_halves_and_says_whether_it_is_mild():
    for card in CARDS:
        shape = {field: type(value) for field, value in card.items()}
        assert shape == {"situation": str, "reaction": str, "mild": bool}, card


def test_every_text_is_one_tidy_line_of_at_most_120_characters():
    for text in TEXTS:
        assert 0 < len(text) <= 120, text
        assert text == " ".join(text.split())
        assert text.count('"') % 2 == 0, text


def test_no_more_than_six_texts_open_with_the_same_three_words():
    openings = Counter(" ".join(words(text)[:3]) for text in TEXTS)
    assert {opening: count for opening, count in openings.items() if count > 6} == {}


def test_no_text_appears_twice():
    assert [text for text, count in Counter(map(sameness, TEXTS)).items() if count > 1] == []


def test_no_two_texts_share_most_of_their_content_words():
    assert near_repeats(TEXTS) == []


@pytest.mark.parametrize(
    ("other", "caught"),
    [("The llama has stolen your hats again.", True), ("A llama is at the door, and it is for you.", False)],
)
def test_a_rewording_is_a_near_repeat_but_a_shared_subject_is_not(other, caught):
    assert bool(near_repeats(["A llama has stolen your hat.", other])) is caught


def test_at_least_170_cards_are_mild_and_some_are_not():
    assert 170 <= sum(card["mild"] for card in CARDS) < len(CARDS)


def test_neither_half_of_a_mild_card_has_an_adult_word():
    mild = [card for card in CARDS if card["mild"]]
    assert [card for card in mild if ADULT.search(f"{card['situation']} {card['reaction']}")] == []


def test_no_text_mentions_a_child_since_any_half_may_meet_an_adult_one():
    assert [text for text in TEXTS if CHILD.search(text)] == []
