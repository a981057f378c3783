"""The client against a server that says just what a test tells it to."""

import asyncio
import time
from types import SimpleNamespace

import msgspec
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from slaphappy.client import Client, connection
from slaphappy.client import commands as c
from slaphappy.protocol.messages import View

# The server's clock is nothing like the client's.
AHEAD_MS = 1e12


def server_ms():
    return time.monotonic() * 1000 + AHEAD_MS


@pytest.fixture
async def stage(http, server):
    real = await Client.host(http, server.url, "slap-dem-cheeks", "Ann")
    first = msgspec.to_builtins(View(1, None, [], real.table, real.me, real.feed))
    stage = SimpleNamespace(first=first, heard=asyncio.Queue(), sockets=[], answers_pings=True)

    async def converse(request):
        stage.sockets.append(socket := web.WebSocketResponse())
        await socket.prepare(request)
        async for frame in socket:
            message = frame.json()
            if message["t"] == "hello":
                await socket.send_json(first)
            elif message["t"] != "ping":
                stage.heard.put_nowait(message)
            elif stage.answers_pings:
                pong = {"c": message["c"], "s": server_ms(), "rtt": 0, "slow": False, "keepalive": 100}
                await socket.send_json({"t": "pong", **pong})
        return socket

    app = web.Application()
    app.add_routes([web.get("/ws/CDFHJ", converse)])
    async with (
        TestServer(app, host="127.0.0.1") as fake,
        Client(http, f"http://127.0.0.1:{fake.port}", "CDFHJ", "token") as stage.client,
    ):
        yield stage


async def test_messages_and_fields_from_a_later_release_are_ignored(stage):
    await stage.sockets[0].send_json({"t": "fireworks", "id": "many"})
    table = stage.first["table"] | {"weather": "fine", "locked": True}
    await stage.sockets[0].send_json(stage.first | {"table": table, "mood": [1]})
    await stage.client.until(lambda: stage.client.table.locked)
    assert len(stage.sockets) == 1


async def test_it_says_it_was_quiet_when_asked_and_at_the_end_of_the_beat_but_never_early(stage):
    at = int(server_ms()) + 200
    play = {"game": "any", "number": 1, "stage": 1, "view": {}, "waiting": [], "since": 0, "started_at": 0}
    play["window"] = {"id": 9, "at": at, "beat": 1000}
    hands = [{"member": 1, "seat": 0, "actions": [], "may_slap": True}]
    await stage.sockets[0].send_json({"t": "view", "seq": 2, "play": play, "hands": hands})
    await stage.sockets[0].send_json({"t": "ask", "window": 9, "ms": 200})
    for ms in (200, 1000):
        assert await stage.heard.get() == {"t": "quiet", "window": 9, "ms": ms, "members": [1]}
        assert server_ms() >= at + ms - 100


async def test_a_link_that_falls_silent_is_replaced_and_the_command_goes_again_with_its_id(
    stage, monkeypatch
):
    sending = asyncio.create_task(stage.client.send(c.AddBot()))
    sent = await stage.heard.get()
    with monkeypatch.context() as patch:
        patch.setattr(connection, "SILENT_SECONDS", 0.1)
        stage.answers_pings = False
        await stage.sockets[0].send_json({"t": "trouble", "on": True})
        await stage.client.until(lambda: not stage.client.connected)
    assert await stage.heard.get() == sent
    await stage.sockets[-1].send_json({"t": "done", "id": sent["id"]})
    await sending
    assert not stage.client.trouble
