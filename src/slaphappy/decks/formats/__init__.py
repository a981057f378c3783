"""From a file's bytes to tables. Its content tells the format."""

import re

import regex

from slaphappy.decks import translations
from slaphappy.decks.formats import delimited, parsing, trees, workbooks
from slaphappy.decks.limits import BadDeck, Warn
from slaphappy.decks.notes import note
from slaphappy.decks.table import Table
from slaphappy.engine.deck import Translation

_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": "office",
    rb"%PDF-": "pdf",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0\0\0.ftyp": "picture",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "archive",
    rb"\{\\rtf": "rtf",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "page",
    rb"(\xef\xbb\xbf)?\s*([\w. ]+= *[\[{]|export default|INSERT INTO|CREATE TABLE)": "code",
}
_FENCE = re.compile(r"\A(\s*+)```[\w ]{0,20}(\n.*?)(?:```\s*+)?\Z", re.DOTALL)
_ENCODINGS = "utf_16 utf_16_le utf_16_be utf_32 cp1250 mac_roman cp850 cp1251 koi8_r cp1253 cp1255 cp1256 "
_ENCODINGS += "cp874 cp932 gb18030 big5 cp949"
# What a wrong encoding leaves behind: cafŽ, jalape–os, b³¹d and Ãóñü.
_GARBLED = regex.compile(
    r"""\p{Ll}[\p{Lu}--\p{ASCII}] | \p{L}[[\p{S}\p{No}‚„†‡ˆ‹›¶§ƒ]--[\p{ASCII}´]]+\p{L} | \b[ŽŠŒŸ]\b
    | [a-z][‚„]\W | [[¡-ÿƒ‚„†‡ˆ‰]--[«»]]{4} | [\ufffd\x01-\x08] | \0.\0""",
    regex.VERBOSE | regex.V1,
)


def tables_of(data: bytes, file_name: str, warn: Warn) -> tuple[list[Table], str, list[Translation]]:
    """A file's tables, the name that it gives the deck, and any translations."""
    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, data[:200], re.DOTALL):
            raise BadDeck(note("other_file", kind=kind))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return workbooks.sheets_of(data), "", []
    # A code fence comes along from a chat.
    text = _FENCE.sub(r"\1\2", _decoded(data, warn))
    tree = parsing.tree_of(text, file_name, warn)
    if tree is None:
        return [delimited.table_of(text, file_name, warn)], "", []
    stated = translations.taken_from(tree)
    return *trees.lists_of(tree, warn), stated


def _decoded(data: bytes, warn: Warn) -> str:
    text = data.decode("utf-8", "replace")
    if text.encode() != data or "\0" in text:
        lines = data.splitlines(keepends=True)
        odd = [line.decode("utf-8", "ignore").encode() != line for line in lines]
        # Detectors guess badly from a few accents, so they are asked only if Windows' usual encoding fails.
        mixed = any(odd) and sum(not line.isascii() for line in lines) >= 2 * sum(odd)
        encodings = ("utf-8" if not any(odd) or (mixed and not bad) else "cp1252" for bad in odd)
        text = "".join(line.decode(to, "replace") for line, to in zip(lines, encodings, strict=True))
        place = note("line", number=str(odd.index(True) + 1 if any(odd) else 1))
        if len(_GARBLED.findall(text[:65536])) > len(re.findall("[^\1-\x7f]", text[:65536])) / 8:
            from charset_normalizer import from_bytes

            guesses = from_bytes(data, cp_isolation=_ENCODINGS.split(), threshold=0.5)
            best = min(guesses, key=lambda guess: len(_GARBLED.findall(str(guess)[:65536])), default=None)
            if best is None:
                raise BadDeck(note("not_text"))
            text = str(best)
            if not best.encoding.startswith("utf"):
                warn(place, note("encoding", encoding=best.encoding))
        elif mixed:
            warn(place, note("mixed_encodings"))
    return re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a\x00")
