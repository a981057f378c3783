"""The model in PyTorch, where it can learn, and storing it for `model.py`."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from slaphappy.engine.referee import FOLLOWS, UNKNOWN
from slaphappy.rulebook.model import IN_CONCEPTS, IN_ENGLISH, MOST_WORDS, About, Model, rows_for
from slaphappy.rulebook.topics import topics_for
from slaphappy.rulebook.training.lessons import Lesson

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
SPELLED = {IN_ENGLISH: "[CLS]", IN_CONCEPTS: "[CLS]", FOLLOWS: "[SEP]", UNKNOWN: "[UNK]"}
WORDS, PLACES = "embeddings.word_embeddings.weight", "embeddings.position_embeddings.weight"
# A stored weight is a whole number of at most this size. Fewer steps make a smaller wheel.
STEPS = 63
NEVER = -1e4
# A position needs every one of its marks right.
MARKS_WEIGH = 2


def pretrained_words() -> list[str]:
    """The commonest first."""
    rows = AutoTokenizer.from_pretrained(PRETRAINED).get_vocab()
    return [word for word in sorted(rows, key=rows.get) if re.fullmatch("[a-z]+", word)]


class Network:
    def __init__(self, about: About, meanings: Mapping[str, str]) -> None:
        """Each word has one row, which starts as the mean of its pieces, or of those of its meaning."""
        self.about, self._rows = about, {word: row for row, word in enumerate(about.words)}
        self.encoder = AutoModel.from_pretrained(
            PRETRAINED,
            add_pooling_layer=False,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.1,
        ).train()
        spelled = [SPELLED.get(word) or meanings.get(word, word) for word in about.words]
        pieces = AutoTokenizer.from_pretrained(PRETRAINED)(spelled, add_special_tokens=False)["input_ids"]
        old = self.encoder.get_input_embeddings().weight.detach()
        new = torch.stack([old[each or [0]].mean(0) for each in pieces])
        self.encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(new, freeze=False))
        # A label's weights are its own, its topic's and its sense's, so rare ones learn from common.
        parts = [(label, label[:2], label.sense) for label in about.labels]
        names = {name: at for at, name in enumerate(dict.fromkeys(name for each in parts for name in each))}
        self._parts = torch.tensor([[names[name] for name in each] for each in parts])
        self._labels = {label: at for at, label in enumerate(about.labels)}
        self._games = {
            label.game: torch.tensor([each.game != label.game for each in about.labels])
            for label in about.labels
        }
        width = new.shape[1]
        self.heads = torch.nn.ParameterDict(
            {
                "labels": torch.zeros(len(names), width),
                "labels_bias": torch.zeros(len(about.labels)),
                "marks": torch.zeros(len(about.marks), width),
                "marks_bias": torch.full((len(about.marks),), -6.0),
            }
        )

    def resume(self, model: Model) -> None:
        """Takes over whatever an earlier model has learned."""
        arrays, own = model.arrays, self._weights()
        old = {
            name: torch.tensor(
                arrays[name] * arrays[f"{name}.scale"][:, None] if own[name].dim() == 2 else arrays[name]
            )
            for name in own
        }
        rows: dict[str, tuple[Sequence[Any], Sequence[Any]]] = {
            "embeddings.word_": (model.about.words, self.about.words),
            "labels.": (model.about.labels, self.about.labels),
            "marks.": (model.about.marks, self.about.marks),
        }
        with torch.no_grad():
            for name, weights in own.items():
                before, now = next(
                    (each for start, each in rows.items() if name.startswith(start)),
                    (range(len(weights)),) * 2,
                )
                had = {each: row for row, each in enumerate(before)}
                kept = [row for row, each in enumerate(now) if each in had]
                weights[kept] = old[name][[had[now[row]] for row in kept]]
            self.heads["labels"][self._parts[:, 0]] = own["labels.weight"]

    def loss(self, lessons: Sequence[Lesson]) -> Any:
        longest = 1 + max(len(lesson.words) for lesson in lessons)
        rows, seen = (torch.zeros(len(lessons), longest, dtype=torch.long) for _ in range(2))
        marked, judged = (
            np.zeros((len(lessons), longest, len(self.about.marks)), np.float32) for _ in range(2)
        )
        for at, (label, view, words, _, unrelated) in enumerate(lessons):
            end, own = 1 + len(words), topics_for(label.game).marks_of(label.topic)
            rows[at, :end] = torch.tensor(rows_for([view, *(word.text for word in words)], self._rows))
            seen[at, :end] = 1
            judged[at, 1 + unrelated : end] = [mark in own for mark in self.about.marks]
            for place, word in enumerate(words, 1):
                marked[at, place, [self.about.marks.index(mark) for mark in word.marks]] = 1
        states = self.encoder(input_ids=rows, attention_mask=seen).last_hidden_state
        whole = (states * seen[..., None]).sum(1) / seen.sum(1, keepdim=True)
        scores = whole @ self.heads["labels"][self._parts].sum(1).T + self.heads["labels_bias"]
        scores = scores.masked_fill(torch.stack([self._games[each.label.game] for each in lessons]), NEVER)
        wanted = torch.tensor([self._labels[each.label] for each in lessons])
        marks = states @ self.heads["marks"].T + self.heads["marks_bias"]
        return torch.nn.functional.cross_entropy(scores, wanted, reduction="sum") + MARKS_WEIGH * (
            torch.nn.functional.binary_cross_entropy_with_logits(
                marks, torch.from_numpy(marked), torch.from_numpy(judged), reduction="sum"
            )
        )

    def store(self, file: Path) -> None:
        arrays: dict[str, Any] = {"about": np.frombuffer(msgspec.json.encode(self.about), np.uint8)}
        for name, weights in self._weights().items():
            if weights.dim() == 2:
                scale = weights.abs().amax(1).clamp(min=1e-9) / STEPS
                arrays[f"{name}.scale"], weights = (
                    scale.numpy(),
                    (weights / scale[:, None]).round().to(torch.int8),
                )
            arrays[name] = weights.numpy()
        np.savez_compressed(file, **arrays)

    def _weights(self) -> dict[str, Any]:
        weights = dict(self.encoder.state_dict())
        weights[PLACES] = weights[PLACES][: 1 + MOST_WORDS]
        heads = self.heads.state_dict()
        weights["labels.weight"], weights["labels.bias"] = (
            heads["labels"][self._parts].sum(1),
            heads["labels_bias"],
        )
        weights["marks.weight"], weights["marks.bias"] = heads["marks"], heads["marks_bias"]
        return weights
