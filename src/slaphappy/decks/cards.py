"""From a table's rows to cards, by the rules that hold in any format."""

import re
from collections.abc import Container
from statistics import mode

from slaphappy.decks.card_text import answers_needed, count_of, has_controls, is_sentence, plain, quoted
from slaphappy.decks.headings import unmarked
from slaphappy.decks.limits import MOST_CHARACTERS, MOST_TEXTS, Allowance
from slaphappy.decks.markup import ENTITY, without_entities, without_markup
from slaphappy.decks.proposal import Choice, Layout, cells_in, named_columns, propose, share
from slaphappy.decks.table import Row, Table
from slaphappy.decks.words import HALVES, NUMBER, TOTAL, Half, family_of, half_named
from slaphappy.engine.deck import LONGEST_TEXT, sameness


def guarded(text: str) -> str:
    """As a cell that reads back the same: no formula, header, total or entity."""
    return "'" * _needs_guard(text) + ENTITY.sub(lambda found: "&amp;" + found[0][1:], text)


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith((*"=+-@＝＋－＠",)) or (
        bare[-1:] != "'" and bool(half_named(bare) or TOTAL.fullmatch(bare))
    )


def mend(table: Table) -> None:
    """Put back together the texts that bare commas split, even if a spreadsheet has saved them since."""
    top = [row for row in table.rows[:200] if len(row.cells) > 1 and not table.keyed]
    whole = [row for row in top if not any(cell[:1] == " " for cell in list(row.cells.values())[1:])]
    spaced = share(lambda row: all(cell[:1] == " " for cell in [*row.cells.values()][1:]), top) > 0.5
    if table.separator in (":", "|") or (spaced and not whole) or not top:
        return
    last, width = (
        (max(max(row.cells) for row in whole), mode(row.width for row in whole)) if whole else (0, 0)
    )
    counts = {
        column
        for column in range(min(last, 50) + 1)
        if share(NUMBER.fullmatch, cells_in(whole, column)) > 0.5
    }
    for row in table.rows:
        pieces = [c for c, cell in row.cells.items() if cell[:1] == " " and c - 1 in row.cells]
        spare = max(max(row.cells) - last, row.width - width)
        spilt = pieces and pieces[0] in counts and not NUMBER.fullmatch(row.cells[pieces[0]])
        if 0 < len(pieces) < 50 and (len(pieces) <= spare or spilt):
            for column in reversed(pieces):
                _join(row, column, ";" if table.separator == ";" and row.width > width else ",")


def _join(row: Row, column: int, mark: str) -> None:
    row.cells[column - 1] += mark + row.cells.pop(column, "")
    row.cells, row.width = {c - (c > column): cell for c, cell in row.cells.items()}, row.width - 1


