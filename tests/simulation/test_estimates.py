"""The lobby's estimate of a game's length stays true to how games go."""

from random import Random

import pytest

from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.game import ANSWER_SECONDS, TURN_SECONDS
from slaphappy.games.crap_or_slap.moves import Options
from slaphappy.games.slap_dem_cheeks.game import FLIP_OVERHEAD_MS, USUAL_FLIPS
from slaphappy.protocol import commands as c
from slaphappy.simulation.plan import Plan
from slaphappy.simulation.playout import BEAT, bot_hand, play_out
from tests.room.table import CRAP, SLAP, Table


@pytest.mark.parametrize(("players", "target"), [(2, None), (5, None), (10, None), (3, 20)])
def test_crap_or_slap_takes_about_as_many_turns_as_estimated(players, target):
    game, options, rng = GAMES[CRAP], Options(target=target), Random(0)
    turns = sum(play_out(game, [bot_hand(game, "normal")] * players, options, rng).turns for _ in range(40))
    seconds = turns / 40 * (TURN_SECONDS + ANSWER_SECONDS * (max(players, 3) - 1))
    assert game.minutes(players, options, BEAT) == pytest.approx(seconds / 60, rel=0.1)


@pytest.mark.parametrize("players", [2, 3])
def test_slap_dem_cheeks_takes_about_the_usual_flips(players):
    median = Plan(SLAP, players, games=150, seed=0).play(range(150)).turns_at(0.5)
    assert USUAL_FLIPS[players] == pytest.approx(median, rel=0.15)


def test_a_flip_in_a_room_of_bots_takes_the_beat_and_the_overhead():
    table = Table(SLAP, 1)
    table.send(table.host, c.Watch(True))
    for _ in range(10):
        table.add_bot()
    began = table.start().now + table.timing.opening
    table.until(lambda: table.position.flips == 1000 or table.match.over)
    assert (table.now - began) / table.position.flips == pytest.approx(BEAT + FLIP_OVERHEAD_MS, rel=0.05)
