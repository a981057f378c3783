"""Plain text: a heading for each half, then a card a line."""

import re
from collections.abc import Iterator, Sequence

from slaphappy.decks.card_text import is_sentence, quoted
from slaphappy.decks.headings import ALL_NAMES, VOCABULARIES, Names, half_named
from slaphappy.decks.limits import MOST_ROWS, Allowance
from slaphappy.decks.reading import Gatherer, Half

# Where it is, and what it says.
Line = tuple[str, str]

_LINE = re.compile(r"\S[^\n\x0b\x0c\x85\u2028\u2029]*")
_BULLET = re.compile(
    r"(?:[-*+] )?\[[ xX]?\](?:\s+|$)|[-*+–—>](?:\s+|$)"
    r"|[•◦▪▫■□●○‣⁃·・☐➢►\uf0b7\uf0a7]\s*|o\t|[a-z]\)\s+|-(?=[^\W\d_])"
)
_NUMBER = re.compile(r"[(#]?(\d{1,6})(?:(\.\)|[.)．、）])(?:\s+|$|(?=[^\W\d]|[\"“]))|\t\s*|(?::| [-–])\s+)")
_RULE = re.compile(r"[-=*~─]{3,}")
_SUBHEADING = re.compile(r"#{1,6}\s")


def lines_of(text: str) -> list[Line]:
    allowance = Allowance(MOST_ROWS, "lines")
    lines: list[Line] = []
    number, counted = 1, 0
    for found in _LINE.finditer(text):
        allowance.spend()
        number += text.count("\n", counted, found.start())
        counted = found.start()
        lines.append((f"line {number}", found[0].rstrip()))
    return lines


def read_lists(lines: Sequence[Line], gatherer: Gatherer) -> bool:
    """Gather the cards and return True, if the lines are lists that name both halves."""
    headings = [line for _, line in lines if _heading(line, ALL_NAMES)]
    for names in VOCABULARIES:
        if len({_heading(line, names) for line in headings} - {None}) == 2:
            _read_under_headings(lines, names, gatherer)
            return True
    return False


def read_labelled(lines: Sequence[Line], gatherer: Gatherer) -> bool:
    """Likewise, if most of the lines read `Situation: ...` or `Reaction: ...`."""
    halves = [_label(line) for _, line in lines]
    if len(set(halves) - {None}) < 2 or halves.count(None) > len(lines) / 2:
        return False
    for (place, line), half in zip(lines, halves, strict=True):
        if half:
            gatherer.add(half, line.partition(":")[2].removeprefix("**"), place)
        elif not _RULE.fullmatch(line):
            gatherer.leave_out(place, quoted(line), 'it starts with neither "Situation:" nor "Reaction:"')
    return True


def _label(line: str) -> Half | None:
    label, colon, _ = line[:40].partition(":")
    return half_named(label) if colon else None


def _heading(line: str, names: Names) -> Half | None:
    half = half_named(line, names)
    # "- Reaction" is a card, but "1. Situations:" and "- Situations -" are headings.
    if half and (_BULLET.match(line) or _NUMBER.match(line)) and not line.endswith((":", "-")):
        return None
    return half


def _sections(lines: Sequence[Line], names: Names) -> Iterator[tuple[Half | None, list[Line]]]:
    half: Half | None = None
    section: list[Line] = []
    for place, line in lines:
        if heading := _heading(line, names):
            yield half, section
            half, section = heading, []
        elif not _RULE.fullmatch(line):
            section.append((place, line))
    yield half, section


def _read_under_headings(lines: Sequence[Line], names: Names, gatherer: Gatherer) -> None:
    for half, section in _sections(lines, names):
        for position, (place, line) in enumerate(section, 1):
            if half is None:
                if _unmarked(line, position) != line or (position > 1 and is_sentence(line)):
                    gatherer.leave_out(place, quoted(line), "it comes before the first heading")
                else:
                    gatherer.name(line.strip("#*= "))
            elif _SUBHEADING.match(line):
                gatherer.leave_out(place, quoted(line), "it looks like a heading")
            else:
                gatherer.add(half, _unmarked(line, position), place)


def _unmarked(line: str, position: int) -> str:
    if bullet := _BULLET.match(line):
        return line[bullet.end() :]
    if numbered := _NUMBER.match(line):
        number = int(numbered[1])
        # "1984. What a year." and "3 - 0 to the goose" begin with numbers of their own.
        if number == position or (numbered[2] and number < position + 1000 and line[numbered.end() :]):
            return line[numbered.end() :]
    return line
