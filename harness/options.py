"""A game's options, as a whimsical host might set them."""

from random import Random

from slaphappy.engine.game import AnyGame
from slaphappy.room.views import game_info


def random_options(game: AnyGame, rng: Random) -> dict[str, object]:
    return {one.name: rng.choice(one.choices or (False, False, True)) for one in game_info(game).options}
