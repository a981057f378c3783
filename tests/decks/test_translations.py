import json

import pytest

from slaphappy.decks import BadDeck, read_bytes, stored
from slaphappy.decks.export import as_json
from slaphappy.engine.deck import Deck, by_language, mix


def read(translations, situation="A goose bites {player} _."):
    cards = {"name": "Ours", "situations": [situation], "reactions": ["Run.", "Hide."]}
    return read_bytes(json.dumps(cards | {"translations": translations}).encode())


def test_translations_are_kept_through_reading_storing_and_export():
    reading = read(
        {"pt-BR": {"run. ": "Corra.", "Ours": "Nosso"}, "es": {"A goose bites {player} _.": "{player} _"}}
    )
    assert by_language(reading.deck.translations) == {
        "es": {"A goose bites {player} ____.": "{player} ____"},
        "pt": {"Ours": "Nosso", "Run.": "Corra."},
    }
    assert (reading.warnings, reading.deck.reactions) == ((), ("Run.", "Hide."))
    assert stored.unpack(stored.pack(reading.deck)) == reading.deck == read_bytes(as_json(reading.deck)).deck


def test_a_deck_without_them_is_stored_as_it_always_was():
    packed = b'{"format":1,"name":"A","situations":["b"],"reactions":["c"],"spicy":[]}'
    assert stored.pack(Deck("A", ("b",), ("c",))) == packed


def test_a_mix_keeps_them_under_the_spelling_that_it_keeps():
    mixed = mix("Mix", [Deck("", (), ("RUN.",)), read({"es": {"Run.": "Corre."}}).deck])
    assert by_language(mixed.translations) == {"es": {"RUN.": "Corre."}}


@pytest.mark.parametrize(
    ("pair", "why"),
    [
        ({"Walk.": "Anda."}, "no card has that text"),
        ({"Run.": ""}, "it is empty"),
        ({"Run.": ["Corre."]}, "it is empty"),
        ({"Run.": "a" * 301}, "too long"),
        ({"Run.": "Corre, {player}."}, "naming a player"),
    ],
)
def test_one_that_cannot_be_used_is_left_out_with_a_warning(pair, why):
    reading = read({"es": pair})
    assert reading.deck.translations == ()
    assert reading.warnings[0].startswith('Translations into "es": left out') and why in reading.warnings[0]


@pytest.mark.parametrize("translations", [["es"], "es", {"Spanish": {"Run.": "Corre."}}, {"es": ["Corre."]}])
def test_another_shape_is_refused_with_an_example(translations):
    with pytest.raises(BadDeck, match="must look like this"):
        read(translations)
