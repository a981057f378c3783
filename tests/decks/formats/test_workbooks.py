import datetime
import io
import re
import zipfile

import pytest
from odf import element, office, opendocument, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.decks.files import (
    REACTIONS,
    ROWS,
    SITUATIONS,
    halves,
    read,
    refusal,
    saved,
    with_part,
    workbook,
    xlsx,
    zipped,
)

NOTES = [["Scores"], ["Ann", 3], ["Question", "Answer"]]


def ods_cell(value):
    if isinstance(value, element.Element):
        return value
    cell = (
        table.TableCell(valuetype="string")
        if isinstance(value, str)
        else table.TableCell(valuetype="float", value=value)
    )
    cell.addElement(text.P(text=str(value)))
    return cell


def ods(**sheets):
    document = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = table.Table(name=name)
        for values in rows:
            row = table.TableRow()
            for value in values:
                row.addElement(ods_cell(value))
            sheet.addElement(row)
        document.spreadsheet.addElement(sheet)
    output = io.BytesIO()
    document.write(output)
    return output.getvalue()


def raw_ods(rows):
    """A header, and then these rows, whose names need no prefixes."""
    data = ods(Cards=ROWS[:1])
    rows = re.sub(r"\b(table-|number-)", r"table:\1", re.sub(r"\b([\w-]*value[\w-]*=)", r"office:\1", rows))
    content = zipfile.ZipFile(io.BytesIO(data)).read("content.xml").decode()
    rows = rows.replace("p>", "text:p>") + "</table:table>"
    return with_part(data, "content.xml", content.replace("</table:table>", rows))


def raw_xlsx(sheet):
    return with_part(xlsx(Cards=ROWS), "xl/worksheets/sheet1.xml", sheet)


SHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
both_kinds = pytest.mark.parametrize("book", [xlsx, ods])


@both_kinds
@pytest.mark.parametrize(
    "sheets",
    [
        {"Cards": ROWS},
        {"Cards": ROWS[1:], "Empty": []},
        {"Notes": NOTES, "Cards": [["Title"], [], *(["", 7, *reversed(row)] for row in ROWS)], "More": NOTES},
        {"Notes": NOTES[:2], "Cards": ROWS[1:]},
        {"Work": ROWS[:2], "Home": [ROWS[0], *ROWS[2:]]},
        {"Reactions": [[text] for text in REACTIONS], "Sheet2": [row[:1] for row in ROWS]},
        {"Cards": [[line] for line in ["Situations", *SITUATIONS, "Reactions", *REACTIONS]]},
    ],
    ids=["clean", "headerless", "extras", "headerless-extras", "two-sheets", "a-sheet-a-half", "one-column"],
)
def test_a_workbook_reads_the_same_however_it_is_laid_out(book, sheets):
    assert halves(book(**sheets)) == (SITUATIONS, REACTIONS)


@both_kinds
def test_numbers_read_as_typed(book):
    assert halves(book(Cards=[ROWS[0], [42, 3.5], [7.0, 0], ["007", -1]])) == (
        ["42", "7", "007"],
        ["3.5", "0", "-1"],
    )


@both_kinds
def test_sheets_of_cards_are_packs(book):
    data = book(Work=ROWS[:2], Home=[ROWS[0], *ROWS[2:]])
    assert [(pack.name, pack.situations) for pack in read(data).packs] == [("Work", 1), ("Home", 2)]
    assert halves(data, packs=["home"])[0] == SITUATIONS[1:]


@both_kinds
def test_a_warning_names_the_sheet_and_the_row(book):
    (warning,) = read(book(Notes=NOTES, Cards=[*ROWS, [], ["", "play dead."]])).warnings
    assert warning.startswith('Sheet "Cards", row 6: ')


@both_kinds
def test_a_sheet_of_cards_with_no_header_is_not_dropped_in_silence(book):
    assert read(book(Cards=ROWS[:2], More=ROWS[2:])).warnings[0].startswith('Sheet "More": left out')


def test_a_hidden_sheet_is_left_out_with_a_warning():
    book = workbook(Cards=ROWS[:2], Rejects=ROWS)
    book["Rejects"].sheet_state = "hidden"
    assert read(saved(book)).warnings == ('Sheet "Rejects": left out, as it is hidden.',)


