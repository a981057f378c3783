"""The trained model, a MiniLM encoder, which gives a question its topic and sense and marks its words."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from slaphappy.engine.referee import UNKNOWN
from slaphappy.rulebook import sources

FILE = Path(__file__).with_name("model.npz")
LAYERS, HEADS, MOST_WORDS = 6, 12, 127
# A question opens with one of the first two, and the last stands for a number that the model has not met.
IN_ENGLISH, IN_CONCEPTS, A_NUMBER = "<english>", "<concepts>", "99"
# Training leaves a model surer than it has cause to be.
TEMPERATURE = 1.25

Floats = NDArray[np.float32]


class Label(NamedTuple):
    game: str
    topic: str
    sense: str


class About(msgspec.Struct):
    # A digest of the samples, which tells when it is out of date.
    trained_on: str
    # What the rows of its first layer and of its two last ones stand for.
    words: list[str]
    labels: list[Label]
    marks: list[str]


class Chances(NamedTuple):
    labels: dict[Label, float]
    # By word.
    marks: list[dict[str, float]]


def rows_for(words: Sequence[str], rows: Mapping[str, int]) -> list[int]:
    return [rows.get(word, rows[A_NUMBER if word.isdecimal() else UNKNOWN]) for word in words]


class Model:
    def __init__(self, file: Path) -> None:
        # Matrices stay whole numbers, each row with a scale, in a quarter of the memory.
        with np.load(file) as stored:
            self.arrays: dict[str, Floats] = dict(stored)
        self.about = msgspec.json.decode(self.arrays.pop("about").tobytes(), type=About)
        self.rows = {word: row for row, word in enumerate(self.about.words)}
        # A second thread gains nothing at this size, and would take its core from the games.
        self._threads, self._lock = ThreadpoolController(), Lock()

    def read(self, game: str, words: Sequence[str]) -> Chances:
        """The first word is IN_ENGLISH or IN_CONCEPTS, and gets no marks."""
        with self._lock, self._threads.limit(limits=1):
            states = self._encode(rows_for(words, self.rows))
            scores, marks = self._dense("labels", states.mean(0)), self._dense("marks", states[1:])
        if not (own := [at for at, label in enumerate(self.about.labels) if label.game == game]):
            raise sources.Missing(f"The chat cannot answer on {game}, which brings no {FILE.name}.")
        chances = _softmax(scores[own] / TEMPERATURE).tolist()
        return Chances(
            {self.about.labels[at]: chance for at, chance in zip(own, chances, strict=True)},
            [dict(zip(self.about.marks, row, strict=True)) for row in _sigmoid(marks / TEMPERATURE).tolist()],
        )

    def _encode(self, rows: list[int]) -> Floats:
        states = self._rows("embeddings.word_embeddings", rows)
        states += self._rows("embeddings.position_embeddings", list(range(len(rows))))
        states = self._norm("embeddings", states + self._rows("embeddings.token_type_embeddings", [0]))
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            states = self._added(f"{layer}.attention.output", self._attend(layer, states), states)
            wide = self._dense(f"{layer}.intermediate.dense", states)
            states = self._added(f"{layer}.output", _gelu(wide), states)
        return states

    def _attend(self, layer: str, states: Floats) -> Floats:
        query, key, value = (
            self._dense(f"{layer}.attention.self.{part}", states)
            .reshape(len(states), HEADS, -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        shares = _softmax(query @ key.swapaxes(1, 2) / key.shape[-1] ** 0.5)
        return (shares @ value).swapaxes(0, 1).reshape(states.shape)

    def _added(self, name: str, new: Floats, states: Floats) -> Floats:
        return self._norm(name, states + self._dense(f"{name}.dense", new))

    def _rows(self, name: str, rows: list[int]) -> Floats:
        return self.arrays[f"{name}.weight"][rows] * self.arrays[f"{name}.weight.scale"][rows, None]

    def _dense(self, name: str, states: Floats) -> Floats:
        sums: Floats = (self.arrays[f"{name}.weight"].astype(np.float32) @ states.T).T
        return sums * self.arrays[f"{name}.weight.scale"] + self.arrays[f"{name}.bias"]

    def _norm(self, name: str, states: Floats) -> Floats:
        even: Floats = (states - states.mean(-1, keepdims=True)) / states.std(-1, keepdims=True)
        return even * self.arrays[f"{name}.LayerNorm.weight"] + self.arrays[f"{name}.LayerNorm.bias"]


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


def _sigmoid(scores: Floats) -> Floats:
    shares: Floats = np.divide(1 + np.tanh(scores / 2), 2)
    return shares


def _gelu(scores: Floats) -> Floats:
    gate: Floats = np.multiply(scores, 1.5957691 + 0.0713548 * scores * scores)
    return scores * _sigmoid(gate)


def for_game(game: str) -> Model:
    """A plug-in brings a model of its own."""
    own = sources.folder_of(game) / FILE.name
    return load(own if own.is_file() else FILE)


load = cache(Model)
