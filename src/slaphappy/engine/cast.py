"""The characters that a bot can be. They are the same in every game, which gives each its ways."""

from typing import Literal

Character = Literal["dozy", "burp", "diva", "kaboom", "duchess", "sly"]


def name_of(character: Character) -> str:
    return character.capitalize()
