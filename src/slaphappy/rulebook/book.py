"""A game's rulebook, as its book.toml holds it. Texts are Markdown."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from slaphappy.rulebook import sources

RULINGS_EXPLAINED = (
    "Plain text retells the printed rules. A ruling is our own decision, where those are silent or unclear."
)


def card_title(card: str) -> str:
    return card.replace("plus", "+").replace("_", " ").title()


class Step(NamedTuple):
    who: str
    does: str
    # A card, a card's text or another player, as the verb has it.
    what: str = ""

    @property
    def card(self) -> str | None:
        """The card that it shows, by the name of its art."""
        return self.what if self.does == "flips" else None

    @property
    def named(self) -> str:
        return card_title(self.card) if self.card else self.what


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    """A few moves and their outcome. The tests play each one by the real rules."""

    caption: str
    # Such as "Ann flips peach".
    steps: tuple[str, ...]
    # Each player's cards or points, in seat order.
    before: dict[str, int]
    after: dict[str, int]
    next: str | None = None
    winner: str | None = None
    # In a game of written cards: the half that is led, and the round once the steps are over.
    half: str = "situation"
    round: int | None = None

    @property
    def moves(self) -> list[Step]:
        return [Step(*step.split(" ", 2)) for step in self.steps]

    @property
    def outcome(self) -> str:
        return f"{self.winner} wins." if self.winner else f"{self.next} goes next."


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    number: str
    title: str
    # What the printed rules say, if anything, and what we decided where they are silent.
    text: str = ""
    rulings: tuple[str, ...] = ()
    # Pictures: cards by name, or the two texts of a specimen card.
    cards: tuple[str, ...] = ()
    halves: tuple[str, str] | None = None
    example: tuple[Example, ...] = ()


class Note(Struct, frozen=True, forbid_unknown_fields=True):
    """Something of ours that has no number, such as a house rule."""

    id: str
    title: str
    text: str


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    text: str = ""
    rule: tuple[Rule, ...] = ()
    note: tuple[Note, ...] = ()

    @property
    def span(self) -> str:
        """Such as "S5-S10"."""
        ends = (self.rule[0].number, self.rule[-1].number) if self.rule else ()
        return "–".join(dict.fromkeys(ends))


class Book(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    summary: str
    # What an example's `before` and `after` count.
    counts: str
    # Questions for the chat to suggest.
    suggestions: tuple[str, ...]
    section: tuple[Section, ...]

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.number: rule for section in self.section for rule in section.rule}

    @property
    def titles(self) -> dict[str, str]:
        """Of everything that can be linked to, by its anchor."""
        sections = {section.id: section.title for section in self.section}
        notes = {note.id: note.title for section in self.section for note in section.note}
        return sections | notes | {number: rule.title for number, rule in self.rules.items()}


@cache
def book_for(game: str) -> Book:
    return sources.read(sources.folder_of(game) / "book.toml", Book)
