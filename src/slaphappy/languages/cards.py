"""Cards and bots' names in other languages. The log and records know a card by its first text."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any

import msgspec

from slaphappy.engine.deck import PLAYER, Deck, filled
from slaphappy.engine.words import LOCALES, catalogue
from slaphappy.games import GAMES
from slaphappy.languages import files, folders

Names = Callable[[str], str]
# The fields of a view that hold players' names.
NAME_FIELDS = frozenset({"name", "by", "players", "winner"})


class Phrasebook:
    def __init__(self, translations: Mapping[str, str]) -> None:
        self._translations = translations

    def __bool__(self) -> bool:
        return bool(self._translations)

    @cached_property
    def _naming(self) -> list[tuple[list[str], str]]:
        split = ((_parts(text), said) for text, said in self._translations.items() if "{" in text)
        return [(parts, said) for parts, said in split if parts[1:]]

    def get(self, text: str, names: Names = str) -> str | None:
        """A text that names someone is found whoever it names."""
        if (said := self._translations.get(text)) is not None:
            return said
        for parts, said in self._naming:
            if text.startswith(parts[0]) and text.endswith(parts[-1]):
                length = (len(text) - sum(map(len, parts))) // (len(parts) - 1)
                if length > 0 and (name := text[len(parts[0]) :][:length]).join(parts) == text:
                    return filled(said, names(name))
        return None


@lru_cache(maxsize=8192)
def _parts(text: str) -> list[str]:
    return PLAYER.split(text)


@cache
def built_in(language: str, game: str) -> Phrasebook:
    """A game's translated packs, and the names of the others."""
    found = (file for folder in folders(language, game) for file in sorted(folder.glob("cards/*.json")))
    packs = (msgspec.json.decode(file.read_bytes(), type=dict[str, str]) for file in found)
    words = catalogue(language, *files(language, game))
    names = {deck.name: words.say(f"pack_named_{pack}") for pack, deck in GAMES[game].packs.items()}
    texts = {text: said for pack in (names, *packs) for text, said in pack.items()}
    return Phrasebook({text: said for text, said in texts.items() if said})


def shipped(language: str) -> list[Phrasebook]:
    return [built_in(language, game.slug) for game in GAMES.values() if game.decks]


@cache
def in_english() -> Phrasebook:
    """It has every built-in text."""
    decks = (deck for game in GAMES.values() for deck in game.packs.values())
    return Phrasebook({text: text for deck in decks for text in (*deck.situations, *deck.reactions)})


def bot_name(name: str, language: str) -> str:
    """Any other name stays. So does the number that tells two bots apart."""
    first, space, number = name.partition(" ")
    words = catalogue(language, LOCALES / language / "bots.ftl")
    said = words.say(f"character_{first.lower()}") or words.say(f"bot_named_{first.lower()}")
    return said + space + number if said and first[0].isupper() and (not space or number.isdigit()) else name


def say(text: str, books: Iterable[Phrasebook], names: Names = str) -> str:
    """What no book has shows as it was written."""
    return next((said for book in books if (said := book.get(text, names)) is not None), text)


def translated(
    value: object, fields: Collection[str], texts: Callable[[str], str], names: Names = str
) -> Any:
    """As plain data, with every text under one of these fields translated, and every name."""

    def walk(part: Any, field: str) -> Any:
        if isinstance(part, dict):
            return {walk(key, field): walk(inner, key) for key, inner in part.items()}
        if isinstance(part, (list, tuple)):
            return [walk(inner, field) for inner in part]
        if not isinstance(part, str):
            return part
        return texts(part) if field in fields else names(part) if field in NAME_FIELDS else part

    return walk(msgspec.to_builtins(value), "")


def deck_in(deck: Deck, books: Collection[Phrasebook]) -> Deck:
    name, situations, reactions, spicy = (
        tuple(say(text, books) for text in texts)
        for texts in ([deck.name], deck.situations, deck.reactions, deck.spicy)
    )
    return Deck(name[0], situations, reactions, frozenset(spicy))
