"""A deck of texts, as any game with written cards receives it."""

import re
from collections.abc import Iterable, Mapping
from heapq import nsmallest
from struct import pack
from typing import Literal, NamedTuple
from zlib import crc32

from msgspec import Struct

LONGEST_TEXT = 300
# More texts than any game needs of a half.
FINGERPRINTS_KEPT = 256
Half = Literal["situation", "reaction"]
# In a text, it stands for someone at the table.
PLAYER = re.compile(r"\{ ?player ?\}", re.IGNORECASE)


# By language, from a text to how it reads there.
Translations = dict[str, dict[str, str]]


class Translation(NamedTuple):
    language: str
    text: str
    said: str


class Deck(Struct, frozen=True):
    """Two lists, which need not be equally long: a game pairs them into cards as it deals."""

    name: str
    situations: tuple[str, ...]
    reactions: tuple[str, ...]
    # The texts that a game of mild cards leaves out.
    spicy: frozenset[str] = frozenset()
    translations: tuple[Translation, ...] = ()

    @property
    def size(self) -> int:
        """How many cards the deck makes."""
        return min(len(self.situations), len(self.reactions))

    @property
    def mild(self) -> "Deck":
        """The deck without its spicy texts."""
        if not self.spicy:
            return self
        situations, reactions = (
            tuple(text for text in half if text not in self.spicy)
            for half in (self.situations, self.reactions)
        )
        return Deck(self.name, situations, reactions, translations=self.translations)


class Supply(NamedTuple):
    """The texts to deal from."""

    deck: Deck
    # For each text that the table has met, by its `fingerprint`, in which game that last was.
    seen: Mapping[int, int]
    # What the guests wrote for tonight, which should come up soon.
    extras: Deck = Deck("", (), ())


class Wording(Struct, frozen=True):
    """A text that names someone, in its two parts. `text` is what identifies the card, whoever it names."""

    text: str
    name: str


def filled(text: str, name: str) -> str:
    return PLAYER.sub(lambda _: name, text)


def sameness(text: str) -> str:
    """Equal for texts that repeat each other, case and spacing aside."""
    return " ".join(text.split()).casefold()


def mix(name: str, decks: Iterable[Deck]) -> Deck:
    """Shuffle-ready union of decks, in order, with no text twice in a half."""
    situations: dict[str, str] = {}
    reactions: dict[str, str] = {}
    spicy: set[str] = set()
    translations: list[Translation] = []
    for deck in decks:
        for half, texts in ((situations, deck.situations), (reactions, deck.reactions)):
            for text in texts:
                half.setdefault(sameness(text), text)
        spicy |= deck.spicy
        for one in deck.translations:
            # The text may have been kept as another deck spells it.
            key = sameness(one.text)
            spellings = {situations.get(key), reactions.get(key), name if name == one.text else None}
            translations += [one._replace(text=text) for text in spellings if text]
    halves = tuple(situations.values()), tuple(reactions.values())
    return Deck(name, *halves, frozenset(spicy), listed(by_language(translations)))


def by_language(translations: Iterable[Translation]) -> Translations:
    """Of two for one text, the first counts."""
    found: Translations = {}
    for language, text, said in translations:
        found.setdefault(language, {}).setdefault(text, said)
    return found


def listed(translations: Translations) -> tuple[Translation, ...]:
    """In one order, so that equal decks are equal."""
    pairs = ((language, pair) for language, texts in translations.items() for pair in texts.items())
    return tuple(sorted(Translation(language, *pair) for language, pair in pairs))


def fingerprint(text: str) -> int:
    """A small stand-in for a text, for remembering which ones a table has met."""
    return crc32(sameness(text).encode())


def fingerprints(deck: Deck) -> tuple[bytes, bytes]:
    """Of each half's first texts, mild ones first, packed. They tell whether a text is new."""
    situations, reactions = (
        b"".join(
            pack("<I", fingerprint(text))
            for text in nsmallest(FINGERPRINTS_KEPT, half, deck.spicy.__contains__)
        )
        for half in (deck.situations, deck.reactions)
    )
    return situations, reactions
