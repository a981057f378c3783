"""Choosing a method: five-fold cross-validation on the training questions, never the held-out ones."""

from collections.abc import Callable, Sequence
from random import Random

from benchmarks.ask import rivals
from slaphappy.rulebook import training
from slaphappy.rulebook.answers import answers_for
from slaphappy.rulebook.features import Reader
from slaphappy.rulebook.sources import with_rulebooks
from slaphappy.rulebook.training import Example

FOLDS = 5

Method = Callable[[Sequence[Example]], rivals.Chooser]


def cross_validated(method: Method, vocabulary: bool = True, pairs: bool = True) -> float:
    right = asked = 0
    for game in with_rulebooks():
        answers = answers_for(game)
        reader = Reader(game, answers, None if vocabulary else [])
        questions = training.examples(reader, training.questions_for(game, answers))
        statements = training.examples(reader, training.statements(answers))
        if not pairs:
            for example in questions + statements:
                for name in [name for name in example.features if "&" in name]:
                    del example.features[name]
        Random(0).shuffle(questions)
        for fold in range(FOLDS):
            choose = method([each for at, each in enumerate(questions) if at % FOLDS != fold] + statements)
            right += sum(choose(each.features) in each.question.rules for each in questions[fold::FOLDS])
        asked += len(questions)
    return right / asked


def searched() -> float:
    hits = []
    for game in with_rulebooks():
        choose = rivals.bm25(game)
        hits += [choose(each.text) in each.rules for each in training.questions_for(game, answers_for(game))]
    return sum(hits) / len(hits)


METHODS: dict[str, Callable[[], float]] = {
    "bm25": searched,
    "nearest_question": lambda: cross_validated(rivals.nearest_question),
    "naive_bayes": lambda: cross_validated(rivals.naive_bayes),
    "svm_without_vocabulary": lambda: cross_validated(rivals.support_vectors, vocabulary=False),
    "svm_without_pairs": lambda: cross_validated(rivals.support_vectors, pairs=False),
    "svm": lambda: cross_validated(rivals.support_vectors),
}