class Gatherer:
    """Keeps the texts that make cards, and says why not of the rest."""

    def __init__(self) -> None:
        self.name = self.file = ""
        self.warnings: list[str] = []
        # By half and by sameness, a text and where it is.
        self.texts: dict[Half, dict[str, tuple[str, str]]] = {half: {} for half in HALVES}
        self.spicy: set[str] = set()
        # A small workbook can repeat one long text over and over.
        self._offered, self._characters = (
            Allowance(MOST_TEXTS, "texts"),
            Allowance(MOST_CHARACTERS, "characters"),
        )

    def warn(self, place: str, what: str) -> None:
        self.warnings.append(f"{self.file + place if self.file else place[0].upper() + place[1:]}: {what}.")

    def gather(self, table: Table, layout: Layout, wanted: Container[int] | None) -> None:
        """`wanted` has the numbers of the rows to read, or is None for all."""
        rows, half, top, spellings = table.rows, None, 0, set[str]()
        is_list = not table.keyed and len(layout.roles) == 1
        labels = [table.name, *layout.kinds, *(rows[at].text for at in layout.headings)]
        ours = "ours" in map(family_of, [*labels, *(layout.header.cells.values() if layout.header else ())])
        filled = [column for column in layout.roles if len(cells_in(rows, column)) > len(rows) / 3]
        last = max(layout.header.cells if layout.header else filled + layout.cards, default=0)
        for at, row in enumerate(rows):
            place, text = f"{table.place} {row.number}", row.text
            if at in layout.doubts:
                self.warn(place, f"{quoted(text)} {layout.doubts[at]}")
            if at in layout.headings or row is layout.header or not (wanted is None or row.number in wanted):
                half, top = layout.headings.get(at), at + 1
            elif at < layout.start:
                is_title = at == 0 and len(row.cells) == 1 and unmarked(text) == text
                self.name = self.name or (text.strip("#*= ") if is_title and not table.packs else "")
                is_card = (
                    sum(map(is_sentence, row.cells.values())) >= len(layout.cards) or unmarked(text) != text
                )
                if not (layout.header or layout.headings) or (is_card and not is_title):
                    self._leave_out(place, text, "it looks like a title, or comes before the header")
            elif layout.rank > 1 and not (table.keyed or layout.kinds) and _is_header(row, ours):
                # Files joined end to end have a header for each part.
                layout = propose(Table([row]), "", Choice())
            elif (is_list and re.match(r"(#{1,6}|//)\s", text)) or (
                len(rows) - at < 6 and not table.keyed and _is_total(row, spellings)
            ):
                self._leave_out(place, text, "it looks like a heading, a comment or a total")
            else:
                spellings.update(cell for c, cell in row.cells.items() if layout.roles.get(c) == "half")
                row.cells = dict.fromkeys(row.cells, unmarked(text, at - top + 1)) if is_list else row.cells
                if table.keyed or self._fits(row, table, layout, last, place):
                    self._take(row, table, layout, half, ours, place)

    def _fits(self, row: Row, table: Table, layout: Layout, last: int, place: str) -> bool:
        if max(row.cells) <= last or (layout.header and row.width <= layout.header.width):
            return True
        if table.separator not in (",", ";"):
            self.warn(place, f"ignored {quoted(row.cells[max(row.cells)])}, which is in no column of cards")
        elif layout.roles.get(last) == "answers" and len(layout.cards) == 1 and row.width < last + 50:
            # The cells between the half and the last numbers are the text.
            while max(row.cells) > last and layout.cards[0] in row.cells:
                _join(row, layout.cards[0] + 1, table.separator)
        else:
            self._leave_out(
                place, row.text, "it has too many cells. Put quotes around a text with a comma or semicolon"
            )
            return False
        return True

    def _take(
        self, row: Row, table: Table, layout: Layout, half: Half | None, ours: bool, place: str
    ) -> None:
        said = {
            layout.roles.get(column, "ignore"): cell.strip().casefold() for column, cell in row.cells.items()
        }
        half = layout.kinds.get(said["half"]) or half_named(said["half"]) if "half" in said else half
        texts = [column for column in layout.cards if column in row.cells]
        if not texts and (table.keyed or layout.kinds):
            self._leave_out(place, row.text, "it has no card's text")
        elif table.keyed and layout.rank == 4 and len(texts) == 1 and "ignore" in said:
            self.warn(place, f"it has only one half, and {quoted(said['ignore'])} was ignored")
        for column in texts:
            cell, role = row.cells[column], layout.roles[column]
            if (own := role if role == "situation" or role == "reaction" else half) is None:
                self._leave_out(place, cell, "it is marked as neither situation nor reaction")
                continue
            if doubt := row.doubts.get(column) or "a spreadsheet took a card for a formula" * (
                cell == "#NAME?"
            ):
                self.warn(
                    place,
                    f"{doubt}, and was read as {quoted(cell)}" if cell else f"left out a {own}, as {doubt}",
                )
            if not table.keyed and cell.lstrip().startswith("'") and _needs_guard(cell.strip()):
                cell = cell.strip()[1:]
            # Our own files hold plain text. Other games' hold HTML, and JSON Against Humanity's Markdown too.
            markdown = table.keyed and family_of(table.name) == "colours"
            cell = (
                (cell if table.keyed else without_entities(cell))
                if ours
                else without_markup(cell, own == "situation", markdown)
            )
            # Of several columns of situations, each has the count on its right.
            beside = [c for c, role in layout.roles.items() if role == "answers"]
            count = row.cells.get(next((c for c in beside if c > column), beside[-1]), "") if beside else ""
            self._add(own, cell, place, count_of(count), said.get("mild") in ("no", "n", "false", "0"))

    def _add(self, half: Half, raw: str, place: str, answers: int | None, spicy: bool) -> None:
        self._characters.spend(len(raw))
        key = sameness(text := plain(raw))
        if len(text) > LONGEST_TEXT:
            self._leave_out(place, text, f"it is over {LONGEST_TEXT} characters")
        elif half == "situation" and (needed := answers or answers_needed(text)) > 1:
            self._leave_out(place, text, f"it needs {needed} answers")
        elif key in self.texts[half]:
            self._leave_out(place, text, f"it repeats {self.texts[half][key][1]}")
        elif text:
            self._offered.spend()
            self.texts[half][key] = text, self.file + place
            self.spicy.update([text] * spicy)
        if has_controls(raw):
            self.warn(place, f"removed control characters from {quoted(text)}")

    def _leave_out(self, place: str, raw: str, why: str) -> None:
        self._offered.spend()
        self.warn(place, f"left out {quoted(raw) if raw else 'the card'}, as {why}")


def _is_header(row: Row, ours: bool) -> bool:
    labels = {column: cell for column, cell in row.cells.items() if len(cell) < 15 and cell.strip().isalpha()}
    named = named_columns({c: cell for c, cell in labels.items() if family_of(cell) == "ours" or not ours})
    return len({*named.values()}) == 2


def _is_total(row: Row, spellings: set[str]) -> bool:
    words = [cell for cell in row.cells.values() if not NUMBER.fullmatch(cell)]
    # Such as "Prompts, 2", under rows that are marked "Prompt".
    recount = any(
        word not in spellings and half_named(word) in {*map(half_named, spellings)} - {None} for word in words
    )
    return (
        len(words) == 1
        and row.text[0] != "'"
        and bool(re.search(r"\d", row.text) and (recount or TOTAL.fullmatch(words[0])))
    )
