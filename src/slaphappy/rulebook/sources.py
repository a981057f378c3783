"""Where a rulebook's data files are, and reading one into its type."""

import tomllib
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from slaphappy.games import game_named

T = TypeVar("T")

SHARED = files("slaphappy.rulebook")


def package_of(game: str) -> str:
    return f"slaphappy.games.{game_named(game).slug.replace('-', '_')}.rulebook"


def folder_of(game: str) -> Traversable:
    return files(package_of(game))


def read(file: Traversable, shape: type[T]) -> T:
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), shape)
