"""Working out which topic a question is about, and how sure that is."""

import re
from collections.abc import Callable, Mapping, Sequence
from math import exp
from threading import Lock
from typing import NamedTuple

from slaphappy.engine.referee import PAUSE, QUERY, UNKNOWN, Facts, Question
from slaphappy.rulebook import claims, follow, model, sources
from slaphappy.rulebook.lexicon import SOMEONE, Lexicon, lists_for
from slaphappy.rulebook.likeness import Likeness, plain
from slaphappy.rulebook.numbers import question_of
from slaphappy.rulebook.topics import UNCOVERED, samples, topics_for

# How fast a lead in score becomes certainty.
SHARPNESS = 6.0
# What a topic gains by a written question that looks the same, and by a claim that fits.
ALIKE, CLAIMED = 1.5, 0.2
# How many of the likeliest topics have their claims tried.
TRIED = 4
# A question that is this clear by itself is no follow-up.
CLEAR = 0.8
# An answer is given outright if it is this likely.
SURE = 0.55


class Heard(NamedTuple):
    text: str
    question: Question
    stems: tuple[str, ...]
    # The seat of the first player that it names.
    named: int | None


class Guess(NamedTuple):
    topic: str
    chance: float
    verdict: bool | None = None


class Listener:
    def __init__(self, game: str, language: str, asked: Mapping[str, str]) -> None:
        """`asked` is each topic's own question."""
        self._topics, self._model, self._english = (
            topics_for(game),
            model.load(game),
            language == sources.ENGLISH,
        )
        self._lexicon = Lexicon(
            lists_for(game, language), self._english, self._model.spelled if self._english else ()
        )
        # The model has learned the English samples, and another language's are compared as they stand.
        written = [(text, topic) for topic, text in asked.items()] + (
            [] if self._english else samples(game, language)
        )
        self._likeness, self._exact = Likeness(written), {plain(text): topic for text, topic in written}
        # Snowball's stemmers keep state, and a server asks from several threads.
        self._lock = Lock()

    def concepts(self, text: str) -> tuple[str, ...]:
        with self._lock:
            return self._lexicon.read(text).concepts

    def hear(self, texts: Sequence[str], names: Sequence[str]) -> list[Heard]:
        """The last question, after those that it may follow up."""
        heard: list[Heard] = []
        for text in texts:
            plainer, named = self._without_names(text, names)
            with self._lock:
                concepts, stems = self._lexicon.read(plainer)
            size = next((each.question.players for each in reversed(heard) if each.question.players), None)
            heard.append(Heard(text, question_of(concepts, size), stems, named))
        return heard

    def guess(
        self, heard: Sequence[Heard], facts: Callable[[Question], Facts]
    ) -> tuple[Question, list[Guess]]:
        """The whole question, and every topic, likeliest first."""
        last = heard[-1]
        alone = self._ranked(last.question, last.stems, last.text, facts)
        if len(heard) == 1 or plain(last.text) in self._exact:
            return last.question, alone
        clear = alone[0].chance >= CLEAR and alone[0].topic not in UNCOVERED
        words = {*last.question.words}
        whole = not follow.ASKING.isdisjoint(words - {"is"}) and words.isdisjoint(("it", "whatabout"))
        stands = (
            clear
            or (alone[0].chance >= SURE and len(words) > 2)
            or follow.subjects(self._topics, last.question)
        )
        if stands and not follow.leans(self._topics, last.question):
            return last.question, alone
        before = self.guess(heard[:-1], facts)[0]
        if clear and whole and not claims.is_yes_or_no(last.question.words):
            return Question(last.question.words, last.question.players or before.players), alone
        question = follow.joined(self._topics, before, last.question)
        return question, self._ranked(question, None, "", facts)

    def complete(self, typed: str) -> list[Guess]:
        """For a question that is still being typed, which may break off in the middle of a word."""
        (heard,) = self.hear([typed], ())
        scores, alike = self._scores(heard.question, heard.stems), self._likeness.of(typed)
        return _chances({topic: score + 2 * alike.get(topic, 0) for topic, score in scores.items()}, {})

    def _scores(self, question: Question, stems: Sequence[str] | None) -> dict[str, float]:
        views = [(self._model.any_language, model.features(self._topics, question))]
        if self._english and stems is not None:
            views += 2 * [(self._model.english, model.features(self._topics, question, stems))]
        every = zip(
            *(weights.scores(found, len(self._model.topics)) for weights, found in views), strict=True
        )
        return {topic: sum(each) / len(views) for topic, each in zip(self._model.topics, every, strict=True)}

    def _ranked(
        self, question: Question, stems: Sequence[str] | None, text: str, facts: Callable[[Question], Facts]
    ) -> list[Guess]:
        scores, known = self._scores(question, stems), facts(question)
        if {UNKNOWN, PAUSE, QUERY}.issuperset(question.words) and not self._english:
            # With no word understood, there is no telling whether the rules cover it.
            scores = dict.fromkeys(scores, 0.0)
        for topic, likeness in self._likeness.of(text).items():
            scores[topic] += ALIKE * likeness**3
        if exact := self._exact.get(plain(text)):
            scores[exact] = max(scores.values()) + 1
        verdicts = {}
        for topic in sorted(scores, key=scores.__getitem__, reverse=True)[:TRIED]:
            about = self._model.about[topic]
            verdicts[topic] = claims.verdict(self._topics, self._topics.topics[topic], about, question, known)
            if verdicts[topic] is not None and not {"official", "ours"} & {*question.words}:
                scores[topic] += CLAIMED
        return _chances(scores, verdicts)

    def _without_names(self, text: str, names: Sequence[str]) -> tuple[str, int | None]:
        """The question with a stand-in for each player's name, and the seat of the first one in it."""
        named: dict[int, int] = {}
        for seat, name in sorted(enumerate(names), key=lambda each: -len(each[1])):
            pattern = re.compile(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", re.IGNORECASE)
            # A player called "Card" or "Three" must not swallow the word.
            if (found := pattern.search(text)) and {UNKNOWN, "someone"} & {*self.concepts(name)}:
                named[found.start()] = seat
                text = pattern.sub(lambda name: SOMEONE.ljust(len(name[0])), text)
        return text, named[min(named)] if named else None


def _chances(scores: Mapping[str, float], verdicts: Mapping[str, bool | None]) -> list[Guess]:
    odds = {topic: exp(SHARPNESS * score) for topic, score in scores.items()}
    total = sum(odds.values())
    guesses = [Guess(topic, each / total, verdicts.get(topic)) for topic, each in odds.items()]
    return sorted(guesses, key=lambda guess: -guess.chance)
