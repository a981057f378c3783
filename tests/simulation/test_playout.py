from contextlib import suppress
from random import Random

import pytest

from slaphappy.games import GAMES
from slaphappy.games.slap_dem_cheeks.cards import pattern
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.simulation import playout
from slaphappy.simulation.playout import bot_hand, play_out
from tests.room.table import CRAP, SLAP, Table


def live_table(slug, bots, level="normal", host_plays=False):
    table = Table(slug, 1)
    table.send(table.host, c.Watch(not host_plays))
    for _ in range(bots):
        table.add_bot(level)
    return table


def start(table, seed):
    table.rng = Random(seed)
    table.send(table.host, c.Start(0))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("slug", "players", "level"),
    [
        (SLAP, 2, "easy"),
        (SLAP, 3, "hard"),
        (SLAP, 5, "normal"),
        (CRAP, 2, "normal"),
        (CRAP, 4, "normal"),
        (CRAP, 10, "normal"),
    ],
)
def test_a_simulated_game_is_the_very_game_that_a_live_room_of_bots_plays(slug, players, level, seed):
    game, table = GAMES[slug], live_table(slug, players, level)
    start(table, seed)
    table.until(lambda: table.match.over)
    end = play_out(game, [bot_hand(game, level)] * players, game.shapes.options(), Random(seed))
    assert game.report(end) == game.report(table.position)
    assert game.recap(end) == game.recap(table.position)


@pytest.mark.parametrize("seed", range(6))
def test_a_blind_tapper_is_judged_just_as_in_a_live_room(seed):
    """Tapping after every chance meets the floor, the free slap after a miss, and the Bouncer."""

    def tapper(view, rng):
        return 40 if view.flips % 7 == 0 or (len(view.top) > 1 and pattern(view.top[:-1])) else None

    game, table = GAMES[SLAP], live_table(SLAP, 1, "easy", host_plays=True)
    start(table, seed)
    while not table.match.over:
        table.play_until(lambda seen=table.match.windows: table.match.windows > seen or table.match.over)
        if table.match.window and table.hand(table.host).may_slap and tapper(table.public, None):
            table.advance(table.match.window.at + 40 - table.now)
            with suppress(Refused):
                table.slap(table.host, 40)
        if table.match.window:
            table.quiet(table.host, playout.BEAT)
    end = play_out(game, [tapper, bot_hand(game, "easy")], game.shapes.options(), Random(seed))
    assert game.report(end) == game.report(table.position)


def test_the_last_pile_is_called_in_a_game_that_goes_on_too_long(monkeypatch):
    monkeypatch.setattr(playout, "LAST_CALL_AFTER", 50)
    game = GAMES[SLAP]
    end = play_out(game, [bot_hand(game, "normal")] * 8, game.shapes.options(), Random(1))
    assert end.last_pile
    assert 50 < end.flips < 120
    assert len(end.piles[end.winner]) == max(map(len, end.piles)) < 48
