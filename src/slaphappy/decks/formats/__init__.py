"""From a file's bytes to tables. Its content tells the format."""

import re

from slaphappy.decks.formats import delimited, parsing, trees, workbooks
from slaphappy.decks.formats.encoding import decode
from slaphappy.decks.limits import BadDeck, Warn
from slaphappy.decks.table import Table

_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or a workbook locked with a password",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0\0\0.ftyp": "a picture or a video",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed archive",
    rb"\{\\rtf": "rich text (RTF)",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "a web page or XML",
    rb"(\xef\xbb\xbf)?\s*([\w. ]+= *[\[{]|export default|INSERT INTO|CREATE TABLE)": "a program's code",
}
_FENCE = re.compile(r"\A(\s*+)```[\w ]{0,20}(\n.*?)(?:```\s*+)?\Z", re.DOTALL)


def tables_of(data: bytes, file_name: str, warn: Warn) -> tuple[list[Table], str]:
    """A file's tables, and the name that it gives the deck."""
    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, data[:200], re.DOTALL):
            raise BadDeck(f"The file is {kind}. Save the cards as CSV, xlsx, ods, plain text or JSON.")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return workbooks.sheets_of(data), ""
    # A code fence comes along from a chat.
    text = _FENCE.sub(r"\1\2", decode(data, warn))
    tree = parsing.tree_of(text, file_name, warn)
    return ([delimited.table_of(text, file_name, warn)], "") if tree is None else trees.lists_of(tree, warn)
