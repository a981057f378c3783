"""Friends far away, through a stand-in for cloudflared. Every connection is on loopback."""

import asyncio
import os
import signal
from dataclasses import replace
from ipaddress import ip_network
from types import SimpleNamespace

import aiohttp
import psutil
import pytest
from yarl import URL

from harness.server import NO_LIMITS, NO_WAITS
from harness.tables import play_to_the_end, post
from slaphappy.client import Client, fetch, locate
from slaphappy.server.config import Rate
from slaphappy.server.sharing import tunnel
from slaphappy.server.sharing.door import COOKIE
from tests.client.refusals import refusal
from tests.server.running import running_server
from tests.server.sharing import cloudflared
from tests.server.test_polling import Poller
from tests.store.fixtures import eventually

# The stand-in is started by a shell script.
pytestmark = pytest.mark.posix
CRAP = "crap-or-slap"


class Shared:
    def __init__(self, folder, server, links):
        self.folder, self.server, self.links = folder, server, links

    @property
    def run(self):
        return cloudflared.runs(self.folder)[-1]

    @property
    def edge(self):
        return f"http://127.0.0.1:{self.run['port']}"

    @property
    def key(self):
        return URL(self.links[-1]).query["key"]

    def friend(self, address=cloudflared.VISITOR):
        """A browser that has followed a link."""
        headers = {"Cookie": f"{COOKIE}={self.key}", "Origin": f"https://{self.run['host']}"}
        return aiohttp.ClientSession(headers={**headers, "X-Test-Visitor": address})


@pytest.fixture
def sharing(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "PAUSES", (0.05, 0.1))
    program, links = cloudflared.install(tmp_path / "bin"), []
    limits = replace(NO_LIMITS, guesses=Rate(3, 1e-6))
    options = {"cloudflared": str(program), "on_shared": links.append, "timing": NO_WAITS, "limits": limits}
    # Even a host who trusts every proxy must not have a visitor's own headers believed.
    return running_server(tmp_path / "data", trusted_proxies=(ip_network("0.0.0.0/0"),), **options), links


@pytest.fixture
async def shared(tmp_path, sharing):
    with sharing[0] as server:
        await eventually(lambda: sharing[1])
        yield Shared(tmp_path / "bin", server, sharing[1])
        assert server.context.metrics.internal_errors == 0


async def links_of(client):
    headers = {"Authorization": f"Bearer {client.token}"}
    async with client.http.get(f"{client.url}/api/rooms/{client.code}/invite", headers=headers) as response:
        return (await response.json())["links"]


async def status(http, url, **options):
    async with http.get(url, allow_redirects=False, **options) as response:
        return response.status


async def test_the_lobbys_link_is_the_tunnels_and_brings_its_key_as_a_cookie(http, shared):
    host = await Client.host(http, shared.server.url, CRAP, "Ann")
    link, nearby = await links_of(host)
    assert link["url"] == f"https://{shared.run['host']}/r/{host.code}?key={shared.key}"
    assert link["tv_url"] == link["url"].replace("/r/", "/tv/")
    assert "key" not in nearby["url"]
    async with http.get(shared.edge + URL(link["url"]).path_qs) as response:
        cookie = response.cookies[COOKIE]
    assert (response.status, cookie.value, cookie["secure"], cookie["httponly"]) == (
        200,
        shared.key,
        True,
        True,
    )


async def test_far_and_near_guests_play_one_game(http, shared):
    host = await Client.host(http, shared.server.url, CRAP, "Ann")
    near = await Client.join(http, shared.server.url, host.code, "Bo")
    async with shared.friend() as browser:
        far = await Client.join(browser, shared.edge, host.code, "Cy")
        await host.start()
        await asyncio.gather(*map(play_to_the_end, (host, near, far)))
        assert far.play.result == host.play.result


async def test_a_program_needs_only_a_shared_link(shared):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        printed = f"{shared.edge}/?key={shared.key}"
        host = await Client.host(http, printed, CRAP, "Ann")
        url, code = locate(f"{shared.edge}/r/{host.code}?key={shared.key}")
        assert locate(code, printed) == (url, code)
        guest = await Client.join(http, url, code, "Bo")
        await host.start()
        await asyncio.gather(*map(play_to_the_end, (host, guest)))
        assert await guest.record() == await fetch(
            http, "GET", f"{url}/api/rooms/{code}/records/1", token=host.token
        )
        await asyncio.gather(host.close(), guest.close())


