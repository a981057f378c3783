"""The translations that a table's own decks carry. A room keeps those of the texts that it may yet show."""

from collections.abc import Iterator
from typing import Any

import msgspec

from slaphappy.engine.deck import PLAYER, Deck, Translations, by_language
from slaphappy.room.past.shapes import Past


def of_deal(deck: Deck | None, setup: object) -> Translations:
    if not deck or not deck.translations:
        return {}
    wanted = {deck.name, *_texts_in(msgspec.to_builtins(setup))}
    return by_language(one for one in deck.translations if one.text in wanted)


def _texts_in(part: Any) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list | tuple):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _texts_in(inner)


def kept(earlier: Translations, past: Past, dealt: Translations) -> Translations:
    """A new game's, and those of the jokes that the table remembers."""
    jokes = {text for joke in past.jokes for text in (joke.situation, joke.reaction)}

    def is_remembered(text: str) -> bool:
        return text in jokes or (
            "{" in text and any(all(part in joke for part in PLAYER.split(text)) for joke in jokes)
        )

    merged = {
        language: {text: said for text, said in earlier.get(language, {}).items() if is_remembered(text)}
        | dealt.get(language, {})
        for language in earlier | dealt
    }
    return {language: texts for language, texts in merged.items() if texts}
