"""The numbers in a question: "there's nine of us" is a table's size, and "playing to 8" is a target."""

import re
from collections.abc import Sequence

_N = r"(?<!round )\b(\d{1,4})"
_PEOPLE = (
    r"(?:players?|people|persons?|friends|guys|folks|kids|adults|humans|ways?|handed|of (?:us|them|you))"
)
# After a bare number, any of these makes it a count of something other than people.
_NOT_PEOPLE = (
    r"\b(?! (?:cards?|points?|wins?|rounds?|turns?|minutes?|mins?|left|more|in|of|years?|things|decks?)\b)"
)
# Surest first, each with how many players the number leaves out.
_TABLE_SIZES = [
    (re.compile(pattern), more)
    for pattern, more in (
        (rf"\b(?:me|i) (?:and|plus|with) (?:my )?{_N}{_NOT_PEOPLE}", 1),
        (r"\bme plus(\d)\b", 1),
        (rf"{_N} {_PEOPLE}\b", 0),
        (r"\b(\d{1,2})(?:p|players?|ppl|people)\b", 0),
        (r"\b(\d{1,2})(?:th|rd) (?:player|person)\b", 0),
        (rf"\b(?:group|party|table|game|us) (?:of |for )?{_N}{_NOT_PEOPLE}", 0),
        (
            rf"\b(?:with|for|between|among|we are|were|there is|there are|we have|we got) "
            rf"(?:only |just |exactly |like |now )?{_N}{_NOT_PEOPLE}",
            0,
        ),
        (rf"\b(?:can|if) {_N} (?:play|are playing)\b", 0),
        (rf"{_N} (?:playing|here|at the table|too many)\b", 0),
    )
]
_PARTNER = "(?:wife|husband|girlfriend|boyfriend|gf|bf|partner)"
_PAIR = re.compile(
    r"\b(?:1v1|1 (?:v|versus|on) 1|head to head|a couple(?! of)|both of us"
    rf"|(?:me and|with|just) my {_PARTNER}|my {_PARTNER} and i"
    r"|(?:just|only) me and (?:my )?(?!my )[a-z]+)\b(?! and)"
)
_TARGET = re.compile(
    r"\b(?:to|target|target is|target of|goal is|need) (\d{1,2})\b(?! (?:players?|people|of us))"
)


def table_size(words: Sequence[str], counted: str = "things") -> int | None:
    text = re.sub(rf"\b(?:{counted})\b", "things", " ".join(words))
    for pattern, more in _TABLE_SIZES:
        if found := pattern.search(text):
            return int(found[1]) + more
    return 2 if _PAIR.search(text) else None


def target(words: Sequence[str]) -> int | None:
    found = _TARGET.search(" ".join(words))
    return int(found[1]) if found else None
