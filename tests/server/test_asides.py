"""Laughs, glory slaps and talk over real sockets."""

import asyncio
from dataclasses import replace

import pytest
from msgspec import structs

from harness.server import NO_LIMITS, NO_WAITS
from harness.tables import play_to_the_end, table_of
from slaphappy.client import Client
from slaphappy.client import commands as c
from slaphappy.protocol.messages import Fastest, Laughs, Said
from slaphappy.server.config import Rate
from tests.client.refusals import refusal
from tests.hosting.party import CRAP, SLAP, begin, hearing, play_to_the_pick
from tests.server.running import running_server


async def test_players_and_watchers_laugh_once_each_and_only_screens_that_ask_are_told(http, server):
    table = await begin(await table_of(http, server.url, CRAP, 3))
    watcher = await Client.join(http, server.url, table[0].code, "Wes")
    tv, heard = await hearing(await Client.join(http, server.url, table[0].code, "", kind="screen"))
    unasked = []
    table[1].listeners.append(unasked.append)
    await play_to_the_pick(table)
    turn, seq = table[0].play.laughing, table[0].seq
    for client in (*table, watcher, watcher):
        await client.send(c.Laugh(turn, 1))
    await tv.until(lambda: Laughs(turn, [0, 4], []) in heard)
    with refusal("screen_only"):
        await tv.send(c.Laugh(turn, 0))
    assert table[0].seq == seq
    assert not [message for message in unasked if isinstance(message, Laughs)]

    watcher, heard = await hearing(watcher)
    await watcher.until(lambda: Laughs(turn, [0, 4], [1]) in heard)
    await asyncio.gather(*map(play_to_the_end, table))
    assert table[0].play.result.moments[0].laughs == 4


async def test_a_watchers_slap_is_named_and_leaves_the_pile_to_the_players(http, tmp_path):
    deal = {SLAP: lambda setup: structs.replace(setup, first=0, piles=(("peach", "melon"),) * 2)}
    with running_server(tmp_path, timing=NO_WAITS, deal=deal) as server:
        ann, bo = await begin(await table_of(http, server.url, SLAP, 2))
        wes, heard = await hearing(await Client.join(http, server.url, ann.code, "Wes"))
        for client in (ann, bo):
            await client.until(lambda client=client: client.actions)
            await client.act(client.actions[0])
        await wes.until(lambda: wes.play.window == bo.play.window)
        await wes.send(c.Glory(wes.play.window.id, 120))
        await bo.slap(after=600)
        await wes.until(lambda: any(isinstance(message, Fastest) for message in heard))
        fastest = next(message for message in heard if isinstance(message, Fastest))
        assert [hand.member for hand in fastest.watchers] == [wes.me.id]
        assert [claim.seat for claim in wes.play.finish.claims] == [1]


async def test_talk_reaches_everyone_as_one_line_and_is_not_stored(http, server):
    ann, bo = await table_of(http, server.url, CRAP, 2)
    ann, heard = await hearing(ann)
    seq = ann.seq
    await bo.send(c.Say(text=" <b>your\nturn</b>\u202e "))
    await bo.send(c.Say(reaction="clap"))
    await ann.until(lambda: Said(2, reaction="clap") in heard)
    assert Said(2, text="<b>your turn</b>") in heard
    assert not await server_entries(server, ann.code, seq)


async def server_entries(server, code, after):
    return await asyncio.to_thread(server.call, server.context.store.entries(code, after))


@pytest.mark.parametrize(("text", "code"), [(" \u200b", "talk_empty"), ("a" * 101, "talk_long")])
async def test_a_message_must_be_short_and_not_empty(http, server, text, code):
    ann = await Client.host(http, server.url, CRAP, "Ann")
    with refusal(code):
        await ann.send(c.Say(text=text))


async def test_the_host_mutes_one_or_all_and_a_restart_keeps_it(http, tmp_path):
    with running_server(tmp_path) as server:
        ann, bo, cy = await table_of(http, server.url, CRAP, 3)
        with refusal("host_only"):
            await bo.send(c.Mute(3))
        await ann.send(c.Mute(2))
    with running_server(tmp_path) as server:
        ann, bo, cy = [await Client(http, server.url, old.code, old.token).connect() for old in (ann, bo, cy)]
        with refusal("muted"):
            await bo.send(c.Say(reaction="groan"))
        await cy.send(c.Say(reaction="groan"))
        await ann.send(c.Mute(2, muted=False))
        await bo.send(c.Say(text="Thanks"))
        await ann.send(c.Configure(talk=False))
        with refusal("muted"):
            await cy.send(c.Say(text="Hello?"))


async def test_talk_is_limited_by_person_even_on_a_new_socket_and_by_room(http, tmp_path):
    limits = replace(NO_LIMITS, talk=Rate(2, 0), talk_in_a_room=Rate(3, 0))
    with running_server(tmp_path, limits=limits) as server:
        ann, bo = await table_of(http, server.url, CRAP, 2)
        for _ in range(2):
            await bo.send(c.Say(reaction="hurry"))
        await bo.close()
        with refusal("talk_too_fast"):
            await (await bo.connect()).send(c.Say(reaction="hurry"))
        await ann.send(c.Say(text="Patience"))
        with refusal("talk_too_fast"):
            await ann.send(c.Say(text="Please"))
