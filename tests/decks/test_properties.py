import csv
import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from slaphappy.decks import BadDeck, read_bytes
from slaphappy.decks.card_text import plain
from slaphappy.decks.export import as_csv, as_json
from slaphappy.engine.deck import LONGEST_TEXT, Deck, sameness
from tests.decks.files import EXAMPLES, ROWS, with_part, xlsx

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)

AWKWARD = [
    *"=+-@'\",;|\t\n\\_ “”{}[]#\0\u200b\u0301",
    "____",
    "situation",
    "Reaction",
    "sep=",
    "&amp;",
    "Total 4",
    " (Pick 2)",
    "```",
    "\x1b[1m",
]
raw_texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), min_size=1, max_size=5).map("".join)
half = st.lists(raw_texts.map(plain).filter(bool), min_size=1, max_size=6, unique_by=sameness).map(tuple)
trees = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | raw_texts | st.just("\ud800"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                [
                    "cards",
                    "situation",
                    "reactions",
                    "black",
                    "white",
                    "packs",
                    "text",
                    "pick",
                    "name",
                    "calls",
                    "responses",
                    "index",
                    "format",
                ]
            ),
            inner,
            max_size=3,
        )
    ),
    max_leaves=12,
)
WORKBOOK = xlsx(Cards=[*ROWS, [1.5, True]])
SAMPLES = [WORKBOOK, *(path.read_bytes() for path in sorted(EXAMPLES.rglob("*.*")))]


@st.composite
def decks(draw):
    situations, reactions = draw(half), draw(half)
    return Deck("Ours", situations, reactions, draw(st.frozensets(st.sampled_from(situations + reactions))))


@st.composite
def damaged(draw, samples):
    data = bytearray(draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 4))] = draw(st.binary(max_size=4) | raw_texts.map(str.encode))
    return bytes(data)


def assert_a_deck_or_a_clear_refusal(data):
    try:
        reading = read_bytes(data)
    except BadDeck as refusal:
        messages = [str(refusal)]
    else:
        messages = reading.warnings
        for text in reading.deck.situations + reading.deck.reactions:
            assert 0 < len(text) <= LONGEST_TEXT
            assert text == plain(text)
    for message in messages:
        assert len(message.encode().splitlines()) == 1
        assert "\x1b" not in message


@seeded
@given(decks())
@pytest.mark.parametrize("write", [as_json, as_csv])
def test_any_deck_survives_export_and_import(write, deck):
    reading = read_bytes(write(deck), "Ours")
    assert (reading.deck, reading.warnings) == (deck, ())


@seeded
@given(decks())
def test_no_exported_cell_is_a_formula(deck):
    for row in csv.reader(io.StringIO(as_csv(deck).decode("utf-8-sig"))):
        assert not any(cell.startswith(tuple("=+-@\t\r")) for cell in row)


@seeded
@given(st.binary() | st.lists(raw_texts).map(lambda texts: "".join(texts).encode()) | damaged(SAMPLES))
def test_any_bytes_give_a_deck_or_a_clear_refusal(data):
    assert_a_deck_or_a_clear_refusal(data)


@seeded
@given(trees, st.sampled_from(["", "// JSON5\n"]))
def test_any_json_gives_a_deck_or_a_clear_refusal(tree, start):
    assert_a_deck_or_a_clear_refusal((start + json.dumps(tree)).encode())


@seeded
@given(st.data())
def test_any_damage_inside_a_workbook_gives_a_deck_or_a_clear_refusal(data):
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as archive:
        part = data.draw(st.sampled_from([name for name in archive.namelist() if name.startswith("xl/")]))
        content = data.draw(damaged([archive.read(part)]))
    assert_a_deck_or_a_clear_refusal(with_part(WORKBOOK, part, content))
