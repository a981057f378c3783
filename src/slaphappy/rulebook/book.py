"""A game's rulebook, as its book.toml holds it. Texts are Markdown."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from slaphappy.rulebook import sources


class Step(NamedTuple):
    who: str
    does: str
    # A card, a card's text or another player, as the verb has it.
    what: str = ""


class Verb(Struct, frozen=True, forbid_unknown_fields=True):
    """How an example draws a step: by a class of the style sheet, with a picture or as a card's half."""

    # The step in words, with {who} and {what}.
    says: str
    style: str = "deed"
    picture: str | None = None
    # Counted from the half that the example starts with.
    half: int | None = None


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    """A few moves and their outcome. The tests play each one by the real rules."""

    caption: str
    # Each is a name, a verb and what follows.
    steps: tuple[str, ...]
    # Each player's cards or points, in seat order.
    before: dict[str, int]
    after: dict[str, int]
    next: str | None = None
    winner: str | None = None
    # In a game of written cards: the half that comes first, and the round once the steps are over.
    half: int = 0
    round: int | None = None

    @property
    def moves(self) -> list[Step]:
        return [Step(*step.split(" ", 2)) for step in self.steps]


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
        """Its first and last rules' numbers."""
        ends = (self.rule[0].number, self.rule[-1].number) if self.rule else ()
        return "–".join(dict.fromkeys(ends))


class Book(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    summary: str
    section: tuple[Section, ...]
    # What an example's `before` and `after` count.
    counts: str = ""
    # Questions for the chat to suggest.
    suggestions: tuple[str, ...] = ()
    # Each pictured card's title, by the name of its art, and what a written card's halves are called.
    cards: dict[str, str] = {}
    halves: dict[str, str] = {}
    verbs: dict[str, Verb] = {}

    def caption(self, step: Step, pictured: bool = False) -> str:
        """A step in words. Beside a picture of what was played, they leave that out."""
        says = self.verbs[step.does].says if step.does in self.verbs else f"{{who}} {step.does} {{what}}"
        return says.format(
            who=step.who, what="" if pictured else self.cards.get(step.what, step.what)
        ).strip()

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
def book_for(game: str, language: str = sources.ENGLISH) -> Book:
    """In English, if the language has no book for the game."""
    for folder in (sources.folders(game, language)[0], sources.folder_of(game)):
        if (file := folder / "book.toml").is_file():
            return sources.read(file, Book)
    raise sources.Missing(f"{game} has no rulebook.")
