"""The installed games. Ours are found like anyone's, through the entry point `slaphappy.games`."""

import logging
from collections.abc import Iterator
from importlib.metadata import entry_points

from slaphappy.engine.deck import Deck
from slaphappy.engine.errors import UnknownGame
from slaphappy.engine.game import AnyGame


def _installed() -> Iterator[AnyGame]:
    for point in sorted(entry_points(group="slaphappy.games"), key=lambda point: point.name):
        try:
            yield point.load()()
        except Exception as error:
            logging.getLogger("slaphappy").warning("The game %s cannot be loaded: %r", point.name, error)


GAMES: dict[str, AnyGame] = {game.slug: game for game in _installed()}


def game_named(slug: str) -> AnyGame:
    if slug not in GAMES:
        raise UnknownGame(slug, GAMES)
    return GAMES[slug]


def game_for_decks() -> AnyGame:
    """The game that a deck is for when nothing names one, as on the deck pages."""
    return next(game for game in GAMES.values() if game.decks)


def own_deck() -> Deck:
    return next(game.decks.own() for game in GAMES.values() if game.decks)
