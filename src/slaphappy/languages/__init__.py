"""The languages: each is one folder under locales/, with a folder inside it for each game."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import Struct

from slaphappy.engine.words import LOCALES, Catalogue, catalogue
from slaphappy.games import GAMES

ENGLISH = "en"


class Language(Struct, frozen=True):
    tag: str
    # As its speakers write it.
    name: str
    direction: str


@cache
def languages() -> dict[str, Language]:
    found = {}
    for file in sorted(LOCALES.glob("*/language.ftl")):
        tag = file.parent.name
        say = catalogue(tag, file).say
        found[tag] = Language(tag, say("language_name"), say("language_direction"))
    return found


def best(wishes: Iterable[str]) -> str:
    """The first of these tags that there is a language for. "pt-BR" asks for "pt" too."""
    known = {tag.lower(): tag for tag in languages()}
    tags = (wish.strip().lower().replace("_", "-") for wish in wishes)
    return next(
        (known[form] for tag in tags for form in (tag, tag.partition("-")[0]) if form in known), ENGLISH
    )


def folders(language: str, game: str = "") -> list[Path]:
    """Where a game's words may be, or with no game the shell's. A game may bring its own translations."""
    return (
        [GAMES[game].folder / "locales" / language, LOCALES / language / game]
        if game
        else [LOCALES / language]
    )


def files(language: str, game: str = "") -> list[Path]:
    """Its Fluent files. A game that has not been translated speaks English."""
    for tag in (language, ENGLISH):
        if found := [file for folder in folders(tag, game) for file in sorted(folder.glob("*.ftl"))]:
            return found
    return []


def page_words(language: str) -> Catalogue:
    return catalogue(language, LOCALES / language / "pages.ftl")
