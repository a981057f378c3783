"""Past a limit comes a quick, clear refusal, and nobody else notices."""

import json
import socket
from dataclasses import replace

import aiohttp
import pytest

from harness.server import NO_LIMITS, NO_WAITS
from harness.tables import table_of
from slaphappy.client import Client, Refused
from slaphappy.client import commands as c
from slaphappy.room.table.people import MOST_MEMBERS
from slaphappy.server.config import Limits, Rate
from tests.client.refusals import refusal
from tests.compatibility import released_client as raw
from tests.server.running import running_server
from tests.store.fixtures import eventually

CRAP = "crap-or-slap"


def limited(tmp_path, **limits):
    return running_server(tmp_path, timing=NO_WAITS, limits=replace(NO_LIMITS, **limits))


async def host_and_bare_socket(http, server):
    """The guest does what the supported client would not."""
    host = await Client.host(http, server.url, CRAP, "Ann")
    host.reconnects = False
    return host, await raw.Client.join(http, server.url, host.code, "Bo")


def is_away(client, member):
    return any(one.id == member and one.autopilot_at for one in client.table.members)


async def test_a_full_party_at_one_address_is_within_the_real_limits(http, tmp_path):
    with running_server(tmp_path, limits=Limits()) as server:
        party = await table_of(http, server.url, CRAP, MOST_MEMBERS)
        await party[0].start()
        await party[-1].until(lambda: party[-1].play)
        assert not server.context.metrics.dropped
        with refusal("room_full"):
            await Client.join(http, server.url, party[0].code, "One more")


# Windows resets a socket that is closed with bytes unread, and the close code may be lost.
@pytest.mark.posix
async def test_a_message_that_is_too_large_closes_its_socket_alone(http, server):
    host, guest = await host_and_bare_socket(http, server)
    await guest.tell("add_card", half="reaction", text="x" * 10_000)
    await guest.until(lambda: guest.closed)
    assert guest.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    await host.send(c.AddBot())


async def test_deep_nesting_is_refused_but_brackets_in_a_card_are_text(http, server):
    host = await Client.host(http, server.url, CRAP, "Ann")
    with pytest.raises(Refused, match="nested more than 8 deep"):
        await host.send(c.Configure(options={"x": json.loads("[" * 9 + "]" * 9)}))
    await host.send(c.AddCard(half="reaction", text='\\"' + "[{" * 50))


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
        host, guest = await host_and_bare_socket(http, server)
        for _ in range(51):
            await guest.socket.send_str("")
        await guest.until(lambda: guest.closed)
        assert server.context.metrics.dropped == {"flood": 1}
        await host.start()


async def test_a_screen_that_stops_reading_is_dropped_and_its_table_plays_on(http, tmp_path):
    with limited(tmp_path, unread_bytes=10_000) as server:
        host, guest = await host_and_bare_socket(http, server)
        transport = guest.socket._response.connection.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        transport.pause_reading()
        for card in range(30):
            await guest.tell("add_card", half="reaction", text=f"{card} " + "💥" * 290)
        for change in range(2000):
            await host.send(c.Configure(locked=change % 2 == 0))
            if is_away(host, 2):
                break
        assert server.context.metrics.dropped == {"not_reading": 1}
        await host.start()


async def test_a_silent_socket_is_dropped_but_one_that_answers_probes_is_not(http, tmp_path):
    with limited(tmp_path, silent_seconds=2) as server:
        host, guest = await raw.table_of(http, server.url, CRAP, 2)
        guest.socket._response.connection.transport.pause_reading()
        await host.until(lambda: "autopilot_at" in host.view["table"]["members"][1])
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
        assert (await late.connect()).connected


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
            await Client.host(http, server.url, CRAP, "Ann", password="secret")
        with refusal(code):
            await Client.host(http, server.url, CRAP, "Ann", password="secret")


async def test_an_idle_room_leaves_memory_and_comes_back_whole(http, tmp_path):
    with limited(tmp_path, idle_seconds=0.2) as server:
        busy, idle = [await Client.host(http, server.url, CRAP, "Ann") for _ in range(2)]
        await idle.send(c.AddBot())
        await idle.close()
        await eventually(lambda: server.context.metrics.rooms == 1)
        assert len((await idle.connect()).table.seats) == 2
        await busy.send(c.AddBot())
