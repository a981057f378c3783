"""Pages, headers, metrics, the round trip, and keeping the laptop awake."""

import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families
from yarl import URL

from harness.tables import table_of
from slaphappy.client import commands as c
from slaphappy.server.awake import Awake
from slaphappy.server.http.pages import STATIC
from tests.client.refusals import refusal
from tests.compatibility import released_client as raw


@pytest.mark.parametrize("path", ["/", "/r/CDFHJ", "/tv/CDFHJ", "/static/kit/art/icon.svg"])
async def test_a_page_is_compressed_revalidated_and_under_a_strict_policy(http, server, path):
    async with http.get(server.url + path) as response:
        assert response.status == 200
        assert response.headers["Content-Encoding"] == "gzip"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert "unsafe" not in response.headers["Content-Security-Policy"]
    async with http.get(server.url + path, headers={"If-None-Match": response.headers["ETag"]}) as again:
        assert again.status == 304


@pytest.mark.parametrize(
    "path", ["../app.py", "%2e%2e/templates/app.html", "/etc/x.js", "art", "x" * 300 + ".js"]
)
async def test_nothing_outside_the_static_files_is_served(http, server, path):
    async with http.get(URL(f"{server.url}/static/{path}", encoded=True)) as response:
        assert response.status == 404


async def test_metrics_count_rooms_sockets_commits_and_refusals(http, server):
    _, guest = await table_of(http, server.url, "crap-or-slap", 2)
    with refusal("host_only"):
        await guest.send(c.AddBot())
    async with http.get(f"{server.url}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    values = {
        (sample.name, *sample.labels.values()): sample.value for one in families for sample in one.samples
    }
    assert values["slaphappy_rooms",] == 1
    assert values["slaphappy_sockets",] == 2
    assert values["slaphappy_commit_seconds_count",] == 1
    assert values["slaphappy_refusals_total", "host_only"] == 1


async def test_a_link_that_is_too_slow_to_judge_is_told_so(http, server):
    host = await raw.Client.host(http, server.url, "slap-dem-cheeks")
    pongs = []
    host.listeners.append(pongs.append)
    await host.tell("ping", c=1)
    await host.until(lambda: pongs)
    await host.tell("ping", c=2, echo=pongs[0]["s"] - 600)
    await host.until(lambda: len(pongs) == 2)
    assert [(pong["c"], pong["slow"]) for pong in pongs] == [(1, False), (2, True)]


async def test_a_round_trip_is_moved_neither_by_stalls_nor_by_one_lucky_ping(http, server):
    host = await raw.Client.host(http, server.url, "slap-dem-cheeks")
    pongs = []
    host.listeners.append(pongs.append)
    await host.tell("ping", c=0)
    await host.until(lambda: pongs)
    for seconds in (40, 40, 0, 40, 10, 40, 40):
        await host.tell("ping", c=1, echo=pongs[0]["s"] - 1000 * seconds)
    await host.until(lambda: len(pongs) == 8)
    assert 10_000 <= pongs[-1]["rtt"] < 40_000


async def test_the_laptop_is_wanted_awake_only_while_a_game_is_on(http, server):
    host, _ = await table_of(http, server.url, "crap-or-slap", 2)
    assert not server.context.rooms.any_game_on
    await host.start()
    assert server.context.rooms.any_game_on
    await host.send(c.End(game=1))
    assert not server.context.rooms.any_game_on


def test_the_desktop_is_asked_once_to_stay_awake_and_then_let_go(monkeypatch):
    asked = []

    @contextmanager
    def running(on_fail):
        asked.append("hold")
        yield SimpleNamespace(active=True)
        asked.append("release")

    monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=SimpleNamespace(running=running)))
    awake = Awake()
    for wanted in (False, True, True, False, False):
        awake.set(wanted)
    assert asked == ["hold", "release"]


async def test_every_static_file_is_served_and_a_video_in_ranges(http, server):
    for path in (path for path in STATIC.rglob("*.*") if path.suffix not in (".html", ".ts")):
        url = f"{server.url}/static/{path.relative_to(STATIC).as_posix()}"
        async with http.get(url, headers={"Range": "bytes=0-1"}) as response:
            assert response.status == (206 if path.suffix in (".mp4", ".png") else 200), url
