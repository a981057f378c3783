"""From a table's rows to cards, by the rules that hold in any format."""

import re
from collections.abc import Container
from statistics import mode

from slaphappy.decks import card_text
from slaphappy.decks.card_text import CONTROLS, ENTITY, answers_needed, count_of, is_sentence, plain, quoted
from slaphappy.decks.headings import unmarked
from slaphappy.decks.limits import MOST_CHARACTERS, MOST_TEXTS, Allowance
from slaphappy.decks.notes import Note, note, within
from slaphappy.decks.proposal import Choice, Layout, cells_in, propose, share
from slaphappy.decks.table import Row, Table
from slaphappy.decks.words import HALVES, NUMBER, TOTAL, Half, family_of, half_named
from slaphappy.engine.deck import LONGEST_TEXT, sameness

_COMMENT = re.compile(r"(#{1,6}|//)\s")


def guarded(text: str) -> str:
    """As a cell that reads back the same: no formula, header, total or entity."""
    return "'" * _needs_guard(text) + ENTITY.sub(lambda found: "&amp;" + found[0][1:], text)


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith((*"=+-@＝＋－＠",)) or bool(half_named(bare.rstrip("'")) or TOTAL.fullmatch(bare))


def mend(table: Table) -> None:
    """Put back together the texts that bare commas split, even if a spreadsheet has saved them since."""
    top = [row for row in table.rows[:200] if len(row.cells) > 1 and not table.keyed]
    whole = [row for row in top if not any(cell[:1] == " " for cell in list(row.cells.values())[1:])]
    if table.separator in (":", "|") or not top or (not whole and len(top) > len(table.rows[:200]) / 2):
        return
    last, width = max([0, *(max(row.cells) for row in whole)]), mode([row.width for row in whole] or [0])
    counts = {c for c in range(min(last, 50) + 1) if share(NUMBER.fullmatch, cells_in(whole, c)) > 0.5}
    # If no comma is left, it was commas that split them.
    mark = ";" if table.separator == ";" and any("," in row.text for row in top) else ","
    for row in table.rows:
        pieces = [c for c, cell in row.cells.items() if cell[:1] == " " and c - 1 in row.cells]
        spare = max(max(row.cells) - last, row.width - width)
        spilt = pieces and pieces[0] in counts and not NUMBER.fullmatch(row.cells[pieces[0]])
        if 0 < len(pieces) < 50 and (len(pieces) <= spare or spilt):
            for column in reversed(pieces):
                _join(row, column, mark)


def _join(row: Row, column: int, mark: str) -> None:
    row.cells[column - 1] += mark + row.cells.pop(column, "")
    row.cells, row.width = {c - (c > column): cell for c, cell in row.cells.items()}, row.width - 1


