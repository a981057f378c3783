"""What the host chooses. The log stores these shapes, so add fields, with defaults, but change none."""

from typing import Any

import msgspec
from msgspec import Struct

from slaphappy.engine.game import AnyGame
from slaphappy.protocol.views import Pace


class Source(Struct, frozen=True, omit_defaults=True):
    """One of the decks in the mix, as the lobby lists it."""

    id: str
    name: str
    # Which save of it was mixed, if it is a saved deck.
    version: str = ""


class Mix(Struct, frozen=True):
    """The decks that the host chose, mixed into one and stored under `digest`. Packs alone need none."""

    sources: tuple[Source, ...]
    digest: str
    # How many situations and reactions it has: in all, and mild ones alone.
    halves: tuple[int, int]
    mild_halves: tuple[int, int]
    fingerprints: tuple[bytes, bytes] = (b"", b"")


class Settings(Struct, frozen=True, omit_defaults=True):
    game: str
    # Each game's options, by its slug.
    options: dict[str, dict[str, Any]] = {}
    pace: Pace = "normal"
    # The clock of a game of races, and the turn timer of any other. 0 is off.
    clock_minutes: int = 0
    timer_seconds: int = 0
    # The member who starts. 0 leaves it to chance.
    first: int = 0
    locked: bool = False
    # With no mix, a game plays its own deck.
    mix: Mix | None = None
    # Fill a mix that is too small from the game's own deck.
    top_up: bool = False
    laughs: bool = True
    talk: bool = True
    family: bool = False
    # The mix to go back to when the family switch goes off.
    set_aside: Mix | None = None
    # Until the host has chosen a clock, or none, a large table gets one.
    clock_chosen: bool = False

    def options_for(self, game: AnyGame) -> Any:
        fixed = game.family_options if self.family else {}
        return msgspec.convert({**self.options.get(game.slug, {}), **fixed}, game.shapes.options)
