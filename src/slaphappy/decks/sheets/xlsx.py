"""Excel workbooks."""

import posixpath
import re
from collections.abc import Iterator

from slaphappy.decks.card_text import shortened
from slaphappy.decks.limits import LONGEST_CELL, MOST_CELLS, Allowance, BadDeck
from slaphappy.decks.sheets.archive import DAMAGED, Archive, Attributes, Event, whole_number
from slaphappy.decks.sheets.grid import GridAllowance, Row, Sheet
from slaphappy.decks.sheets.number_formats import BUILT_IN, MADE_A_DATE, as_date, as_typed

WORKBOOK = "xl/workbook.xml"

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_COLUMN = re.compile(r"\$?([A-Za-z]{1,3})")


def sheets_of(archive: Archive) -> list[Sheet]:
    parts: dict[str, str] = {}
    for tag, link in _tags(archive, "xl/_rels/workbook.xml.rels"):
        if tag == "Relationship":
            path = posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/")
            parts[link.get("Id", "")] = parts[link.get("Type", "").rpartition("/")[2]] = path
    cells = _Cells(archive, parts.get("sharedStrings", "xl/sharedStrings.xml"), parts.get("styles", ""))
    allowance = GridAllowance()
    sheets = []
    for tag, about in _tags(archive, WORKBOOK):
        if tag == "workbookPr":
            cells.from_1904 = about.get("date1904") in ("1", "true")
        elif tag == "sheet" and about.get("id") != "":
            rows = _rows(archive.events(parts.get(about.get("id", ""), "")), cells, allowance)
            hidden = about.get("state", "visible") != "visible"
            sheets.append(Sheet(about.get("name", "")[:100], rows, hidden))
    return sheets


def _tags(archive: Archive, part: str) -> Iterator[tuple[str, Attributes]]:
    return ((tag, attributes) for kind, tag, attributes in archive.events(part) if kind == "open")


def _contents(events: Iterator[Event], until: str) -> dict[str, str]:
    """The text of each kind of tag inside the one just opened, without phonetic guides."""
    pieces: dict[str, list[str]] = {}
    current: list[str] | None = None
    phonetic = False
    length = 0
    for kind, name, _ in events:
        if kind == "text":
            if current is not None and length < LONGEST_CELL:
                length += len(name)
                current.append(name)
        elif name == "rPh":
            phonetic = kind == "open"
        elif kind == "open":
            current = None if phonetic else pieces.setdefault(name, [])
        elif name == until:
            break
        else:
            current = None
    return {tag: _unescaped(shortened("".join(texts))) for tag, texts in pieces.items()}


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    # An emoji may be escaped as two halves.
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


class _Cells:
    """Turns a cell into text, with the strings and formats that all sheets share."""

    def __init__(self, archive: Archive, strings: str, styles: str) -> None:
        self.from_1904 = False
        self._strings = _shared_strings(archive.events(strings)) if strings in archive else []
        self._formats = _formats(archive, styles) if styles in archive else []

    def text(self, cell: Attributes, contents: dict[str, str]) -> tuple[str, str | None]:
        """What it says, and why that may not be what was typed."""
        kind, value, formula = cell.get("t", "n"), contents.get("v", ""), contents.get("f")
        if formula and (kind == "e" or (not value and kind != "str")):
            return "=" + formula, "a cell is a formula with no result"
        if not value:
            return contents.get("t", ""), None
        match kind:
            case "s":
                index = whole_number(value, 0)
                if index >= len(self._strings):
                    raise BadDeck(DAMAGED)
                return self._strings[index], None
            case "b":
                return ("TRUE" if value in ("1", "true") else "FALSE"), None
            case "e":
                return value, "a cell is a formula's error"
            case "d":
                return value.removesuffix("T00:00:00"), MADE_A_DATE
            case "n":
                style = whole_number(cell.get("s"), 0)
                code = self._formats[style] if style < len(self._formats) else ""
                if date := as_date(value, code, self.from_1904):
                    return date, MADE_A_DATE
                return as_typed(value, code), None
        return value, None


def _shared_strings(events: Iterator[Event]) -> list[str]:
    allowance = Allowance(MOST_CELLS, "filled cells")
    strings = []
    for kind, tag, _ in events:
        if kind == "open" and tag == "si":
            allowance.spend()
            strings.append(_contents(events, "si").get("t", ""))
    return strings


def _formats(archive: Archive, part: str) -> list[str]:
    """The number format of each cell style."""
    codes = dict(BUILT_IN)
    formats = []
    within = ""
    for kind, tag, about in archive.events(part):
        if kind != "text" and tag in ("numFmts", "cellXfs"):
            within = tag if kind == "open" else ""
        elif kind == "open" and (within, tag) == ("numFmts", "numFmt"):
            codes[about.get("numFmtId", "")] = about.get("formatCode", "")[:100]
        elif kind == "open" and (within, tag) == ("cellXfs", "xf"):
            formats.append(codes.get(about.get("numFmtId", ""), ""))
    return formats


def _rows(events: Iterator[Event], cells: _Cells, allowance: GridAllowance) -> list[Row]:
    rows: list[Row] = []
    row, column = Row(0, {}), -1
    for kind, tag, about in events:
        if kind == "open" and tag == "row":
            row, column = Row(whole_number(about.get("r"), row.number + 1), {}), -1
        elif kind == "open" and tag == "c":
            column = _column(about.get("r", ""), column + 1)
            text, doubt = cells.text(about, _contents(events, "c"))
            if text and not text.isspace():
                allowance.spend(rows=not row.cells, cells=1)
                if not row.cells:
                    rows.append(row)
                row.cells[column] = text
                if doubt:
                    row.doubts = row.doubts or {}
                    row.doubts[column] = doubt
    return rows


def _column(reference: str, default: int) -> int:
    letters = _COLUMN.match(reference)
    if not letters:
        return default
    column = 0
    for letter in letters[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1
