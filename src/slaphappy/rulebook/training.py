"""Training the chat's model with scikit-learn, which only developers need."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import msgspec

from slaphappy.rulebook import model, sources
from slaphappy.rulebook.lexicon import Lexicon, lists_for
from slaphappy.rulebook.model import BIAS, UNIT, Features, Model, Weights
from slaphappy.rulebook.numbers import question_of
from slaphappy.rulebook.topics import samples, topics_for

SMALLEST_WEIGHT = 0.03
# A topic is about a subject that this share of its samples name.
OFTEN = 0.08


class Example(NamedTuple):
    topic: str
    any_language: Features
    english: Features


def examples_for(game: str) -> list[Example]:
    asked, lists, topics = samples(game, sources.ENGLISH), lists_for(game, sources.ENGLISH), topics_for(game)
    plain = Lexicon([msgspec.structs.replace(each, concepts={}) for each in lists], english=True)
    lexicon = Lexicon(lists, True, _familiar(plain.read(text).stems for text, _ in asked))
    examples = []
    for text, topic in asked:
        concepts, stems = lexicon.read(text)
        question = question_of(concepts)
        examples.append(
            Example(topic, model.features(topics, question), model.features(topics, question, stems))
        )
    return examples


def _familiar(questions: Iterable[Sequence[str]]) -> frozenset[str]:
    """The stems that are too common in the samples to be typos."""
    return frozenset(stem for stem, count in Counter(chain(*questions)).items() if count > 2)


def digest(game: str, examples: Sequence[Example]) -> str:
    taught = [SMALLEST_WEIGHT, OFTEN, topics_for(game).subjects, examples]
    return hashlib.sha256(msgspec.json.encode(taught)).hexdigest()


def train(game: str, examples: Sequence[Example]) -> Model:
    labels = [example.topic for example in examples]
    sizes, subjects = Counter(labels), topics_for(game).subjects.split()
    named = Counter(
        (each.topic, subject) for each in examples for subject in subjects if subject in each.english
    )
    return Model(
        digest(game, examples),
        sorted(sizes),
        {topic: [each for each in subjects if named[topic, each] >= OFTEN * sizes[topic]] for topic in sizes},
        _familiar([name[1:] for name in example.english if name.startswith("'")] for example in examples),
        _fit([example.any_language for example in examples], labels),
        _fit([example.english for example in examples], labels),
    )


def _fit(features: Sequence[Features], labels: Sequence[str]) -> Weights:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.svm import LinearSVC

    counts = Counter(name for each in features for name in each)
    vectorizer = DictVectorizer()
    vectors = vectorizer.fit_transform([model.scaled(each, counts, len(features)) for each in features])
    vectors.indices, vectors.indptr = vectors.indices.astype("int32"), vectors.indptr.astype("int32")
    machine = LinearSVC(C=1.0, fit_intercept=False, random_state=0).fit(vectors, labels)
    rows = {}
    for name, weights in zip(vectorizer.feature_names_, machine.coef_.T, strict=True):
        kept = (abs(weights) >= (0 if name == BIAS else SMALLEST_WEIGHT)).nonzero()[0]
        rows[name] = [counts[name], *(each for at in kept for each in (int(at), round(weights[at] / UNIT)))]
    return Weights(len(features), rows)


def main() -> None:
    for game in sources.with_chats():
        examples, path = examples_for(game), sources.folder_of(game) / model.FILE
        path.write_bytes(model.dump(train(game, examples)))
        print(f"{game}: {len(examples):,} examples, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
