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
from slaphappy.decks.notes import Note, note
from slaphappy.decks.proposal import Choice, Layout, propose, share
from slaphappy.decks.table import Table
from slaphappy.decks.translations import fitting
from slaphappy.decks.words import HALVES, half_named
from slaphappy.engine import deck as decks
from slaphappy.engine.deck import Deck, sameness
from slaphappy.protocol.deck_bodies import DeckPart, Role

# Each one's name and bytes.
Files = Sequence[tuple[str, bytes]]

_EXTENSION = re.compile(r"(\.(csv|tsv|txt|md|xls[xm]|ods|json5?|deck|ya?ml))+$", re.IGNORECASE)


class Pack(Struct, frozen=True):
    """A part of a file that can be chosen by name. Its counts include any cards that get left out."""

    name: str
    situations: int
    reactions: int
    chosen: bool


class Reading(Struct, frozen=True):
    deck: Deck
    notes: tuple[Note, ...] = ()
    packs: tuple[Pack, ...] = ()
    parts: tuple[DeckPart, ...] = ()

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(map(str, self.notes))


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
    files: Files,
    packs: Sequence[str] = (),
    choices: Mapping[int, Choice] = {},
    ask: bool = False,
    language: str = "",
) -> Reading:
    """Read one deck, or raise BadDeck. `choices` go by part. With `ask`, a question stays in its part."""
    gatherer, wanted = Gatherer(), {sameness(plain_name(name)): name for name in packs}
    parts, listed, stated = list[DeckPart](), list[Pack](), list[decks.Translation]()
    stems = [_EXTENSION.sub("", Path(p).name) for p, _ in files]
    if sum(len(data) for _, data in files) > MOST_BYTES:
        raise BadDeck(TOO_BIG)
    for (path, data), stem in zip(files, stems, strict=True):
        file, counts = plain_name(Path(path).name), dict[tuple[int, str], Counter[object]]()
        gatherer.file = file if files[1:] else ""
        try:
            tables, name, more = tables_of(data, path, gatherer.warn)
            stated += more
            for table, layout in _with_cards(tables, stem, gatherer.warn):
                layout = propose(table, stem, choices[len(parts)]) if len(parts) in choices else layout
                parts.append(_part(file, table, layout, ask))
                rows, taken = {row.number: row for row in table.rows[layout.start :]}, set[int]()
                for pack, numbers in table.packs.items():
                    cells = [item for n in numbers if n in rows for item in rows[n].cells.items()]
                    halves = (layout.kinds.get(cell.lower(), layout.roles.get(c)) for c, cell in cells)
                    counts.setdefault(pack, Counter()).update(halves)
                    taken.update(numbers if sameness(pack[1]) in wanted else ())
                gatherer.gather(table, layout, taken if wanted and table.packs else None)
        except BadDeck as refusal:
            raise BadDeck(note("at", place=plain(path), what=refusal.why) if path else refusal.why) from None
        for (_, title), n in sorted(counts.items()):
            listed.append(Pack(title, n["situation"], n["reaction"], not wanted or sameness(title) in wanted))
        chosen = [pack.name for pack in listed if pack.chosen and tables[0].keyed]
        gatherer.name = gatherer.name or name or (chosen[0] if len(chosen) == 1 else "")
    for key in wanted.keys() - {sameness(pack.name) for pack in listed}:
        near = [pack for pack in listed if key in sameness(pack.name)] or listed
        has = ", ".join(quoted(pack.name) for pack in near[:5]) + " and more" * bool(near[5:]) or "no packs"
        raise BadDeck(note("no_pack", name=quoted(wanted[key]), others=has))
    situations, reactions = (tuple(text for text, _ in gatherer.texts[half].values()) for half in HALVES)
    if not situations and not reactions:
        raise BadDeck(
            note("no_cards_but", warning=gatherer.warnings[0]) if gatherer.warnings else note("no_cards")
        )
    for half in (half for half in HALVES if not gatherer.texts[half]):
        gatherer.warnings.append(note("half_missing", half=half))
    name = plain_name(gatherer.name or ("" if files[1:] and half_named(stems[0]) else stems[0]))
    name, gatherer.file = name or (note("unnamed").said(language) if language else "My deck"), ""
    texts = {sameness(text): text for text in (name, *situations, *reactions)} if stated else {}
    translations = decks.listed(decks.by_language(fitting(stated, texts, gatherer.warn)))
    deck = Deck(name, situations, reactions, frozenset(gatherer.spicy), translations)
    return Reading(deck, tuple(gatherer.warnings), tuple(listed), tuple(parts))


def _with_cards(tables: list[Table], stem: str, warn: Warn) -> list[tuple[Table, Layout]]:
    """Of a file's sheets or lists, those that say most plainly that they hold cards."""
    for table in tables:
        mend(table)
        table.outer = table.outer if tables[1:] or table.keyed else None
    if not (pairs := [(table, propose(table, stem, Choice())) for table in tables if table.rows]):
        raise BadDeck(note("empty"))
    shown = [pair for pair in pairs if not pair[0].hidden] or pairs
    best: dict[Role, int] = {h: max([0, *(lay.rank for _, lay in shown if h in lay.halves)]) for h in HALVES}
    used = {id(t) for t, lay in shown if lay.rank and (t.keyed or lay.rank in map(best.get, lay.halves))}
    tops = {id(table): [cell for row in table.rows[:99] for cell in row.cells.values()] for table in tables}
    wordy = {key for key, cells in tops.items() if share(is_sentence, cells) > 0.3}
    if not all(best.values()) and (rest := [(table, layout) for table, layout in shown if not layout.rank]):
        # A half is missing, so any list of sentences may be it.
        largest, _ = max(rest, key=lambda pair: (len(pair[1].cards), len("".join(tops[id(pair[0])]))))
        lists = {id(table) for table, layout in rest if len(layout.cards) == 1 and id(table) in wordy}
        used |= lists if used or id(largest) in lists else {id(largest)}
    sheets = [t for t, layout in pairs if id(t) in used and not t.keyed and len(layout.halves) == 2]
    for number, table in enumerate(sheets if sheets[1:] else []):
        table.packs = {(number, plain_name(table.name)): [row.number for row in table.rows]}
    for table, layout in pairs:
        if id(table) not in used and (id(table) in wordy or layout.rank == 4):
            place = note("list" if table.keyed else "sheet", name=quoted(table.name))
            warn(place, note("hidden" if table.hidden else "headerless"))
    return [pair for pair in pairs if id(pair[0]) in used]


def _part(file: str, table: Table, layout: Layout, ask: bool) -> DeckPart:
    rows = ([layout.header] if layout.header else []) + table.rows[layout.start : layout.start + 4]
    if layout.question and not ask:
        row = (rows or table.rows)[table.keyed and len(rows) > 1]
        unsure = note("unsure", question=layout.question, roles=",".join(layout.roles.values()))
        raise BadDeck(unsure.but(place=table.place_of(row), text=quoted(row.text)))
    cells = [[plain(row.cells.get(column, "")[:120]) for column in layout.roles] for row in rows]
    header = None if table.keyed or layout.headings else bool(layout.header)
    return DeckPart(file, plain_name(table.name), [*layout.roles.values()], cells, header, layout.question)
