"""Reading a language's catalogues takes long enough to hold up a slap, so a thread does it, once."""

import asyncio

from slaphappy import languages
from slaphappy.decks.notes import note
from slaphappy.languages import cards

_loaded: set[str] = set()


def load(language: str) -> None:
    # Each says something, as the plural and number rules are read only then.
    languages.page_words(language).say("page_print_size", count=2)
    note("empty").said(language)
    languages.sources(language)
    cards.shipped(language), cards.in_english(), cards.bot_name("", language)
    _loaded.add(language)


async def warm(language: str) -> None:
    if language not in _loaded:
        await asyncio.to_thread(load, language)
