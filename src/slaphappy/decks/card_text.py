"""From what a file holds to the plain text on a card."""

import re
import unicodedata

import regex

from slaphappy.decks.limits import LONGEST_NAME, LONGEST_RAW_TEXT

BLANK = "____"

_CONTROLS = re.compile(
    r"\x1b\[[0-9;]{0,20}[A-Za-z]|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]"
)
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]*+")
# Normalising is quadratic in the length of a run of accents, and no language has a run like this.
_HEAP_OF_ACCENTS = regex.compile(r"\p{M}{30}")
# One or two underscores are a blank only where a word could stand, which spares snake_case and -_-.
_BLANKS = regex.compile(
    r"""[_＿]{3,}
    | (?<![^\s(\["'“‘«¿¡$\#\p{Han}\p{Hiragana}\p{Katakana}]) [_＿]{1,2}
      (?![^\s.,!?:;)\]"'”’»…%。、，！？\p{Han}\p{Hiragana}\p{Katakana}-])""",
    regex.VERBOSE,
)
_PICK = re.compile(r"(?:[(\[]|[.?!_] )(?:draw \d\W+)?pick (\d)[)\]]?$", re.IGNORECASE)


def has_controls(raw: str) -> bool:
    return _CONTROLS.search(raw) is not None


def shortened(raw: str) -> str:
    """The same text if it could be a card, or else just enough of it to be too long for one."""
    if len(raw) <= LONGEST_RAW_TEXT:
        return raw
    return " ".join(raw.split(maxsplit=LONGEST_RAW_TEXT))[:LONGEST_RAW_TEXT]


def plain(raw: str) -> str:
    """One trimmed line with no control characters, in which each blank is `BLANK`."""
    text = _CONTROLS.sub("", shortened(raw))
    if text.isascii():
        text = " ".join(text.split())
    else:
        text = " ".join(text.replace("\ufeff", "").split()).strip("\u200b ")
        if _INVISIBLE.fullmatch(text):
            return ""
        if not _HEAP_OF_ACCENTS.search(text):
            text = unicodedata.normalize("NFC", text)
    return _BLANKS.sub(BLANK, text) if "_" in text or "＿" in text else text


def plain_name(raw: str) -> str:
    return plain(plain(raw)[:LONGEST_NAME])[:LONGEST_NAME]


def quoted(raw: str) -> str:
    """Enough of a text to find it by, safe to print."""
    text = plain(raw[:200])
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47].rstrip()}..."'


def is_sentence(raw: str) -> bool:
    """Whether it ends as cards do, and as titles and labels do not."""
    return raw.rstrip(" \"'”’)").endswith((".", "?", "!", "…", "_", "。", "？", "！", "؟"))


def is_prompt(raw: str) -> bool:
    """Whether it has a blank or asks something, as reactions seldom do."""
    return raw.rstrip(" \"'”’)").endswith(("?", "？", "؟")) or _BLANKS.search(raw[:400]) is not None


def answers_needed(text: str) -> int:
    return int(marked[1]) if (marked := _PICK.search(text[-24:])) else text.count(BLANK)


def count_of(cell: str) -> int | None:
    found = re.fullmatch(r"\s*+(?:(\d{1,9})(?:[.,]0+)?\s*|.*?pick\W*+(\d).*)", cell[:40], re.IGNORECASE)
    return int(found[1] or found[2]) if found else None
