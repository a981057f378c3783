"""A whole party shares one address, and what one guest does there must not keep out another."""

import asyncio
import time
from collections import Counter
from dataclasses import replace

import pytest

from slaphappy.server.config import Limits, Rate
from tests.server.running import running_server
from tests.server.wire import CRAP, Wire, ask, join, open_room

# The real limits, but nothing comes back, however slow the machine is.
STRICT = Limits(requests=Rate(100, 0), guesses=Rate(5, 0), new_rooms=Rate(3, 0), passwords=Rate(3, 0))


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path, limits=replace(STRICT, wrong_password_seconds=0.1)) as running:
        yield running


async def flood(http, server, code):
    for _ in range(6):
        await ask(http, "GET", f"{server.url}/api/rooms/AAAAA")
        await ask(http, "GET", f"{server.url}/api/rooms/{code}/invite", token="a guess")
    for _ in range(101):
        status, _ = await ask(http, "GET", f"{server.url}/api/games")
    assert status == 429


async def test_a_right_token_works_everywhere_while_a_neighbour_floods(http, server):
    code, token = await open_room(http, server.url)
    _, deck = await ask(http, "POST", f"{server.url}/api/decks", {"situations": ["A"], "reactions": ["B"]})
    await flood(http, server, code)
    for _ in range(20):
        assert (await Wire().connect(http, server.url, code, token)).view
    question = {"question": "Who judges?", "room": code}
    answers = [
        await ask(http, "GET", f"{server.url}/api/rooms/{code}/invite", token=token),
        await ask(http, "POST", f"{server.url}/api/rules/{CRAP}/ask", question, token),
        await ask(http, "GET", f"{server.url}/api/decks/{deck['id']}", token=deck["token"]),
        await ask(http, "GET", f"{server.url}/api/decks/{deck['id']}", token="a guess"),
        await ask(http, "GET", f"{server.url}/api/games", token="a guess"),
    ]
    assert [status for status, _ in answers] == [200, 200, 200, 429, 429]


async def test_a_right_token_is_no_licence_to_flood(http, server):
    code, token = await open_room(http, server.url)
    url = f"{server.url}/api/rooms/{code}/records/1"
    assert Counter([(await ask(http, "GET", url, token=token))[0] for _ in range(210)]) == {404: 199, 429: 11}


async def test_sockets_that_never_say_hello_make_way_for_one_that_does(http, tmp_path):
    with running_server(tmp_path, limits=Limits(connections_per_address=3, hello_seconds=100)) as server:
        code, token = await open_room(http, server.url)
        idle = [await http.ws_connect(f"{server.url}/ws/{code}") for _ in range(3)]
        assert (await Wire().connect(http, server.url, code, token)).view
        assert (await idle[0].receive_json())["code"] == "busy"


@pytest.mark.parametrize("password", ["", "open sesame"])
async def test_a_hundred_guests_join_at_once(http, tmp_path, password):
    with running_server(tmp_path, limits=Limits()) as server:
        code, _ = await open_room(http, server.url, password=password)
        joins = (join(http, server.url, code, f"Guest {number}", password=password) for number in range(100))
        assert len(set(await asyncio.gather(*joins))) == 100


async def test_a_right_password_works_after_a_neighbours_wrong_ones_which_are_slowed(http, server):
    code, _ = await open_room(http, server.url, password="open sesame")
    await join(http, server.url, code, "Early", password="open sesame")
    await flood(http, server, code)
    url, began = f"{server.url}/api/rooms/{code}", time.monotonic()
    guesses = [ask(http, "POST", f"{url}/join", {"name": "Eve", "password": f"{n}"}) for n in range(5)]
    assert [status for status, _ in await asyncio.gather(*guesses)] == [429] * 5
    assert (await ask(http, "GET", url))[1]["needs_password"]
    assert await join(http, server.url, code, "Bo", password="open sesame")
    assert time.monotonic() - began > 0.49


async def test_an_old_password_stops_working_at_once(http, server):
    code, token = await open_room(http, server.url, password="old")
    url = f"{server.url}/api/rooms/{code}"
    await join(http, server.url, code, "Bo", password="old")
    await ask(http, "POST", f"{url}/password", {"password": "new"}, token)
    assert (await ask(http, "POST", f"{url}/join", {"name": "Cy", "password": "old"}))[0] == 403


async def test_refused_openings_use_no_allowance(http, server):
    url = f"{server.url}/api/rooms"
    for wish in [{"game": "no such game", "name": "Ann"}, {"game": CRAP, "name": " ", "password": "x"}] * 4:
        assert (await ask(http, "POST", url, wish))[0] == 400
    wish = {"game": CRAP, "name": "Ann", "password": "x"}
    assert [(await ask(http, "POST", url, wish))[0] for _ in range(4)] == [200, 200, 200, 429]
