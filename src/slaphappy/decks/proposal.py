"""The step that guesses: which columns hold cards, what tells their half, and which rows are not cards."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct, field

from slaphappy.decks.card_text import BLANK, count_of, is_prompt, is_sentence, plain
from slaphappy.decks.headings import headings_in
from slaphappy.decks.notes import Note, note
from slaphappy.decks.table import Row, Table
from slaphappy.decks.words import HALVES, NUMBER, Half, family_of, field_named, half_hinted, half_named
from slaphappy.protocol.deck_bodies import Question, Role

_CODES: dict[str, Half] = {letter: HALVES[letter in "awr"] for letter in "qbpsawr"}
_FIGURE = re.compile(rf"{NUMBER.pattern}|[a-z_#-]{{0,8}}\d[\w.:/-]*|true|false", re.IGNORECASE)
_HEADER_WORDS = re.compile(
    r"(?i)(\W*\b(what|when|how|happen(s|ed)?|would|your?|do|say|react|the|this|col(umn)?|side|[12abi])\b)"
    r"{2,}\W*|[ab]|front|back|top|bottom|left|right|first|second"
)


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone's word on a table, in place of the proposal. `columns` is for the filled ones."""

    half: Half | None = None
    columns: tuple[Role, ...] = ()
    header: bool | None = None


class Layout(Struct):
    roles: dict[int, Role]
    # The index of the first row that may be a card, and the header above it, if any.
    start: int
    header: Row | None
    question: Question | None = None
    # Of two sheets that give a half, the one that says so more plainly is read. At 0, nothing says so.
    rank: int = 0
    # The half for each value of the "half" column. The other two are by row index.
    kinds: dict[str, Half] = field(default_factory=dict)
    headings: dict[int, Half] = field(default_factory=dict)
    doubts: dict[int, Note] = field(default_factory=dict)

    @property
    def cards(self) -> list[int]:
        return [column for column, role in self.roles.items() if role in (*HALVES, "text")]

    @property
    def halves(self) -> set[Role]:
        return {*self.kinds.values(), *self.headings.values(), *self.roles.values()} & {*HALVES}


def propose(table: Table, file_name: str, choice: Choice) -> Layout:
    at = 0 if table.keyed else None if choice.header is False else _header(table.rows[:200])
    layout = Layout({}, 0, None) if at is None else Layout({}, at + 1, table.rows[at])
    body = table.rows[layout.start :]
    body = body[:200] + body[200 :: len(body) // 200 + 1]
    body = [row for row in body if len(row.cells) > 1 or table.keyed or not half_named(row.text)] or body
    _assign(layout, table, body, table.name if half_hinted(table.name) else file_name)
    if choice.columns:
        layout.roles = {column: (*choice.columns[at:], "ignore")[0] for at, column in enumerate(layout.roles)}
    if choice.columns or choice.half:
        layout.roles |= dict.fromkeys(layout.cards, choice.half) if choice.half else {}
        marks = [column for column, role in layout.roles.items() if role == "half" and layout.cards]
        layout.kinds = _kinds(body, marks[0], layout.cards[0]) if marks else {}
        layout.question, layout.doubts = None, layout.doubts if layout.headings else {}
    if not layout.header and not layout.headings:
        _find_start(layout, table.rows, choice.header)
    return layout


def share(test: Callable[[Any], object], things: Sequence[object]) -> float:
    return sum(map(bool, map(test, things))) / max(1, len(things))


def cells_in(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column].strip() for row in rows if column in row.cells]


def named_columns(labels: dict[int, str]) -> dict[int, Half]:
    """Beside "Reaction", both "Answer" and "Reaction #" are extras."""
    named = {column: half for column, label in labels.items() if (half := half_named(label))}
    worth = {c: (family_of(labels[c]) == "ours", labels[c].strip().isalpha()) for c in named}
    best = {named[column]: worth[column] for column in sorted(named, key=worth.__getitem__)}
    return {column: half for column, half in named.items() if worth[column] == best[half]}


