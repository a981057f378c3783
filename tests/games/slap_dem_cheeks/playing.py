"""Slap Dem Cheeks at the level of its rules. A pile is written as words, top card first."""

from contextlib import contextmanager

import pytest

from slaphappy.engine.errors import IllegalMove
from slaphappy.games import GAMES
from slaphappy.games.slap_dem_cheeks.moves import Close, Flip, Recorded, Setup, Slap

GAME = GAMES["slap-dem-cheeks"]


class Cheeks:
    def __init__(self, *piles, first=0, rules=1, **options):
        piles = tuple(tuple(pile.split()) for pile in piles)
        setup = Setup(
            players=("",) * len(piles), first=first, rules=rules, options=Recorded(**options), piles=piles
        )
        self.position = GAME.start(setup)

    def __getattr__(self, key):
        """`turn`, `winner`, `flips` and `piles_won`, as `replay` prints them."""
        return GAME.report(self.position)[key]

    @property
    def piles(self):
        return [" ".join(pile) for pile in self.position.piles]

    @property
    def centre(self):
        """Bottom card first."""
        return " ".join(GAME.report(self.position)["center"])

    def play(self, move):
        self.position = GAME.play(self.position, move)
        return self

    def flip(self, count=1):
        """Flip this many cards, each covering an unslapped one. The last one's window stays open."""
        for _ in range(count):
            if GAME.race.is_open(self.position):
                self.close()
            self.play(Flip(self.turn))
        return self

    def close(self):
        return self.play(Close())

    def slap(self, seat):
        return self.play(Slap(seat))

    @contextmanager
    def illegal(self, rule):
        before = self.position
        with pytest.raises(IllegalMove, match=rf"\(rule {rule}\)$"):
            yield
        assert self.position == before
