"""Deck files of any size, in each format."""

import io
import json
import re
import zipfile
from collections.abc import Callable

import odfdo
import openpyxl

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


def _with_part(empty: io.BytesIO, name: str, end: str, content: str) -> bytes:
    """Libraries write large sheets slowly, so the rows go into an empty workbook of theirs as text."""
    output = io.BytesIO()
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for part in source.namelist():
            data = source.read(part)
            archive.writestr(part, re.sub(end, content, data.decode()) if part == name else data)
    return output.getvalue()


def _xlsx(deck: Deck) -> bytes:
    empty, cell = io.BytesIO(), '<c t="inlineStr"><is><t>{}</t></is></c>'
    openpyxl.Workbook().save(empty)
    rows = "".join(f"<row>{''.join(map(cell.format, row))}</row>" for row in _rows(deck))
    sheet = f"<sheetData>{rows}</sheetData>"
    return _with_part(empty, "xl/worksheets/sheet1.xml", r"<sheetData ?/>|<sheetData></sheetData>", sheet)


def _ods(deck: Deck) -> bytes:
    empty = io.BytesIO()
    odfdo.Document("spreadsheet").save(empty)
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in _rows(deck))
    return _with_part(empty, "content.xml", "</table:table>", rows + "</table:table>")


def _text(deck: Deck) -> bytes:
    return "\n".join(["Situations", *deck.situations, "Reactions", *deck.reactions]).encode()


def _against_humanity(deck: Deck) -> bytes:
    black = [{"text": f"**{text}** _.", "pick": 1} for text in deck.situations]
    return json.dumps([{"name": "All", "black": black, "white": deck.reactions}]).encode()


def _many_decks(deck: Deck) -> bytes:
    calls = [[[text, " ", {}]] for text in deck.situations]
    return f"{{calls: {json.dumps(calls)}, responses: {json.dumps(deck.reactions)},}}".encode()


def _yaml(deck: Deck) -> bytes:
    black = (f"  - text: {json.dumps(text)}\n    pick: 1" for text in deck.situations)
    return "\n".join(["black:", *black, "white:", *(f"  - {text}" for text in deck.reactions)]).encode()


def _text_a_row(deck: Deck) -> bytes:
    halves = (("black", deck.situations), ("white", deck.reactions))
    rows = (f"{colour},{text},0,1" for colour, texts in halves for text in texts)
    return "\n".join(["color,text,draw,pick", *rows]).encode()


FORMATS: dict[str, Callable[[Deck], bytes]] = {
    "csv": as_csv,
    "text-a-row": _text_a_row,
    "xlsx": _xlsx,
    "ods": _ods,
    "text": _text,
    "json": as_json,
    "against-humanity": _against_humanity,
    "many-decks": _many_decks,
    "yaml": _yaml,
}
