"""Deck files of any size, in each format."""

import io
import json
import zipfile
from collections.abc import Callable

from slaphappy.decks.export import as_csv, as_json
from slaphappy.engine.deck import Deck


def deck_of(texts: int) -> Deck:
    numbers = range(texts // 2)
    return Deck(
        "Benchmark",
        tuple(f"Goose number {number} has your car keys, and the café is shut." for number in numbers),
        tuple(f'Say "you too" {number} times, and leave.' for number in numbers),
    )


def _rows(deck: Deck) -> list[tuple[str, str]]:
    return [("Situation", "Reaction"), *zip(deck.situations, deck.reactions, strict=True)]


def _zipped(parts: dict[str, str]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return output.getvalue()


def _xlsx(deck: Deck) -> bytes:
    rows = _rows(deck)
    strings = "".join(f"<si><t>{text}</t></si>" for row in rows for text in row)
    cells = "".join(
        f'<row r="{n + 1}"><c r="A{n + 1}" t="s"><v>{2 * n}</v></c>'
        f'<c r="B{n + 1}" t="s"><v>{2 * n + 1}</v></c></row>'
        for n in range(len(rows))
    )
    link = '<Relationship Id="1" Type="worksheet" Target="sheet.xml"/>'
    return _zipped(
        {
            "xl/workbook.xml": '<workbook><sheets><sheet name="Cards" id="1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{link}</Relationships>",
            "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
            "xl/sheet.xml": f"<worksheet><sheetData>{cells}</sheetData></worksheet>",
        }
    )


def _ods(deck: Deck) -> bytes:
    cell = '<table-cell value-type="string"><p>{}</p></table-cell>'
    rows = "".join(f"<table-row>{''.join(map(cell.format, row))}</table-row>" for row in _rows(deck))
    return _zipped({"content.xml": f"<spreadsheet><table>{rows}</table></spreadsheet>"})


def _text(deck: Deck) -> bytes:
    return "\n".join(["Situations", *deck.situations, "Reactions", *deck.reactions]).encode()


def _against_humanity(deck: Deck) -> bytes:
    black = [{"text": f"**{text}** _.", "pick": 1} for text in deck.situations]
    return json.dumps([{"name": "All", "black": black, "white": deck.reactions}]).encode()


def _many_decks(deck: Deck) -> bytes:
    calls = [[[text, " ", {}]] for text in deck.situations]
    return f"{{calls: {json.dumps(calls)}, responses: {json.dumps(deck.reactions)},}}".encode()


FORMATS: dict[str, Callable[[Deck], bytes]] = {
    "csv": as_csv,
    "xlsx": _xlsx,
    "ods": _ods,
    "text": _text,
    "json": as_json,
    "against-humanity": _against_humanity,
    "many-decks": _many_decks,
}
