import csv
import io
import json

import pytest

from slaphappy.decks import BadDeck, read_file
from tests.decks.files import EXAMPLES, read, refusal, xlsx, zipped

EXPECTED = json.loads((EXAMPLES / "expected.json").read_text(encoding="utf-8"))
READABLE = [name for name, expected in EXPECTED.items() if "refused" not in expected]
FOUND = json.loads((EXAMPLES / "as-found" / "expected.json").read_text(encoding="utf-8"))


def summary(reading):
    deck = reading.deck
    return {
        "situations": list(deck.situations),
        "reactions": list(deck.reactions),
        "warns": bool(reading.warnings),
    }


@pytest.mark.parametrize("name", READABLE)
def test_each_example_gives_its_expected_result(name):
    assert summary(read_file(EXAMPLES / name)) == EXPECTED[name]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - READABLE))
def test_a_refusal_names_the_file_and_the_cause(name):
    with pytest.raises(BadDeck, match=f"{name}: .*only one column"):
        read_file(EXAMPLES / name)


@pytest.mark.parametrize("name", READABLE)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encoding_line_ends_and_extension_make_no_difference(name, encoding, line_end):
    text = (EXAMPLES / name).read_text(encoding="cp1252" if "europe" in name else "utf-8")
    data = text.replace("\n", line_end).encode(encoding)
    assert summary(read(data, file_name="deck.xlsx")) == EXPECTED[name]


def found(name, data):
    # Nothing but its name could say which half this one holds.
    deck = read(data, file_name=name.replace("one-half-extra-column", "domande")).deck
    return {"situations": list(deck.situations), "reactions": list(deck.reactions)}


@pytest.mark.parametrize("name", FOUND)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_layouts_from_other_games_read_as_windows_saves_them(name, encoding):
    text = (EXAMPLES / "as-found" / name).read_text(encoding="utf-8-sig")
    assert found(name, text.replace("\n", "\r\n").encode(encoding)) == FOUND[name]


@pytest.mark.parametrize("name", [name for name in FOUND if name.endswith(("sv", "txt"))])
@pytest.mark.parametrize("kind", [",", ";", "\t", "xlsx"])
def test_layouts_from_other_games_read_as_spreadsheets_save_them(name, kind):
    lines = (EXAMPLES / "as-found" / name).read_text(encoding="utf-8-sig").splitlines()
    separator = ";" if "extra" in name else "," if name.endswith("csv") else "\t"
    rows = list(csv.reader(lines, delimiter=separator, quoting=csv.QUOTE_NONE if "tsv" in name else 0))
    rows = [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]
    output = io.StringIO()
    csv.writer(output, delimiter=kind[0]).writerows(rows)
    assert found(name, xlsx(Sheet1=rows) if kind == "xlsx" else output.getvalue()) == FOUND[name]


@pytest.mark.parametrize("name", ["clean.csv", "lists.txt", "own.json", "no-header.tsv"])
def test_a_code_fence_from_a_chat_is_ignored(name):
    assert summary(read(b"```text\n" + (EXAMPLES / name).read_bytes() + b"```\n")) == EXPECTED[name]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"{\\rtf1\\ansi", "RTF"),
        (b"<!DOCTYPE html><p>Sign in", "web page"),
        (bytes(range(256)) * 4, "neither text nor a workbook"),
        (zipped({"word/document.xml": ""}), "Word"),
        (zipped({"deck.csv": ""}), "Unpack it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_kinds_of_file_are_named(data, cause):
    assert cause in refusal(data)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(BadDeck, match=r"Cannot open .*nothing\.csv"):
        read_file(tmp_path / "nothing.csv")
    with pytest.raises(BadDeck, match="folder"):
        read_file(tmp_path)
