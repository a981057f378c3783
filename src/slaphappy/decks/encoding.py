"""From a text file's bytes to its characters, with every line ending in a line feed."""

import codecs
import re

import regex

from slaphappy.decks.limits import BadDeck
from slaphappy.decks.reading import Gatherer

_SAMPLE = 64 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_LATIN = {"mac_roman": "Mac Roman", "cp1250": "Windows-1250", "cp850": "DOS 850"}
_OTHER_SCRIPTS = [
    "cp1251",
    "koi8_r",
    "cp1253",
    "cp1255",
    "cp1256",
    "cp874",
    "cp932",
    "gb18030",
    "big5",
    "cp949",
]
# What a wrong Latin code page leaves behind: cafŽ, jalape–os and b³¹d.
_GARBLED = regex.compile(
    r"""\p{Ll}[\p{Lu}--\p{ASCII}] | \ufffd | [\p{L}][[\p{S}\p{No}‚„†‡ˆ‹›¶§ƒ]--[\p{ASCII}´]]+\p{L}
    | \b[ŽŠŒŸ]\b | [a-z][‚„]\W""",
    regex.VERBOSE | regex.V1,
)
_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x1a]")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes, gatherer: Gatherer) -> str:
    text = _characters(data, gatherer)
    sample = text[:_SAMPLE]
    if len(_NOT_TEXT.findall(sample)) > 3 + len(sample) // 20:
        raise BadDeck("The file is neither text nor a workbook. Save the deck as CSV, xlsx, ods or JSON.")
    return _line_feeds(text).lstrip("\ufeff").rstrip("\x1a\x00")


def _line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _line_after(text: str) -> str:
    return f"line {_line_feeds(text).count(chr(10)) + 1}"


def _characters(data: bytes, gatherer: Gatherer) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide, "surrogatepass")
        except UnicodeDecodeError as error:
            place = _line_after(data[: error.start].decode(wide, "replace"))
            raise BadDeck(f"The {wide[:6].upper()} text is cut short or damaged at {place}.") from None
    text = data.decode("utf-8", "surrogateescape")
    stray = _STRAY_BYTE.search(text)
    if not stray:
        return text
    place = _line_after(text[: stray.start()])
    valid = data.decode("utf-8", "ignore")
    strays = len(text) - len(valid)
    # Text in another encoding now and then holds valid UTF-8 by chance, but seldom this much.
    if data.startswith(codecs.BOM_UTF8) or len(valid) - len(valid.encode("ascii", "ignore")) >= strays / 2:
        gatherer.warn(place, "bytes here are not UTF-8 like the rest, and were read as Windows-1252")
        return text.translate(_STRAY_BYTES)
    start = len(text[: text.rfind("\n", 0, stray.start()) + 1].encode())
    encoding = _legacy_encoding(data[start : start + _SAMPLE])
    text = data.decode(encoding, "replace")
    if encoding != "cp1252" or "\ufffd" in text:
        name = _OTHER_LATIN.get(encoding, encoding)
        gatherer.warn(place, f"guessed that the encoding is {name}. If letters look wrong, save it as UTF-8")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte on the same side of each space, comma and Latin letter.
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(3, len(sample) // 50, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _legacy_encoding(sample: bytes) -> str:
    """Windows-1252, unless that plainly garbles the text: detectors guess badly from a few accents."""
    high = sum(map(len, re.findall(rb"[\x80-\xff]+", sample)))
    # Other scripts are whole words of high bytes. Dots, dashes and curly quotes prove nothing.
    letters = sample.translate(None, "…‘’“”•–—\xa0".encode("cp1252"))
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", letters)))
    if in_runs > high / 3:
        from charset_normalizer import from_bytes

        # The sample may end in the middle of a character, but whole lines do not.
        lines = sample.splitlines()
        whole = b"\n".join(lines[:-1] if len(sample) == _SAMPLE and lines[1:] else lines)
        if guess := from_bytes(whole, cp_isolation=_OTHER_SCRIPTS, threshold=0.5).best():
            return guess.encoding

    def garbled(encoding: str) -> int:
        return len(_GARBLED.findall(sample.decode(encoding, "replace")))

    return min(["cp1252", *_OTHER_LATIN], key=garbled) if garbled("cp1252") > high / 8 else "cp1252"
