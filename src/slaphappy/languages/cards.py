"""Cards in other languages. The log and records know a card by its first text."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Any

import msgspec

from slaphappy.engine.deck import PLAYER, Deck, filled
from slaphappy.languages import folders


class Phrasebook:
    def __init__(self, translations: Mapping[str, str]) -> None:
        self._translations = translations
        self._naming = [(_pattern(text), said) for text, said in translations.items() if PLAYER.search(text)]

    def __bool__(self) -> bool:
        return bool(self._translations)

    def get(self, text: str) -> str | None:
        """A text that names someone is found whoever it names."""
        if (said := self._translations.get(text)) is not None:
            return said
        found = (
            filled(said, named[1]) for pattern, said in self._naming if (named := pattern.fullmatch(text))
        )
        return next(found, None)


def _pattern(text: str) -> re.Pattern[str]:
    first, *others = map(re.escape, PLAYER.split(text))
    return re.compile(first + "(.+?)" + r"(?:\1)".join(others), re.DOTALL)


@cache
def built_in(language: str, game: str) -> Phrasebook:
    files = (file for folder in folders(language, game) for file in sorted(folder.glob("cards/*.json")))
    packs = (msgspec.json.decode(file.read_bytes(), type=dict[str, str]) for file in files)
    return Phrasebook({text: said for pack in packs for text, said in pack.items()})


def say(text: str, books: Iterable[Phrasebook]) -> str:
    """What no book has shows as it was written."""
    return next((said for book in books if (said := book.get(text)) is not None), text)


def translated(value: object, fields: Collection[str], books: Collection[Phrasebook]) -> Any:
    """As plain data, with every text under one of these fields translated."""

    def walk(part: Any, is_text: bool) -> Any:
        if isinstance(part, dict):
            return {walk(key, is_text): walk(inner, key in fields) for key, inner in part.items()}
        if isinstance(part, (list, tuple)):
            return [walk(inner, is_text) for inner in part]
        return say(part, books) if is_text and isinstance(part, str) else part

    return walk(msgspec.to_builtins(value), False)


def deck_in(deck: Deck, book: Phrasebook) -> Deck:
    name, situations, reactions, spicy = (
        tuple(say(text, [book]) for text in texts)
        for texts in ([deck.name], deck.situations, deck.reactions, deck.spicy)
    )
    return Deck(name[0], situations, reactions, frozenset(spicy))
