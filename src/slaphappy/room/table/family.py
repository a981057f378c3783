"""What the family switch does to the settings. Screens choose the tame words themselves."""

from typing import Any

from msgspec.structs import replace

from slaphappy.engine.game import AnyGame
from slaphappy.games import GAMES
from slaphappy.room.table import packs
from slaphappy.room.table.settings import Settings

PACK = "family"


def switched(settings: Settings, on: bool) -> Settings:
    """Nothing says that a deck from elsewhere is mild, so the chosen ones make way for the family pack."""
    if on == settings.family:
        return settings
    pack = next((packs.mix_of(game, [PACK]) for game in GAMES.values() if PACK in game.packs), None)
    if on:
        return replace(settings, family=True, mix=pack, set_aside=settings.mix)
    untouched = settings.mix == pack
    return replace(
        settings, family=False, mix=settings.set_aside if untouched else settings.mix, set_aside=None
    )


def own_choices(settings: Settings, game: AnyGame, options: dict[str, Any]) -> dict[str, Any]:
    """A screen sends back the options that the switch has fixed, and those must not outlast it."""
    fixed = game.family_options if settings.family else {}
    earlier = settings.options.get(game.slug, {})
    return {name: value for name, value in options.items() if name not in fixed} | {
        name: value for name, value in earlier.items() if name in fixed
    }
