"""A rule really changes: from now on a Wedgie buries five cards. All that was stored plays as it did."""

import json
import shutil
from unittest.mock import patch

import pytest

from slaphappy.engine import record
from slaphappy.engine.errors import BadRecord
from slaphappy.games import GAMES
from slaphappy.games.slap_dem_cheeks.editions import EDITIONS
from slaphappy.protocol.refusals import Refused
from slaphappy.room.log.evolve import NewerFormat
from slaphappy.server.rooms import loading
from slaphappy.store import open_store
from tests.compatibility.test_stored import STORED, holds
from tests.room.table import SLAP, Table

RELEASED = STORED / "schema-1-log-1" / "sqlite"
ROOMS = json.loads((RELEASED / "expected.json").read_bytes())["rooms"]
GAME = GAMES[SLAP]
PILES = [["wedgie", "peach", "melon"], ["banana", "cherry", "melon"] * 3]


def change_the_rule(monkeypatch):
    monkeypatch.setitem(EDITIONS, GAME.rules + 1, EDITIONS[GAME.rules]._replace(wedgie_buries=5))
    monkeypatch.setattr(GAME, "rules", GAME.rules + 1)


def buried_by_a_wedgie(table):
    table.flip()
    table.until(lambda: table.public.aiming)
    table.act(1, "wedgie", 1)
    return len(table.position.buried)


@pytest.fixture
async def released(tmp_path):
    shutil.copyfile(RELEASED / "slaphappy.db", tmp_path / "slaphappy.db")
    store = await open_store(tmp_path, None)
    yield store
    await store.close()


@pytest.mark.parametrize("expected", ROOMS, ids=lambda room: room["code"])
async def test_a_released_room_opens_whole(monkeypatch, released, expected):
    change_the_rule(monkeypatch)
    room = await loading.load(released, expected["code"])
    assert [[one.name, one.kind, one.wins] for one in room.table.members.values()] == expected["members"]
    assert holds(GAMES[room.match.game].report(room.match.position), expected["position"])


def test_a_game_under_way_finishes_by_its_own_rules_and_the_next_has_the_new_ones(monkeypatch):
    table, before = Table(SLAP, 2).start(piles=PILES), GAME.rules
    change_the_rule(monkeypatch)
    table.restart()
    for member in table.people:
        table.connect(member)
    assert buried_by_a_wedgie(table) == 2
    table.finish().check_log()

    assert buried_by_a_wedgie(table.start(piles=PILES)) == 5
    table.check_log()
    assert [json.loads(table.record(number))["rules"] for number in (1, 2)] == [before, before + 1]


def test_a_game_of_newer_rules_is_refused_as_such(monkeypatch):
    change_the_rule(monkeypatch)
    table = Table(SLAP, 2).start()
    kept = table.record(1)
    monkeypatch.undo()
    with pytest.raises(NewerFormat):
        table.from_log()
    with pytest.raises(BadRecord, match=f"version {GAME.rules + 1} of the rules"):
        record.replay(kept, GAMES)


async def test_a_room_whose_game_was_uninstalled_says_so_and_opens_once_it_is_back(released):
    rooms = [await loading.load(released, room["code"]) for room in ROOMS]
    room = next(room for room in rooms if room.match.game == SLAP)
    with patch.dict(GAMES), pytest.raises(Refused, match="no longer installed"):
        del GAMES[SLAP]
        await loading.load(released, room.code)
    assert await loading.load(released, room.code) == room
