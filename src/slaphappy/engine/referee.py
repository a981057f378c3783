"""What the rules chat hands a game's `rulebook/referee.py`, and what it gets back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

# Beside words and numbers, a question holds these. The last stands between a question and its follow-up.
UNKNOWN, PAUSE, QUERY, FOLLOWS = "_", ",", "?", ">>"
# The marks that any game's questions may have.
PLAYERS, PAIR, GONE, NUMBER = "players", "pair", "gone", "number"
# The sense of a position that cannot be read.
UNREAD = "unread"

# An answer may repeat a number, and Fluent cannot print every one.
_VERY_MANY = 10**9
_NUMBERS = {"second": 2, "duo": 2, "third": 3}


class Said(Struct, frozen=True):
    """A message of the game's answers.ftl, for the chat to put into the asker's language."""

    message: str
    facts: "Facts" = {}


# A fact that merely holds, such as `too_many`, is an empty text.
Facts = Mapping[str, int | str | Said | list[Said]]


class Word(NamedTuple):
    # A card is named as its art is, in any language, and a number is in digits.
    text: str
    # The part that it plays in the question.
    marks: frozenset[str] = frozenset()

    @property
    def amount(self) -> int:
        """A word that is no number, such as "me", counts as one."""
        return min(int(self.text), _VERY_MANY) if self.text.isdecimal() else _NUMBERS.get(self.text, 1)


class Question(Struct, frozen=True):
    words: tuple[Word, ...] = ()

    def marked(self, mark: str) -> list[int]:
        return [word.amount for word in self.words if mark in word.marks]

    @property
    def players(self) -> int | None:
        """The size of the table that it speaks of."""
        counted = (word.amount for word in self.words if PAIR in word.marks and word.text.isdecimal())
        pairs = max(counted, default=bool(self.marked(PAIR)))
        size = sum(self.marked(PLAYERS)) + 2 * pairs
        return max(size - sum(self.marked(GONE)), 0) or None

    @property
    def number(self) -> int | None:
        """The one that it asks about: "do we get 7 cards?"."""
        return next(reversed(self.marked(NUMBER)), None)


class Scene(Struct, frozen=True):
    """Where a question is asked. Outside a room nothing is known."""

    options: Any = None
    # The game's public view, once it has begun.
    view: Any = None
    # By seat. In the lobby, those who will play.
    names: tuple[str, ...] = ()
    # The asker's seat. A spectator has none, and nor has a screen that several people share.
    seat: int | None = None
    pace: str = "normal"
    clock_minutes: int = 0
    timer_seconds: int = 0


class Ruling(Struct, frozen=True):
    """What the rules make of a described position. If some of it was not understood, it says nothing."""

    says: tuple[Said, ...] = ()
    rules: tuple[str, ...] = ()
    verdict: bool | None = None
    # The cards as they were understood, the top one last.
    cards: tuple[str, ...] = ()
    # Questions that the asker may have meant.
    offers: tuple[Said, ...] = ()


class Referee(Protocol):
    """A game's rulebook/referee.py."""

    def facts(self, question: Question, scene: Scene) -> Facts:
        """The numbers that its answers quote, and whatever else sharpens them."""

    def rule(self, question: Question, sense: str, scene: Scene) -> Ruling:
        """On a described position. `sense` is what is asked about it."""

    def what_if(self, cards: Sequence[str], scene: Scene) -> list[Ruling]:
        """The ruling after each of these cards, if the game has such cards."""

    def name(self, seat: int, scene: Scene) -> str | Said: ...
