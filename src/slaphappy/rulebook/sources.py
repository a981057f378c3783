"""Where a rulebook's data files are, and reading one into its type."""

import tomllib
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from slaphappy.engine.errors import BadInput
from slaphappy.games import GAMES, game_named

T = TypeVar("T")

SHARED = files("slaphappy.rulebook")


class Missing(BadInput):
    """A game need have no rulebook, and a rulebook need have no chat."""


def with_rulebooks() -> list[str]:
    return [slug for slug, game in GAMES.items() if game.has_rulebook]


def package_of(game: str) -> str:
    return str(import_module(type(game_named(game)).__module__).__package__)


def folder_of(game: str) -> Traversable:
    return game_named(game).folder / "rulebook"


def read(file: Traversable, shape: type[T]) -> T:
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), shape)
