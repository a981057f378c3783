"""CSV and its kin, and plain text, which is a table of one column.

The csv module is not used, as it either refuses `"Run," she said` or drops its quotes, and lets a quote that
never closes swallow the rows below without a word.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

from slaphappy.decks.card_text import is_sentence, quoted
from slaphappy.decks.limits import MOST_CELLS, MOST_ROWS, Allowance, BadDeck, Warn
from slaphappy.decks.notes import note
from slaphappy.decks.table import Row, Table
from slaphappy.decks.words import family_of, field_named, half_named

_SEP_LINE = re.compile(r'(\s*+)"?sep=([^\w\n"]|\\t)"?[,;\t ]*+(?=\n)', re.IGNORECASE)
_ENTITY = r"&(?:#x?[\da-fA-F]{1,6}|amp|quot|[lg]t|apos|nbsp|reg|trade|\w(?:acute|grave|uml|tilde)|\w\wquo);"
_WRAPPED = re.compile(r' *+"((?:[^"]++|"")*+)" *+')
_LABELLED = re.compile(r"^([^:\n]{1,40}):(?:\*\*)?(?= *+\S)", re.MULTILINE)
_RULE = re.compile(r"(\s*+:?-{2,}+:?)++|[=*~─]{3,}+")


def table_of(text: str, file_name: str, warn: Warn) -> Table:
    if declared := _SEP_LINE.match(text):
        text, mark = declared[1] + text[declared.end() :], declared[2].replace("\\t", "\t")
    else:
        mark = _separator(text.lstrip()[: 256 * 1024], half_named(Path(file_name).stem) is not None)
    if is_list := mark in ("", ":"):
        # Lines are split at a character that none holds, and only after a label.
        text = re.sub("[\v\f\x85\u2028\u2029]", "\n", _LABELLED.sub("\\1\uffff", text) if mark else text)
    split = "\uffff" if is_list else mark
    rows = list(_rows(text, split, _quoting(text, split, file_name) if '"' in text else False))
    narrowest = min((row.width for row in rows if len(row.cells) > 1), default=0)
    curly = ((row, cell) for row in rows for cell in row.cells.values() if cell.lstrip()[0] == "“")
    for row, cell in curly if mark in (",", ";") else ():
        if half_named(cell) or (row.width > narrowest and "”" not in cell):
            warn(note("row", number=str(row.number)), note("curly_cells"))
            wrapped = rf"(?<![^{mark}\n]) ?“([^\n]{{0,400}}?)”(?={mark}(?! [a-z])|\n|\Z)"
            text = re.sub(wrapped, lambda cell: '"' + cell[1].replace('"', '""') + '"', text)
            rows = list(_rows(text, mark, True))
            break
    rows = [row for row in rows if not _RULE.fullmatch(row.text)] if mark in ":|" or is_list else rows
    return Table(rows, place=note("line" if is_list else "row"), separator=mark)


def _separator(text: str, one_list: bool) -> str:
    """The one under which there is a header, or else the one that splits most rows, if not as punctuation."""
    lines = re.findall(r"\S.*", text)
    headings = len({half_named(line) for line in lines if not re.search(r"[,;\t|] *+\d", line)} - {None})
    one_list = one_list or any(map(field_named, lines[:1]))
    labels = [label for label in _LABELLED.findall(text) if half_named(label) or label in "QA"]

    def splits(row: Row, mark: str) -> bool:
        cells = [row.cells.get(column, "") for column in range(min(row.width, 20))]
        loose = row.width == 2 and not (one_list or headings) and re.match(r" (?!I\b)[A-Z]", cells[1])
        for left, right in pairwise(cells):
            apart = mark in "\t|" or right[:1] != " " or left.isdigit() or half_named(left)
            if loose or re.fullmatch(r" ?\d{0,2}", right) or ((apart or is_sentence(left)) and headings < 2):
                return True
        return False

    def likelihood(mark: str) -> tuple[float, float]:
        rows = list(islice(_rows(text, mark, True), 200))
        both = [row for row in rows if len({*map(half_named, row.cells.values())} - {None}) == 2]
        # In a list, "Black, white" may well be a card.
        ours = [row for row in both if [*map(family_of, row.cells.values())].count("ours") > 1]
        for header in ours or [row for row in both if headings < 2 and (row.text.istitle() or not one_list)]:
            return 9 + bool(ours) - header.number / 1e6, len(header.cells)
        # One row may be a title, and prose has no tabs, so a few are proof enough.
        share = sum(splits(row, mark) for row in rows) / max(1, len(rows) - (not one_list))
        return (share + 1 / 2 if mark == "\t" and share > 1 / 4 else share), 0

    (share, _), best = max(((likelihood(mark), mark) for mark in "\t|;,"), key=lambda pair: pair[0])
    return ":" if share < 8 and len(labels) >= max(2, len(lines) / 2) else best if share > 1 / 2 else ""


def _quoting(text: str, mark: str, file_name: str) -> bool:
    """Whether the quotes around a cell only wrap it, or are a part of its text."""
    cells = [(row.number, cell.lstrip()) for row in _rows(text, mark, False) for cell in row.cells.values()]
    wrapped = [cell for _, cell in cells if _WRAPPED.fullmatch(cell)]
    bare = [(number, cell) for number, cell in cells if '"' in cell and not _WRAPPED.fullmatch(cell)]
    if mark == "\uffff":
        # A spreadsheet that saves one column leaves no quote bare, and wraps the cells that have commas.
        needed = sum(1 + ('""' in cell) for cell in wrapped if re.search('[,;]|""', cell))
        return not bare and (file_name.lower().endswith("sv") or needed > 1 or len(wrapped) == len(cells))
    for number, cell in bare if mark in ",;" else ():
        if cell.startswith('"') and cell.count('"') % 2:
            raise BadDeck(note("open_quote", number=str(number), text=quoted(cell[1:])))
    # With tabs, one bare quote shows that the file does no quoting, unless a wrapped cell needed it.
    is_needed = any(re.search('."".|\n', cell) for cell in wrapped)
    return mark in ",;" or not bare or is_needed or len(wrapped) > 0.8 * len(cells)


def _rows(text: str, mark: str, unwrap: bool) -> Iterator[Row]:
    edge, lead = re.escape(mark), r'(?: *+"[^"\n]*+")?' if mark in ",;" else ""
    cell = rf"{_WRAPPED.pattern}|{lead}(?:[^{edge}\n&]++|{_ENTITY}|&)*+"
    rows, cells, row = Allowance(MOST_ROWS, "rows"), Allowance(4 * MOST_CELLS, "cells"), Row(1, {})
    for found in re.finditer(rf"({cell})({edge}|\n\s*\n|\n|\Z)", text):
        cells.spend()
        content = found[1]
        if unwrap and found[2] is not None:
            content = " " * content.startswith(" ") + found[2].replace('""', '"')
        if content.strip():
            row.cells[row.width] = content
        row.width += 1
        if found[3] != mark:
            if row.cells:
                rows.spend()
                yield row
            row = Row(row.number + found[3].count("\n"), {})
