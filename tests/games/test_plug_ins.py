"""A game is one folder: shared code names none, and Snap, in a package of its own, has what ours have."""

import re
from importlib.metadata import EntryPoint
from pathlib import Path
from random import Random

import pytest

import slaphappy
from slaphappy import games
from slaphappy.engine.game import Seating, autopilot, new_setup
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.room import orders
from slaphappy.room.views import game_info
from slaphappy.simulation.plan import Plan
from tests.room.table import CRAP, SLAP, Table, refused

PACKAGE = Path(slaphappy.__file__).parent
SNAP = GAMES["snap"]
# The games' names, and words that only they use.
NAMED = re.compile(
    r"crap.?or.?slap|dem.?cheeks|\bsnap\b|wedgie|paddle|\bbouncer|yoga.?pants|cheek.?peek|peach|mock.hand"
    r"|(?-i:\b[CS][1-9]\d?\b)",
    re.IGNORECASE,
)


def is_shared(path):
    parts = path.relative_to(PACKAGE).parts
    # A language's folder holds its words for each game too, under the game's name.
    is_a_games = (parts[0] == "games" and len(parts) > 2) or not GAMES.keys().isdisjoint(parts)
    return (
        path.suffix in (".py", ".js", ".css", ".html", ".ftl", ".toml")
        and not is_a_games
        and "vendor" not in parts
    )


def test_shared_code_names_no_game():
    found = [
        f"{path.relative_to(PACKAGE)}:{number}: {line.strip()}"
        for path in filter(is_shared, PACKAGE.rglob("*"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if NAMED.search(line)
    ]
    assert not found, "\n".join(found)


def test_snap_imports_only_what_is_offered_to_plug_ins():
    source = "".join(path.read_text(encoding="utf-8") for path in SNAP.folder.rglob("*.py"))
    assert set(re.findall(r"from (slaphappy\b\S* import \w+)", source)) <= {
        "slaphappy import plugin",
        *(f"slaphappy.plugin import {name}" for name in slaphappy.plugin.__all__),
    }


def test_a_game_that_cannot_be_loaded_is_named_and_the_others_play(monkeypatch, caplog):
    points = [*games.entry_points(group="slaphappy.games"), EntryPoint("broken", "no_such_module:Game", "")]
    monkeypatch.setattr(games, "entry_points", lambda group: points)
    assert [game.slug for game in games._installed()] == [CRAP, SLAP, "snap"]
    assert "broken cannot be loaded" in caplog.text


def test_the_lobby_learns_each_option_from_its_type():
    crap, slap, snap = ({one.name: one for one in game_info(game).options} for game in GAMES.values())
    assert (crap["target"].choices[:3], crap["audience"].needs) == ([None, 2, 4], "vote")
    assert slap["wrong_slap"].choices[-2:] == ["sit_out", "none"]
    assert (snap["short"].default, snap["short"].choices) == (False, None)


def test_snap_plays_with_bots_through_a_restart_and_its_record_replays():
    table = Table("snap", 1)
    table.add_bot()
    table.start().play_until(lambda: table.position.turns > 5)
    before = table.position
    table.restart()
    assert table.position == before
    table.connect(table.host)
    table.finish().check_log()
    assert table.position.winner == 1


def test_in_snap_the_fastest_hand_wins_though_its_slap_comes_second():
    table = Table("snap", 2)
    table.connect(2, round_trip=200)
    table.start(piles=[["cat", "dog"], ["cat", "fox"]])
    table.flip()
    table.flip()
    table.advance(400)
    table.slap(1, 400)
    table.advance(100)
    table.slap(2, 300)
    table.until(lambda: not table.match.window)
    assert table.public.counts == [1, 3]


def test_snap_is_simulated():
    assert sum(Plan("snap", 3, 5, seed=1).play(range(5)).wins_by_seat) == 5


def test_a_game_with_no_bots_refuses_them_and_autopilot_still_plays_it(monkeypatch):
    monkeypatch.setattr(GAMES[CRAP], "bots", None)
    table = Table(CRAP)
    with refused("no_bots"):
        table.add_bot()
    table.start().drop(1, 2)
    table.finish().check_log()


def test_a_game_for_fewer_players_says_so(monkeypatch):
    monkeypatch.setattr(SNAP, "players", range(2, 4))
    with refused("too_many"):
        Table("snap", 4).start()


def test_a_bot_sees_its_own_cards(monkeypatch):
    game, rng = GAMES[CRAP], Random(0)
    position = game.start(new_setup(game, Seating(("Ann",) * 3, 1, game.shapes.options()), rng))
    monkeypatch.setattr(game.bots, "choose", lambda sight, rng: sight)
    assert [held.card for held in autopilot(game, position, 1, rng).private.hand] == list(position.hands[1])


@pytest.mark.parametrize("game", GAMES)
def test_a_program_is_shown_as_one_and_never_becomes_the_host(game):
    table = Table(game, 1)
    table.submit(0, orders.Join("Robo", "its token", program=True))
    table.plug("its token")
    assert [seat.program for seat in table.start().screen(1).table.players] == [False, True]
    with refused("cannot_host"):
        table.send(1, c.HandOver(2))
