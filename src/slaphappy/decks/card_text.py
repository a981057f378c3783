"""From what a file holds to the plain text on a card."""

import html
import re
import unicodedata

import regex

from slaphappy.decks.limits import LONGEST_NAME

BLANK = "____"

CONTROLS = re.compile(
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
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_BREAK = re.compile(r"\\n|</?(?:br|p|div)\s?/?>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:[abisu]|em|strong|small|big|su[bp]|span|strike|del)(?:\s[^<>=]*+=[^<>]*+)?>", re.I)
_LINK = re.compile(r"\[([^\[\]]++)\]\((?:https?:|/)[^\s()\[]*+\)")
# A full Markdown parser would pair up the blanks in "_, then _" and the stars in "f**k, s**t" as emphasis.
_EMPHASIS = [
    re.compile(r"(?<![A-Za-z0-9*])(\*{1,3})(?=[^\s*])([^*]++)(?<=\S)\1"),
    re.compile(r"(?<!\w)(_{1,2})(?=[^\W_])([^_]++)(?<=[\w.!?])\1(?!\w)"),
    re.compile(r"(~~|`)([^~`]++)\1"),
]
# Between two letters, a lone underscore is part of a name such as @some_one.
_UNDERSCORES = re.compile(r"_{2,}|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")
_OTHER_BLANKS = re.compile(r"[\[{<@]{1,2}blank ?/?[\]}>@]{1,2}|\{\d?\}|(?<!\d)%s\b", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{1,31};")


def shortened(raw: str) -> str:
    """The same text if it could be a card, or else just enough of it to be too long, markup and all."""
    return raw if len(raw) <= 2000 else " ".join(raw.split(maxsplit=2000))[:2000]


def plain(raw: str) -> str:
    """One trimmed line with no control characters, in which each blank is `BLANK`."""
    text = " ".join(CONTROLS.sub("", shortened(raw)).replace("\ufeff", "").split()).strip("\u200b ")
    if not text.isascii() and not _HEAP_OF_ACCENTS.search(text):
        text = "" if _INVISIBLE.fullmatch(text) else unicodedata.normalize("NFC", text)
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


def without_entities(text: str) -> str:
    return ENTITY.sub(lambda found: html.unescape(found[0]), text)


def without_markup(text: str, has_blanks: bool, markdown: bool) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", shortened(text)))
    if markdown:
        # As entities, escaped characters sit out the steps below.
        text = _LINK.sub(r"\1", _ESCAPED.sub(lambda found: f"&#{ord(found[1])};", text))
        # Twice, for emphasis within emphasis.
        for pattern in _EMPHASIS * 2:
            text = pattern.sub(r"\2", text)
        text = _UNDERSCORES.sub(BLANK, text) if has_blanks else text
    return without_entities(_OTHER_BLANKS.sub(BLANK, text) if has_blanks else text)
