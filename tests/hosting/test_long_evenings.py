"""A crowd's evening, and what the table keeps of it."""

import asyncio
import json
from collections import Counter

import pytest

from harness.server import NO_WAITS
from harness.tables import play_to_the_end, table_of
from slaphappy.client import Client, fetch
from slaphappy.client import commands as c
from slaphappy.protocol.messages import Laughs, Said
from slaphappy.server.rooms.keeping import DAY_MS
from tests.client.refusals import refusal
from tests.hosting.party import CRAP, SLAP, begin, come_back, hearing, play_to_the_pick, seat
from tests.server.running import running_server
from tests.store.fixtures import eventually


def serving(place, **settings):
    return running_server(place.data, database=place.database, timing=NO_WAITS, **settings)


async def history(client):
    url = f"{client.url}/api/rooms/{client.code}/history"
    return json.loads(await fetch(client.http, "GET", url, token=client.token))


async def delete(client):
    await fetch(client.http, "DELETE", f"{client.url}/api/rooms/{client.code}", token=client.token)


@pytest.mark.slow
async def test_fourteen_people_play_three_games_through_restarts_and_everyone_is_seated(http, sqlite_place):
    table, games = [], Counter()
    for number in (1, 2, 3):
        with serving(sqlite_place) as server:
            table = await (
                come_back(http, server.url, table) if table else table_of(http, server.url, CRAP, 14)
            )
            await table[0].send(c.Configure(options={"target": 2}))
            await table[0].start()
            for client in table:
                await client.until(lambda one=client, n=number: one.play and one.play.number == n)
            games.update(player.name for player in table[0].table.players)
            assert sorted(member.place for member in table[0].table.members) == [0] * 10 + [1, 2, 3, 4]
            await asyncio.gather(*map(play_to_the_end, table))
            past = await history(table[-1])
            for client in table:
                await client.close()
    assert len(games) == 14
    assert set(games.values()) == {2, 3}
    assert {person["name"]: person["games"] for person in past["people"]} == games
    assert sum(person["wins"] for person in past["people"]) == len(past["games"]) == 3


@pytest.mark.parametrize(("settings", "days"), [({}, 365), ({"keep_days": 2}, 2), ({"keep_days": 400}, 400)])
async def test_a_table_that_has_finished_a_game_is_kept_for_a_year(http, store_place, settings, days):
    with serving(store_place, **settings) as server:
        old, young, unfinished = [
            (await begin(await table_of(http, server.url, SLAP, 2)))[0] for _ in range(3)
        ]
        for host in (old, young):
            await host.send(c.End(1))
        assert (await history(young))["kept_days"] == days
    for host, age in (
        (old, days + 0.01),
        (young, days - 0.01),
        (unfinished, settings.get("keep_days", 30) + 0.01),
    ):
        await store_place.sql(
            "UPDATE rooms SET touched = touched - $1 WHERE room = $2", age * DAY_MS, host.code
        )

    async def only_the_young_is_stored():
        return await store_place.sql("SELECT DISTINCT room FROM entries") == [(young.code,)]

    with serving(store_place, **settings):
        await eventually(only_the_young_is_stored)


async def test_only_the_host_deletes_a_table_and_then_nothing_is_left(http, store_place):
    with serving(store_place) as server:
        ann, bo = await begin(await table_of(http, server.url, CRAP, 2))
        other = await Client.host(http, server.url, CRAP, "Cy")
        assert [(await history(client))["may_delete"] for client in (ann, bo)] == [True, False]
        with refusal("not_first_host"):
            await delete(bo)
        await delete(ann)
        await bo.until(lambda: bo.closed)
        assert bo.bye == "no_room"
        with refusal("no_room"):
            await history(ann)
    assert await store_place.sql("SELECT DISTINCT room FROM entries") == [(other.code,)]


async def test_a_stranger_cannot_read_a_tables_history(http, server_alone):
    ann = await Client.host(http, server_alone.url, CRAP, "Ann")
    with refusal("unknown_token"):
        await history(Client(http, ann.url, ann.code, "a guess"))


@pytest.fixture
def server_alone(sqlite_place):
    with serving(sqlite_place) as server:
        yield server


async def test_laughs_talk_and_deletion_reach_the_other_server(http, two_servers):
    a, b = two_servers()
    table = await begin(await seat(http, CRAP, [a.url, a.url, b.url]))
    table[0], heard = await hearing(table[0])
    await play_to_the_pick(table)
    turn = table[2].play.laughing
    await table[2].send(c.Laugh(turn, 0))
    await table[2].send(c.Say(text="Ha"))
    await table[0].until(lambda: Laughs(turn, [1], []) in heard and Said(3, text="Ha") in heard)
    await asyncio.gather(*map(play_to_the_end, table))
    assert table[2].play.result.moments[0].laughs == 1
    await delete(table[0])
    await table[2].until(lambda: table[2].closed)
    assert table[2].bye == "no_room"
