"""One room, with its players on different servers."""

import asyncio
import time

import pytest
from msgspec.structs import replace

from harness.server import NO_WAITS, ServerProcess
from slaphappy.client import Client
from slaphappy.client import commands as c
from slaphappy.engine.moves import Action
from slaphappy.room.log import events as e
from slaphappy.room.log.evolve import UNOPENED, apply
from tests.client.refusals import refusal
from tests.compatibility import released_client as raw
from tests.hosting.party import CRAP, SLAP, begin, connected, play_out, seat, stored_log


@pytest.mark.parametrize("game", [CRAP, SLAP])
async def test_players_on_two_servers_play_one_game(http, two_servers, game):
    a, b = two_servers()
    table = await begin(await seat(http, game, [a.url, b.url, a.url, b.url]))
    if game == SLAP:
        await table[0].send(c.LastCall(game=1))
    await play_out(table)
    assert a.context.metrics.internal_errors == b.context.metrics.internal_errors == 0


async def test_commands_that_race_on_two_servers_all_count_once(http, two_servers, postgres_place):
    a, b = two_servers()
    table = await seat(http, CRAP, [a.url, b.url])
    ids = [(client, 1000 * side + n) for n in range(1, 21) for side, client in enumerate(table)]
    await asyncio.gather(*(client.send(c.Restyle(id=id_, name=f"Name {id_}")) for client, id_ in ids))
    stored = [entry.id for entry in await stored_log(postgres_place, table[0].code)]
    assert [stored.count(id_) for _, id_ in ids] == [1] * 40


async def test_a_command_sent_again_to_another_server_counts_once(http, two_servers):
    a, b = two_servers()
    host = await Client.host(http, a.url, SLAP, "Ann")
    await host.send(c.AddBot(id=7))
    await host.close()
    host = await Client(http, b.url, host.code, host.token).connect()
    await host.send(c.AddBot(id=7))
    assert len(host.table.seats) == 2


async def test_a_removal_on_one_server_shuts_the_door_on_the_other(http, two_servers):
    a, b = two_servers()
    host, guest = await seat(http, CRAP, [a.url, b.url])
    await host.send(c.Remove(member=guest.me.id))
    await guest.until(lambda: guest.closed)
    assert guest.bye == "unknown_token"
    await host.send(c.Configure(locked=True))
    with refusal("locked"):
        await Client.join(http, b.url, host.code, "Late")


async def test_a_big_screen_alone_on_its_server_follows_the_game(http, two_servers):
    a, b = two_servers()
    table = await seat(http, CRAP, [a.url, a.url])
    tv = await Client.join(http, b.url, table[0].code, "", kind="screen")
    await play_out(await begin(table))
    await tv.until(lambda: tv.is_over)
    assert tv.play == table[0].play


@pytest.fixture
def doomed_and_spare(postgres_place):
    # People run out of time almost at once, so timers and bots play the whole game.
    timing = replace(NO_WAITS, normal=20, patience=0.005, grace=200, host_grace=200)
    with ServerProcess(*postgres_place, timing) as doomed, ServerProcess(*postgres_place, timing) as spare:
        yield doomed, spare


def flips(client):
    return client.play.view["flips"]


@pytest.mark.parametrize("split", [False, True], ids=["all on the one that dies", "one on each"])
async def test_timers_and_bots_carry_on_exactly_once_after_a_kill(
    http, doomed_and_spare, postgres_place, split
):
    doomed, spare = doomed_and_spare
    table = host, _ = await seat(http, SLAP, [doomed.url, spare.url if split else doomed.url])
    for _ in range(4):
        await host.send(c.AddBot(level="easy"))
    await begin(table)
    await host.until(lambda: flips(host) >= 10)
    doomed.kill()
    await host.until(lambda: not host.connected)
    seen = flips(host)

    for client in table:
        if client.url == doomed.url:
            await client.until(lambda client=client: not client.connected)
            client.url = spare.url
            await client.until(lambda client=client: client.connected)
    assert flips(host) >= seen
    await host.until(lambda: flips(host) >= seen + 10)
    await host.send(c.LastCall(game=1))
    await host.until(lambda: host.is_over)
    await play_out(table)

    room, timeouts = UNOPENED, []
    log = await stored_log(postgres_place, host.code)
    for entry in log:
        timeouts += [(room.match.stage, event.seat) for event in entry.events if isinstance(event, e.Skipped)]
        room = apply(room, entry)
    assert 0 < len(timeouts) == len(set(timeouts))
    played = [bytes(event.move) for entry in log for event in entry.events if isinstance(event, e.Played)]
    assert sum(b'"flip"' in move for move in played) == flips(host)


async def test_those_who_never_come_back_from_a_dead_server_stall_nobody(http, doomed_and_spare):
    doomed, spare = doomed_and_spare
    _, guest = await begin(await seat(http, CRAP, [doomed.url, spare.url]))
    doomed.kill()
    await guest.until(lambda: connected(guest) == [2] and guest.table.host == 2)
    await play_out([guest])


async def open_double(http, two_servers):
    """Two people on different servers, looking at a card that can be won."""
    piles = (("peach",) * 6, ("peach",) * 6)
    a, b = two_servers(
        replace(NO_WAITS, patience=100), deal={SLAP: lambda setup: replace(setup, piles=piles, first=0)}
    )
    table = await begin(await seat(http, SLAP, [a.url, b.url]))
    for client in table:
        await client.until(lambda client=client: client.actions)
        await client.act(Action("flip"))
    for client in table:
        await client.until(lambda client=client: flips(client) == 2)
    return table, table[0].play.window


async def verdict(table):
    for client in table:
        await client.until(lambda client=client: client.play.finish)
    first, *others = (client.play.finish.claims for client in table)
    assert all(other == first for other in others)
    return [claim.seat for claim in first]


# The hands here are slow, which leaves a busy machine all the time that it needs.
@pytest.mark.parametrize("faster", [0, 1])
async def test_the_faster_hand_wins_although_the_other_server_committed_first(http, two_servers, faster):
    table, window = await open_double(http, two_servers)
    await table[1 - faster].send(c.Slap(window=window.id, ms=810))
    await asyncio.sleep(max(0, window.at / 1000 + 0.5 - time.time()))
    await table[faster].send(c.Slap(window=window.id, ms=800))
    assert await verdict(table) == [faster, 1 - faster]


async def test_slaps_that_reach_two_servers_together_are_both_judged(http, two_servers):
    table, window = await open_double(http, two_servers)
    await asyncio.gather(*(table[n].send(c.Slap(window=window.id, ms=ms)) for n, ms in enumerate([810, 800])))
    assert await verdict(table) == [1, 0]


async def test_a_rival_on_the_other_server_is_asked_and_then_not_waited_for(
    http, two_servers, postgres_place
):
    table, window = await open_double(http, two_servers)
    # It takes over the seat, and answers ahead of time, which an honest client never does.
    rival, heard = await raw.Client(http, table[1].url, table[1].code, table[1].token).connect(), []
    rival.listeners.append(lambda message: message["t"] == "ask" and heard.append(message))
    await table[0].send(c.Slap(window=window.id, ms=900))
    await rival.until(lambda: heard)
    await rival.tell("quiet", window=window.id, ms=heard[0]["ms"], members=[2])
    assert await verdict(table[:1]) == [0]
    log = await stored_log(postgres_place, table[0].code)
    (judged,) = (entry for entry in log for event in entry.events if isinstance(event, e.Judged))
    assert judged.at < window.at + 900
