"""The trained weights that choose a topic. They weigh concepts, so one model serves every language."""

import gzip
from collections.abc import Sequence
from itertools import combinations, pairwise
from math import hypot, log

import msgspec

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.referee import PAUSE, QUERY, Question
from slaphappy.rulebook import sources
from slaphappy.rulebook.claims import is_yes_or_no
from slaphappy.rulebook.topics import Topics

FILE = "model.msgpack.gz"
# Every question has this feature, so its weights are each topic's lean.
BIAS = "*"
# Weights are stored as whole numbers of this size.
UNIT = 0.01
# What each kind of feature counts for beside a concept, which counts 1.
WORD, NEIGHBOURS, PAIR = 0.6, 0.4, 0.4
# Concepts that say too little to be worth pairing with others.
SLIGHT = frozenset(("i", "it", "we", "and", "but", "if", "just", "with", "for", "_", "my", "then", "card"))

Features = dict[str, float]


class Weights(msgspec.Struct):
    examples: int
    # By feature: how many examples have it, and then a topic's index and its weight, turn about.
    rows: dict[str, list[int]]

    def scores(self, features: Features, topics: int) -> list[float]:
        """About 1 for a sure fit, and -1 for a sure misfit."""
        counts = {name: self.rows[name][0] for name in features if name in self.rows}
        totals = [0.0] * topics
        for name, value in scaled(features, counts, self.examples).items():
            row = self.rows[name]
            for topic, weight in zip(row[1::2], row[2::2], strict=True):
                totals[topic] += value * weight * UNIT
        return totals


class Model(msgspec.Struct):
    # A digest of what it was trained on, which tells when it is out of date.
    trained_on: str
    topics: list[str]
    # By topic, the subjects that its questions often name.
    about: dict[str, list[str]]
    # Common stems of the English samples, which are no typos.
    spelled: frozenset[str]
    # English also has weights for its own words and their order.
    any_language: Weights
    english: Weights


def features(topics: Topics, question: Question, stems: Sequence[str] | None = None) -> Features:
    """With English `stems`, it also has those and the order of the concepts."""
    concepts = [
        _coarse(topics.general(word)) for word in question.words if word not in (PAUSE, QUERY, "is", "many")
    ]
    present = {*concepts, *_signs(question)}
    present |= {f"@{kind}" for kind, members in topics.kinds.items() if present.intersection(members.split())}
    # Nearly every question has a word of the game's, so it is the lack of one that tells.
    present ^= {"@game"}
    found = dict.fromkeys(sorted(present), 1.0)
    found |= {f"{one}&{other}": PAIR for one, other in combinations(sorted(present - SLIGHT), 2)}
    if stems is not None:
        found |= {f"'{stem}": WORD for stem in stems}
        found |= {f"{one} {other}": NEIGHBOURS for one, other in pairwise(("^", *concepts, "$"))}
    return found


def _coarse(concept: str) -> str:
    return "#" if concept.isdecimal() and int(concept) > 3 else concept


def _signs(question: Question) -> list[str]:
    signs = ["#yes_or_no"] if is_yes_or_no(question.words) else []
    if (players := question.players) is None:
        return signs
    size = (
        "#pair" if players == FEWEST_PLAYERS else "#crowd" if 2 < players <= MOST_PLAYERS else "#wrong_size"
    )
    return [*signs, size]


def scaled(features: Features, counts: dict[str, int], examples: int) -> Features:
    """Rare features count for more, and a long question for no more than a short one."""
    values = {name: features[name] * log(1 + examples / counts[name]) for name in features if name in counts}
    length = hypot(*values.values())
    return {name: value / length for name, value in values.items()} | {BIAS: 1.0}


def load(game: str) -> Model:
    return msgspec.msgpack.decode(gzip.decompress((sources.folder_of(game) / FILE).read_bytes()), type=Model)


def dump(model: Model) -> bytes:
    return gzip.compress(msgspec.msgpack.encode(model, order="deterministic"), mtime=0)
