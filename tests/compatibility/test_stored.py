"""What earlier versions stored still opens whole. If one of these fails, mend the code, never the data."""

import json
import shutil
from pathlib import Path

import pytest

from harness.server import NO_WAITS
from harness.tables import new_session
from slaphappy.client import Client
from slaphappy.client import commands as c
from slaphappy.engine.record import replay
from slaphappy.games import GAMES
from slaphappy.room.log import events
from slaphappy.room.past.views import history
from slaphappy.server.rooms import loading
from slaphappy.store.schema import MIGRATIONS
from tests.client.refusals import refusal
from tests.hosting.party import play_out
from tests.server.running import running_server

STORED = Path(__file__).parent / "stored"


def holds(found, expected):
    """Keys may have been added since."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def test_the_current_formats_have_their_fixtures():
    assert (STORED / f"schema-{len(MIGRATIONS)}-log-{events.FORMAT}").is_dir(), "run make_fixtures"


@pytest.mark.parametrize("path", sorted(STORED.glob("*/*/record-*.json")), ids=lambda path: path.stem)
def test_a_record_replays_to_the_same_position(path):
    game, _, position = replay(path.read_bytes(), GAMES)
    assert holds(game.report(position), json.loads(path.read_bytes())["expect"])


@pytest.fixture(params=sorted(STORED.iterdir()), ids=lambda path: path.name)
def folder(request, store_place):
    """A stored version's folder, once its database has been copied to `store_place`."""
    data, database = store_place
    if database:
        restore = ("-qX", "-v", "ON_ERROR_STOP=1", "-f", request.param / "postgres/dump.sql", database)
        request.getfixturevalue("postgres").run("psql", *restore)
        return request.param / "postgres"
    data.mkdir()
    shutil.copyfile(request.param / "sqlite/slaphappy.db", data / "slaphappy.db")
    return request.param / "sqlite"


@pytest.mark.parametrize("snapshots", ["kept", "deleted"])
async def test_a_database_opens_whole_and_its_games_play_on(store_place, folder, snapshots):
    expected = json.loads((folder / "expected.json").read_bytes())
    if snapshots == "deleted":
        await store_place.sql("DELETE FROM snapshots")
    data, database = store_place
    with running_server(data, database=database, timing=NO_WAITS, keep_days=100_000) as server:
        async with new_session() as http:
            await check_deck(http, server, expected["deck"])
            for room in expected["rooms"]:
                await check_room(http, server, room, folder)


async def check_deck(http, server, deck):
    signed = {"Authorization": f"Bearer {deck['token']}"}
    async with http.get(f"{server.url}/api/decks/{deck['id']}", headers=signed) as response:
        assert (await response.json())["owned"]
    async with http.get(f"{server.url}/decks/{deck['id']}/export.json") as response:
        cards = (await response.json())["cards"]
    for half in ("situation", "reaction"):
        assert [card[half] for card in cards] == deck[f"{half}s"]


async def check_room(http, server, expected, folder):
    code = expected["code"]
    room = server.call(loading.load(server.context.store, code))
    assert [[one.name, one.kind, one.wins] for one in room.table.members.values()] == expected["members"]
    assert holds(GAMES[room.match.game].report(room.match.position), expected["position"])

    table = [await Client(http, server.url, code, token).connect() for token in expected["tokens"]]
    past = history(room, room.table.host, 365)
    assert len(past.games) == past.games_over == expected["games_over"]
    for number in range(1, expected["games_over"] + 1):
        then = json.loads((folder / f"record-{code}-{number}.json").read_bytes())
        del then["expect"]
        assert holds(json.loads(await table[0].record(number)), then)
    if expected["password"]:
        with refusal("wrong_password"):
            await Client.join(http, server.url, code, "Stranger")
        await Client.join(http, server.url, code, "Friend", password=expected["password"])
    if GAMES[room.match.game].race:
        await table[0].send(c.LastCall(game=room.match.number))
    await play_out(table)
    # A new game needs the room's stored mix.
    await table[0].start()