def _header(rows: list[Row]) -> int | None:
    """The first row that names both halves or else, near the top, the one that names most fields."""
    found = []
    for at, row in enumerate(rows):
        named, size = named_columns(row.cells), len(row.cells)
        known = [family_of(cell) for cell in row.cells.values() if field_named(cell) or half_named(cell)]
        # In a column that tells each row's half, those words are no header.
        near = rows[max(0, at - 9) : at] + rows[at + 1 : at + 9]
        marks = max([0, *(share(half_named, cells_in(near, column)) for column in list(named)[:9])])
        on_top = at == 0 or row.number > rows[at - 1].number + 1 or size > len(rows[at - 1].cells)
        is_title = size == 1 and (named or any(len(below.cells) > 1 for below in rows[at + 1 : at + 2]))
        is_card = marks or ("ours" not in known and any(map(is_sentence, row.cells.values())))
        if len({*named.values()}) == 2 and marks <= 1 / 2:
            found.append((0 if known.count("ours") > 1 else 1, 0, at))
        elif known and at < 9 and (on_top or known[1:]) and not (is_title or is_card):
            found.append((2, -len(known), at))
    return min(found)[2] if found else None


def _kinds(rows: list[Row], column: int, text: int) -> dict[str, Half]:
    """The half that each value stands for, if this column tells them."""
    groups: dict[str, list[str]] = {}
    for row in (row for row in rows if column in row.cells):
        groups.setdefault(row.cells[column].strip().casefold(), []).append(row.cells.get(text, ""))
    prompts = {value: share(is_prompt, texts) for value, texts in groups.items()}
    spelt = {value: half for value in groups if (half := half_named(value))}
    coded = {v: _CODES[v] for v in groups if v in _CODES and (prompts[v] < 1 / 2 or _CODES[v] == "situation")}
    # Any two values will do, if the cards of one have blanks and those of the other have none.
    two = sorted((v for v in groups if groups[v][1:] and v != "2"), key=prompts.__getitem__, reverse=True)
    is_told = len(two) == 2 and prompts[two[0]] > 0.8 and prompts[two[1]] < 0.1
    told = dict(zip(two, HALVES, strict=True)) if is_told else {}
    for kinds, least in ((spelt, 0.3 if len({*spelt.values()}) == 2 else 0.5), (told, 0.7), (coded, 0.6)):
        if sum(len(groups[value]) for value in kinds) > least * sum(map(len, groups.values())):
            return kinds
    return {}


def _role(label: str, cells: list[str], may_count: bool) -> Role:
    counts = [*map(count_of, cells)]
    small = share(lambda count: count in range(4), counts) > 0.6 and counts[:3] != [1, 2, 3]
    picks = share(NUMBER.fullmatch, cells) > 0.6 and "pick" in "".join(cells).lower()
    if field_named(label) == "answers" or picks or (small and (may_count or label.lower() == "answers")):
        return "answers"
    return "mild" if field_named(label) == "mild" else "ignore"


