from collections import Counter

import pytest

from slaphappy.rulebook import numbers
from slaphappy.rulebook.vocabulary import STRANGE, Vocabulary, WordLists
from slaphappy.rulebook.words import Speller, split, stem

SPELLER = Speller(Counter(split("the judge bouncer clockwise broke slap pile " * 5)))


def test_case_accents_apostrophes_and_number_words_do_not_matter():
    assert split("What’s a DÓUBLE for Nine?!") == ["whats", "a", "double", "for", "9"]


@pytest.mark.parametrize("text", ["+2", "+ 2", "plus two", "Plus2", "+2s", "＋２"])
def test_a_plus_card_is_one_word_however_it_is_written(text):
    assert split(text) == ["plus2"]


@pytest.mark.parametrize(
    "forms", ["slap slaps slapped slapping", "bury buries buried", "lose loses losing", "peach peaches"]
)
def test_a_words_forms_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


@pytest.mark.parametrize(
    ("one", "other"), [("win", "wine"), ("her", "here"), ("min", "mine"), ("see", "seed")]
)
def test_different_words_do_not(one, other):
    assert stem(one) != stem(other)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("teh", "the"),
        ("jugde", "judge"),
        ("bouncr", "bouncer"),
        ("bounccer", "bouncer"),
        ("slsp", "slap"),
        ("clockwize", "clockwise"),
        ("thepile", "the pile"),
        ("bloke", "bloke"),
        ("pizza", "pizza"),
    ],
)
def test_a_typo_is_mended_and_another_word_is_left_alone(typed, meant):
    assert SPELLER.mend(typed) == meant.split()


def test_the_longest_phrase_and_the_later_list_give_the_meaning():
    lists = [
        WordLists({"during": "in the middle of", "choose": "hit"}, filler="the"),
        WordLists({"slap": "hit", "centre": "middle"}),
    ]
    vocabulary = Vocabulary(lists, [])
    stems = [stem(word) for word in vocabulary.words("hitting the middle in the middle of lunch")]
    assert vocabulary.meanings(stems) == [*map(stem, ("slap", "centre", "during")), STRANGE]


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("what do we play to with nine", 9),
        ("there is five of us is it 6 or 8", 5),
        ("is it 6 to win with seven", 7),
        ("me and 5 friends", 6),
        ("a 10-player game", 10),
        ("room for an 11th person", 11),
        ("can 12 play", 12),
        ("party of six", 6),
        ("just me and my wife", 2),
        ("1v1", 2),
        ("just me and my wife and her mum", None),
        ("can I win with 4 cards", None),
        ("is it the same for round 2 players ask", None),
        ("we have 3 points", None),
    ],
)
def test_a_tables_size_is_told_from_other_numbers(text, players):
    assert numbers.table_size(split(text)) == players
