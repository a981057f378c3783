"""The built-in decks are complete, short enough to read aloud, and repeat nothing."""

import json
import re
from collections import Counter
from importlib.resources import files
from itertools import combinations

import pytest

from slaphappy.engine.deck import PLAYER, sameness
from slaphappy.games.crap_or_slap.cards import BOX, FILES
from slaphappy.games.crap_or_slap.humour.labels import labels

FOLDER = files("slaphappy.games.crap_or_slap")
PACKS = {pack: json.loads((FOLDER / file).read_bytes()) for pack, file in FILES.items()}
CARDS = [card for deck in PACKS.values() for card in deck["cards"]]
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


def texts_of(pack):
    return [card[half] for card in PACKS[pack]["cards"] for half in ("situation", "reaction")]


def test_each_deck_gives_its_format_and_name():
    names = ["The slaphappy deck", "Family", "Work", "After dark"]
    assert [(deck["format"], deck["name"]) for deck in PACKS.values()] == [(1, name) for name in names]


@pytest.mark.parametrize("pack", PACKS)
def test_c1_the_box_and_each_pack_hold_250_cards(pack):
    assert len(PACKS[pack]["cards"]) == 250


@pytest.mark.parametrize("pack", PACKS)
def test_one_card_in_ten_names_a_player_except_in_the_box(pack):
    assert sum(bool(PLAYER.search(text)) for text in texts_of(pack)) == (0 if pack == BOX else 25)


def test_the_bots_have_a_label_for_every_text_and_for_no_other():
    assert sorted(labels()) == sorted(TEXTS)


def test_every_card_has_both_halves_and_says_whether_it_is_mild():
    for card in CARDS:
        shape = {field: type(value) for field, value in card.items()}
        assert shape == {"situation": str, "reaction": str, "mild": bool}, card


def test_every_text_is_one_tidy_line_of_at_most_120_characters():
    for text in TEXTS:
        assert 0 < len(text) <= 120, text
        assert text == " ".join(text.split())
        assert text.count('"') % 2 == 0, text


@pytest.mark.parametrize("pack", PACKS)
def test_no_more_than_six_texts_open_with_the_same_three_words(pack):
    openings = Counter(" ".join(words(text)[:3]) for text in texts_of(pack))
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


def test_most_of_the_box_is_mild_all_of_family_and_work_and_none_of_after_dark():
    assert [sum(card["mild"] for card in deck["cards"]) for deck in PACKS.values()] == [190, 250, 250, 0]


def test_neither_half_of_a_mild_card_has_an_adult_word():
    mild = [card for card in CARDS if card["mild"]]
    assert [card for card in mild if ADULT.search(f"{card['situation']} {card['reaction']}")] == []


def test_no_text_mentions_a_child_since_any_half_may_meet_an_adult_one():
    assert [text for text in TEXTS if CHILD.search(text)] == []
