"""Telling a file's format from its content. Its name only ever names the deck."""

import re
from collections.abc import Sequence
from pathlib import Path

from slaphappy.decks.card_text import plain
from slaphappy.decks.encoding import decode
from slaphappy.decks.headings import ALL_NAMES, OUR_NAMES
from slaphappy.decks.limits import MOST_BYTES, TOO_BIG, BadDeck
from slaphappy.decks.lists import lines_of, read_labelled, read_lists
from slaphappy.decks.reading import Gatherer, Reading
from slaphappy.decks.sheets.delimited import header_separator, likeliest_separator, sheet_of
from slaphappy.decks.sheets.tables import read_sheets
from slaphappy.decks.sheets.workbook import sheets_of
from slaphappy.decks.trees.layouts import read_tree
from slaphappy.decks.trees.parsing import looks_like_json, parse

_SAVE_AS = "Save the cards as CSV, xlsx, ods, plain text or JSON."
_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or a workbook locked with a password",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0\0\0.ftyp": "a picture or a video",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed archive",
    rb"\{\\rtf": "rich text (RTF)",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "a web page or XML",
}
_EXTENSION = re.compile(r"(\.(csv|tsv|txt|md|xlsx|xlsm|ods|json5?|deck))+$", re.IGNORECASE)
_FENCE = re.compile(r"\s*+(```[\w ]{0,20})\n")


def read_file(path: Path | str, packs: Sequence[str] = ()) -> Reading:
    """Read a deck file. A refusal names the file."""
    path = Path(path)
    shown = plain(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        why = "it is a folder" if path.is_dir() else error.strerror
        raise BadDeck(f"Cannot open {shown}: {why}.") from None
    try:
        return read_bytes(data, path.name, packs)
    except BadDeck as refusal:
        raise BadDeck(f"{shown}: {refusal}") from None


def read_bytes(data: bytes, file_name: str = "", packs: Sequence[str] = ()) -> Reading:
    """Read a deck in any format, or raise BadDeck. With no `packs` named, all are read."""
    if len(data) > MOST_BYTES:
        raise BadDeck(TOO_BIG)
    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, data[:200], re.DOTALL):
            raise BadDeck(f"The file is {kind}. {_SAVE_AS}")
    gatherer = Gatherer(packs)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        read_sheets(sheets_of(data), gatherer)
    else:
        _read_text(_unfenced(decode(data, gatherer)), gatherer)
    return gatherer.finish(_EXTENSION.sub("", file_name[:255]))


def _read_text(text: str, gatherer: Gatherer) -> None:
    if not text or text.isspace():
        raise BadDeck("The file is empty.")
    if looks_like_json(text):
        read_tree(parse(text, gatherer), gatherer)
        return
    separator = header_separator(text, OUR_NAMES)
    if separator is None:
        # Lists come before looser headers, as "Black, white" may well be a card in one.
        lines = lines_of(text)
        if read_lists(lines, gatherer) or read_labelled(lines, gatherer):
            return
        separator = header_separator(text, ALL_NAMES) or likeliest_separator(text)
    read_sheets([sheet_of(text, separator, gatherer)], gatherer)


def _unfenced(text: str) -> str:
    """Without the code fence that comes along from a chat. Lines keep their numbers."""
    fence = _FENCE.match(text)
    if not fence:
        return text
    return text[: fence.start(1)] + text[fence.end(1) :].rstrip().removesuffix("```")
