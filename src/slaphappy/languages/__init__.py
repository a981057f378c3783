"""The languages: each is one folder under locales/, with a folder inside it for each game."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import Struct

from slaphappy.engine.words import LOCALES, Catalogue, catalogue
from slaphappy.games import GAMES

ENGLISH = "en"
# The server words these itself, so no browser is sent them.
_SERVERS = ("pages.ftl", "deck_files.ftl")
_COMMENT = re.compile(r"^#.*\n", re.MULTILINE)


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


@cache
def sources(language: str) -> dict[str, str]:
    """What a browser needs: each game's Fluent by its slug, and the shell's under an empty one."""
    return {
        owner: "\n".join(
            _COMMENT.sub("", file.read_text(encoding="utf-8"))
            for file in files(language, owner)
            if file.name not in _SERVERS
        )
        for owner in ("", *GAMES)
    }
