"""Hearing a question: the ways in which it might be read, and how likely each is."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import log
from threading import Lock
from typing import NamedTuple

from slaphappy.engine.referee import FOLLOWS, UNKNOWN, Question, Word
from slaphappy.rulebook import model, sources
from slaphappy.rulebook.lexicon import SOMEONE, Lexicon, lists_for
from slaphappy.rulebook.likeness import Likeness, plain
from slaphappy.rulebook.model import IN_CONCEPTS, IN_ENGLISH, MOST_WORDS, Chances, Label
from slaphappy.rulebook.tokens import as_concepts, as_english
from slaphappy.rulebook.topics import topics_for

# Anything less likely than this is not worth following up.
SLIM = 0.01
MOST_DOUBTS = 5
# What a half-typed question gains by looking like one that is offered, against the log of its chance.
ALIKE = 12
# How much an English question's concepts count beside its words.
CONCEPTS_SHARE = 0.2


class Reading(NamedTuple):
    chance: float
    # How many questions it takes in, the last among them.
    used: int
    words: list[str]
    chances: Chances

    def question(self, marks: Sequence[str]) -> Question:
        """With those of these marks that are likelier than not."""
        found = (frozenset(mark for mark in marks if each[mark] > 0.5) for each in self.chances.marks)
        return Question(tuple(map(Word, self.words, found)))

    def doubts(self, marks: Sequence[str]) -> Iterator[tuple[float, Question]]:
        """The question as it would be if one mark were wrong, with the chance of that."""
        words = self.question(marks).words
        wrong = (
            (min(each[mark], 1 - each[mark]), at, mark)
            for at, each in enumerate(self.chances.marks)
            for mark in marks
        )
        for chance, at, mark in sorted(wrong, reverse=True)[:MOST_DOUBTS]:
            if chance >= SLIM:
                changed = Word(words[at].text, words[at].marks ^ {mark})
                yield chance, Question((*words[:at], changed, *words[at + 1 :]))


class Listener:
    def __init__(self, game: str, language: str, asked: Mapping[str, str]) -> None:
        """`asked` is each topic's own question."""
        self._game, self._model, self._english = game, model.for_game(game), language == sources.ENGLISH
        self._lexicon = Lexicon(
            lists_for(game, language), self._english, self._model.rows if self._english else ()
        )
        self._likeness = Likeness((text, topic) for topic, text in asked.items())
        self._offered = {plain(text): topic for topic, text in asked.items()}
        # Snowball's stemmers keep state, and a server asks from several threads.
        self._lock = Lock()

    def concepts(self, text: str) -> list[str]:
        return self._tokens(text, IN_CONCEPTS)

    def offered(self, text: str) -> str | None:
        """The topic whose own question this is."""
        return self._offered.get(plain(text))

    def without_names(self, text: str, names: Sequence[str]) -> tuple[str, int | None]:
        """The question with a stand-in for each player's name, and the seat of the first one in it."""
        named: dict[int, int] = {}
        for seat, name in sorted(enumerate(names), key=lambda each: -len(each[1])):
            pattern = re.compile(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", re.IGNORECASE)
            # A player called "Card" or "Three" must not swallow the word.
            if (found := pattern.search(text)) and {UNKNOWN, "someone"} & {*self.concepts(name)}:
                named[found.start()] = seat
                text = pattern.sub(lambda name: SOMEONE.ljust(len(name[0])), text)
        return text, named[min(named)] if named else None

    def hear(self, texts: Sequence[str]) -> list[Reading]:
        """Readings of the last question, which may follow up those before it."""
        views = (
            {IN_ENGLISH: 1 - CONCEPTS_SHARE, IN_CONCEPTS: CONCEPTS_SHARE}
            if self._english
            else {IN_CONCEPTS: 1.0}
        )
        if topic := self.offered(texts[-1]):
            known = Label(self._game, topic, "open")
            return [_only(known, self._read(texts[-1:], view, share)) for view, share in views.items()]
        readings, follows = [], 0.0
        if len(texts) > 1 and (joined := self._read(texts, next(iter(views)), 1)).used > 1:
            follows = joined.chances.marks[-1 - joined.words[::-1].index(FOLLOWS)][FOLLOWS]
            readings.append(joined._replace(chance=follows))
        if 1 - follows >= SLIM:
            readings += [self._read(texts[-1:], view, share * (1 - follows)) for view, share in views.items()]
        return readings

    def complete(self, typed: str) -> list[str]:
        """Topics for a question that is still being typed, which may break off in the middle of a word."""
        chances = dict.fromkeys(self._offered.values(), SLIM / 10)
        for label, chance in self._read(
            [typed], IN_ENGLISH if self._english else IN_CONCEPTS, 1
        ).chances.labels.items():
            if label.topic in chances:
                chances[label.topic] += chance
        alike = self._likeness.of(typed)
        return sorted(chances, key=lambda topic: -log(chances[topic]) - ALIKE * alike.get(topic, 0))

    def _read(self, texts: Sequence[str], view: str, chance: float) -> Reading:
        """What is too long loses its oldest questions, and then its first words and half its weight."""
        words, used = self._tokens(texts[-1], view), 1
        for text in reversed(texts[:-1]):
            if len(more := [*self._tokens(text, view), FOLLOWS, *words]) > MOST_WORDS:
                break
            words, used = more, used + 1
        if len(words) > MOST_WORDS:
            words, chance = words[-MOST_WORDS:], chance / 2
        return Reading(chance, used, words, self._model.read(self._game, [view, *words]))

    def _tokens(self, text: str, view: str) -> list[str]:
        cards = topics_for(self._game).cards
        with self._lock:
            words = [*map(Word, self._lexicon.words(text))]
            if view == IN_CONCEPTS:
                return [word.text for word in as_concepts(self._lexicon, words, cards)]
            return [word.text for word in as_english(self._lexicon, words, cards, self._model.rows)]


def _only(known: Label, reading: Reading) -> Reading:
    """The topic is known, which leaves its sense."""
    own = {label: chance for label, chance in reading.chances.labels.items() if label.topic == known.topic}
    own[known] = own.get(known, 0) + 1e-12
    labels = {label: chance / sum(own.values()) for label, chance in own.items()}
    return reading._replace(chances=reading.chances._replace(labels=labels))
