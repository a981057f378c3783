"""Tables with no header row for both halves: read if there is one way to take them, and refused if not."""

from collections import Counter
from itertools import pairwise

from slaphappy.decks.card_text import is_sentence, quoted
from slaphappy.decks.headings import OUR_NAMES, half_named
from slaphappy.decks.limits import BadDeck
from slaphappy.decks.reading import Gatherer, Half
from slaphappy.decks.sheets.grid import Row, Sheet, halves_in
from slaphappy.decks.sheets.rows import gather_row, has_stray_separator

_ADD_A_HEADER = 'Add a first row that names a "Situation" column and a "Reaction" column.'


def read_headerless(sheets: list[Sheet], gatherer: Gatherer) -> Sheet:
    """Read the sheet with most in it, and return it."""
    if not sheets:
        raise BadDeck("The file is empty.")
    sheet = max(sheets, key=_text_in_pairs)
    if not _read_by_kind(sheet, gatherer):
        _refuse_half_a_header(sheet)
        _read_two_columns(sheet, gatherer)
    return sheet


def _text_in_pairs(sheet: Sheet) -> int:
    return sum(len(cell) for row in sheet.rows if len(row.cells) == 2 for cell in row.cells.values())


def _read_by_kind(sheet: Sheet, gatherer: Gatherer) -> bool:
    """A text a row, beside a cell that says which half it is."""
    last = sheet.rows[-1]
    kind = next((column for column, cell in last.cells.items() if half_named(cell)), None)
    if kind is None:
        return False
    halves = [half_named(row.cells.get(kind, "")) for row in sheet.rows]
    lengths: Counter[int] = Counter()
    for row in sheet.rows:
        lengths.update({column: len(cell) for column, cell in row.cells.items() if column != kind})
    if not lengths or len(set(halves) - {None}) < 2 or halves.count(None) > len(halves) / 2:
        return False
    ((column, _),) = lengths.most_common(1)
    narrowest = min(row.width for row, half in zip(sheet.rows, halves, strict=True) if half)
    for row, half in zip(sheet.rows, halves, strict=True):
        if half is None:
            if row is not sheet.rows[0]:
                text = quoted(row.cells.get(column, ""))
                gatherer.leave_out(sheet.place(row), text, "it is marked as neither situation nor reaction")
        elif row.width <= narrowest or not has_stray_separator(sheet, row, max(row.cells), gatherer):
            gather_row(sheet, row, {column: half}, gatherer)
    return True


def _refuse_half_a_header(sheet: Sheet) -> None:
    for row in sheet.rows[:5]:
        for half in halves_in(row, OUR_NAMES).values():
            missing = "Reaction" if half == "situation" else "Situation"
            raise BadDeck(
                f'Found {half}s at {sheet.place(row)}, but no column or heading named "{missing}". '
                "A deck needs both."
            )


def _read_two_columns(sheet: Sheet, gatherer: Gatherer) -> None:
    use = Counter(column for row in sheet.rows for column in row.cells)
    if len(use) < 2:
        raise BadDeck(
            f"There is only one column or list, from {sheet.place(sheet.rows[0])}, and a deck needs two. "
            'Give it columns or headings named "Situations" and "Reactions".'
        )
    left, right = sorted(column for column, _ in use.most_common(2))
    columns: dict[int, Half] = {left: "situation", right: "reaction"}
    rows = _below_titles(sheet, right, gatherer)
    wide = [row for row in rows if row.cells.keys() - columns.keys()]
    if len(wide) > len(rows) / 3:
        raise BadDeck(f"Cannot tell which columns hold the cards at {sheet.place(wide[0])}. {_ADD_A_HEADER}")
    if len(rows) > 2 and all(row.cells.get(left, "").strip(" .").isdigit() for row in rows[1:]):
        raise BadDeck(f"The first column only numbers the rows, from {sheet.place(rows[1])}. {_ADD_A_HEADER}")
    if _might_be_a_header(rows, left):
        gatherer.warn(
            sheet.place(rows[0]), 'read as a card. If it is a header, write "Situation" and "Reaction"'
        )
    for row in rows:
        spare = row.cells.keys() - columns.keys()
        if not spare or not has_stray_separator(sheet, row, min(spare), gatherer):
            gather_row(sheet, row, columns, gatherer)


def _below_titles(sheet: Sheet, right: int, gatherer: Gatherer) -> list[Row]:
    """Lone cells at the top may be titles, or situations whose row has no reaction."""
    for index, (row, below) in enumerate(pairwise(sheet.rows)):
        title = next(iter(row.cells.values()))
        stands_apart = below.number > row.number + 1 or row.width == 1
        if len(row.cells) > 1 or right in row.cells or (is_sentence(title) and not stands_apart):
            return sheet.rows[index:]
        gatherer.name(title)
        gatherer.leave_out(sheet.place(row), quoted(title), "it looks like a title")
    return sheet.rows[-1:]


def _might_be_a_header(rows: list[Row], left: int) -> bool:
    first, *rest = rows
    single_words = all(cell.strip().isalpha() for cell in first.cells.values())
    return single_words and bool(rest) and all(" " in row.cells.get(left, " ").strip() for row in rest[:5])
