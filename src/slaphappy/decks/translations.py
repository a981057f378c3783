"""The translations that a deck in our JSON may carry: by language, from a card's text to how it reads."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from slaphappy.decks.card_text import plain, quoted
from slaphappy.decks.limits import MOST_TEXTS, Allowance, BadDeck, Warn
from slaphappy.decks.notes import note
from slaphappy.engine.deck import LONGEST_TEXT, PLAYER, Translation, sameness

EXAMPLE = '{"es": {"Run.": "Corre."}}'
_TAG = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8}){0,3}", re.IGNORECASE | re.ASCII)


def taken_from(tree: Any) -> list[Translation]:
    """Removes them, so that they are not read as lists of cards."""
    keys = [key for key in tree if key.strip().casefold() == "translations"] if type(tree) is dict else []
    found = []
    for stated in filter(None, map(tree.pop, keys) if keys else ()):
        for tag, pairs in stated.items() if isinstance(stated, dict) else [("", None)]:
            if not (_TAG.fullmatch(tag.strip()) and isinstance(pairs, dict)):
                raise BadDeck(note("bad_translations", example=EXAMPLE))
            # A screen that asks for pt-BR is served as pt.
            language = re.split("[-_]", tag.strip().lower())[0]
            found += [
                Translation(language, text, said if type(said) is str else "") for text, said in pairs.items()
            ]
    Allowance(2 * MOST_TEXTS, "texts").spend(len(found))
    return found


def fitting(stated: list[Translation], texts: Mapping[str, str], warn: Warn) -> Iterator[Translation]:
    """Those that can stand for one of `texts`, which go by their sameness."""
    for language, written, raw in stated:
        text, said = texts.get(sameness(plain(written))), plain(raw)
        if text and 0 < len(said) <= LONGEST_TEXT and bool(PLAYER.search(said)) == bool(PLAYER.search(text)):
            yield Translation(language, text, said)
        else:
            why = note("translation_unfit" if text else "translation_unused", text=quoted(written))
            warn(note("translations", name=quoted(language)), why)
