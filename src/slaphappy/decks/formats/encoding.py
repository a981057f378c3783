"""From a text file's bytes to its characters, with every line ending in a line feed."""

import re

import regex

from slaphappy.decks.limits import BadDeck, Warn

_OTHERS = "utf_16 utf_16_le utf_16_be utf_32 cp1250 mac_roman cp850 cp1251 koi8_r cp1253 cp1255 cp1256 "
_OTHERS += "cp874 cp932 gb18030 big5 cp949"
# What a wrong encoding leaves behind: cafŽ, jalape–os, b³¹d and Ãóñü.
_GARBLED = regex.compile(
    r"""\p{Ll}[\p{Lu}--\p{ASCII}] | \p{L}[[\p{S}\p{No}‚„†‡ˆ‹›¶§ƒ]--[\p{ASCII}´]]+\p{L} | \b[ŽŠŒŸ]\b
    | [a-z][‚„]\W | [[¡-ÿƒ‚„†‡ˆ‰]--[«»]]{4} | [\ufffd\x01-\x08] | \0.\0""",
    regex.VERBOSE | regex.V1,
)


def decode(data: bytes, warn: Warn) -> str:
    text = data.decode("utf-8", "replace")
    if "\ufffd" in text or "\0" in text:
        lines = data.splitlines(keepends=True)
        odd = [line.decode("utf-8", "ignore").encode() != line for line in lines]
        # Detectors guess badly from a few accents, so they are asked only if Windows' usual encoding fails.
        mixed = any(odd) and sum(not line.isascii() for line in lines) >= 2 * sum(odd)
        encodings = ("utf-8" if not any(odd) or (mixed and not bad) else "cp1252" for bad in odd)
        text = "".join(line.decode(to, "replace") for line, to in zip(lines, encodings, strict=True))
        place = f"line {odd.index(True) + 1 if any(odd) else 1}"
        if len(_GARBLED.findall(text[:65536])) > len(re.findall("[^\1-\x7f]", text[:65536])) / 8:
            from charset_normalizer import from_bytes

            guesses = from_bytes(data, cp_isolation=_OTHERS.split(), threshold=0.5)
            best = min(guesses, key=lambda guess: len(_GARBLED.findall(str(guess)[:65536])), default=None)
            if best is None:
                raise BadDeck("The file is neither text nor a workbook, or it is cut short or damaged.")
            text = str(best)
            if not best.encoding.startswith("utf"):
                warn(place, f"guessed the encoding ({best.encoding}). If letters look wrong, save as UTF-8")
        elif mixed:
            warn(place, "this is not UTF-8 like the rest, and was read as Windows-1252")
    return re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a\x00")
