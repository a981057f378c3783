"""What many games add up to. Tallies add in any order, so it never matters which core played which game."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, count
from typing import NamedTuple

MOST_BARS = 16


class Bar(NamedTuple):
    shortest: int
    longest: int
    games: int


@dataclass
class Tally:
    # Every seat is in it, with or without a win.
    wins: Counter[int] = field(default_factory=Counter)
    # How many games took each number of turns.
    lengths: Counter[int] = field(default_factory=Counter)

    def count_game(self, winner: int, seats: int, turns: int) -> None:
        self.wins.update({seat: int(seat == winner) for seat in range(seats)})
        self.lengths[turns] += 1

    def add(self, other: "Tally") -> None:
        self.wins.update(other.wins)
        self.lengths.update(other.lengths)

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def wins_by_seat(self) -> list[int]:
        return [self.wins[seat] for seat in range(len(self.wins))]

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.lengths.items()) / self.games

    def turns_at(self, fraction: float) -> int:
        """The length that this fraction of the games did not exceed."""
        lengths, enough = sorted(self.lengths), fraction * self.games
        so_far = accumulate(self.lengths[turns] for turns in lengths)
        return next(turns for turns, games in zip(lengths, so_far, strict=True) if games >= enough)

    def histogram(self) -> list[Bar]:
        """Bars of one round width. The last takes in the long tail, which would squash the rest."""
        shortest, usual, longest = min(self.lengths), self.turns_at(0.99), max(self.lengths)
        widths = (step * 10**power for power in count() for step in (1, 2, 5))
        width = next(width for width in widths if usual // width - shortest // width < MOST_BARS)
        first, last = shortest // width, usual // width
        games: Counter[int] = Counter()
        for turns, times in self.lengths.items():
            games[min(turns // width, last)] += times
        return [
            Bar(bar * width, longest if bar == last else (bar + 1) * width - 1, games[bar])
            for bar in range(first, last + 1)
        ]