async def test_a_far_guest_whose_socket_will_not_open_can_poll(shared):
    async with shared.friend() as browser:
        line = await Poller().open(browser, SimpleNamespace(url=shared.edge))
        assert await line.until("view", {"t": "hello", "token": line.token})
    assert list(shared.server.context.gate.screens) == [cloudflared.VISITOR]


@pytest.mark.parametrize("guess", [{}, {"params": {"key": "é" * 20}}, {"headers": {"Cookie": f"{COOKIE}="}}])
async def test_a_right_code_without_the_key_is_answered_like_a_wrong_one(http, shared, guess):
    host = await Client.host(http, shared.server.url, CRAP, "Ann")
    pages = {"/r/{}": 200, "/tv/{}": 200, "/ws/{}": 403, "/api/rooms/{}": 403, "/decks": 403}
    for path, expected in pages.items():
        answers = set()
        for code in (host.code, "AAAAA"):
            async with http.get(shared.edge + path.format(code), **guess) as response:
                text = (await response.text()).replace(code, "CODE")
                answers.add((response.status, text, "Set-Cookie" in response.headers))
        ((code, _, has_cookie),) = answers
        assert (code, has_cookie) == (expected, False)
    for path in ("/api/rooms", f"/api/rooms/{host.code}/join"):
        async with http.post(shared.edge + path, json={"game": CRAP, "name": "Eve"}, **guess) as response:
            assert (await response.json())["code"] == "link_needed"


async def test_a_far_guest_gets_no_metrics_no_rescue_and_none_of_the_machines_addresses(http, shared):
    host = await Client.host(http, shared.server.url, CRAP, "Ann")
    assert await status(http, f"{shared.server.url}/metrics") == 200
    async with shared.friend("127.0.0.1") as browser:
        for path in ("/metrics", "/%6detrics", "/healthz"):
            assert await status(browser, URL(shared.edge + path, encoded=True)) == 404
        with refusal("not_from_afar"):
            await post(browser, f"{shared.edge}/api/rooms/{host.code}/rescue", {})
        (link,) = await links_of(await Client.join(browser, shared.edge, host.code, "Bo"))
    assert link["address"] == shared.run["host"]
    assert shared.server.announced == []


async def test_guests_are_told_apart_by_the_address_that_cloudflare_saw(http, shared):
    host = await Client.host(http, shared.server.url, CRAP, "Ann")
    async with shared.friend("203.0.113.1") as guesser, shared.friend("203.0.113.2") as other:
        disguises = [{"X-Forwarded-For": f"198.51.100.{n}", "CF-Connecting-IP": f"::{n}"} for n in range(4)]
        answers = [await status(guesser, f"{shared.edge}/api/rooms/AAAAA", headers=one) for one in disguises]
        assert answers == [404, 404, 404, 429]
        assert await status(other, f"{shared.edge}/api/rooms/{host.code}") == 200
    # Only the tunnel's own port believes that header.
    local = f"{shared.server.url}/api/rooms/{host.code}"
    assert await status(http, local, headers={"CF-Connecting-IP": "203.0.113.1"}) == 200


async def test_plain_http_is_sent_on_to_https(http, shared):
    path = f"/r/CDFHJ?key={shared.key}"
    async with http.get(
        shared.edge + path, headers={"X-Test-Scheme": "http"}, allow_redirects=False
    ) as response:
        assert response.headers["Location"] == f"https://{shared.run['host']}{path}"


async def test_a_tunnel_that_dies_is_started_again_and_the_links_follow(http, shared, caplog):
    host = await Client.host(http, shared.server.url, CRAP, "Ann")
    (shared.folder / "offline").touch()
    os.kill(shared.run["pid"], signal.SIGKILL)
    await eventually(lambda: "no such host" in caplog.text)
    assert not any("trycloudflare" in link["url"] for link in await links_of(host))

    (shared.folder / "offline").unlink()
    await eventually(lambda: len(shared.links) == 2)
    assert shared.links[1].startswith("https://some-four-words-2.trycloudflare.com/")
    assert (await links_of(host))[0]["address"] == "some-four-words-2.trycloudflare.com"
    async with shared.friend() as browser:
        assert (await Client.join(browser, shared.edge, host.code, "Bo")).me


async def test_the_tunnel_ignores_the_hosts_own_settings_and_ends_with_the_server(tmp_path, sharing):
    with sharing[0]:
        await eventually(lambda: sharing[1])
    (run,) = cloudflared.runs(tmp_path / "bin")
    assert run["settings"] == "no-autoupdate: true\n"
    assert not psutil.pid_exists(run["pid"])
