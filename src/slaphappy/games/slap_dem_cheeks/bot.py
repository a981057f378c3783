"""Bots that react like people, from the public view alone."""

from random import Random
from typing import NamedTuple

from slaphappy.engine.capabilities import Bots, Level, Sight
from slaphappy.engine.cast import Character
from slaphappy.engine.moves import Action
from slaphappy.games.slap_dem_cheeks.cards import pattern
from slaphappy.games.slap_dem_cheeks.moves import Aim
from slaphappy.games.slap_dem_cheeks.views import Private, Public


class Reflexes(NamedTuple):
    """A reaction time is ex-Gaussian: normal (`mu`, `sigma`) plus an exponential tail (`tau`), in ms."""

    mu: float
    sigma: float
    tau: float
    # The chances of missing a pattern, slapping a plain card, and forgetting the Bouncer.
    misses: float
    blunders: float
    forgets_bouncer: float


LEVELS: dict[Level, Reflexes] = {
    "easy": Reflexes(560, 70, 160, misses=0.25, blunders=0.02, forgets_bouncer=0.4),
    "normal": Reflexes(330, 40, 90, misses=0.1, blunders=0.01, forgets_bouncer=0.2),
    "hard": Reflexes(270, 30, 50, misses=0.03, blunders=0.004, forgets_bouncer=0.05),
}
# The ladder, from its lowest rung: sleepy, distracted, erratic, jumpy, steady and sharp.
CHARACTERS: dict[Character, Reflexes] = {
    "dozy": Reflexes(640, 80, 220, misses=0.35, blunders=0.004, forgets_bouncer=0.4),
    "burp": Reflexes(520, 60, 130, misses=0.2, blunders=0.025, forgets_bouncer=0.6),
    "diva": Reflexes(330, 50, 280, misses=0.22, blunders=0.012, forgets_bouncer=0.3),
    "kaboom": Reflexes(280, 50, 60, misses=0.04, blunders=0.04, forgets_bouncer=0.7),
    "duchess": Reflexes(360, 15, 20, misses=0.02, blunders=0.001, forgets_bouncer=0.02),
    "sly": Reflexes(265, 25, 45, misses=0.03, blunders=0.004, forgets_bouncer=0.05),
}
# What a level does to a character's times.
SLOWNESS: dict[Level, float] = {"easy": 1.5, "normal": 1, "hard": 0.8}
QUICKEST_MS = 150
FORGETS_PHRASE = 0.1


def reaction_time(reflexes: Reflexes, rng: Random) -> int:
    return max(QUICKEST_MS, round(rng.gauss(reflexes.mu, reflexes.sigma) + rng.expovariate(1 / reflexes.tau)))


def _react(reflexes: Reflexes, view: Public, rng: Random) -> int | None:
    if not pattern(view.top):
        urge = reflexes.blunders
    else:
        urge = reflexes.forgets_bouncer if view.bouncer else 1 - reflexes.misses
    return reaction_time(reflexes, rng) if rng.random() < urge else None


class SlapBots(Bots[Public, Private | None]):
    characters = tuple(CHARACTERS)

    def reaction(self, view: Public, level: Level, rng: Random) -> int | None:
        return _react(LEVELS[level], view, rng)

    def reaction_of(self, character: Character | None, view: Public, level: Level, rng: Random) -> int | None:
        if character is None:
            return self.reaction(view, level, rng)
        ms = _react(CHARACTERS[character], view, rng)
        return ms and max(QUICKEST_MS, round(ms * SLOWNESS[level]))

    def choose(self, sight: Sight[Public, Private | None], rng: Random) -> Action:
        """Aim at whoever holds the most cards."""
        aim = max(sight.actions, key=lambda action: (sight.public.counts[action.choice or 0], rng.random()))
        return Aim(aim.move, aim.choice, said=rng.random() >= FORGETS_PHRASE)
