"""Crap or Slap at the level of its rules. Seat 0 holds cards 0 to 4, seat 1 the next five, and so on."""

from contextlib import contextmanager
from random import Random

import pytest

from slaphappy.engine.errors import IllegalMove
from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.moves import Answer, Face, Lead, Options, Pick, Setup, TurnOver

GAME = GAMES["crap-or-slap"]


class Crap:
    def __init__(self, players=3, *, size=250, first=0, blank_cards=(), **options):
        hands = max(players, 3)
        self.setup = Setup(
            players=("",) * players,
            first=first,
            options=Options(**options),
            hands=tuple(tuple(range(seat * 5, seat * 5 + 5)) for seat in range(hands)),
            stock=tuple(range(hands * 5, size)),
            faces=tuple(Face(f"situation {card}", f"reaction {card}") for card in range(size)),
            blank_cards=blank_cards,
        )
        self.position, self.moves, self.rng = GAME.start(self.setup), [], Random(0)

    def __getattr__(self, key):
        """`hands`, `won`, `stock`, `discards`, `round`, `turn`, `winner` and `turns`, as replayed."""
        return GAME.report(self.position)[key]

    @property
    def view(self):
        return GAME.public_view(self.position)

    def play(self, *moves):
        for move in moves:
            self.position = GAME.play(self.position, move)
            self.moves.append(move)
        return self

    def lay(self):
        """Everyone plays their oldest card."""
        self.laid = [hand[0] for hand in self.hands]
        active = self.turn
        answers = (Answer(seat, card) for seat, card in enumerate(self.laid) if seat != active)
        return self.play(Lead(active, self.laid[active]), *answers)

    def leave_to_chance(self):
        return self.play(GAME.chance.move(self.position, self.rng))

    def read_out(self):
        self.leave_to_chance()
        return self.play(*(TurnOver(self.turn, place) for place in range(len(self.hands) - 1)))

    def score(self, *winners):
        """One turn for each of these seats to win."""
        for winner in winners:
            if self.view.step == "reshuffle":
                self.leave_to_chance()
            self.lay().play(Pick(self.turn, self.laid[winner]))
        return self

    def give(self, seat, points):
        """Play until the seat has this many points. When it judges, the seat with fewest gets one."""
        while len(self.won[seat]) < points:
            others = [other for other in range(len(self.won)) if other != seat]
            self.score(min(others, key=lambda other: len(self.won[other])) if self.turn == seat else seat)
        return self

    @contextmanager
    def illegal(self, rule):
        before = self.position
        with pytest.raises(IllegalMove, match=rf"\(rule {rule}\)$"):
            yield
        assert self.position == before
