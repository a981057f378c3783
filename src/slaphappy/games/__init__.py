"""The registry of games."""

from typing import Any

from slaphappy.engine.errors import BadInput
from slaphappy.engine.game import Game
from slaphappy.games.crap_or_slap.game import CrapOrSlap
from slaphappy.games.slap_dem_cheeks.game import SlapDemCheeks

GAMES: dict[str, Game[Any]] = {game.slug: game for game in (CrapOrSlap(), SlapDemCheeks())}


def game_named(slug: str) -> Game[Any]:
    if slug not in GAMES:
        raise BadInput(f"unknown game {slug[:40]!r}: the games are {' and '.join(GAMES)}")
    return GAMES[slug]
