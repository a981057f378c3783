"""The client against the real server."""

import asyncio

import pytest
from msgspec.structs import replace

from harness.cluster import free_port
from harness.proxy import Link, delaying_proxy
from harness.server import NO_WAITS
from harness.tables import table_of
from slaphappy.client import Client, Refused, locate
from slaphappy.client import commands as c
from slaphappy.engine.moves import Action
from slaphappy.server.config import Limits
from tests.client.refusals import refusal
from tests.server.running import running_server
from tests.store.fixtures import eventually

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
YOGA_PANTS = {SLAP: lambda setup: replace(setup, piles=(("yoga_pants", "peach"), ("melon",)), first=0)}


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("http://192.168.1.5:7527/r/CDFHJ", "http://192.168.1.5:7527"),
        (" 192.168.1.5:7527/tv/CDFHJ/\n", "http://192.168.1.5:7527"),
        ("https://example.org/party/r/CDFHJ?lang=de#top", "https://example.org/party"),
        ("https://far.example/r/CDFHJ?lang=de&key=0a1b.", "https://key:0a1b@far.example"),
        ("far.example/tv/CDFHJ/?key=0a1b", "https://key:0a1b@far.example"),
        ("CDFHJ", "http://127.0.0.1:7527"),
    ],
)
def test_a_room_is_found_by_its_link_or_its_code(typed, url):
    assert locate(typed) == (url, "CDFHJ")


async def test_a_refusal_has_its_code_rule_parameters_and_words(http, server):
    host, guest = await table_of(http, server.url, SLAP, 2)
    await host.send(c.Configure(first=2))
    await host.start()
    with refusal("illegal") as caught:
        await host.act(Action("flip"))
    assert (caught.value.rule, "reason" in caught.value.params) == ("S5", True)
    with pytest.raises(Refused, match="no room with that code"):
        await Client.join(http, server.url, "AAAAA", "Cy")
    with refusal("too_large"):
        await guest.send(c.Restyle("x" * 10_000))
    await guest.send(c.Back())


async def test_commands_made_while_the_server_is_away_count_once_and_in_order(http, tmp_path):
    place = {"data": tmp_path, "port": free_port(), "limits": Limits()}
    with running_server(**place) as server:
        host = await Client.host(http, server.url, SLAP, "Ann")
    await host.until(lambda: not host.connected)
    # More than a socket may have unanswered.
    sending = asyncio.gather(*map(host.send, [c.AddBot(), *(c.Restyle(f"Name {n}") for n in range(100))]))
    with running_server(**place) as server:
        await sending
        assert not server.context.metrics.dropped
    assert [member.kind for member in host.table.members] == ["person", "bot"]
    assert (host.table.members[0].name, host.seq) == ("Name 99", 102)


async def test_a_final_goodbye_ends_every_wait_with_its_reason(http, server):
    host, guest = await table_of(http, server.url, CRAP, 2)
    waiting = asyncio.create_task(guest.until(lambda: guest.play))
    await host.send(c.Remove(guest.me.id))
    with refusal("unknown_token"):
        await waiting
    with refusal("unknown_token"):
        await guest.send(c.Back())


async def test_leaving_is_no_error(http, server):
    host, guest = await table_of(http, server.url, CRAP, 2)
    await guest.send(c.Leave())
    await host.until(lambda: host.table.seats == (1,))


async def test_a_first_connection_that_fails_is_not_tried_for_ever(http, tmp_path):
    with running_server(tmp_path) as server:
        pass
    with pytest.raises(OSError):
        await Client(http, server.url, "CDFHJ", "token").connect()


async def test_the_server_learns_the_round_trip_from_its_pings(http, server):
    async with delaying_proxy(server.port, Link(round_trip_ms=250, jitter_ms=0)) as proxy:
        await Client.host(http, proxy.url, SLAP, "Ann")
        (screen,) = server.context.screens
        # Until it is measured, a link counts as 200 ms.
        await eventually(lambda: screen.round_trip >= 245)


async def test_a_slap_is_timed_from_the_reveal_and_not_from_its_view(http, tmp_path):
    timing = replace(NO_WAITS, lead_margin=300, longest_lead=300, patience=1000)
    with running_server(tmp_path, timing=timing, deal=YOGA_PANTS) as server:
        ann, _ = await table_of(http, server.url, SLAP, 2)
        await ann.start()
        await ann.act(Action("flip"))
        window = ann.play.window
        assert ann.may_slap
        await ann.slap(after=200)
        assert server.context.store.now() >= window.at + 150
        assert not ann.may_slap
        await ann.until(lambda: ann.play.finish)
        assert ann.play.finish.claims[0].ms >= 199


async def test_there_is_nothing_to_do_while_paused_or_while_an_early_flip_waits(http, tmp_path):
    piles = (("peach", "cherry"), ("melon", "banana"))
    deal = {SLAP: lambda setup: replace(setup, piles=piles, first=0)}
    with running_server(tmp_path, timing=replace(NO_WAITS, normal=60_000), deal=deal) as server:
        ann, bo = await table_of(http, server.url, SLAP, 2)
        await ann.start()
        await ann.send(c.Pause(True))
        assert ann.actions == []
        await ann.send(c.Pause(False))
        for client in (ann, bo):
            await client.until(lambda client=client: client.actions)
            await client.act(client.actions[0])
        assert (bo.play.ready, bo.actions) == (1, [])
