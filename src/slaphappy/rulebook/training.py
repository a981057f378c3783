"""Training the chat's model, a linear support vector machine. Run this module after editing its data."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import itemgetter, mul
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from slaphappy.rulebook import model, sources
from slaphappy.rulebook.answers import NOT_COVERED, Answer, answers_for
from slaphappy.rulebook.features import Features, Reader
from slaphappy.rulebook.model import BIAS, NO_RULE, UNIT, Model
from slaphappy.rulebook.sources import with_rulebooks

# How much the fit gives way to keeping the weights small.
SOFTNESS = 0.5
PASSES = 12
SMALLEST_WEIGHT = 0.025


class Question(NamedTuple):
    text: str
    # Any of these is right, and NO_RULE means that none is.
    rules: tuple[str, ...]
    # The label of the answer that it asks for, if that is known.
    answer: str | None = None


class Example(NamedTuple):
    question: Question
    features: Features


def read_labelled(tsv: str, game: str) -> list[Question]:
    """A game's rows of a file with the columns game, rules and question."""
    rows = (line.split("\t") for line in tsv.splitlines())
    return [Question(row[2], tuple(row[1].split(","))) for row in rows if row[0] == game]


def questions_for(game: str, answers: Iterable[Answer]) -> list[Question]:
    questions = [
        Question(text, (answer.rule or NO_RULE,), answer.label)
        for answer in answers
        for text in answer.questions
    ]
    return questions + read_labelled((sources.folder_of(game) / "questions.tsv").read_text("utf-8"), game)


def statements(answers: Iterable[Answer]) -> list[Question]:
    """The answers' own words, which teach a little more than the questions alone."""
    spoken = (answer for answer in answers if answer.rule and answer.says != NOT_COVERED)
    return [Question(answer.says, (answer.rule or NO_RULE,), answer.label) for answer in spoken]


def examples(reader: Reader, questions: Iterable[Question]) -> list[Example]:
    return [Example(each, reader.features(reader.vocabulary.words(each.text))) for each in questions]


def examples_for(game: str) -> list[Example]:
    answers = answers_for(game)
    return examples(Reader(game, answers), questions_for(game, answers) + statements(answers))


def digest(taught: Sequence[Example]) -> str:
    return hashlib.sha256(msgspec.json.encode([SOFTNESS, PASSES, SMALLEST_WEIGHT, taught])).hexdigest()


class _Vector(NamedTuple):
    places: list[int]
    values: list[float]


def train(taught: Sequence[Example]) -> Model:
    counts = Counter(name for example in taught for name in example.features)
    places = {name: place for place, name in enumerate((BIAS, *counts))}
    vectors = []
    for example in taught:
        values = model.scaled(example.features, counts, len(taught))
        vectors.append(_Vector([places[name] for name in values], list(values.values())))

    # A rule is told from all other rules, and an answer only from the other answers of its rule.
    contests: dict[str, list[tuple[_Vector, int]]] = {}
    labelled = [(vector, example.question) for vector, example in zip(vectors, taught, strict=True)]
    for rule in sorted({question.rules[0] for _, question in labelled}):
        contests[rule] = [(vector, 1 if rule in question.rules else -1) for vector, question in labelled]
        within = [(vector, q.answer) for vector, q in labelled if q.answer and q.rules[0] == rule]
        for label in sorted({answer for _, answer in within}):
            contests[label] = [(vector, 1 if answer == label else -1) for vector, answer in within]

    rows = {name: [counts[name]] for name in places}
    for index, contest in enumerate(contests.values()):
        for row, weight in zip(rows.values(), _separate(contest, len(places)), strict=True):
            if abs(weight) >= SMALLEST_WEIGHT:
                row += index, round(weight / UNIT)
    return Model(digest(taught), len(taught), list(contests), rows)


def _separate(contest: Sequence[tuple[_Vector, int]], size: int) -> list[float]:
    """Weights that put each vector on its side, by coordinate descent on the squared hinge's dual."""
    weights, pulls = [0.0] * size, [0.0] * len(contest)
    order, rng = list(range(len(contest))), Random(0)
    for _ in range(PASSES):
        rng.shuffle(order)
        for at in order:
            (places, values), side = contest[at]
            slope = side * sum(map(mul, itemgetter(*places)(weights), values)) - 1 + SOFTNESS * pulls[at]
            # A vector's squared length is 2: 1 for its features, and 1 for the bias.
            if step := max(-pulls[at], -slope / (2 + SOFTNESS)):
                pulls[at] += step
                for place, value in zip(places, values, strict=True):
                    weights[place] += step * side * value
    return weights


def main() -> None:
    for game in with_rulebooks():
        trained, path = train(examples_for(game)), Path(str(sources.folder_of(game) / model.FILE))
        path.write_bytes(model.dump(trained))
        print(f"{game}: {trained.examples:,} examples, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
