"""A question as the model reads it: in its English words, or from any language as concepts."""

from collections.abc import Collection, Iterator, Sequence

from slaphappy.engine.referee import PAUSE, QUERY, UNKNOWN, Word
from slaphappy.rulebook.lexicon import Lexicon, fold


def as_concepts(lexicon: Lexicon, words: Sequence[Word], cards: Collection[str]) -> list[Word]:
    found: list[Word] = []
    for phrase in lexicon.phrases([word.text for word in words]):
        for concept in _meant(phrase.concepts, words[phrase.span.start : phrase.span.stop], cards):
            if concept.text not in (UNKNOWN, PAUSE, QUERY) or concept.marks or found[-1:] != [concept]:
                found.append(concept)
    return found


def as_english(
    lexicon: Lexicon, words: Sequence[Word], cards: Collection[str], known: Collection[str]
) -> list[Word]:
    """Cards, numbers and words that the model does not know give way to their concepts."""
    found: list[Word] = []
    for span, concepts in lexicon.phrases([word.text for word in words]):
        own = [Word(fold(word.text), word.marks) for word in words[span.start : span.stop]]
        plain = all(word.text in known or word.text.isdecimal() for word in own)
        exact = "".join(concepts).isdecimal() or not {*concepts}.isdisjoint(cards)
        found += own if plain and not exact else _meant(concepts, own, cards)
    return found


def _meant(concepts: Sequence[str], words: Sequence[Word], cards: Collection[str]) -> Iterator[Word]:
    """A sample's marks pass to the concept that tells most: a card, a number, or else the last."""
    marks = frozenset[str]().union(*(word.marks for word in words))
    telling = max(
        range(len(concepts)), key=lambda at: (concepts[at] in cards, concepts[at].isdecimal(), at), default=0
    )
    return (Word(concept, marks if at == telling else frozenset()) for at, concept in enumerate(concepts))
