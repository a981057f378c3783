"""Past a limit comes a quick, clear refusal, and nobody else notices."""

import json
import socket
from contextlib import suppress
from dataclasses import replace

import aiohttp
import pytest

from harness.client import Client, HttpRefusal, table_of
from harness.server import NO_LIMITS, NO_WAITS
from slaphappy.room.table.people import MOST_MEMBERS
from slaphappy.server.config import Limits, Rate
from tests.server.running import running_server

CRAP = "crap-or-slap"


def limited(tmp_path, **limits):
    return running_server(tmp_path, timing=NO_WAITS, limits=replace(NO_LIMITS, **limits))


def is_away(client, member):
    return any(one["id"] == member and "autopilot_at" in one for one in client.view["table"]["members"])


async def test_a_full_party_at_one_address_is_within_the_real_limits(http, tmp_path):
    with running_server(tmp_path, limits=Limits()) as server:
        party = await table_of(http, server.url, CRAP, MOST_MEMBERS)
        await party[0].start()
        await party[-1].until(lambda: party[-1].view["play"])
        assert not any(client.closed for client in party)
        with pytest.raises(HttpRefusal, match="room_full"):
            await Client.join(http, server.url, party[0].code, "One more")


async def test_a_message_that_is_too_large_closes_its_socket_alone(http, server):
    host, guest = await table_of(http, server.url, CRAP, 2)
    await guest.tell("add_card", half="reaction", text="x" * 10_000)
    await guest.until(lambda: guest.closed)
    assert guest.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    await host.must("add_bot")


async def test_deep_nesting_is_refused_but_brackets_in_a_card_are_text(http, server):
    host = await Client.host(http, server.url, CRAP)
    refusal = await host.send("configure", options={"x": json.loads("[" * 9 + "]" * 9)})
    assert "nested more than 8 deep" in refusal["message"]
    await host.must("add_card", half="reaction", text='\\"' + "[{" * 50)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"x" * 10_000, 413, "too large"),
        (b"[" * 4000, 400, "nested"),
        (b"\xff", 400, "cannot be read"),
        (b'{"game": "crap-or-slap", "name": "\xff"}', 400, "cannot be read"),
        (b'{"game": "crap-or-slap"}', 400, "name"),
        (b'{"game": "crap-or-slap", "name": " "}', 400, "Type a name"),
        (b'{"game": "whist", "name": "Ann"}', 400, "unknown game"),
    ],
    ids=range(7),
)
async def test_a_bad_request_names_its_cause(http, server, body, status, cause):
    async with http.post(f"{server.url}/api/rooms", data=body) as response:
        assert response.status == status
        assert cause in (await response.json())["message"]


async def test_a_flood_is_dropped_and_its_table_plays_on(http, tmp_path):
    with limited(tmp_path, messages=Rate(50, 1)) as server:
        host, guest = await table_of(http, server.url, CRAP, 2)
        for _ in range(51):
            await guest.socket.send_str("")
        await guest.until(lambda: guest.closed)
        assert server.context.metrics.dropped == {"flood": 1}
        await host.start()


async def test_a_screen_that_stops_reading_is_dropped_and_its_table_plays_on(http, tmp_path):
    with limited(tmp_path, unread_bytes=10_000) as server:
        host, guest = await table_of(http, server.url, CRAP, 2)
        transport = guest.socket._response.connection.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        transport.pause_reading()
        for card in range(30):
            await guest.tell("add_card", half="reaction", text=f"{card} " + "💥" * 290)
        for change in range(2000):
            await host.must("configure", locked=change % 2 == 0)
            if is_away(host, 2):
                break
        assert server.context.metrics.dropped == {"not_reading": 1}
        await host.start()


async def test_a_silent_socket_is_dropped_but_one_that_answers_probes_is_not(http, tmp_path):
    with limited(tmp_path, silent_seconds=2) as server:
        host, guest = await table_of(http, server.url, CRAP, 2)
        guest.socket._response.connection.transport.pause_reading()
        await host.until(lambda: is_away(host, 2))
        assert not host.closed


async def test_a_socket_that_never_says_hello_is_closed(http, tmp_path):
    with limited(tmp_path, hello_seconds=0.05) as server:
        async with http.ws_connect(f"{server.url}/ws/AAAAA") as silent:
            assert (await silent.receive_json())["t"] == "bye"


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
async def test_one_connection_too_many_is_told_so_and_gets_in_once_there_is_room(http, tmp_path, limit):
    with limited(tmp_path, **{limit: 2}) as server:
        host, guest = await table_of(http, server.url, CRAP, 2)
        late = Client(http, server.url, host.code, guest.token)
        async with http.ws_connect(f"{server.url}/ws/{host.code}") as third:
            assert (await third.receive_json())["code"] == "busy"
        await guest.close()
        await host.until(lambda: is_away(host, 2))
        assert (await late.connect()).view


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ({"rooms": 2}, "too_many_rooms"),
        ({"new_rooms": Rate(2, 0)}, "too_many_rooms"),
        ({"requests": Rate(4, 0)}, "too_many_tries"),
        ({"passwords": Rate(2, 0)}, "too_many_tries"),
    ],
)
async def test_one_room_too_many_is_refused(http, tmp_path, limit, code):
    with limited(tmp_path, **limit) as server:
        for _ in range(2):
            await Client.host(http, server.url, CRAP, password="secret")
        with pytest.raises(HttpRefusal, match=code):
            await Client.host(http, server.url, CRAP, password="secret")


async def test_an_idle_room_leaves_memory_and_comes_back_whole(http, tmp_path):
    with limited(tmp_path, idle_seconds=0.2) as server:
        busy, idle = [await Client.host(http, server.url, CRAP) for _ in range(2)]
        await idle.must("add_bot")
        await idle.close()
        for _ in range(600):
            with suppress(TimeoutError):
                await busy.until(lambda: server.context.metrics.rooms == 1, 0.05)
                break
        assert server.context.metrics.rooms == 1
        assert len((await idle.connect()).view["table"]["seats"]) == 2
        await busy.must("add_bot")
