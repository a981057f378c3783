"""Other ways to choose a rule, which the chat's own is measured against."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import log
from typing import TypeVar

from slaphappy.rulebook import model, training
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.features import Features
from slaphappy.rulebook.model import BIAS, NO_RULE
from slaphappy.rulebook.training import Example
from slaphappy.rulebook.words import split, stem

Chooser = Callable[[Features], str]
T = TypeVar("T")
K1, B = 1.5, 0.75


def bm25(game: str) -> Callable[[str], str]:
    """Searching the rulebook's text. With no word in common, it cites nothing."""
    texts = {
        number: Counter(map(stem, split(" ".join((rule.title, rule.text, *rule.rulings)))))
        for number, rule in book_for(game).rules.items()
    }
    holders = Counter(word for text in texts.values() for word in text)
    mean_length = sum(text.total() for text in texts.values()) / len(texts)

    def score(text: Counter[str], word: str) -> float:
        rarity = log(1 + (len(texts) - holders[word] + 0.5) / (holders[word] + 0.5))
        return rarity * text[word] * (K1 + 1) / (text[word] + K1 * (1 - B + B * text.total() / mean_length))

    def choose(question: str) -> str:
        words = list(map(stem, split(question)))
        scores = {number: sum(score(text, word) for word in words) for number, text in texts.items()}
        return _best({NO_RULE: 0.0} | scores)

    return choose


def nearest_question(taught: Sequence[Example]) -> Chooser:
    counts = Counter(name for example in taught for name in example.features)
    postings: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
    for index, example in enumerate(taught):
        for name, value in model.scaled(example.features, counts, len(taught)).items():
            if name != BIAS:
                postings[name].append((index, value))

    def choose(features: Features) -> str:
        likeness: defaultdict[int, float] = defaultdict(float)
        for name, value in model.scaled(features, counts, len(taught)).items():
            for index, other in postings[name]:
                likeness[index] += value * other
        return taught[_best(likeness)].question.rules[0] if likeness else NO_RULE

    return choose


def naive_bayes(taught: Sequence[Example], smoothing: float = 0.1) -> Chooser:
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for example in taught:
        seen[example.question.rules[0]].update(example.features.keys())
    known = {name for counts in seen.values() for name in counts}
    totals = {rule: counts.total() + smoothing * len(known) for rule, counts in seen.items()}

    def choose(features: Features) -> str:
        shown = [(name, value) for name, value in features.items() if name in known]
        return _best(
            {
                rule: sum(value * log((counts[name] + smoothing) / totals[rule]) for name, value in shown)
                for rule, counts in seen.items()
            }
        )

    return choose


def support_vectors(taught: Sequence[Example]) -> Chooser:
    trained = training.train(taught)
    return lambda features: trained.rules(trained.scores(features))[0]


def _best(scores: dict[T, float]) -> T:
    return max(scores, key=scores.__getitem__)