def _assign(layout: Layout, table: Table, body: list[Row], name: str) -> None:
    labels, hint, roles = layout.header.cells if layout.header else {}, half_hinted(name), layout.roles
    used = sorted({*labels, *(column for row in body for column in row.cells)})[:200] or [0]
    cells, fields = {c: cells_in(body, c) for c in used}, {c: field_named(labels.get(c, "")) for c in used}
    figures = {column for column in used if share(_FIGURE.fullmatch, cells[column]) > 0.6}
    for c in used:
        # Of "draw" and "pick" with no names, the last is the pick.
        may_count = not (labels or c == used[0] or c + 1 in figures)
        roles[c] = _role(labels.get(c, "").strip(), cells[c], may_count)
    keyed, spoken = table.keyed and half_named(table.name), [c for c in used if fields[c] == "text"]
    spare = {column: label for column, label in labels.items() if roles.get(column) == "ignore"}
    named = {} if keyed and spoken else named_columns(spare)
    if len({*named.values()}) == 2:
        layout.roles, layout.rank = roles | named, 4 if family_of(labels[min(named)]) == "ours" else 2
        return
    used.sort(key=lambda column: -len("".join({cell for cell in cells[column] if not half_named(cell)})))
    # Labels repeat, and do not end as sentences do.
    free = [c for c in used if len({*cells[c]}) > 0.8 * len(cells[c]) or share(is_sentence, cells[c]) > 0.3]
    free = [column for column in free if not (fields[column] or column in figures or column in named)]
    free = free[:2] + [column for column in free[2:] if len(cells[column]) > len(body) / 3]
    told = [*named, *spoken]
    text, *rivals = told + ([] if told and (hint or table.keyed) else free) or used[:1]
    for column in sorted({*used} - {text}, key=lambda column: fields[column] != "half") if not keyed else ():
        kinds = _kinds(body, column, text) if labels or body[1:] else {}
        if any(map(half_named, kinds)) or (kinds and not (hint or named or any(map(is_sentence, kinds)))):
            layout.roles, layout.kinds, layout.rank = roles | {text: "text", column: "half"}, kinds, 2
            return
    headings, doubts = headings_in(table.rows, hint) if not table.keyed else ({}, {})
    if headings and not (rivals and len({*headings.values()}) == 1):
        layout.headings, layout.doubts, layout.start, layout.rank = headings, doubts, min(headings) + 1, 1
        roles[text], layout.question = "text", "half" if hint and hint not in layout.halves else None
    elif rivals and not keyed:
        left, right = sorted([text, rivals[0]])
        blanks = [share(lambda cell: BLANK in plain(cell), cells[column]) for column in (left, right)]
        swapped = named.get(left) == "reaction" or named.get(right) == "situation"
        swapped = swapped or (blanks[1] > 0.3 and blanks[0] < 0.1)
        roles[left], roles[right] = HALVES[::-1] if swapped else HALVES
        # In a file named for one half, the second column may be its labels, or more of that half.
        terse = not share(lambda cell: is_sentence(cell) or len(cell.split()) > 2, cells[right])
        one_half = half_named(name) or (hint and share(is_prompt, cells[left]) > 1 / 2)
        alone = one_half and (hint == "reaction" or blanks[1] or terse)
        repeats = terse and len({*cells[right]}) < len(cells[right])
        layout.question = "columns" if swapped or named or rivals[1:] or alone or repeats else None
        if terse and not labels and "".join(cells[right]).islower() and share(is_sentence, cells[left]) == 1:
            layout.doubts[0] = note("both_halves")
    else:
        guess = HALVES[share(is_prompt, cells[text]) <= 1 / 2]
        # A situation need have no blank, so a name that says only that half outweighs the cards.
        trusted = hint if hint == guess or half_named(name) == "situation" else None
        said = named.get(text) or half_named(table.name)
        roles[text], layout.question = said or trusted or guess, None if said or trusted else "half"
        layout.rank = bool(said) + 2 * ("ours" in map(family_of, (table.name, labels.get(text, ""))))


def _find_start(layout: Layout, rows: list[Row], header: bool | None) -> None:
    """Past any titles, and past a header in words that we do not know."""
    cards, dense = layout.cards, rows[-1].number < 1.6 * len(rows)
    for row, below in pairwise(rows[:10]) if header is not False else ():
        apart, bare = below.number > row.number + 1, not is_sentence(row.text)
        is_title = (apart or bare or row.width == 1) if len(layout.roles) > 1 else apart and bare and dense
        if len(row.cells) > 1 or not is_title or row.cells.keys() & cards[1:]:
            break
        layout.start += 1
    first, *rest = rows[layout.start : layout.start + 200]
    tops, under = ({c: cells_in(part, c) for c in layout.roles} for part in ([first], rest))
    # Over a column of numbers or of halves, a word is its name, and anything else shows that this is a card.
    marks = [c for c in tops if layout.roles[c] == "half" or share(NUMBER.fullmatch, under[c]) > 0.9]
    words = [top.casefold() for column in marks if column not in cards for top in tops[column]]
    if header is None and words:
        header = not any(_FIGURE.fullmatch(word) or word in layout.kinds for word in words)
    short = {c: top for c in cards for top in tops[c] if rest and len(top.split()) < 7 and not top.isdigit()}
    unlike = [c for c, top in short.items() if not is_sentence(top) and share(is_sentence, under[c]) >= 0.8]
    unlike = [c for c, top in short.items() if c in unlike or _HEADER_WORDS.fullmatch(top)]
    asks = [c for c in short if short[c][-1] == "?" and (c == cards[0] or not share(is_prompt, under[c]))]
    terse = [c for c, top in short.items() if top.isalpha() and all(" " in cell for cell in under[cards[0]])]
    if header is None and cards and unlike == cards:
        header = "situation" in layout.halves
        layout.doubts[layout.start] = note("as_header" if header else "not_header")
    elif header is None and cards[1:] and cards in (sorted({*unlike, *asks}), terse):
        header, layout.question = True, layout.question or "header"
    if header:
        layout.start, layout.header = layout.start + 1, first
