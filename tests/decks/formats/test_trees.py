import json

import pytest

from tests.decks.files import halves, read, refusal

WORK = {"name": "Work", "black": [0], "white": [2.0, "0"]}
EXTRAS = {"name": "Extras", "white": [1]}
COMPACT = {"black": [{"text": "Why?", "pick": 1}], "white": ["a", "b", "c"]}
FULL = [
    {"name": "Work", "black": [{"text": "Why?", "pick": 1}], "white": [{"text": "a"}, {"text": "c"}]},
    {"name": "Extras", "white": [{"text": "b"}]},
]


def test_our_json_may_have_uneven_halves_numbers_and_spicy_cards():
    cards = [{"Situation": "a", "reaction": 42, "mild": False}, {"situation": None, "reaction": "b"}]
    reading = read(json.dumps({"format": 1, "cards": cards}))
    assert (reading.deck.situations, reading.deck.reactions) == (("a",), ("42", "b"))
    assert (reading.deck.spicy, reading.warnings) == ({"a", "42"}, ())


def test_a_bare_list_of_cards_is_a_deck():
    assert halves('[{"situation": "a", "reaction": "b"}]') == (["a"], ["b"])


@pytest.mark.parametrize("card", ['{"situation": "c", "reacton": "d"}', '{"situation": ["c"]}', "7", "{}"])
def test_a_card_of_the_wrong_shape_is_reported(card):
    assert (
        read(f'{{"cards": [{{"situation": "a", "reaction": "b"}}, {card}]}}')
        .warnings[0]
        .startswith("Card 2: ")
    )


def test_json_typed_with_curly_quotes_is_read():
    reading = read("{“cards”: [{“situation”: “Say “hi”, Ann”, “reaction”: “b”}]}")
    assert reading.deck.situations == ("Say “hi”, Ann",)
    assert "curly" in reading.warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2, "anything": []}', "newer"),
        ('{"format": "x", "cards": []}', "format"),
        ('{"cards": "a"}', '"cards" must be a list'),
        ('{"cards": [\n{"situation": "a"}\n{"situation": "b"}]}', "line 3"),
        ('// é\n{cards: [\n{situation: "é"}\n{situation: "b"}]}', "line 4"),
        ('{"cards": [\n{"situation": "a', "stops short at line 2"),
        ('{"cards": [{"situation": "a", "situation": "b"}]}', '"situation" twice'),
        ('{"players": []}', "not a deck"),
        ("[]", "not a deck"),
        ('{"cards": [' + "9" * 5000 + "]}", "digits"),
    ],
    ids=lambda value: value[:30],
)
def test_json_that_is_no_deck_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    "tree", [COMPACT | {"packs": [WORK, EXTRAS]}, COMPACT | {"packs": {"w": WORK, "x": EXTRAS}}, FULL]
)
def test_packs_can_be_chosen(tree):
    text = json.dumps(tree)
    assert sorted(halves(text)[1]) == ["a", "b", "c"]
    assert halves(text, packs=["work"]) == (["Why?"], ["a", "c"])
    packs = read(text, packs=["Extras"]).packs
    assert [(pack.name, pack.situations, pack.reactions, pack.chosen) for pack in packs] == [
        ("Work", 1, 2, False),
        ("Extras", 0, 1, True),
    ]
    assert refusal(text, packs=["Wrok"]) == 'There is no pack named "Wrok". The file has "Work", "Extras".'


def test_a_pack_that_points_past_the_cards_is_reported():
    reading = read(json.dumps(COMPACT | {"packs": [{"name": "Work", "white": [0, 9, -1]}]}))
    assert "does not hold 2 of its white cards" in reading.warnings[0]


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        ("***Very*** *much* __so__, _really_: _.", "Very much so, really: ____."),
        ("**a *b* c** **_**", "a b c ____"),
        ("I'm _-ing", "I'm ____-ing"),
        ("Two _s for @some_one", "Two ____s for @some_one"),
        ("One<br>two\\nthree\n<i>four</i>", "One two three four"),
        ("&lt;b&gt; &amp;amp; &reg; &#233; rock&notes", "<b> &amp; ® é rock&notes"),
        (
            "f**k, s**t, 2 * 3 * 4, \\*sighs\\*, <insert name>",
            "f**k, s**t, 2 * 3 * 4, *sighs*, <insert name>",
        ),
        ("[Click](https://example.com) `here`", "Click here"),
    ],
)
def test_markup_becomes_plain_text(raw, shown):
    assert halves(json.dumps({"black": [{"text": raw, "pick": 1}], "white": ["a"]}))[0] == [shown]


@pytest.mark.parametrize("card", [{"text": "Make a poem.", "pick": 3}, {"text": "_, _ and _"}])
def test_a_black_card_that_needs_more_answers_is_left_out(card):
    assert "needs 3 answers" in read(json.dumps({"black": [card], "white": ["a"]})).warnings[0]


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("[[{index: 0}, ', oh ', {index: 0, transform: 'UpperCase'}]]", ("____, oh ____",)),
        ("[[{}, ', oh ', {index: 0}]]", ("____, oh ____",)),
        ("[['One.'], [{style: 'Em'}], ['Two \\ud83e\\udd86.']]", ("One. Two 🦆.",)),
        ("[['A poem.'], [{}], [{}]]", ()),
        ("[[{index: 1}, ' and ', {index: 0}]]", ()),
        ("[[null]]", ()),
    ],
)
def test_many_decks_calls(call, shown):
    reading = read(f"{{calls: [{call}], responses: ['a']}}")
    assert (reading.deck.situations, bool(reading.warnings)) == (shown, not shown)
