"""What the rules chat hands a game's `rulebook/referee.py`, and what it gets back."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Protocol

from msgspec import Struct

# Beside a lexicon's concepts and numbers, a question holds these.
UNKNOWN, PAUSE, QUERY, TABLE_SIZE = "_", ",", "?", "players"


class Said(Struct, frozen=True):
    """A message of the game's answers.ftl, for the chat to put into the asker's language."""

    message: str
    facts: "Facts" = {}


# A fact that merely holds, such as `too_many`, is an empty text.
Facts = Mapping[str, int | str | Said | list[Said]]


class Question(Struct, frozen=True):
    # Concepts, which are the same in every language.
    words: tuple[str, ...]
    # The size of the table that it speaks of, whose words have become TABLE_SIZE.
    players: int | None = None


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

    def rule(self, questions: Sequence[Question], scene: Scene) -> Ruling | None:
        """On the last question, which follows up any before it. None if it describes no position."""

    def what_if(self, cards: Sequence[str], scene: Scene) -> list[Ruling]:
        """The ruling after each of these cards, if the game has such cards."""

    def name(self, seat: int, scene: Scene) -> str | Said: ...


class Text:
    """Concepts in a row, to search and rewrite by patterns that match whole concepts."""

    def __init__(self, words: Sequence[str]) -> None:
        self.text = " ".join(words).strip()

    @property
    def words(self) -> list[str]:
        return self.text.split()

    def find(self, pattern: str) -> re.Match[str] | None:
        return _whole(pattern).search(self.text)

    def all(self, pattern: str) -> list[re.Match[str]]:
        return list(_whole(pattern).finditer(self.text))

    def put(self, pattern: str, instead: str | Callable[[re.Match[str]], str] = "") -> bool:
        """Whether that changed anything."""
        before, self.text = self.text, " ".join(_whole(pattern).sub(instead, self.text).split())
        return self.text != before


@cache
def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
