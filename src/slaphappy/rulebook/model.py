"""The trained weights that choose an answer: first the rule, and then one of that rule's answers."""

import gzip
from collections import defaultdict
from math import hypot, log

import msgspec

from slaphappy.rulebook import sources
from slaphappy.rulebook.features import Features

FILE = "model.msgpack.gz"
NO_RULE = "-"
# Every question has this feature, so its weights are each label's lean.
BIAS = "*"
# Weights are stored as whole numbers of this size, and smaller ones are dropped.
UNIT = 0.01
# Off-topic is the largest class, and wins too many close calls unless held back.
NO_RULE_HANDICAP = 0.15


class Model(msgspec.Struct):
    # A digest of what it was trained on, which tells when it is out of date.
    trained_on: str
    examples: int
    # Rules, such as "S11", and their answers, such as "S11 lasts".
    labels: list[str]
    # By feature: how many examples have it, and then a label's index and its weight, turn about.
    rows: dict[str, list[int]]

    def scores(self, features: Features) -> dict[str, float]:
        """By label: about 1 for a sure fit, and -1 for a sure misfit."""
        counts = {name: self.rows[name][0] for name in features if name in self.rows}
        totals: defaultdict[int, float] = defaultdict(float)
        for name, value in scaled(features, counts, self.examples).items():
            row = self.rows[name]
            for label, weight in zip(row[1::2], row[2::2], strict=True):
                totals[label] += value * weight * UNIT
        return {label: totals[index] for index, label in enumerate(self.labels)}

    def rules(self, scores: dict[str, float]) -> list[str]:
        """Every rule, and NO_RULE, likeliest first."""
        rules = (label for label in self.labels if " " not in label)
        return sorted(rules, key=lambda rule: (NO_RULE_HANDICAP if rule == NO_RULE else 0) - scores[rule])


def scaled(features: Features, counts: dict[str, int], examples: int) -> Features:
    """Rare features count for more, and a long question for no more than a short one."""
    values = {name: features[name] * log(1 + examples / counts[name]) for name in features if name in counts}
    length = hypot(*values.values())
    return {BIAS: 1.0} | {name: value / length for name, value in values.items()}


def load(game: str) -> Model:
    return msgspec.msgpack.decode(gzip.decompress((sources.folder_of(game) / FILE).read_bytes()), type=Model)


def dump(model: Model) -> bytes:
    return gzip.compress(msgspec.msgpack.encode(model), mtime=0)
