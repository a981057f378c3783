"""Telling one zipped file from another.

Workbooks are streamed by our own readers. Spreadsheet libraries lay a sheet out in full before returning it,
so that a tiny file with one far-off cell takes all the memory there is.
"""

from slaphappy.decks.limits import BadDeck
from slaphappy.decks.sheets import ods, xlsx
from slaphappy.decks.sheets.archive import Archive
from slaphappy.decks.sheets.grid import Sheet

_OTHER_ZIPS = {
    "word/document.xml": "a Word document. Save it as plain text, or paste its text",
    "index/document.iwa": "from Numbers or Pages. Export it as Excel, CSV or plain text",
    "xl/workbook.bin": "a binary workbook (.xlsb). Save it as xlsx or CSV",
    "encrypted-package": "locked with a password. Save it without one",
}


def sheets_of(data: bytes) -> list[Sheet]:
    archive = Archive(data)
    if xlsx.WORKBOOK in archive:
        sheets = xlsx.sheets_of(archive)
    elif ods.CONTENT in archive:
        sheets = ods.sheets_of(archive)
    else:
        kinds = (kind for part, kind in _OTHER_ZIPS.items() if part in archive)
        raise BadDeck(f"The file is {next(kinds, 'a zip archive and not a workbook. Unpack it first')}.")
    filled = [sheet for sheet in sheets if sheet.rows]
    if len(filled) == 1:
        # With one sheet, a row's number says where it is.
        filled[0].name = ""
    return filled