@pytest.mark.parametrize(
    ("value", "code", "shown", "warns"),
    [
        (0.5, "0%", "50%", False),
        (0.1 + 0.2, "General", "0.3", False),
        (42, "0.00", "42", False),
        (7, "000", "007", False),
        (1000000, "#,##0", "1,000,000", False),
        (4.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "$4.50", False),
        (20, "#,##0\\ [$€-407]", "20 €", False),
        (1.5, "# ?/?", "1 1/2", False),
        (True, "General", "TRUE", False),
        (CellRichText("Very ", TextBlock(InlineFont(b=True), "bold")), "General", "Very bold", False),
        ("one_x000D_\ntwo", "General", "one two", False),
        (datetime.date(2024, 3, 1), "d-mmm", "2024-03-01", True),
        (datetime.time(4, 20), "h:mm", "4:20", True),
        ("=run away", "General", "=run away", True),
    ],
)
def test_what_excel_made_of_a_cell_is_undone_or_reported(value, code, shown, warns):
    book = workbook(Cards=[ROWS[0], ["A goose", value]])
    book["Cards"]["B2"].number_format = code
    reading = read(saved(book))
    assert (reading.deck.reactions, bool(reading.warnings)) == ((shown,), warns)


def test_inline_strings_formula_results_and_phonetic_guides():
    cells = '<x:c t="inlineStr"><x:is><x:t>鍵</x:t><x:rPh sb="0" eb="1"><x:t>カギ</x:t></x:rPh></x:is></x:c>'
    cells += '<x:c t="str"><x:f>UPPER("run")</x:f><x:v>RUN</x:v></x:c>'
    assert halves(raw_xlsx(f'<x:sheetData xmlns:x="{SHEET}"><x:row>{cells}</x:row></x:sheetData>')) == (
        ["鍵"],
        ["RUN"],
    )


def test_an_ods_cell_keeps_its_spaces_and_loses_its_comment():
    cell, comment, line = table.TableCell(), office.Annotation(), text.P(text="A")
    comment.addElement(text.P(text="Too rude?"))
    line.addElement(text.S(c=3))
    line.addElement(text.Span(text="goose"))
    for part in (comment, line, text.P(text="again")):
        cell.addElement(part)
    assert halves(ods(Cards=[ROWS[0], [cell, "Run"]]))[0] == ["A goose again"]


@pytest.mark.parametrize(
    ("stored", "displayed", "shown", "warns"),
    [
        ('value-type="percentage" value="0.5"', "50.00%", "50%", False),
        ('value-type="float" value="1000"', "1,000", "1,000", False),
        ('value-type="time" time-value="PT04H20M00S"', "04:20:00 AM", "4:20", True),
        ('value-type="date" date-value="2024-01-02"', "01/02/24", "2024-01-02", True),
    ],
)
def test_what_libreoffice_made_of_a_cell_is_undone_or_reported(stored, displayed, shown, warns):
    cells = f"<table-cell><p>a</p></table-cell><table-cell {stored}><p>{displayed}</p></table-cell>"
    reading = read(raw_ods(f"<table-row>{cells}</table-row>"))
    assert (reading.deck.reactions, bool(reading.warnings)) == ((shown,), warns)


def test_one_far_cell_costs_nothing():
    book = workbook(Cards=ROWS)
    book["Cards"]["XFD1048576"] = "stray"
    assert halves(saved(book)) == (SITUATIONS, REACTIONS)


def test_repeated_empty_rows_and_cells_cost_nothing():
    gap = '<table-row number-rows-repeated="999999999"><table-cell number-columns-repeated="99"/></table-row>'
    pair = '<table-row><table-cell number-columns-repeated="2"><p>Ha</p></table-cell></table-row>'
    assert halves(raw_ods(gap + pair + gap)) == (["Ha"], ["Ha"])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: raw_xlsx(b" " * 70_000_000), "unpacks to more than 64 MB"),
        (lambda: raw_xlsx("<a>" * 33), "damaged"),
        (lambda: raw_xlsx('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "entities"),
        (lambda: raw_xlsx("<a>" + "<b/>" * 2_000_000 + "</a>"), "pieces of cells"),
        (lambda: raw_xlsx(f'<row xmlns="{SHEET}"><c t="s"><v>99</v></c></row>'), "damaged"),
        (lambda: raw_xlsx('<?xml version="1.0" encoding="nonsense"?><a/>'), "damaged"),
        (lambda: xlsx(Cards=ROWS)[:-100], "cut short"),
        (lambda: zipped({"content.xml": "<a/>"}, zipfile.ZIP_BZIP2), "damaged"),
        (
            lambda: raw_ods(
                '<table-row number-rows-repeated="999999999"><table-cell><p>a</p></table-cell></table-row>'
            ),
            "rows",
        ),
        (
            lambda: raw_ods(
                '<table-row><table-cell number-columns-repeated="999999999"><p>a</p></table-cell></table-row>'
            ),
            "cells",
        ),
        (lambda: xlsx(Cards=[]), "empty"),
    ],
)
def test_a_hostile_or_broken_workbook_is_refused(make, cause):
    assert cause in refusal(make())
