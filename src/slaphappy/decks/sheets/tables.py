"""Finding the cards among a file's sheets, title rows and extra columns."""

from slaphappy.decks.card_text import is_sentence, quoted
from slaphappy.decks.headings import ALL_NAMES, OUR_NAMES, VOCABULARIES, Names, half_named
from slaphappy.decks.lists import read_lists
from slaphappy.decks.reading import HALVES, Gatherer, Half
from slaphappy.decks.sheets.grid import Row, Sheet, halves_in, header_among
from slaphappy.decks.sheets.headerless import read_headerless
from slaphappy.decks.sheets.rows import gather_row, has_stray_separator


def read_sheets(sheets: list[Sheet], gatherer: Gatherer) -> None:
    filled = [sheet for sheet in sheets if sheet.rows]
    shown = [sheet for sheet in filled if not sheet.hidden] or filled
    used = _read_headed(shown, gatherer) or _read_sheet_a_half(shown, gatherer)
    used = used or _read_one_column(shown, gatherer) or [read_headerless(shown, gatherer)]
    used_ids = set(map(id, used))
    for sheet in filled:
        if id(sheet) not in used_ids and (_look_like_cards(sheet.rows) or _has_header(sheet)):
            why = "it is hidden" if sheet.hidden else "it has no Situation and Reaction header"
            gatherer.warn(f"sheet {quoted(sheet.name)}", f"left out, as {why}")


def _has_header(sheet: Sheet) -> bool:
    return header_among(sheet.rows, OUR_NAMES) is not None


def _look_like_cards(rows: list[Row]) -> bool:
    pairs = sum(sum(map(is_sentence, row.cells.values())) > 1 for row in rows)
    return pairs > 0 and pairs >= len(rows) / 3


def _read_headed(sheets: list[Sheet], gatherer: Gatherer) -> list[Sheet]:
    for names in VOCABULARIES:
        headed = [(sheet, at) for sheet in sheets if (at := header_among(sheet.rows, names)) is not None]
        for sheet, at in headed:
            if len(headed) == 1:
                _take_title(sheet.rows[:at], gatherer)
            elif not gatherer.pack(sheet.name, *_counts(sheet.rows[at:], names)):
                continue
            _read_table(sheet, at, names, gatherer)
        if headed:
            return [sheet for sheet, _ in headed]
    return []


def _take_title(above: list[Row], gatherer: Gatherer) -> None:
    if above and len(above[0].cells) == 1:
        (title,) = above[0].cells.values()
        if not title.startswith("#"):
            gatherer.name(title)


def _counts(rows: list[Row], names: Names) -> list[int]:
    columns = halves_in(rows[0], names)
    filled = [columns.get(column) for row in rows[1:] for column in row.cells]
    return [filled.count(half) for half in HALVES]


def _read_table(sheet: Sheet, at: int, names: Names, gatherer: Gatherer) -> None:
    if _look_like_cards(sheet.rows[:at]):
        gatherer.warn(sheet.place(sheet.rows[at]), "this is the header, so the rows above it were left out")
    header = sheet.rows[at]
    columns, extras, last = _layout(sheet, header, names, gatherer)
    for row in sheet.rows[at + 1 :]:
        # Files joined end to end have a header for each part.
        if _is_header(row, names):
            header = row
            columns, extras, last = _layout(sheet, header, names, gatherer)
        elif row.width > header.width and (last_filled := max(row.cells)) > last:
            if not has_stray_separator(sheet, row, last_filled, gatherer):
                gather_row(sheet, row, columns, gatherer, extras)
        else:
            gather_row(sheet, row, columns, gatherer, extras)


def _is_header(row: Row, names: Names) -> bool:
    labels = (cell for cell in row.cells.values() if len(cell) < 15 and cell.strip().isalpha())
    return len({half_named(label, names) for label in labels} - {None}) == 2


def _layout(
    sheet: Sheet, header: Row, names: Names, gatherer: Gatherer
) -> tuple[dict[int, Half], dict[str, int], int]:
    """The columns of cards, every column by its name, and the last that has a name."""
    columns = halves_in(header, names)
    # Beside a plain "Situation", "Situation #" and "Situation (notes)" are extras.
    exact = {column: half for column, half in columns.items() if header.cells[column].strip().isalpha()}
    named_exactly = set(exact.values())
    columns = {
        column: half for column, half in columns.items() if column in exact or half not in named_exactly
    }
    if len(columns) > 2:
        gatherer.warn(sheet.place(header), f"{len(columns)} columns are named for cards, and all were read")
    extras = {cell.strip().casefold(): column for column, cell in header.cells.items()}
    return columns, extras, max(header.cells)


def _read_sheet_a_half(sheets: list[Sheet], gatherer: Gatherer) -> list[Sheet]:
    """Situations on one sheet and reactions on another, told by a header or by the sheet's name."""
    parts = [(sheet, part) for sheet in sheets if (part := _lone_half(sheet))]
    if len({half for _, (_, _, half) in parts}) < 2:
        return []
    for sheet, (start, column, half) in parts:
        for row in sheet.rows[start:]:
            gather_row(sheet, row, {column: half}, gatherer)
    return [sheet for sheet, _ in parts]


def _lone_half(sheet: Sheet) -> tuple[int, int, Half] | None:
    for index, row in enumerate(sheet.rows[:5]):
        for column, half in halves_in(row, ALL_NAMES).items():
            return index + 1, column, half
    named = half_named(sheet.name)
    columns = {column for row in sheet.rows for column in row.cells}
    return (0, columns.pop(), named) if named and len(columns) == 1 else None


def _read_one_column(sheets: list[Sheet], gatherer: Gatherer) -> list[Sheet]:
    """Plain text's two lists, pasted into a sheet."""
    for sheet in sheets:
        if all(len(row.cells) == 1 for row in sheet.rows):
            lines = [(sheet.place(row), cell.strip()) for row in sheet.rows for cell in row.cells.values()]
            if read_lists(lines, gatherer):
                return [sheet]
    return []
