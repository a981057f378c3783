"""All that a game in another package imports. It is only ever added to."""

from slaphappy.engine.capabilities import (
    Bots,
    Chance,
    Decks,
    Joke,
    Jokes,
    Latecomers,
    Level,
    Race,
    Sight,
    Spectators,
)
from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Deck, Supply
from slaphappy.engine.errors import IllegalMove, IllegalSetup
from slaphappy.engine.game import Game, Seating, Setup, Shapes, Wait
from slaphappy.engine.moves import Action, Move, News

__all__ = [
    "Action", "Bots", "Chance", "Character", "Deck", "Decks", "Game", "IllegalMove", "IllegalSetup", "Joke",
    "Jokes", "Latecomers", "Level", "Move", "News", "Race", "Seating", "Setup", "Shapes", "Sight",
    "Spectators", "Supply", "Wait",
]  # fmt: skip
