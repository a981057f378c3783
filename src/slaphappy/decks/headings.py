"""Lists of a card a line: which lines are headings, and which marks are not part of a card."""

import re
from itertools import pairwise

from slaphappy.decks.card_text import is_prompt
from slaphappy.decks.notes import Note, note
from slaphappy.decks.table import Row
from slaphappy.decks.words import Half, family_of, gist, half_named

_BULLET = re.compile(
    r"(?:[-*+] )?\[[ xX]?\](?:\s+|$)|[-*+–—>](?:\s+|$)"
    r"|[•◦▪▫■□●○‣⁃·・☐➢►\uf0b7\uf0a7]\s*|o\t|[a-z]\)\s+|-(?=[^\W\d_])"
)
_NUMBER = re.compile(r"[(#]?(\d{1,6})(?:(\.\)|[.)．、）])(?:\s+|$|(?=[^\W\d]|[\"“]))|\t\s*|(?::| [-–])\s+)")


def unmarked(line: str, position: int = 1) -> str:
    mark = _BULLET.match(line) or _NUMBER.match(line)
    if mark and mark.re is _NUMBER and int(mark[1]) != position:
        # "1984. What a year." and "3 - 0 to the goose" begin with numbers of their own.
        return line[mark.end() :] or line if mark[2] and int(mark[1]) < position + 1000 else line
    return line[mark.end() :] if mark else line


def headings_in(rows: list[Row], hint: Half | None) -> tuple[dict[int, Half], dict[int, Note]]:
    """By index, the rows that start a half, and what to say of those that could go either way."""
    # "- Reaction" is a card, but "1. Situations:" and "- Situations -" are headings.
    lines = {at: row.text for at, row in enumerate(rows) if len(row.cells) == 1 and half_named(row.text)}
    lines = {at: line for at, line in lines.items() if line[-1] in ":-" or unmarked(line) == line}
    named = {at: half for at, line in lines.items() if (half := half_named(line))}
    ours = {at: half for at, half in named.items() if family_of(lines[at]) == "ours"}
    named, hint = (ours, None) if len({*ours.values()}) == 2 else (named, hint)
    gap = min((below.number - row.number for row, below in pairwise(rows)), default=1)
    apart = {at for at in named if at == 0 or rows[at].number - rows[at - 1].number > gap}
    adorned = {at for at in named if re.search(r"(?i)[^\w\s]|[ck]aa?r[dt]", lines[at])}
    # With one half in the file, a plain heading is at its top.
    both = len({*named.values()}) == 2 and not hint
    starts = [at for at in named if both or at in adorned or at <= 3 * (at in apart) + (named[at] == hint)]
    if not starts:
        return {}, {}

    def likeness(at: int) -> int:
        standing = 2 * (at in adorned) + 2 * (at in apart) + (named is ours or first not in adorned)
        return standing and standing + 2 * (family_of(lines[at]) == family_of(lines[first]))

    first, doubts = starts[0], {}
    others = [at for at in named if at > first and named[at] != named[first] and likeness(at)]
    models = {named[at]: at for at in (first, max(others, key=likeness, default=first))}
    found = {first: (half := named[first])}
    for at in (at for at in named if at > first):
        model, stands_out = models.get(named[at], len(rows)), (at in adorned) + (at in apart)
        fits = model < at and gist(lines[at]) == gist(lines[model])
        if fits and not stands_out:
            prompts = {any(is_prompt(row.text) for row in rows[top + 1 : top + 4]) for top in (at, model)}
            fits = model not in adorned and max(models.values()) not in apart and len(prompts) == 1
        if at == model or fits or (model < at and stands_out == 2):
            found[at] = half = named[at]
            if not stands_out and named is not ours and (at != model or likeness(at) < 3):
                doubts[at] = note("as_heading", half=half)
        elif named[at] != half:
            doubts[at] = note("not_heading")
    return found, doubts
