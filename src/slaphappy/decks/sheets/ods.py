"""OpenDocument spreadsheets, which hold each cell's text as it is shown."""

import re
from collections.abc import Iterator

from slaphappy.decks.card_text import shortened
from slaphappy.decks.limits import LONGEST_CELL, BadDeck
from slaphappy.decks.sheets.archive import Archive, Attributes, Event, whole_number
from slaphappy.decks.sheets.grid import GridAllowance, Row, Sheet
from slaphappy.decks.sheets.number_formats import MADE_A_DATE, as_typed

CONTENT = "content.xml"

_MANIFEST = "META-INF/manifest.xml"
_CELLS = ("table-cell", "covered-table-cell")
_SPACES = ("p", "h", "s", "tab", "line-break")
_TIME = re.compile(r"PT0?(\d{1,2})H(\d\d)M00S")
_NEEDLESS_DECIMALS = re.compile(r"(-?\d+)[.,]0+")


def sheets_of(archive: Archive) -> list[Sheet]:
    if _MANIFEST in archive and any(tag == "encryption-data" for _, tag, _ in archive.events(_MANIFEST)):
        raise BadDeck("The file is locked with a password. Save it without one.")
    allowance = GridAllowance()
    hidden_styles = set()
    style = ""
    sheets = []
    events = archive.events(CONTENT)
    for kind, tag, about in events:
        if kind != "open":
            continue
        if tag == "style":
            style = about.get("name", "")
        elif tag == "table-properties" and about.get("display") == "false":
            hidden_styles.add(style)
        elif tag == "table":
            hidden = about.get("style-name") in hidden_styles
            sheets.append(Sheet(about.get("name", "")[:100], _rows(events, allowance), hidden))
    if not sheets:
        raise BadDeck(
            "The file is a document and not a spreadsheet. Save it as plain text, or paste its text."
        )
    return sheets


def _rows(events: Iterator[Event], allowance: GridAllowance) -> list[Row]:
    rows: list[Row] = []
    number = 1
    for kind, tag, about in events:
        if kind == "close" and tag == "table":
            break
        if kind == "open" and tag == "table-row":
            # A sheet often ends with one empty row repeated a million times, which costs nothing here.
            repeats = max(1, whole_number(about.get("number-rows-repeated"), 1))
            cells, doubts = _row(events, allowance)
            if cells:
                allowance.spend(rows=repeats, cells=(repeats - 1) * len(cells))
                rows += (Row(number + again, cells, doubts=doubts or None) for again in range(repeats))
            number += repeats
    return rows


def _row(events: Iterator[Event], allowance: GridAllowance) -> tuple[dict[int, str], dict[int, str]]:
    cells: dict[int, str] = {}
    doubts: dict[int, str] = {}
    column = 0
    for kind, tag, about in events:
        if kind == "close" and tag == "table-row":
            break
        if kind == "open" and tag in _CELLS:
            repeats = whole_number(about.get("number-columns-repeated"), 1)
            text, doubt = _cell(about, _shown(events))
            if text:
                allowance.spend(cells=repeats)
                cells.update(dict.fromkeys(range(column, column + repeats), text))
                if doubt:
                    doubts.update(dict.fromkeys(range(column, column + repeats), doubt))
            column += repeats
    return cells, doubts


def _shown(events: Iterator[Event]) -> str:
    """The paragraphs of the cell just opened, without its comments and drawings."""
    pieces = []
    length = 0
    path: list[str] = []
    for kind, name, _ in events:
        if kind == "open":
            path.append(name)
            if name in _SPACES:
                pieces.append(" ")
        elif kind == "close":
            if not path:
                break
            path.pop()
        elif path and path[0] in ("p", "h") and "annotation" not in path and length < LONGEST_CELL:
            length += len(name)
            pieces.append(name)
    return shortened("".join(pieces).strip())


def _cell(about: Attributes, shown: str) -> tuple[str, str | None]:
    kind, value = about.get("value-type"), about.get("value", "")[:100]
    if "formula" in about and (kind == "error" or not (shown or kind)):
        return shortened(about["formula"].removeprefix("of:")), "a cell is a formula with no result"
    if kind == "percentage" and value:
        return as_typed(value, "0%"), None
    if kind == "date":
        return about.get("date-value", shown)[:100].removesuffix("T00:00:00"), MADE_A_DATE
    if kind == "time":
        time = _TIME.fullmatch(about.get("time-value", ""))
        return f"{time[1]}:{time[2]}" if time else shown, MADE_A_DATE
    if kind == "float" and value:
        whole = _NEEDLESS_DECIMALS.fullmatch(shown)
        if not shown or (whole and whole[1] == as_typed(value, "")):
            return as_typed(value, ""), None
    unshown = (about.get(key) for key in ("string-value", "boolean-value", "value"))
    return shown or shortened(next(filter(None, unshown), "").strip()), None
