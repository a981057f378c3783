"""Reading one deck from one file or several, and asking about whatever is unsure."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from slaphappy.decks.card_text import is_sentence, plain, plain_name, quoted
from slaphappy.decks.cards import Gatherer, mend
from slaphappy.decks.formats import tables_of
from slaphappy.decks.limits import MOST_BYTES, TOO_BIG, BadDeck, Warn
from slaphappy.decks.proposal import Choice, Layout, Question, Role, propose, share
from slaphappy.decks.table import Table
from slaphappy.decks.words import HALVES, half_named
from slaphappy.engine.deck import Deck, sameness

_EXTENSION = re.compile(r"(\.(csv|tsv|txt|md|xls[xm]|ods|json5?|deck|ya?ml))+$", re.IGNORECASE)
_QUESTIONS = {
    "half": "There is only one column or list of cards, from {}, and nothing says which half they are. "
    "Say so with --half situations or --half reactions.",
    "columns": 'Cannot tell which columns hold the cards, from {}. Name them "Situation" and "Reaction" in a '
    "first row, or say so with --columns {} (or with --half, if they are all of one half).",
    "header": "Cannot tell whether {} is a header or a card. Say so with --header or --no-header.",
}


class Pack(Struct, frozen=True):
    """A part of a file that can be chosen by name. Its counts include any cards that get left out."""

    name: str
    situations: int
    reactions: int
    chosen: bool


class Part(Struct, frozen=True):
    """How a table was read, and its first rows. `header` is None where that cannot be changed."""

    file: str
    name: str
    columns: list[Role]
    rows: list[list[str]]
    header: bool | None
    question: Question | None


class Reading(Struct, frozen=True):
    deck: Deck
    warnings: tuple[str, ...] = ()
    packs: tuple[Pack, ...] = ()
    parts: tuple[Part, ...] = ()


def read_file(path: Path | str, packs: Sequence[str] = ()) -> Reading:
    return read_files([opened(path)], packs)


def read_bytes(data: bytes, file_name: str = "", packs: Sequence[str] = ()) -> Reading:
    return read_files([(file_name, data)], packs)


def opened(path: Path | str) -> tuple[str, bytes]:
    try:
        with Path(path).open("rb") as file:
            return str(path), file.read(MOST_BYTES + 1)
    except OSError as error:
        why = "it is a folder" if Path(path).is_dir() else error.strerror
        raise BadDeck(f"Cannot open {plain(str(path))}: {why}.") from None


def read_files(
    files: Sequence[tuple[str, bytes]],
    packs: Sequence[str] = (),
    choices: Mapping[int, Choice] = {},
    ask: bool = False,
) -> Reading:
    """Read named files as one deck, or raise BadDeck. With no `packs` named, all are read.

    `choices` go by the parts' numbers. With `ask`, an unsure part is read as proposed, with a question.
    """
    gatherer, wanted = Gatherer(), {sameness(plain_name(name)): name for name in packs}
    parts, listed, stems = (
        list[Part](),
        list[Pack](),
        [_EXTENSION.sub("", Path(path).name) for path, _ in files],
    )
    if sum(len(data) for _, data in files) > MOST_BYTES:
        raise BadDeck(TOO_BIG)
    for (path, data), stem in zip(files, stems, strict=True):
        file, counts = plain_name(Path(path).name), dict[tuple[int, str], Counter[object]]()
        gatherer.file = f"{file}, " if files[1:] else ""
        try:
            tables, name = tables_of(data, path, gatherer.warn)
            for table, layout in _with_cards(tables, stem, gatherer.warn):
                layout = propose(table, stem, choices[len(parts)]) if len(parts) in choices else layout
                parts.append(_part(file, table, layout, ask))
                by_number = {row.number: row for row in table.rows[layout.start :] if table.packs}
                for pack, numbers in table.packs.items():
                    cells = [item for n in numbers if n in by_number for item in by_number[n].cells.items()]
                    halves = (layout.kinds.get(cell.lower(), layout.roles.get(c)) for c, cell in cells)
                    counts.setdefault(pack, Counter()).update(halves)
                taken = {
                    n for (_, pack), held in table.packs.items() if sameness(pack) in wanted for n in held
                }
                gatherer.gather(table, layout, taken if wanted and (table.packs or not files[1:]) else None)
        except BadDeck as refusal:
            raise BadDeck(f"{plain(path)}: {refusal}" if path else str(refusal)) from None
        listed += (
            Pack(pack, count["situation"], count["reaction"], not wanted or sameness(pack) in wanted)
            for (_, pack), count in sorted(counts.items())
        )
        chosen = [pack.name for pack in listed if pack.chosen and tables[0].keyed]
        gatherer.name = gatherer.name or name or (chosen[0] if len(chosen) == 1 else "")
    for key in wanted.keys() - {sameness(pack.name) for pack in listed}:
        near = [
            quoted(pack.name) for pack in [pack for pack in listed if key in sameness(pack.name)] or listed
        ]
        has = ", ".join(near[:5]) + " and more" * bool(near[5:]) or "no packs"
        raise BadDeck(f"There is no pack named {quoted(wanted[key])}. The file has {has}.")
    situations, reactions = (tuple(text for text, _ in gatherer.texts[half].values()) for half in HALVES)
    if not situations and not reactions:
        raise BadDeck(" ".join(["The file holds no cards that can be played.", *gatherer.warnings[:1]]))
    lone = [
        f"There are no {h}s, so this deck plays only mixed with another."
        for h in HALVES
        if not gatherer.texts[h]
    ]
    name = plain_name(gatherer.name or ("" if files[1:] and half_named(stems[0]) else stems[0])) or "My deck"
    deck = Deck(name, situations, reactions, frozenset(gatherer.spicy))
    return Reading(deck, (*gatherer.warnings, *lone), tuple(listed), tuple(parts))


def _with_cards(tables: list[Table], stem: str, warn: Warn) -> list[tuple[Table, Layout]]:
    """Of a file's sheets or lists, those that say most plainly that they hold cards."""
    for table in tables:
        mend(table)
        table.place = table.place if tables[1:] else re.sub("^sheet .*", "row", table.place)
    if not (pairs := [(table, propose(table, stem, Choice())) for table in tables if table.rows]):
        raise BadDeck("The file is empty.")
    shown = [pair for pair in pairs if not pair[0].hidden] or pairs
    best: dict[Role, int] = {h: max([0, *(lay.rank for _, lay in shown if h in lay.halves)]) for h in HALVES}
    used = {id(t) for t, lay in shown if lay.rank and (t.keyed or lay.rank in map(best.get, lay.halves))}
    wordy = {
        id(t) for t in tables if share(is_sentence, [c for r in t.rows[:99] for c in r.cells.values()]) > 0.3
    }
    if not all(best.values()) and (rest := [(table, layout) for table, layout in shown if not layout.rank]):
        # A half is missing, so any list of sentences may be it.
        largest, layout = max(
            rest, key=lambda pair: (len(pair[1].cards), sum(len(r.text) for r in pair[0].rows))
        )
        lists = {id(table) for table, layout in rest if len(layout.cards) == 1 and id(table) in wordy}
        used |= lists if used or id(largest) in lists else {id(largest)}
    sheets = [t for t, layout in pairs if id(t) in used and not t.keyed and len(layout.halves) == 2]
    for number, table in enumerate(sheets if sheets[1:] else []):
        table.packs = {(number, plain_name(table.name)): [row.number for row in table.rows]}
    for table, layout in pairs:
        if id(table) not in used and (id(table) in wordy or layout.rank == 4):
            why = "it is hidden" if table.hidden else "it has no Situation and Reaction header"
            warn(f"{'list' if table.keyed else 'sheet'} {quoted(table.name)}", f"left out, as {why}")
    return [pair for pair in pairs if id(pair[0]) in used]


def _part(file: str, table: Table, layout: Layout, ask: bool) -> Part:
    rows = ([layout.header] if layout.header else []) + table.rows[layout.start : layout.start + 4]
    if layout.question and not ask:
        row = (rows or table.rows)[-1 if table.keyed and len(rows) < 2 else table.keyed]
        where = f"{table.place} {row.number} ({quoted(row.text)})"
        raise BadDeck(_QUESTIONS[layout.question].format(where, ",".join(layout.roles.values())))
    cells = [[plain(row.cells.get(column, "")[:120]) for column in layout.roles] for row in rows]
    header = None if table.keyed or layout.headings else bool(layout.header)
    return Part(file, plain_name(table.name), [*layout.roles.values()], cells, header, layout.question)
