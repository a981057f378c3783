"""Headers that are no text, or no sense."""

import asyncio

import pytest

from tests.server.wire import open_room

HEADERS = """Host Origin Authorization Cookie Accept Accept-Encoding Accept-Language If-None-Match Range
Content-Type Content-Encoding X-Forwarded-For X-Forwarded-Proto X-Forwarded-Host Forwarded
Referer User-Agent Upgrade Connection
Sec-WebSocket-Key Sec-WebSocket-Version Sec-WebSocket-Protocol Sec-WebSocket-Extensions"""
HANDSHAKE = {
    "Upgrade": b"websocket",
    "Connection": b"Upgrade",
    "Sec-WebSocket-Version": b"13",
    "Sec-WebSocket-Key": b"c2xhcGhhcHB5IHRlc3RzIQ==",
}


async def status_of(server, request, headers):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    lines = [name.encode() + b": " + value for name, value in {"Host": b"party.test", **headers}.items()]
    writer.write(b"\r\n".join([f"{request} HTTP/1.1".encode(), *lines, b"", b""]))
    try:
        return int((await asyncio.wait_for(reader.readline(), 30)).split()[1])
    finally:
        writer.close()


@pytest.mark.parametrize("value", [b"\xff\xfe", "café".encode(), b"[:a:b", b""], ids=repr)
async def test_no_header_makes_a_route_fail(http, server, value):
    code, token = await open_room(http, server.url)
    requests = {
        f"GET /api/rooms/{code}/invite": {"Authorization": f"Bearer {token}".encode()},
        f"GET /ws/{code}": HANDSHAKE,
        **{
            request: {}
            for request in ("POST /api/rooms", "GET /", f"GET /r/{code}", "GET /favicon.ico", "GET /x")
        },
    }
    failed = [
        (request, name)
        for request, usual in requests.items()
        for name in HEADERS.split()
        if await status_of(server, request, {**usual, name: value}) >= 500
    ]
    assert failed == []


async def test_a_host_that_is_no_text_is_refused_but_another_programs_cookie_is_not(server):
    assert await status_of(server, "GET /", {"Host": b"\xff"}) == 400
    assert await status_of(server, "GET /", {"Cookie": b"name=caf\xe9"}) == 200
