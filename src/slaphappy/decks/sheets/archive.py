"""The zip of XML parts that a workbook is, read as a stream within fixed bounds."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from slaphappy.decks.limits import DEEPEST, MEGABYTE, MOST_TAGS, MOST_UNPACKED, TOO_DEEP, Allowance, BadDeck

DAMAGED = "The workbook is damaged or cut short. Open it in a spreadsheet and save it again."
_HUGE = (
    f"The workbook unpacks to more than {MOST_UNPACKED // MEGABYTE} MB, which is too large. "
    "Copy the cards into a new one, or save them as CSV."
)
_CHUNK = 64 * 1024
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)

Attributes = dict[str, str]
# ("open", tag, attributes), ("close", tag, {}) or ("text", characters, {}). Names have no prefixes.
Event = tuple[str, str, Attributes]


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS:
            raise BadDeck(DAMAGED) from None
        self._parts = {part.filename.replace("\\", "/").casefold(): part for part in self._zip.infolist()}
        if sum(part.file_size for part in self._zip.infolist()) > MOST_UNPACKED:
            raise BadDeck(_HUGE)
        self._unpacked = 0
        self._tags = Allowance(MOST_TAGS, "pieces of cells and formatting")

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._parts

    def events(self, name: str) -> Iterator[Event]:
        events: list[Event] = []
        parser = self._parser(events)
        fed = 0
        try:
            for chunk in self._chunks(name):
                parser.Parse(chunk)
                fed += len(chunk)
                # The parser holds a tag whole until it ends.
                if fed - parser.CurrentByteIndex > MEGABYTE:
                    raise BadDeck(DAMAGED)
                yield from events
                events.clear()
            parser.Parse(b"", True)
        except (expat.ExpatError, LookupError, *_ZIP_FAULTS):
            raise BadDeck(DAMAGED) from None
        yield from events

    def _chunks(self, name: str) -> Iterator[bytes]:
        part = self._parts[name.casefold()]
        # Python unpacks the other methods without a bound, and no spreadsheet writes them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadDeck(DAMAGED)
        # Many sheets can name one part, so it counts each time that it is read.
        self._unpacked += max(part.file_size, 4096)
        if self._unpacked > MOST_UNPACKED:
            raise BadDeck(_HUGE)
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                yield chunk

    def _parser(self, events: list[Event]) -> expat.XMLParserType:
        depth = 0
        none: Attributes = {}

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > DEEPEST:
                raise BadDeck(TOO_DEEP)
            self._tags.spend()
            if attributes:
                attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
            events.append(("open", tag.rpartition(":")[2], attributes))

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            events.append(("close", tag.rpartition(":")[2], none))

        def doctype(*_: object) -> None:
            raise BadDeck("The workbook defines XML entities, which no spreadsheet writes. Save it again.")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = opened
        parser.EndElementHandler = closed
        parser.CharacterDataHandler = lambda text: events.append(("text", text, none))
        parser.EntityDeclHandler = parser.AttlistDeclHandler = doctype
        return parser


def whole_number(text: str | None, default: int) -> int:
    if text is None:
        return default
    text = text.strip()
    if not text.isdecimal() or len(text) > 18:
        raise BadDeck(DAMAGED)
    return int(text)
