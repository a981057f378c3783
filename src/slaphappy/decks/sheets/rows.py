"""Taking the cards from one row, once its columns are known."""

from collections.abc import Mapping

from slaphappy.decks.card_text import quoted
from slaphappy.decks.reading import Gatherer, Half
from slaphappy.decks.sheets.grid import Row, Sheet, unguarded

_PUNCTUATION = {",": "comma", ";": "semicolon"}
_NO = frozenset({"no", "n", "false", "0"})
_SPREADSHEET_ERRORS = frozenset(
    {"#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#N/A"}
)


def gather_row(
    sheet: Sheet, row: Row, columns: Mapping[int, Half], gatherer: Gatherer, extras: Mapping[str, int] = {}
) -> None:
    def extra(name: str) -> str:
        return row.cells.get(extras.get(name, -1), "").strip().casefold()

    place = sheet.place(row)
    answers = 1 if extra("answers") == "1" else None
    for column, cell in row.cells.items():
        if half := columns.get(column):
            if row.doubts and column in row.doubts:
                if cell in _SPREADSHEET_ERRORS:
                    gatherer.leave_out(place, quoted(cell), "it is a formula's error")
                    continue
                gatherer.warn(place, f"{row.doubts[column]}, and was read as {quoted(cell)}")
            elif cell == "#NAME?":
                gatherer.warn(place, 'a spreadsheet took this card for a formula, and saved only "#NAME?"')
            gatherer.add(half, unguarded(cell), place, answers, spicy=extra("mild") in _NO)


def has_stray_separator(sheet: Sheet, row: Row, spare_column: int, gatherer: Gatherer) -> bool:
    """Warn of a row with a cell too many, and say whether that leaves its cards in doubt."""
    place = sheet.place(row)
    if mark := _PUNCTUATION.get(sheet.separator):
        text = quoted(sheet.separator.join(row.cells.values()))
        gatherer.leave_out(
            place, text, f"it has too many cells. Put quotes around a text with a {mark} in it"
        )
        return True
    gatherer.warn(place, f"ignored {quoted(row.cells[spare_column])}, which is in neither column of cards")
    return False