class Gatherer:
    """Keeps the texts that make cards, and says why not of the rest."""

    def __init__(self) -> None:
        self.name = self.file = ""
        self.warnings: list[Note] = []
        # By half and by sameness, a text and where it is.
        self.texts: dict[Half, dict[str, tuple[str, Note]]] = {half: {} for half in HALVES}
        self.spicy: set[str] = set()
        # A small workbook can repeat one long text over and over.
        self._characters = Allowance(MOST_CHARACTERS, "characters")
        self._offered = Allowance(MOST_TEXTS, "texts")

    def warn(self, place: Note, what: Note) -> None:
        self.warnings.append(note("at", place=within(self.file, place), what=what))

    def gather(self, table: Table, layout: Layout, wanted: Container[int] | None) -> None:
        """`wanted` has the numbers of the rows to read, or is None for all."""
        rows, half, top, spellings = table.rows, None, 0, set[str]()
        is_list, foot = not table.keyed and len(layout.roles) == 1, len(rows) - 5 * (not table.keyed)
        labels = [table.name, *layout.kinds, *(rows[at].text for at in layout.headings)]
        ours = "ours" in map(family_of, [*labels, *(layout.header.cells.values() if layout.header else ())])
        filled = [column for column in layout.roles if len(cells_in(rows, column)) > len(rows) / 3]
        last = max(layout.header.cells if layout.header else filled + layout.cards, default=0)
        for at, row in enumerate(rows):
            place, text = table.place_of(row), row.text
            if at in layout.doubts:
                self.warn(place, layout.doubts[at].but(text=quoted(text)))
            if at in layout.headings or row is layout.header or not (wanted is None or row.number in wanted):
                half, top = layout.headings.get(at), at + 1
            elif at < layout.start:
                marked = unmarked(text) != text
                is_title = at == 0 and len(row.cells) == 1 and not marked
                self.name = self.name or (text.strip("#*= ") if is_title and not table.packs else "")
                is_card = sum(map(is_sentence, row.cells.values())) >= len(layout.cards)
                if not (layout.header or layout.headings) or (is_card and not is_title) or marked:
                    self._leave_out(place, text, "title")
            elif layout.rank > 1 and not (table.keyed or layout.kinds) and _is_header(row, ours):
                # Files joined end to end have a header for each part.
                layout = propose(Table([row]), "", Choice())
            elif (is_list and _COMMENT.match(text)) or (at >= foot and _is_total(row, spellings)):
                self._leave_out(place, text, "comment")
            else:
                spellings.update(cell for c, cell in row.cells.items() if layout.roles.get(c) == "half")
                row.cells = dict.fromkeys(row.cells, unmarked(text, at - top + 1)) if is_list else row.cells
                if table.keyed or self._fits(row, table, layout, last, place):
                    self._take(row, table, layout, half, ours)

    def _fits(self, row: Row, table: Table, layout: Layout, last: int, place: Note) -> bool:
        if max(row.cells) <= last or (layout.header and row.width <= layout.header.width):
            return True
        if table.separator not in (",", ";"):
            self.warn(place, note("stray_cell", text=quoted(row.cells[max(row.cells)])))
        elif layout.roles.get(last) == "answers" and len(layout.cards) == 1 and row.width < last + 50:
            # The cells between the half and the last numbers are the text.
            while max(row.cells) > last and layout.cards[0] in row.cells:
                _join(row, layout.cards[0] + 1, table.separator)
        else:
            self._leave_out(place, row.text, "many_cells")
            return False
        return True

    def _take(self, row: Row, table: Table, layout: Layout, half: Half | None, ours: bool) -> None:
        place = table.place_of(row)
        said = {layout.roles.get(c, "ignore"): cell.strip().casefold() for c, cell in row.cells.items()}
        if "half" in said:
            half = layout.kinds.get(said["half"]) or half_named(said["half"].rstrip("."))
        texts = [column for column in layout.cards if column in row.cells]
        if not texts and (table.keyed or layout.kinds):
            self._leave_out(place, row.text, "textless" if row.text else "blank_card")
        elif table.keyed and layout.rank == 4 and len(texts) == 1 and "ignore" in said:
            self.warn(place, note("one_half", text=quoted(said["ignore"])))
        for column in texts:
            cell, role = row.cells[column], layout.roles[column]
            if (own := role if role == "situation" or role == "reaction" else half) is None:
                self._leave_out(place, cell, "unmarked" if cell else "blank_unmarked")
                continue
            if doubt := "taken" if cell == "#NAME?" else row.doubts.get(column):
                self.warn(place, note("cell_changed" if cell else "cell_lost", why=doubt, text=quoted(cell)))
            if not table.keyed and cell.lstrip().startswith("'") and _needs_guard(cell.strip()):
                cell = cell.strip()[1:]
            # Our own files hold plain text. Other games' hold HTML, and JSON Against Humanity's Markdown too.
            if not ours:
                markdown = table.keyed and family_of(table.name) == "colours"
                cell = card_text.without_markup(cell, own == "situation", markdown)
            elif not table.keyed:
                cell = card_text.without_entities(cell)
            # Of several columns of situations, each has the count on its right.
            beside = [c for c, role in layout.roles.items() if role == "answers"]
            count = row.cells.get(next((c for c in beside if c > column), beside[-1]), "") if beside else ""
            self._add(own, cell, place, count_of(count), said.get("mild") in ("no", "n", "false", "0"))

    def _add(self, half: Half, raw: str, place: Note, answers: int | None, spicy: bool) -> None:
        self._characters.spend(len(raw))
        key = sameness(text := plain(raw))
        if len(text) > LONGEST_TEXT:
            self._leave_out(place, text, "long", most=LONGEST_TEXT)
        elif half == "situation" and (needed := answers or answers_needed(text)) > 1:
            self._leave_out(place, text, "answers", count=needed)
        elif key in self.texts[half]:
            self._leave_out(place, text, "repeat", other=self.texts[half][key][1])
        elif text:
            self._offered.spend()
            self.texts[half][key] = text, within(self.file, place)
            self.spicy.update([text] * spicy)
        if CONTROLS.search(raw):
            self.warn(place, note("controls", text=quoted(text)))

    def _leave_out(self, place: Note, raw: str, why: str, **params: int | Note) -> None:
        self._offered.spend()
        self.warn(place, note(why, text=quoted(raw), **params))


def _is_header(row: Row, ours: bool) -> bool:
    labels = [cell for cell in row.cells.values() if len(cell) < 15 and cell.strip().isalpha()]
    return len({half_named(cell) for cell in labels if family_of(cell) == "ours" or not ours} - {None}) == 2


def _is_total(row: Row, spellings: set[str]) -> bool:
    words = [cell for cell in row.cells.values() if not NUMBER.fullmatch(cell)]
    if len(words) != 1 or row.text[0] == "'" or not re.search(r"\d", row.text):
        return False
    # Such as "Prompts, 2", under rows that are marked "Prompt".
    recount = words[0] not in spellings and half_named(words[0]) in {*map(half_named, spellings)} - {None}
    return recount or TOTAL.fullmatch(words[0]) is not None
