"""The step that guesses: which columns hold cards, what tells their half, and which rows are not cards."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, Literal

from msgspec import Struct, field

from slaphappy.decks.card_text import BLANK, count_of, is_prompt, is_sentence, plain
from slaphappy.decks.headings import headings_in
from slaphappy.decks.table import Row, Table
from slaphappy.decks.words import HALVES, NUMBER, Half, family_of, field_named, half_hinted, half_named

# A "text" takes its half from the "half" column, or from the heading above it.
Role = Literal["situation", "reaction", "text", "half", "answers", "mild", "ignore"]
Question = Literal["half", "columns", "header"]

_CODES: dict[str, Half] = {letter: HALVES[letter in "awr"] for letter in "qbpsawr"}
_FIGURE = re.compile(rf"{NUMBER.pattern}|[a-z_#-]{{0,8}}\d[\w.:/-]*|true|false", re.IGNORECASE)
_HEADER_WORDS = re.compile(
    r"(?i)(\W*\b(what|how|happen(s|ed)?|would|you|your|do|say|react|the|col(umn)?|side|front|back|[12ab])\b){2,}\W*"
    r"|[ab]|front|back|top|bottom|left|right|first|second"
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
    doubts: dict[int, str] = field(default_factory=dict)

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
    if choice.columns or choice.half:
        if choice.columns:
            layout.roles = dict.fromkeys(layout.roles, "ignore")
            layout.roles |= dict(zip(layout.roles, choice.columns, strict=False))
        layout.roles |= dict.fromkeys(layout.cards, choice.half) if choice.half else {}
        marks = [column for column, role in layout.roles.items() if role == "half" and layout.cards]
        layout.kinds = _kinds(body, marks[0], layout.cards[0]) if marks else {}
        layout.question = None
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
    worth = {
        column: (family_of(labels[column]) == "ours", labels[column].strip().isalpha()) for column in named
    }
    best = {named[column]: worth[column] for column in sorted(named, key=worth.__getitem__)}
    return {column: half for column, half in named.items() if worth[column] == best[half]}


def _header(rows: list[Row]) -> int | None:
    """The first row that names both halves or else, near the top, any fields."""
    found = []
    for at, row in enumerate(rows):
        named = named_columns(row.cells)
        known = [cell for cell in row.cells.values() if field_named(cell) or half_named(cell)]
        # In a column that tells each row's half, those words are no header.
        others = [row for row in rows[max(0, at - 9) : at] + rows[at + 1 : at + 9] if named]
        marks = max((share(half_named, cells_in(others, column)) for column in list(named)[:9]), default=0)
        if len({*named.values()}) == 2 and marks <= 1 / 2:
            found.append((-1 - min(2, [*map(family_of, known)].count("ours")) // 2, at))
        elif (
            known and at < 9 and (at == 0 or known[1:] or row.number > rows[at - 1].number + 1) and not marks
        ):
            is_plain = "ours" in map(family_of, known) or not any(map(is_sentence, row.cells.values()))
            found += [(0, at)] if is_plain and (len(row.cells) > 1 or not named) else []
    return min(found)[1] if found else None


def _kinds(rows: list[Row], column: int, text: int) -> dict[str, Half]:
    """The half that each value stands for, if this column tells them."""
    groups: dict[str, list[str]] = {}
    for row in (row for row in rows if column in row.cells):
        groups.setdefault(row.cells[column].strip().casefold(), []).append(row.cells.get(text, ""))
    prompts = {value: share(is_prompt, texts) for value, texts in groups.items()}
    spelt = {value: half for value in groups if (half := half_named(value))}
    coded = {v: _CODES[v] for v in groups if v in _CODES and (prompts[v] < 1 / 2 or _CODES[v] == "situation")}
    # Any two values will do, if the cards of one have blanks and those of the other have none.
    two = sorted(sorted(groups, key=lambda value: -len(groups[value]))[:2], key=lambda value: -prompts[value])
    told = (
        dict(zip(two, HALVES, strict=False))
        if two[1:] and prompts[two[0]] > 0.8 > 8 * prompts[two[1]]
        else {}
    )
    for kinds, least in (
        (spelt, 0.3 if len({*spelt.values()}) == 2 else 0.5),
        (coded if coded.keys() != {"b"} else {}, 0.6),
        (told, 0.7),
    ):
        if sum(len(groups[value]) for value in kinds) > least * sum(map(len, groups.values())):
            return (
                kinds
                if kinds is not told or ("2" not in two and min(len(groups[v]) for v in two) > 1)
                else {}
            )
    return {}


def _assign(layout: Layout, table: Table, body: list[Row], name: str) -> None:
    labels, hint = layout.header.cells if layout.header else {}, half_hinted(name)
    used = sorted({*labels, *(column for row in body for column in row.cells)})[:200]
    cells, fields = {c: cells_in(body, c) for c in used}, {c: field_named(labels.get(c, "")) for c in used}
    figures = {column for column in used if share(_FIGURE.fullmatch, cells[column]) > 0.6}
    roles = layout.roles = {c: "mild" if fields[c] == "mild" else "ignore" for c in used}
    for column in used:
        counts, label = [*map(count_of, cells[column])], labels.get(column, "").strip().lower()
        # Of "draw" and "pick" with no names, the last is the pick.
        unnamed = not labels and column > used[0] and column + 1 not in figures and counts[:3] != [1, 2, 3]
        is_count = (label == "answers" or unnamed) and share(lambda count: count in range(4), counts) > 0.6
        if (
            is_count
            or fields[column] == "answers"
            or (column in figures and "pick" in str(cells[column]).lower())
        ):
            roles[column] = "answers"
    said = half_named(table.name) if table.keyed else None
    spoken = [column for column in used if fields[column] == "text"]
    named = (
        {} if said and spoken else named_columns({c: labels[c] for c in labels if roles.get(c) == "ignore"})
    )
    if len({*named.values()}) == 2:
        layout.roles, layout.rank = roles | named, 4 if family_of(labels[min(named)]) == "ours" else 2
        return
    by_length = sorted(used, key=lambda column: -len("".join({*cells[column]})))
    varied = [
        c for c in by_length if len({*cells[c]}) > 0.8 * len(cells[c]) or share(is_sentence, cells[c]) > 0.3
    ]
    free = [column for column in varied if not (fields[column] or column in figures or column in named)]
    free = free[:2] + [column for column in free[2:] if len(cells[column]) > len(body) / 3]
    text, *rivals = [
        *named,
        *spoken,
        *(free if not (named or spoken) or not (hint or table.keyed) else []),
    ] or [*by_length, 0][:1]
    for column in sorted({*used} - {text}, key=lambda column: fields[column] != "half") if not said else ():
        kinds = _kinds(body, column, text)
        if any(map(half_named, kinds)) or (kinds and not (hint or named or any(map(is_sentence, kinds)))):
            layout.roles, layout.kinds, layout.rank = roles | {text: "text", column: "half"}, kinds, 2
            return
    headings, doubts = headings_in(table.rows, hint) if not table.keyed else ({}, {})
    if headings and not (rivals and len({*headings.values()}) == 1):
        roles[text], layout.headings, layout.doubts, layout.start = (
            "text",
            headings,
            doubts,
            min(headings) + 1,
        )
        layout.rank, layout.question = 1, "half" if hint and hint not in layout.halves else None
    elif rivals and not said:
        blanks = {c: share(lambda cell: BLANK in plain(cell), cells[c]) for c in (text, rivals[0])}
        left, right = sorted(blanks)
        swapped = (
            named.get(left) == "reaction"
            or named.get(right) == "situation"
            or blanks[right] > 0.3 > 3 * blanks[left]
        )
        roles[left], roles[right] = HALVES[::-1] if swapped else HALVES
        # In a file named for one half, the second column may be its labels, or more of that half.
        alone = hint and (hint == "reaction" or blanks[right] or not share(is_sentence, cells[right]))
        layout.question = "columns" if swapped or named or rivals[1:] or alone else None
    else:
        said = named.get(text) or half_named(table.name)
        guess = HALVES[share(is_prompt, cells.get(text, [])) <= 1 / 2]
        # A situation need have no blank, so a name that says only that half outweighs the cards.
        trusted = hint if hint == guess or (half_named(name) and hint == "situation") else None
        roles[text], layout.question = said or trusted or guess, None if said or trusted else "half"
        layout.rank = bool(said) + 2 * ("ours" in map(family_of, (table.name, labels.get(text, ""))))


def _find_start(layout: Layout, rows: list[Row], header: bool | None) -> None:
    """Past any titles, and past a header in words that we do not know."""
    cards, wide = layout.cards, len(layout.roles) > 1
    for row, below in pairwise(rows[:10]) if header is not False else ():
        apart, bare = below.number > row.number + 1, not is_sentence(row.text)
        is_title = (
            (apart or bare or row.width == 1)
            if wide
            else apart and bare and rows[-1].number < 1.6 * len(rows)
        )
        if len(row.cells) > 1 or not is_title or row.cells.keys() & cards[1:]:
            break
        layout.start += 1
    first, *rest = rows[layout.start : layout.start + 200]
    tops = {column: first.cells.get(column, "").strip() for column in layout.roles}
    # A word over a column of numbers or of halves is its name.
    marks = [c for c in tops if layout.roles[c] == "half" or share(NUMBER.fullmatch, cells_in(rest, c)) > 0.9]
    words = [tops[c] for c in marks if c not in cards and tops[c].casefold() not in layout.kinds]
    sure = any(word and not _FIGURE.fullmatch(word) for word in words)
    short = [c for c in cards if rest and 0 < len(tops[c].split()) < 7 and not NUMBER.fullmatch(tops[c])]
    bare_tops = [
        c for c in short if not is_sentence(tops[c]) and share(is_sentence, cells_in(rest, c)) >= 0.8
    ]
    unlike = [c for c in short if c in bare_tops or _HEADER_WORDS.fullmatch(tops[c])]
    likely = unlike == cards and "situation" in layout.halves and not layout.kinds
    asks = [
        c
        for c in short
        if tops[c].endswith("?") and (c == cards[0] or not share(is_prompt, cells_in(rest, c)))
    ]
    terse = [c for c in short if tops[c].isalpha() and all(" " in cell for cell in cells_in(rest, cards[0]))]
    maybe = bool(cards[1:]) and cards in (sorted({*unlike, *asks}), terse)
    if header is None and not sure and cards and (likely or maybe or unlike == cards):
        taken = (
            "left out as a header. If it is a card"
            if likely or maybe
            else "read as a card. If it is a header"
        )
        layout.doubts[layout.start] = f"was {taken}, say so with --{'no-' * (likely or maybe)}header"
        layout.question = layout.question or ("header" if maybe and not likely else None)
    if header or (header is None and (sure or likely or maybe)):
        layout.start, layout.header = layout.start + 1, first
