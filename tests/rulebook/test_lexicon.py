import pytest

from slaphappy.engine.referee import Word
from slaphappy.rulebook.chat import chat_for
from slaphappy.rulebook.lexicon import Lexicon, Lists
from slaphappy.rulebook.tokens import as_concepts
from slaphappy.rulebook.topics import topics_for
from slaphappy.rulebook.understanding import Listener

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
LISTENER = Listener(CRAP, "en", {})


def read(text, game=SLAP):
    return " ".join(chat_for(game).concepts(text))


def concepts(lexicon, text):
    return tuple(word.text for word in as_concepts(lexicon, [*map(Word, lexicon.words(text))], ()))


def test_case_accents_apostrophes_and_number_words_do_not_matter():
    assert read("What’s a DÓUBLE for Nine?!") == "what is double for 9 ? ,"


@pytest.mark.parametrize("text", ["+2", "+ 2", "plus two", "Plus2", "＋２"])
def test_a_plus_card_is_one_concept_however_it_is_written(text):
    assert read(text) == "plus2"


def test_a_words_endings_do_not_matter():
    assert read("slap slaps slapped buries buried") == "slap slap slap bury bury"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bouncr", "bouncer"),
        ("slpa", "slap"),
        ("clockwize", "clockwise"),
        ("thepile", "pile"),
        ("jerry", "_"),
    ],
)
def test_a_typo_is_mended_and_a_name_is_left_alone(typed, meant):
    assert read(typed) == meant


def test_the_longest_phrase_and_the_later_list_give_the_meaning():
    lists = [
        Lists({"during": "in the middle of", "choose": "hit", "filler": "the"}, stemmer="english"),
        Lists({"slap": "hit", "centre": "middle"}),
    ]
    reading = concepts(Lexicon(lists, english=True), "hitting the middle in the middle of lunch")
    assert reading == ("slap", "centre", "during", "_")


def test_a_script_without_spaces_is_read_by_its_longest_phrases():
    lists = Lists(
        {"peach": "桃、モモ", "then": "の上に", "can slap": "叩ける"}, {"二": "2"}, ignore=r"\p{Hiragana}"
    )
    reading = concepts(Lexicon([lists], english=False), "モモの上に二桃を叩ける？謎語")
    assert reading == ("peach", "then", "2", "peach", "can", "slap", "?", "_")


def test_prefixes_marks_and_word_starts_are_read():
    lists = Lists({"banana": "موز", "slap": "أصفع, golpe*"}, prefixes={"ال": "", "وال": "and"})
    reading = concepts(Lexicon([lists], english=False), "اَصفع الموز والموز ٣ golpeé؟")
    assert reading == ("slap", "banana", "and", "banana", "3", "slap", "?")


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
        ("three of us plus two bots", 5),
        ("6 people 2 bots", 8),
        ("six of us including two bots", 6),
        ("6 players, two of them bots", 6),
        ("me, my wife and a bot", 3),
        ("we were 9 but two left", 7),
        ("can I win with 4 cards", None),
        ("we have 3 points", None),
    ],
)
def test_a_tables_size_is_told_from_other_numbers(text, players):
    reading = LISTENER.hear([text])[0]
    assert reading.question(topics_for(CRAP).marks_of("C10-target")).players == players
