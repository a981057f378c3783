"""Where a rulebook's data files are, in each language, and reading one into its type."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from slaphappy.engine import words
from slaphappy.engine.errors import BadInput
from slaphappy.games import GAMES, game_named

T = TypeVar("T")

ENGLISH = "en"
SHARED = Path(__file__).parent


class Missing(BadInput):
    """A game need have no rulebook, and a rulebook need have no chat."""


def with_rulebooks() -> list[str]:
    return [slug for slug, game in GAMES.items() if game.has_rulebook]


def with_chats() -> list[str]:
    return [game for game in with_rulebooks() if (folder_of(game) / "topics.toml").is_file()]


def folder_of(game: str) -> Path:
    return game_named(game).folder / "rulebook"


def languages() -> list[str]:
    return sorted(folder.parent.name for folder in words.LOCALES.glob("*/rulebook"))


def language_named(tag: str) -> str:
    """The language for a tag such as "pt-BR"."""
    known = languages()
    for name in (tag, tag.replace("_", "-").partition("-")[0].lower()):
        if name in known:
            return name
    raise BadInput(f"The rulebooks are not written in {tag[:20]!r}. Their languages are: {', '.join(known)}.")


def folders(game: str, language: str) -> list[Path]:
    """The game's folder for a language, and then all games'. English stands in for a missing one."""
    own = (
        game_named(game).folder / "locales" / language / "rulebook",
        words.LOCALES / language / game / "rulebook",
    )
    if found := [folder for folder in own if folder.is_dir()]:
        return [found[0], words.LOCALES / language / "rulebook"]
    return [folder_of(game), words.LOCALES / ENGLISH / "rulebook"]


def written_in(game: str, language: str) -> str:
    return folders(game, language)[-1].parent.name


def catalogue(game: str, language: str) -> words.Catalogue:
    """A message that the language lacks is said in English."""
    every = dict.fromkeys((*folders(game, language), *folders(game, ENGLISH)))
    return words.catalogue(written_in(game, language), *(folder / "answers.ftl" for folder in every))


def read(file: Path, shape: type[T]) -> T:
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), shape)
