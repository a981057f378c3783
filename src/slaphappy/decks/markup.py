"""Markdown and HTML as they occur on cards.

A full Markdown parser would pair up the blanks in "_, then _" and the stars in "f**k, s**t" as emphasis.
"""

import html
import re

from slaphappy.decks.card_text import BLANK, shortened

_ANY_MARKUP = re.compile(r"[_*~`<&\\\[@%{]")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_BREAK = re.compile(r"\\n|</?(?:br|p|div)\s?/?>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:[abisu]|em|strong|small|big|su[bp]|span|strike|del)(?:\s[^<>=]*+=[^<>]*+)?>", re.I)
_LINK = re.compile(r"\[([^\[\]]++)\]\((?:https?:|/)[^\s()\[]*+\)")
_EMPHASIS = [
    re.compile(pattern)
    for pattern in (
        r"(?<![A-Za-z0-9*])(\*{1,3})(?=[^\s*])([^*]++)(?<=\S)\1",
        r"(?<!\w)(_{1,2})(?=[^\W_])([^_]++)(?<=[\w.!?])\1(?!\w)",
        r"(~~|`)([^~`]++)\1",
    )
]
# Between two letters, a lone underscore is part of a name such as @some_one.
_UNDERSCORES = re.compile(r"_{2,}|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")
_OTHER_BLANKS = re.compile(r"[\[{<@]{1,2}blank ?/?[\]}>@]{1,2}|\{\d?\}|(?<!\d)%s\b", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{1,31};")


def without_entities(text: str) -> str:
    return ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def without_markup(text: str, has_blanks: bool, markdown: bool) -> str:
    if not _ANY_MARKUP.search(text):
        return text
    text = _TAG.sub("", _BREAK.sub(" ", shortened(text)))
    if markdown:
        # As entities, escaped characters sit out the steps below.
        text = _LINK.sub(r"\1", _ESCAPED.sub(lambda found: f"&#{ord(found[1])};", text))
        # Twice, for emphasis within emphasis.
        for pattern in _EMPHASIS * 2:
            text = pattern.sub(r"\2", text)
        text = _UNDERSCORES.sub(BLANK, text) if has_blanks else text
    return without_entities(_OTHER_BLANKS.sub(BLANK, text) if has_blanks else text)
