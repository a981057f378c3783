"""Deck files for tests, made the way other programs make them."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from slaphappy.decks import BadDeck, read_bytes

EXAMPLES = Path(__file__).parents[1] / "examples" / "decks"

SITUATIONS = [
    "The café shuts at noon.",
    "A goose has your keys, and it knows it.",
    "Who ate the “spare” cake?",
]
REACTIONS = ["Play dead.", 'Say "you too"; leave.', "Blame the jalapeños – again."]
ROWS = [["Situation", "Reaction"], *map(list, zip(SITUATIONS, REACTIONS, strict=True))]


def read(content, **options):
    return read_bytes(content.encode() if isinstance(content, str) else content, **options)


def halves(content, **options):
    """The two lists of a file that reads with no warning."""
    reading = read(content, **options)
    assert reading.warnings == ()
    return list(reading.deck.situations), list(reading.deck.reactions)


def refusal(content, **options):
    with pytest.raises(BadDeck) as raised:
        read(content, **options)
    assert str(raised.value).isprintable()
    return str(raised.value)


def saved(workbook):
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def xlsx(**sheets):
    return saved(workbook(**sheets))


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return output.getvalue()


def with_part(data, name, content):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zipped({part: archive.read(part) for part in archive.namelist()} | {name: content})
