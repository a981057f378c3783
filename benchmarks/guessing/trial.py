"""One guesser in seat 0, against bots of the middle level. Who starts is left to chance."""

from dataclasses import dataclass
from math import sqrt

from benchmarks.guessing.guessers import GUESSERS, honest
from slaphappy.games.slap_dem_cheeks.editions import NEWEST, WrongSlap
from slaphappy.games.slap_dem_cheeks.game import SlapDemCheeks
from slaphappy.games.slap_dem_cheeks.moves import Options
from slaphappy.simulation.plan import luck_of
from slaphappy.simulation.playout import play_out
from slaphappy.simulation.tally import Tally


@dataclass(frozen=True)
class Trial:
    guesser: str
    players: int
    wrong_slap: WrongSlap = NEWEST.wrong_slap
    seed: int = 0

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            game, hands = SlapDemCheeks(), [GUESSERS[self.guesser](), *[honest] * (self.players - 1)]
            end = play_out(game, hands, Options(self.wrong_slap), luck_of(self.seed, number))
            winner = end.winner
            assert winner is not None
            tally.count_game(winner, self.players, end.turns)
        return tally


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95 % interval for a share."""
    z = 1.96
    middle, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0, (middle - spread) / (games + z * z)), min(1, (middle + spread) / (games + z * z))
