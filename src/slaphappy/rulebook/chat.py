"""The chat: a question in everyday words goes in, and a written answer with its rule comes out."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from slaphappy.engine.errors import BadInput
from slaphappy.rulebook import facts, model, sources
from slaphappy.rulebook.answers import NOT_COVERED, Answer, answers_for
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.features import Reader
from slaphappy.rulebook.model import NO_RULE
from slaphappy.rulebook.news import Feed, Told, asks_for_latest, tellings_for
from slaphappy.rulebook.table import Table
from slaphappy.rulebook.words import split

LONGEST_QUESTION = 500
MOST_RULES = 3
# A rule that scores below this has nothing in common with the question, and is not worth suggesting.
FAINTEST_LIKELIHOOD = -0.9
# The answer that asks for the feed.
LATEST = f"{NO_RULE} latest"

_RULE_NUMBER = re.compile(r"[a-z]\d{1,3}")
# All that a question may add to a rule's number and still be asking for just that rule.
_ABOUT_A_RULE = frozenset(split("what is does say says mean rule explain show tell me about the please read"))


class BadQuestion(BadInput):
    """A question that is empty, or far too long."""


class Reply(Struct, frozen=True):
    answer: str
    # The rule that answers, and then the next likeliest. Empty if the rules do not cover the question.
    rules: tuple[str, ...] = ()
    # A part of the book with no number that says more, such as a house rule.
    note: str | None = None


class Chat:
    def __init__(self, game: str) -> None:
        self._book = book_for(game)
        if not (sources.folder_of(game) / model.FILE).is_file():
            raise sources.Missing(f"{self._book.title} has a rulebook, but no chat to answer questions.")
        answers = answers_for(game)
        self._answers = {answer.label: answer for answer in answers}
        self._reader = Reader(game, answers)
        self._model = model.load(game)
        self._facts = facts.facts_of(game)
        self._tellings = tellings_for(game)

    def ask(self, question: str, table: Table | None = None) -> Reply:
        if not question.strip():
            raise BadQuestion("The question is empty. Ask something like “who goes first?”")
        if len(question) > LONGEST_QUESTION:
            raise BadQuestion(
                f"The question is too long: {len(question):,} characters. Keep it to {LONGEST_QUESTION}."
            )
        question, named = self._without_names(question, table)
        words = self._reader.vocabulary.words(question)
        if reply := self._by_number(words):
            return reply
        features = self._reader.features(words)
        if not any(name in self._model.rows for name in features if name[0].isalnum()):
            return Reply(NOT_COVERED)

        scores = self._model.scores(features)
        rule, *others = self._model.rules(scores)
        answer = max(self._answers_of(rule), key=lambda each: scores[each.label])
        likely = [other for other in others if other != NO_RULE and scores[other] > FAINTEST_LIKELIHOOD]
        if table is not None and table.view is not None:
            feed = Feed(self._tellings, table, self._facts.names(table.names, table.view))
            if told := feed.explain(words, named, self._facts.LOSS, self._facts.PRIZE):
                return _reply(told, (rule, *likely))
            if answer.label == LATEST or asks_for_latest(words):
                told = feed.latest()
                return _reply(told, ()) if told else Reply("Nothing much has happened yet.")
        text = answer.given(facts.gather(self._facts, words, table))
        if answer.rule is None:
            return Reply(text, note=answer.note)
        return _reply(Told(text, answer.rule), (*answer.also, *likely), answer.note)

    def _answers_of(self, rule: str) -> list[Answer]:
        return [answer for answer in self._answers.values() if (answer.rule or NO_RULE) == rule]

    def _by_number(self, words: Sequence[str]) -> Reply | None:
        """For "what is S11?": the rule's first answer, which is its gist."""
        rest = [word for word in words if word not in _ABOUT_A_RULE]
        letter = next(iter(self._book.rules))[0]
        if len(rest) != 1:
            return None
        number = (letter + rest[0] if rest[0].isdecimal() and "rule" in words else rest[0]).upper()
        if number in self._book.rules:
            return Reply(self._answers_of(number)[0].says, (number,))
        if _RULE_NUMBER.fullmatch(number.lower()):
            return Reply(
                f"This game has no rule {number}: they run from {letter}1 to {letter}{len(self._book.rules)}."
            )
        return None

    def _without_names(self, question: str, table: Table | None) -> tuple[str, int | None]:
        """The question with "she" for each player's name, and the seat of the first one in it."""
        named: dict[int, int] = {}
        text = " ".join(split(question.replace("'s", " ").replace("’s", " ")))
        for seat, name in sorted(enumerate(table.names if table else ()), key=lambda each: -len(each[1])):
            words = split(name)
            # A player called "Card" or "Three" must not swallow the word.
            if self._reader.vocabulary.could_be_name(words):
                pattern = re.compile(rf"\b{' '.join(words)}s?\b")
                if found := pattern.search(text):
                    named[found.start()] = seat
                    text = pattern.sub(lambda name: "she".ljust(len(name[0])), text)
        return (text, named[min(named)]) if named else (question, None)


def _reply(told: Told, others: Sequence[str], note: str | None = None) -> Reply:
    rules = [rule for rule in dict.fromkeys((told.rule, *others)) if rule != NO_RULE]
    return Reply(told.text, tuple(rules[:MOST_RULES]), note)


@cache
def chat_for(game: str) -> Chat:
    return Chat(game)
