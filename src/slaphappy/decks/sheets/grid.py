"""A sheet as only its filled cells, so that one far-off cell costs no more than a near one."""

from collections.abc import Iterable

from msgspec import Struct

from slaphappy.decks.card_text import quoted
from slaphappy.decks.headings import Names, half_named
from slaphappy.decks.limits import MOST_CELLS, MOST_ROWS, Allowance
from slaphappy.decks.reading import Half

# How many filled rows may stand above the header.
HEADER_REACH = 200

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


class Row(Struct):
    number: int
    # By column, counted from 0.
    cells: dict[int, str]
    # How many fields a line of text had, the empty ones too. A workbook leaves it 0.
    width: int = 0
    # By column, why a cell may not be what was typed.
    doubts: dict[int, str] | None = None


class Sheet(Struct):
    name: str
    rows: list[Row]
    hidden: bool = False
    # Empty for a workbook's sheet.
    separator: str = ""

    def place(self, row: Row) -> str:
        return f"sheet {quoted(self.name)}, row {row.number}" if self.name else f"row {row.number}"


class GridAllowance:
    """Bounds the filled rows and cells of a whole file."""

    def __init__(self) -> None:
        self._rows = Allowance(MOST_ROWS, "rows")
        self._cells = Allowance(MOST_CELLS, "filled cells")

    def spend(self, rows: int = 0, cells: int = 0) -> None:
        self._rows.spend(rows)
        self._cells.spend(cells)


def halves_in(row: Row, names: Names) -> dict[int, Half]:
    """The columns that this row would name, were it a header."""
    return {column: half for column, cell in row.cells.items() if (half := half_named(cell, names))}


def header_among(rows: Iterable[Row], names: Names) -> int | None:
    """The index of the first row that names both halves."""
    for index, row in zip(range(HEADER_REACH), rows, strict=False):
        if len(row.cells) > 1 and len(set(halves_in(row, names).values())) == 2:
            return index
    return None


def guarded(text: str) -> str:
    """With an apostrophe before what would be run as a formula, or taken for a header."""
    return "'" + text if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith(_FORMULA_STARTS) or (not bare.endswith("'") and half_named(bare) is not None)
