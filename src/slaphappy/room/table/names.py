"""Names in any script, and telling apart two that look the same."""

import unicodedata
from collections.abc import Iterable

import regex

from slaphappy.engine.text import one_line
from slaphappy.protocol.refusals import Refused

# In characters as people count them, and in code points, of which one family emoji takes seven.
LONGEST_NAME = 20
MOST_CODE_POINTS = 120

BOT_NAMES = ("Slapbot", "Clank", "Beep", "Sprocket", "Toaster", "Gizmo", "Rusty", "Widget", "Boop", "Dial-up")

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800]")
# No script needs more than a few marks on a letter, and a tower of them would cover the screen.
_MARK_TOWER = regex.compile(r"(\p{M}{4})\p{M}+")
# Cyrillic and Greek capitals, then small letters, then Latin letters and digits, with their doubles.
_DOUBLES = str.maketrans(
    "АВЕКМНОРСТХУІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ" + "аеорсхуіјѕԁһονικυαρɑɡı" + "01|",
    "ABEKMHOPCTXYIJSABEZHIKMNOPTYX" + "aeopcxyijsdhovikuapagi" + "oll",
)


def clean(typed: str) -> str:
    name = _MARK_TOWER.sub(r"\1", unicodedata.normalize("NFC", one_line(typed[: MOST_CODE_POINTS * 4])))
    if not _INVISIBLE.sub("", name):
        raise Refused("name_empty")
    if len(name) > MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > LONGEST_NAME:
        raise Refused("name_long", most=LONGEST_NAME)
    return name


def _outlines(name: str) -> set[str]:
    """Two names look alike if they share one of these. A capital I may be an i or an l, hence several."""
    bare = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name))
    latin = bare.translate(_DOUBLES)
    return {form.casefold().replace("rn", "m") for form in (bare, latin, latin.replace("I", "l"))}


def look_alike(name: str, other: str) -> bool:
    return bool(_outlines(name) & _outlines(other))


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if someone else's looks the same."""
    taken = {outline for other in others for outline in _outlines(other)}
    candidate, number = name, 1
    while _outlines(candidate) & taken:
        number += 1
        # The number must fit within the longest name, or a screen might cut it off.
        kept = regex.findall(r"\X", name)[: LONGEST_NAME - len(f" {number}")]
        candidate = f"{''.join(kept).rstrip()} {number}"
    return candidate
