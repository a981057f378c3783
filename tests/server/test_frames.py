"""Taking a connection over from aiohttp, and hearing its messages in order."""

import asyncio
import gc
import json

import pytest
from aiohttp import WSCloseCode, web

from harness.client import Client, post
from slaphappy.server.transport import frames
from slaphappy.server.transport.frames import BINARY, PONG, TEXT

LARGEST = 1000


class Reader(frames.FrameReader):
    """Its own transport, too."""

    def __init__(self):
        self.messages, self.close_code = [], None
        super().__init__(self, LARGEST)

    def heard(self, kind, payload):
        self.messages.append((kind, payload))
        if payload == b"wait":
            self.hold()

    def broken(self, close_code):
        self.close_code = close_code

    def is_closing(self):
        return self.close_code is not None

    set_protocol = pause_reading = resume_reading = lambda self, *_: None


def sent(kind, payload, final=True):
    head = frames.frame(kind, payload).removesuffix(payload)
    return bytes((kind | 0x80 * final, head[1] | 0x80)) + head[2:] + bytes(4) + payload


def read(*chunks):
    reader = Reader()
    for chunk in chunks:
        reader.data_received(chunk)
    return reader


def test_frames_are_written_as_in_the_standards_examples():
    assert frames.frame(TEXT, b"Hello") == bytes.fromhex("810548656c6c6f")
    assert frames.frame(BINARY, bytes(256)).startswith(bytes.fromhex("827e0100"))
    assert frames.frame(BINARY, bytes(65536)).startswith(bytes.fromhex("827f0000000000010000"))


async def test_a_message_in_fragments_and_single_bytes_is_heard_whole():
    data = sent(TEXT, b"Hel", final=False) + sent(0, b"lo")
    assert read(*(bytes([byte]) for byte in data)).messages == [(TEXT, b"Hello")]


@pytest.mark.parametrize(
    ("data", "close_code"),
    [
        (sent(3, b"no such kind"), WSCloseCode.PROTOCOL_ERROR),
        (sent(TEXT, bytes(LARGEST + 1)), WSCloseCode.MESSAGE_TOO_BIG),
    ],
    ids=["broken", "too large"],
)
async def test_a_bad_frame_ends_the_socket_and_only_what_came_before_it_is_heard(data, close_code):
    reader = read(sent(TEXT, b"before") + data + sent(TEXT, b"after"))
    assert (reader.close_code, reader.messages) == (close_code, [(TEXT, b"before")])


async def test_messages_wait_in_order_while_the_reader_holds():
    reader = read(sent(TEXT, b"wait") + sent(TEXT, b"1"), sent(TEXT, b"2"))
    assert reader.messages == [(TEXT, b"wait")]
    reader.go_on()
    assert [payload for _, payload in reader.messages] == [b"wait", b"1", b"2"]


async def test_commands_right_behind_the_hello_are_carried_out_in_order(http, server):
    room = await post(http, f"{server.url}/api/rooms", {"game": "slap-dem-cheeks", "name": "Ann"})
    async with http.ws_connect(f"{server.url}/ws/{room['code']}", autoping=False) as socket:
        await socket.send_json({"t": "hello", "token": room["token"]})
        await socket.send_json({"t": "add_bot", "id": 1})
        await socket.send_json({"t": "start", "id": 2, "after": 0})
        await socket.send_json({"t": "end", "id": 3, "game": 1})
        await socket.ping(b"there?")
        done, pongs = [], []
        while len(done) < 3 or not pongs:
            message = await socket.receive(30)
            if message.type == PONG:
                pongs.append(message.data)
            elif command := json.loads(message.data).get("done"):
                done.append(command)
    assert (done, pongs, socket.close_code) == ([1, 2, 3], [b"there?"], frames.NORMAL)


async def test_a_plain_request_for_a_socket_is_told_so(http, server):
    async with http.get(f"{server.url}/ws/AAAAA") as response:
        assert (response.status, await response.text()) == (400, "This address takes only WebSockets.\n")


async def test_aiohttp_keeps_nothing_of_an_open_socket_and_logs_no_fault(http, server, caplog):
    host = await Client.host(http, server.url, "slap-dem-cheeks")
    await host.must("add_bot")
    await asyncio.to_thread(gc.collect)
    requests = [found for found in gc.get_objects() if type(found) is web.Request]
    assert f"/ws/{host.code}" not in [request.path for request in requests]
    assert not [record for record in caplog.records if record.name.startswith(("aiohttp", "asyncio"))]
