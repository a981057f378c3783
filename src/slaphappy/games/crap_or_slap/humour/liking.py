"""How much a bot likes a card, in points of quality, and why."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from slaphappy.engine.cast import Character
from slaphappy.games.crap_or_slap.humour.reader import Reader
from slaphappy.games.crap_or_slap.moves import Reason


class Taste(NamedTuple):
    loves: str
    hates: str


TASTES: dict[Character, Taste] = {
    "dozy": Taste("comfort", "chaos"),
    "burp": Taste("rudeness", "manners"),
    "diva": Taste("drama", "comfort"),
    "kaboom": Taste("chaos", "schemes"),
    "duchess": Taste("manners", "rudeness"),
    "sly": Taste("schemes", "drama"),
}
LOVE, HATE = 7.0, -3.5

# These were rounded from a logistic fit to blind, model-labelled comparisons. The benchmark's are others.
PLIGHTS, SHARED_PLIGHT = frozenset({"danger", "guilt", "shame", "insult"}), 2.0
SHARED_SUBJECT, STRAY_SUBJECT, SHARED_WORD = 1.0, 0.9, 0.6
# A reaction that does something to "it" or to "them" needs one of these in the situation.
NEEDS = {"thing": (frozenset({"thing", "animal", "food"}), 1.0), "person": (frozenset({"person"}), 0.6)}
# As an answer, a situation wins more by its fit than by its own joke.
SITUATION_QUALITY = 0.5

WON_BEFORE, WINNING_WORD, WINNING_TASTE = 2.0, 0.3, 3.0


class Liking(NamedTuple):
    quality: float
    fit: float
    taste: float
    table: float

    def total(self, bias: float) -> float:
        """`bias` is how much the bot's own taste counts, from 0 to 1."""
        return self.quality + self.fit + self.taste * bias + self.table

    @property
    def reason(self) -> Reason:
        if self.taste:
            return "taste" if self.taste > 0 else "grudging"
        if self.table >= WON_BEFORE:
            return "table"
        return "fit" if self.fit >= SHARED_SUBJECT else "funny"


class Critic:
    """One bot at one table. `won` is the answers that have won there."""

    def __init__(self, reader: Reader, character: Character | None, won: Sequence[str]) -> None:
        self._reader, self._won = reader, won
        self._taste = TASTES[character] if character else Taste("", "")
        self._winning: tuple[Counter[str], Counter[str]] | None = None

    def liking(self, text: str, led: str | None, is_reaction: bool) -> Liking:
        sense = self._reader.sense(text)
        fit = 0 if led is None else self._fit(led, text) if is_reaction else self._fit(text, led)
        taste = (
            LOVE if self._taste.loves in sense.tastes else HATE if self._taste.hates in sense.tastes else 0
        )
        quality = sense.quality * (1 if is_reaction else SITUATION_QUALITY)
        return Liking(quality, fit, taste, self.track_record(text))

    def _fit(self, situation: str, reaction: str) -> float:
        reader = self._reader
        about, suits = reader.sense(situation).topics, reader.sense(reaction).topics
        subjects = suits - PLIGHTS - NEEDS.keys()
        fit = SHARED_PLIGHT * min(2, len(about & suits & PLIGHTS))
        fit += SHARED_SUBJECT * len(subjects & about) - STRAY_SUBJECT * len(subjects - about)
        fit -= sum(cost for need, (met_by, cost) in NEEDS.items() if need in suits and not about & met_by)
        return fit + SHARED_WORD * bool(reader.words(situation) & reader.words(reaction))

    def track_record(self, text: str) -> float:
        """Whether it has won at this table, or is like what has."""
        reader, won = self._reader, self._won
        # A built-in joke is no better for having been told already.
        if not won or text in reader.known:
            return 0
        if self._winning is None:
            self._winning = (
                Counter(word for winner in set(won) for word in reader.words(winner)),
                Counter(taste for winner in won for taste in reader.sense(winner).tastes),
            )
        words, tastes = self._winning
        echo = sum(word in words for word in reader.words(text))
        share = max((tastes[taste] for taste in reader.sense(text).tastes), default=0) / (len(won) + 6)
        return WON_BEFORE * min(2, won.count(text)) + WINNING_WORD * min(3, echo) + WINNING_TASTE * share
