"""CSV and its kin.

The csv module is not used, as it either refuses `"Run," she said` or drops its quotes, and lets a quote that
never closes swallow the rows below without a word.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from slaphappy.decks.card_text import is_sentence, quoted
from slaphappy.decks.headings import Names, half_named
from slaphappy.decks.limits import MOST_COLUMNS, BadDeck
from slaphappy.decks.reading import Gatherer
from slaphappy.decks.sheets.grid import HEADER_REACH, GridAllowance, Row, Sheet, header_among

# The rarer in prose, the earlier.
_SEPARATORS = "\t|;,"
_SAMPLE = 256 * 1024
_SEP_LINE = re.compile(r'\s*+"?sep=([^\w\n"]|\\t)"?[,;\t ]*+\n', re.IGNORECASE)
_QUOTED = re.compile(r' *+"((?:[^"]++|"")*+)" *+')
_MARKDOWN_RULE = re.compile(r"\s*+:?-{2,}+:?\s*")


def header_separator(text: str, names: Names) -> str | None:
    """The separator that the file declares, or else the one under which it has a header row."""
    if declared := _SEP_LINE.match(text):
        return declared[1].replace("\\t", "\t")
    found = []
    for separator in _SEPARATORS:
        rows = _sample(text, separator)
        if (index := header_among(rows, names)) is not None:
            found.append((rows[index].number, -len(rows[index].cells), separator))
    return min(found)[2] if found else None


def likeliest_separator(text: str) -> str:
    """The one that splits most rows, other than as punctuation. Failing that, a tab, which splits none."""
    shares = {separator: _share_split(text, separator) for separator in _SEPARATORS}
    best = max(shares, key=shares.__getitem__)
    # Prose has no tabs, so a few are proof enough.
    return "\t" if shares["\t"] > 1 / 4 or shares[best] <= 1 / 2 else best


def _share_split(text: str, separator: str) -> float:
    rows = _sample(text, separator, lenient=True)
    split = [row for row in rows if row.width > 1 and not (separator in ",;" and _splits_a_sentence(row))]
    # One row may be a title.
    return len(split) / max(1, len(rows) - 1)


def sheet_of(text: str, separator: str, gatherer: Gatherer) -> Sheet:
    if declared := _SEP_LINE.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    rows = list(_rows(text, separator))
    if separator != "\t" and (row := _curly_quoted(rows)):
        gatherer.warn(f"row {row.number}", "read the curly quotes around cells as straight ones")
        rows = list(_rows(_straightened(text, separator), separator))
    if separator == "|":
        rows = [row for row in rows if not all(map(_MARKDOWN_RULE.fullmatch, row.cells.values()))]
    return Sheet("", rows, separator=separator)


def _splits_a_sentence(row: Row) -> bool:
    first, second = row.cells.get(0, ""), row.cells.get(1, "")
    return second.startswith(" ") and not is_sentence(first) and not second[1:2].isupper()


def _sample(text: str, separator: str, lenient: bool = False) -> list[Row]:
    rows: list[Row] = []
    # A fault under the wrong separator means nothing, and one under the right one is met again.
    with suppress(BadDeck):
        for row in islice(_rows(text.lstrip()[:_SAMPLE], separator, lenient), HEADER_REACH):
            rows.append(row)
    return rows


def _curly_quoted(rows: list[Row]) -> Row | None:
    """The first row to show that cells are wrapped in curly quotes, as a phone types them."""
    if rows and all(cell.startswith("“") and half_named(cell) for cell in rows[0].cells.values()):
        return rows[0]
    narrowest = min((row.width for row in rows if len(row.cells) > 1), default=0)
    for row in rows:
        if row.width > narrowest and any(
            cell.lstrip().startswith("“") and "”" not in cell for cell in row.cells.values()
        ):
            return row
    return None


def _straightened(text: str, separator: str) -> str:
    edge = re.escape(separator)
    cell = re.compile(rf"(?<![^{edge}\n]) ?“([^\n]{{0,400}}?)”(?={edge}(?! [a-z])|\n|\Z)")
    return cell.sub(lambda found: '"' + found[1].replace('"', '""') + '"', text)


def _rows(text: str, separator: str, lenient: bool = False) -> Iterator[Row]:
    allowance = GridAllowance()
    filled = re.compile(rf"[^\s{re.escape(separator)}]")
    position, number = 0, 1
    while found := filled.search(text, position):
        number += text.count("\n", position, found.start())
        start = max(position, text.rfind("\n", position, found.start()) + 1)
        end = _line_end(text, start)
        if text.find('"', start, end) < 0:
            fields = text[start:end].split(separator, MOST_COLUMNS)
        else:
            fields, end = _quoted_fields(text, start, separator, number, lenient or separator in "\t|")
        if len(fields) > MOST_COLUMNS:
            raise BadDeck(f"Row {number} has more than {MOST_COLUMNS:,} columns.")
        cells = {column: field for column, field in enumerate(fields) if field and not field.isspace()}
        allowance.spend(rows=1, cells=len(cells))
        if cells:
            yield Row(number, cells, len(fields))
        position = end


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _quoted_fields(text: str, at: int, separator: str, number: int, lenient: bool) -> tuple[list[str], int]:
    """The fields of the row that starts there, and where it ends."""
    fields: list[str] = []
    line_end = _line_end(text, at)
    while len(fields) <= MOST_COLUMNS:
        found = _QUOTED.match(text, at)
        if found and text[found.end() : found.end() + 1] in (separator, "\n", ""):
            fields.append(found[1].replace('""', '"'))
            end = found.end()
            if end > line_end:
                line_end = _line_end(text, end)
        else:
            # Quotes that do not wrap the whole field are a part of its text.
            inside = found and found.end() <= line_end and not lenient
            end = text.find(separator, found.end() if found and inside else at, line_end)
            end = line_end if end < 0 else end
            field = text[at:end]
            if not lenient and field.lstrip().startswith('"') and field.count('"') % 2:
                raise BadDeck(
                    f"Row {number}: the quote before {quoted(field.lstrip()[1:])} is never closed. "
                    'Close it, and write any quote inside the text as "".'
                )
            fields.append(field)
        if end >= line_end:
            break
        at = end + 1
    return fields, line_end
