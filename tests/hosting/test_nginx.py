"""deploy/nginx.conf itself, unchanged, in front of two real servers. Only the site's addresses are ours."""

import asyncio
import io
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from harness.cluster import free_port
from slaphappy.client import Client, Refused
from slaphappy.decks.limits import MOST_BYTES
from tests.hosting.party import CRAP, begin, health, play_out, seat
from tests.store.fixtures import eventually

DEPLOY = Path(__file__).parents[2] / "deploy"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr warn;
events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include "%s";
}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl: apt install nginx openssl"
)


def lay_out(folder, ports):
    (folder / "main.conf").write_text(MAIN % (DEPLOY / "nginx.conf"))
    (folder / "slaphappy").mkdir()
    for example in (DEPLOY / "slaphappy").iterdir():
        text = re.sub(
            r"^(listen|server) (?:127\.0\.0\.1:)?(\d+)",
            lambda found: f"{found[1]} 127.0.0.1:{ports[found[2]]}",
            example.read_text(),
            flags=re.MULTILINE,
        )
        (folder / "slaphappy" / example.name).write_text(text)
    subprocess.run(CERTIFICATE.split(), cwd=folder / "slaphappy", check=True, capture_output=True)


async def start(stack, *command):
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.DEVNULL)
    stack.push_async_callback(process.wait)
    stack.callback(lambda: process.returncode is None and process.terminate())
    return process


@pytest.fixture
async def site(tmp_path, postgres_place):
    ports = {port: free_port() for port in ("80", "443", "7527", "7528")}
    lay_out(tmp_path, ports)
    url = f"https://127.0.0.1:{ports['443']}"
    trust = ssl.create_default_context(cafile=tmp_path / "slaphappy/fullchain.pem")
    async with AsyncExitStack() as stack:
        servers = {
            f"http://127.0.0.1:{port}": await start(
                stack,
                *(sys.executable, "-c", "from slaphappy.cli import main; main()", "serve"),
                *("--host", "127.0.0.1", "--port", str(port), "--database", postgres_place.database),
                *("--public-url", url, "--trusted-proxy", "127.0.0.1"),
            )
            for port in (ports["7527"], ports["7528"])
        }
        await start(stack, NGINX, "-p", tmp_path, "-c", tmp_path / "main.conf")
        connector = aiohttp.TCPConnector(ssl=trust)
        http = await stack.enter_async_context(
            aiohttp.ClientSession(connector=connector, headers={"Origin": url})
        )

        async def all_up():
            with suppress(aiohttp.ClientError):
                return [await health(http, one) for one in (*servers, url)] == [200] * 3

        await eventually(all_up, 60)
        yield SimpleNamespace(
            url=url, plain=f"http://127.0.0.1:{ports['80']}", http=http, servers=servers, trust=trust
        )


async def sockets_at(site):
    counts = {}
    for url in site.servers:
        async with site.http.get(f"{url}/metrics") as response:
            counts[url] = float(re.search(r"^slaphappy_sockets (.*)", await response.text(), re.MULTILINE)[1])
    return counts


async def test_each_room_has_one_server_and_moves_to_the_other_when_it_dies(site):
    table = await begin(await seat(site.http, CRAP, [site.url] * 3))
    counts = await sockets_at(site)
    assert sorted(counts.values()) == [0, 3]
    for _ in range(24):
        await seat(site.http, CRAP, [site.url] * 3)
        assert all(count % 3 == 0 for count in (await sockets_at(site)).values())
    assert all((await sockets_at(site)).values()), "the rooms are shared out"

    await table[0].act(table[0].actions[0])
    before, heard = (table[0].play.view, table[0].hands), []
    table[0].listeners.append(heard.append)
    site.servers[max(counts, key=counts.get)].kill()
    # Only a socket's first view names the build.
    await table[0].until(lambda: any(getattr(message, "build", "") for message in heard))
    assert (table[0].play.view, table[0].hands) == before
    await play_out(table)


async def test_the_site_is_https_alone_and_hides_its_metrics(site):
    http = site.http
    async with http.get(f"{site.plain}/r/CDFHJ", allow_redirects=False) as response:
        assert response.headers["Location"] == "https://127.0.0.1/r/CDFHJ"
    async with http.get(f"{site.url}/metrics") as response:
        assert response.status == 404
    host = await Client.host(http, site.url, CRAP, "Ann")
    signed = {"Authorization": f"Bearer {host.token}"}
    async with http.get(f"{site.url}/api/rooms/{host.code}/invite", headers=signed) as response:
        assert [link["url"] for link in (await response.json())["links"]] == [f"{site.url}/r/{host.code}"]
    async with http.get(
        f"{site.url}/ws/{host.code}", headers={"Origin": "https://other.example"}
    ) as response:
        assert response.status == 403
    async with http.post(f"{site.url}/api/rooms", data=io.BytesIO(bytes(MOST_BYTES + 1))) as response:
        assert (await response.json())["code"] == "too_large", "it is slaphappy that refuses, not nginx"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, where all of 127.0.0.0/8 is loopback")
async def test_limits_count_each_visitor_by_their_real_address(site):
    async def guess(visitor, claim):
        with pytest.raises(Refused) as refusal:
            visitor.headers["X-Forwarded-For"] = claim
            await Client.join(visitor, site.url, "CDFHJ", "Ann")
        return refusal.value.code

    def session(address):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=site.trust, local_addr=(address, 0)))

    async with session("127.0.0.2") as guesser, session("127.0.0.3") as neighbour:
        assert "too_many_tries" in [await guess(guesser, f"127.0.1.{number}") for number in range(100)]
        assert await guess(neighbour, "127.0.0.2") == "no_room"
