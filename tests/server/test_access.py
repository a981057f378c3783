"""Keeping people out: tokens, passwords, guessing, origins and proxies."""

import logging
import re
from dataclasses import replace
from ipaddress import ip_network

import aiohttp
import pytest

from harness.server import NO_LIMITS
from harness.tables import post, table_of
from slaphappy.client import Client
from slaphappy.client import commands as c
from slaphappy.server.config import Rate
from tests.client.refusals import refusal
from tests.compatibility import released_client as raw
from tests.server.running import running_server

CRAP = "crap-or-slap"
THREE_GUESSES = replace(NO_LIMITS, guesses=Rate(3, 0))


async def look_up(http, server, code, **headers):
    async with http.get(f"{server.url}/api/rooms/{code}", headers=headers) as response:
        return response.status


async def test_no_secret_and_no_card_reaches_the_disk_the_log_a_link_or_a_record(http, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "slaphappy")
    with running_server(tmp_path) as server:
        host = await Client.host(http, server.url, CRAP, "Ann", password="open sesame")
        guest = await Client.join(http, server.url, host.code, "Bo", password="open sesame")
        sent = []
        guest.listeners.append(sent.append)
        await guest.send(c.AddCard(half="reaction", text="Hide in the tuba."))
        await post(http, f"{server.url}/api/rooms/{host.code}/rescue", {})
        await host.start()
        await host.send(c.End(game=1))
        headers = {"Authorization": f"Bearer {host.token}"}
        async with http.get(f"{server.url}/api/rooms/{host.code}/invite", headers=headers) as response:
            invite = await response.read()
        shared = invite + await host.record() + repr(sent).encode() + caplog.text.encode()
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    rescue = "".join(re.search(r"(\w{4})-(\w{4})", server.announced[0]).groups())

    assert b"Hide in the tuba." in stored
    assert host.code in caplog.text
    assert "tuba" not in caplog.text
    for secret in (host.token, guest.token, "open sesame", rescue):
        assert secret.encode() not in stored + shared
    assert b"pbkdf2" not in shared


@pytest.mark.parametrize("kind", ["person", "screen"])
async def test_a_password_keeps_out_players_and_big_screens(http, server, kind):
    host = await Client.host(http, server.url, CRAP, "Ann", password="café")
    for wrong in ("", "cafe"):
        with refusal("wrong_password"):
            await Client.join(http, server.url, host.code, "Bo", password=wrong, kind=kind)
    guest = await Client.join(http, server.url, host.code, "Bo", password="cafe\u0301 ", kind=kind)
    assert guest.table.has_password


async def test_only_the_host_sets_or_clears_the_password(http, server):
    host, guest = await table_of(http, server.url, CRAP, 2)
    url = f"{server.url}/api/rooms/{host.code}/password"
    with refusal("host_only"):
        await post(http, url, {"password": "mine"}, guest.token)
    await post(http, url, {"password": "ours"}, host.token)
    with refusal("wrong_password"):
        await Client.join(http, server.url, host.code, "Cy")
    await post(http, url, {"password": ""}, host.token)
    assert (await Client.join(http, server.url, host.code, "Cy")).connected


@pytest.mark.parametrize("path", ["invite", "records/1"])
async def test_what_members_fetch_needs_a_token_of_that_room(http, server, path):
    host, stranger = [await Client.host(http, server.url, CRAP, "Ann") for _ in range(2)]
    for headers in ({}, {"Authorization": f"Bearer {stranger.token}"}):
        async with http.get(f"{server.url}/api/rooms/{host.code}/{path}", headers=headers) as response:
            assert response.status == 401


async def test_an_empty_token_is_not_a_bots(http, server):
    host = await Client.host(http, server.url, CRAP, "Ann")
    await host.send(c.AddBot())
    with refusal("unknown_token"):
        await Client(http, server.url, host.code, "").connect()


async def test_a_rescue_code_from_the_terminal_works_once(http, server):
    host = await Client.host(http, server.url, CRAP, "Ann")
    url = f"{server.url}/api/rooms/{host.code}/rescue"
    assert await post(http, url, {}) == {}
    code = re.search(r"\w{4}-\w{4}", server.announced[0])[0]
    with refusal("bad_rescue"):
        await post(http, url, {"code": "AAAA-AAAA"})
    token = (await post(http, url, {"code": code.lower()}))["token"]
    back = await Client(http, server.url, host.code, token).connect()
    assert back.me.id == back.table.host == 1
    with refusal("bad_rescue"):
        await post(http, url, {"code": code})


async def test_guessing_runs_out_and_then_tells_nothing_but_seated_players_still_get_in(http, tmp_path):
    with running_server(tmp_path, limits=THREE_GUESSES) as server:
        host = await Client.host(http, server.url, CRAP, "Ann")
        assert [await look_up(http, server, host.code.lower()) for _ in range(5)] == [200] * 5
        assert [await look_up(http, server, "AAAAA") for _ in range(4)] == [404, 404, 404, 429]
        assert await look_up(http, server, host.code) == 429
        for code in (host.code, "AAAAA"):
            with refusal("too_many_tries"):
                await Client(http, server.url, code, "guess").connect()
        assert (await Client(http, server.url, host.code, host.token).connect()).connected


async def test_wrong_passwords_use_up_guesses(http, tmp_path):
    with running_server(tmp_path, limits=THREE_GUESSES) as server:
        host = await Client.host(http, server.url, CRAP, "Ann", password="secret")
        for expected in ["wrong_password"] * 3 + ["too_many_tries"]:
            with refusal(expected):
                await Client.join(http, server.url, host.code, "Bo", password="guess")


@pytest.mark.parametrize(("proxies", "last"), [((), 429), ((ip_network("127.0.0.1"),), 404)])
async def test_a_forwarded_address_is_believed_only_from_a_named_proxy(http, tmp_path, proxies, last):
    with running_server(tmp_path, limits=THREE_GUESSES, trusted_proxies=proxies) as server:
        claims = ({"X-Forwarded-For": f"203.0.113.{n}"} for n in range(4))
        assert [await look_up(http, server, "AAAAA", **claim) for claim in claims] == [404, 404, 404, last]


@pytest.mark.parametrize("hops", ["203.0.113.{n}, 198.51.100.1", "2001:db8::{n}"])
async def test_a_client_cannot_pass_for_many_behind_the_proxy(http, tmp_path, hops):
    with running_server(tmp_path, limits=THREE_GUESSES, trusted_proxies=(ip_network("127.0.0.1"),)) as server:
        claims = ({"X-Forwarded-For": hops.format(n=n)} for n in range(4))
        assert [await look_up(http, server, "AAAAA", **claim) for claim in claims] == [404, 404, 404, 429]


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_can_open_no_socket_and_no_room(http, server, origin):
    host = await Client.host(http, server.url, CRAP, "Ann")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(f"{server.url}/ws/{host.code}", origin=origin)
    body = {"game": CRAP, "name": "Mallory"}
    async with http.post(f"{server.url}/api/rooms", json=body, headers={"Origin": origin}) as response:
        assert response.status == 403
    async with http.ws_connect(f"{server.url}/ws/{host.code}", origin=server.url) as socket:
        assert not socket.closed


@pytest.mark.parametrize(
    "kind", ["join", "open", "use_rescue", "issue_rescue", "use_mix", "wake", "set_password"]
)
async def test_a_socket_cannot_send_the_servers_own_commands(http, server, kind):
    host = await raw.Client.host(http, server.url, CRAP)
    assert (await host.send(kind, key="k", name="n", mix=None, hashed=""))["code"] == "bad_message"
