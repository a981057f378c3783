import asyncio
from random import Random
from statistics import mean
from time import monotonic

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from harness.proxy import Link, Messages, delaying_proxy, proxy_in_thread

UPGRADE = b"GET /ws HTTP/1.1\r\nUpgrade: WebSocket\r\n\r\n"


@pytest.fixture
async def echo():
    async def talk(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for message in socket:
            await socket.send_str(message.data)
        return socket

    app = web.Application()
    app.router.add_get("/", talk)
    async with TestServer(app, host="127.0.0.1") as server:
        yield server.port


async def test_messages_keep_their_order_through_jitter_and_stalls(echo):
    sent = [str(number) * (1 + number % 3 * 100) for number in range(200)] + ["", "x" * 70_000]
    async with (
        delaying_proxy(echo, Link(4, jitter_ms=5, stall_chance=0.1, stall_ms=20)) as proxy,
        aiohttp.ClientSession() as session,
        session.ws_connect(proxy.url) as socket,
    ):
        for text in sent:
            await socket.send_str(text)
        assert [await socket.receive_str() for _ in sent] == sent


async def test_an_echo_takes_at_least_the_round_trip_through_a_proxy_in_a_thread(echo):
    with proxy_in_thread(echo, Link(60)) as proxy:
        async with aiohttp.ClientSession() as session, session.ws_connect(proxy.url) as socket:
            began = monotonic()
            await socket.send_str("slap")
            assert await socket.receive_str() == "slap"
            assert monotonic() - began > 0.058


async def test_a_connection_is_closed_when_the_server_is_gone():
    gone = await asyncio.start_server(print, "127.0.0.1", 0)
    port = gone.sockets[0].getsockname()[1]
    async with delaying_proxy(port, Link(0)) as proxy:
        gone.close()
        reader, writer = await asyncio.open_connection("127.0.0.1", proxy.port)
        assert await reader.read() == b""
        writer.close()


@pytest.mark.parametrize("packet", [1, 3, 1000])
def test_frames_are_found_however_packets_cut_them(packet):
    frames = [b"\x81\x00", b"\x81\x82mask12", b"\x81\x7e\x01\x00" + b"x" * 256]
    messages, stream = Messages(), b"".join(frames)
    assert messages.cut(UPGRADE) == [UPGRADE]
    packets = (stream[start : start + packet] for start in range(0, len(stream), packet))
    assert [frame for data in packets for frame in messages.cut(data)] == frames


def test_a_delay_is_half_the_round_trip_plus_jitter_and_the_odd_stall():
    link, rng = Link(60, jitter_ms=5, stall_chance=1 / 200), Random(1)
    delays = [link.delay_ms(rng) for _ in range(40_000)]
    assert mean(delay for delay in delays if delay < 250) == pytest.approx(35, abs=0.2)
    assert sum(delay > 250 for delay in delays) == pytest.approx(200, abs=45)
