"""What bots know about each built-in text. It is model-labelled, and ships as labels.tsv."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Sense(NamedTuple):
    # From 1 to 9: how funny it is, and how many other halves it goes with.
    quality: float
    # The kinds of humour in it, of which each character loves one.
    tastes: frozenset[str]
    # What a situation is about, or what a reaction suits.
    topics: frozenset[str]


@cache
def labels() -> dict[str, Sense]:
    """By the text as it is printed, with no name filled in."""
    lines = (files(__package__) / "labels.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return {
        text: Sense(int(quality), frozenset(tastes.split()), frozenset(topics.split()) - {"-"})
        for text, quality, tastes, topics in (line.split("\t") for line in lines)
    }
