"""Whole games over real sockets, on both stores."""

import asyncio
import json

import pytest

from harness.server import NO_WAITS
from harness.tables import play_to_the_end, table_of
from slaphappy.client import Client
from slaphappy.client import commands as c
from slaphappy.engine import record
from slaphappy.games import GAMES
from slaphappy.protocol.messages import Done
from tests.client.refusals import refusal
from tests.server.running import running_server

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"


@pytest.fixture
def place(store_place):
    data, database = store_place
    return {"data": data, "database": database, "timing": NO_WAITS}


@pytest.mark.parametrize(("game", "people"), [(CRAP, 2), (CRAP, 4), (SLAP, 3)])
async def test_a_game_is_played_to_its_end_and_its_record_replays(http, place, game, people):
    with running_server(**place) as server:
        table = await table_of(http, server.url, game, people)
        await table[0].start()
        if game == SLAP:
            await table[0].send(c.LastCall(game=1))
        with refusal("no_record"):
            await table[1].record()
        await asyncio.gather(*map(play_to_the_end, table))
        replayed = record.replay(await table[1].record(), GAMES)
        assert replayed.position.winner == table[0].play.result.winner


async def test_a_restarted_server_carries_on_with_its_games(http, place):
    with running_server(**place) as server:
        table = await table_of(http, server.url, CRAP, 3)
        await table[0].send(c.Configure(first=1))
        await table[0].start()
        await table[0].act(table[0].actions[0])
        before = table[0].play.view, table[0].hands
        table[0].reconnects = False
    await table[0].until(lambda: table[0].closed)
    assert table[0].bye == "stopping"

    with running_server(**place) as server:
        table = [await Client(http, server.url, old.code, old.token).connect() for old in table]
        assert (table[0].play.view, table[0].hands) == before
        await asyncio.gather(*map(play_to_the_end, table))
        assert table[0].play.result.winner is not None


async def test_a_command_sent_twice_counts_once_even_across_a_restart(http, place):
    with running_server(**place) as server:
        host = await Client.host(http, server.url, SLAP, "Ann")
        await host.send(c.AddBot(id=7))
        await host.send(c.AddBot(id=7))
    with running_server(**place) as server:
        host = await Client(http, server.url, host.code, host.token).connect()
        await host.send(c.AddBot(id=7))
        assert len(host.table.seats) == 2


async def test_each_game_of_an_evening_has_its_own_record(http, server):
    host, guest = await table_of(http, server.url, SLAP, 2)
    for number, game in enumerate([SLAP, CRAP, SLAP], 1):
        await host.send(c.Configure(game=game))
        await host.start()
        if number < 3:
            await host.send(c.End(game=number))
    assert [json.loads(await guest.record(number))["game"] for number in (1, 2)] == [SLAP, CRAP]
    for number in (0, 3, 4):
        with refusal("no_record"):
            await guest.record(number)


async def test_a_second_tab_takes_the_seat_and_makes_no_second_player(http, server):
    first = await Client.host(http, server.url, CRAP, "Ann")
    second = await Client(http, server.url, first.code, first.token).connect()
    await first.until(lambda: first.closed)
    assert first.bye == "replaced"
    (member,) = second.table.members
    assert member.autopilot_at is None


async def test_a_removed_player_is_told_and_their_token_stops_working(http, server):
    host, guest = await table_of(http, server.url, CRAP, 2)
    await host.send(c.Remove(member=guest.me.id))
    await guest.until(lambda: guest.closed)
    assert guest.bye == "unknown_token"
    with refusal("unknown_token"):
        await guest.connect()


async def test_a_seat_moves_to_the_device_that_the_host_approves(http, server):
    host, old = await table_of(http, server.url, CRAP, 2)
    await host.start()
    await old.until(lambda: old.hands)
    new = await Client.join(http, server.url, host.code, "Player 2")
    assert new.hands[0].seat is None
    await new.send(c.RequestSeat(member=2))
    await host.send(c.AnswerRequest(member=new.me.id, allow=True))
    await new.until(lambda: new.me.id == 2)
    await old.until(lambda: old.closed)
    assert new.hands == old.hands
    assert old.bye == "unknown_token"


async def test_a_big_screen_is_sent_no_hand_and_can_do_nothing(http, server):
    host, _ = await table_of(http, server.url, CRAP, 2)
    tv = await Client.join(http, server.url, host.code, "", kind="screen")
    await host.start()
    await tv.until(lambda: tv.play)
    assert tv.hands == []
    with refusal("screen_only"):
        await tv.send(c.DealMeIn())


async def test_a_like_sends_nothing_to_anyone_else(http, server):
    table = await table_of(http, server.url, CRAP, 3)
    judge, fan, other = table
    await judge.send(c.Configure(first=1, options={"likes": True}))
    await judge.start()
    for client in (judge, fan, other, judge, judge):
        await client.until(lambda client=client: client.actions)
        await client.act(client.actions[0])
    await other.until(lambda: other.play.view["step"] == "pick")
    await fan.until(lambda: fan.play.view["step"] == "pick")
    heard = []
    other.listeners.append(heard.append)
    await fan.act(fan.actions[0])
    await other.send(c.Back(id=5))
    assert heard == [Done(5)]
