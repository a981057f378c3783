"""xlsx and ods. Their libraries are slow to import, so each waits until it is needed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from fractions import Fraction
from typing import Any

from slaphappy.decks.card_text import quoted, shortened
from slaphappy.decks.limits import MEGABYTE, MOST_CELLS, MOST_ROWS, MOST_UNPACKED, Allowance, BadDeck
from slaphappy.decks.notes import note
from slaphappy.decks.table import Row, Table

_BARE = re.compile(r"(-?\d+[.,]00?)?")
# Its sheet's name, whether that is hidden, its row, column and text, and why that may not be what was typed.
Cell = tuple[tuple[str, bool], int, int, str, str]


def sheets_of(data: bytes) -> list[Table]:
    rows, cells = Allowance(MOST_ROWS, "rows"), Allowance(MOST_CELLS, "filled")
    tables: dict[str, Table] = {}
    try:
        with warnings.catch_warnings(action="ignore"):
            for (name, hidden), number, column, text, doubt in _cells(data):
                if name not in tables:
                    tables[name] = Table([], name, outer=note("sheet", name=quoted(name)), hidden=hidden)
                table = tables[name]
                if not table.rows or table.rows[-1].number != number:
                    rows.spend()
                    table.rows.append(Row(number, {}))
                cells.spend()
                table.rows[-1].cells[column], table.rows[-1].doubts[column] = shortened(text), doubt
    except BadDeck:
        raise
    except Exception:  # These libraries raise whatever a damaged file leads them to.
        raise BadDeck(note("workbook_damaged")) from None
    return list(tables.values())


def _cells(data: bytes) -> Iterator[Cell]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts, names = archive.infolist(), archive.namelist()
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise BadDeck(note("workbook_large", most=MOST_UNPACKED // MEGABYTE))
    # Python unpacks the other methods without a bound, and no spreadsheet writes them.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    xml = b"".join(archive.open(part).read(part.file_size + 1) for part in parts)
    Allowance(2 * MOST_CELLS, "pieces").spend(xml.count(b"<") - xml.count(b"</"))
    if b"<!ENTITY" in xml:
        raise BadDeck(note("workbook_entities"))
    if "xl/workbook.xml" in names:
        return _xlsx(data, has_formulas=re.search(rb"[</:]f>", xml) is not None)
    if "content.xml" in names and b"opendocument.spreadsheet" in xml:
        return _ods(data)
    if {"word/document.xml", "content.xml"} & {*names}:
        raise BadDeck(note("document"))
    raise BadDeck(note("zip"))


def _xlsx(data: bytes, has_formulas: bool) -> Iterator[Cell]:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    passed = Allowance(20 * MOST_CELLS, "passed")
    results: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas: Any = load_workbook(io.BytesIO(data), read_only=True) if has_formulas else results
    for sheet, twin in zip(results.worksheets, formulas.worksheets, strict=True):
        # The size that a sheet states may be wrong, or vast.
        sheet.reset_dimensions()
        twin.reset_dimensions()
        about = sheet.title, sheet.sheet_state != "visible"
        for row, sources in zip(sheet, twin, strict=True) if has_formulas else ((row, row) for row in sheet):
            passed.spend(len(row) + 4)
            for cell, typed in (pair for pair in zip(row, sources, strict=True) if pair[1].value is not None):
                text, doubt = _as_typed(cell.value, cell.number_format)
                if cell.data_type == "e" or (cell.value is None and cell.data_type != "str"):
                    text, doubt = (str(typed.value), "formula") if typed.data_type == "f" else ("", "error")
                if text.strip() or doubt:
                    yield about, cell.row, cell.column - 1, unescape(text), doubt


def _ods(data: bytes) -> Iterator[Cell]:
    from odfdo import Document

    document: Any = Document(io.BytesIO(data))
    for sheet in document.body.tables:
        about, number = (sheet.name, not document.get_table_displayed(sheet)), 1
        for row in sheet.get_elements(".//table:table-row"):
            column, filled = 0, []
            for cell in row.children:
                text, doubt = " ".join(part.inner_text for part in cell.children if part.tag == "text:p"), ""
                if cell.formula and (text.startswith(("#", "Err:")) or not (text or cell.type)):
                    text, doubt = cell.formula.removeprefix("of:"), "formula"
                elif cell.type in ("date", "time", "percentage") or (cell.type and _BARE.fullmatch(text)):
                    text, doubt = _as_typed(cell.value, "0%" if cell.type == "percentage" else "")
                columns = range(column, column := column + (cell.repeated or 1))
                filled += [(columns, text, doubt)] if text.strip() else []
            # A sheet often ends with one empty row repeated a million times, which costs nothing here.
            for down in range(number, number := number + (row.repeated or 1))[: None if filled else 0]:
                yield from ((about, down, at, text, doubt) for span, text, doubt in filled for at in span)


def _as_typed(value: Any, code: str) -> tuple[str, str]:
    """What someone typed, as near as the value and the format that a spreadsheet made of it can tell."""
    if value is None or isinstance(value, str | bool):
        return (str(value).upper() if isinstance(value, bool) else value or ""), ""
    if isinstance(value, date | time | timedelta):
        text = re.sub(r"( 00:00)?:00$", "", str(value))
        return re.sub(r"(^| )0(?=\d:)", r"\1", text), "date"
    number, bare = float(value), re.sub(r'"[^"]*"|\[[^\]]*\]|[\\_*].|;.*', "", code[:100])
    if "%" in bare:
        return f"{number * 100:.15g}%", ""
    if "?/" in bare and number > 0:
        return " ".join(str(part) for part in divmod(Fraction(number).limit_denominator(999), 1) if part), ""
    style = "," if "#,#" in bare else f"0{len(bare)}" if bare and not bare.strip("0") else ""
    currency = re.match(r"([#0]?).*?(?<!\[)([$€£¥₹₩₽])", code[:100])
    # Excel keeps 15 digits, so any more are noise from binary fractions.
    digits = format(number, style + (".2f" if currency and ".00" in bare else ".15g"))
    return (f"{digits} {currency[2]}" if currency[1] else currency[2] + digits) if currency else digits, ""
