"""Reading WebSocket frames, however they are cut up, and taking a connection over from aiohttp."""

import asyncio
import gc
import json
from itertools import cycle, pairwise

import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.harness.client import Client, post
from slaphappy.server import frames
from slaphappy.server.frames import BINARY, CLOSE, CONTINUATION, PING, PONG, PROTOCOL_ERROR, TEXT, TOO_BIG

LARGEST = 70_000


class Reader(frames.FrameReader):
    """Its own transport, too."""

    def __init__(self):
        self.messages, self.close_code = [], None
        super().__init__(self, LARGEST)

    def heard(self, kind, payload):
        if kind != CONTINUATION:
            self.messages.append((kind, payload))
        if payload == b"wait":
            self.hold()

    def broken(self, close_code):
        self.close_code = close_code

    def is_closing(self):
        return self.close_code is not None

    set_protocol = pause_reading = resume_reading = lambda self, *_: None


def sent(kind, payload, final=True, mask=b"\x01\x80\xff\x00"):
    head = frames.frame(kind, payload).removesuffix(payload)
    masked = bytes(byte ^ key for byte, key in zip(payload, cycle(mask)))
    return bytes((kind | 0x80 * final, head[1] | 0x80)) + head[2:] + mask + masked


def read(*chunks):
    reader = Reader()
    for chunk in chunks:
        reader.data_received(chunk)
    return reader


def test_the_standards_own_examples():
    assert read(bytes.fromhex("818537fa213d7f9f4d5158")).messages == [(TEXT, b"Hello")]
    assert frames.frame(TEXT, b"Hello") == bytes.fromhex("810548656c6c6f")
    assert frames.frame(BINARY, bytes(256)).startswith(bytes.fromhex("827e0100"))
    assert frames.frame(BINARY, bytes(65536)).startswith(bytes.fromhex("827f0000000000010000"))


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 65535, 65536, LARGEST])
def test_a_message_of_any_length_is_read_with_its_head_in_pieces(size):
    data = sent(TEXT, b"x" * size)
    assert read(*(bytes([byte]) for byte in data[:20]), data[20:]).messages == [(TEXT, b"x" * size)]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.binary(max_size=300), min_size=1, max_size=3), max_size=4),
    st.lists(st.integers(0, 1000)),
    st.binary(min_size=4, max_size=4),
)
def test_fragments_are_joined_round_pings_wherever_the_stream_is_cut(messages, cuts, mask):
    data, expected = b"", []
    for fragments in messages:
        for number, fragment in enumerate(fragments, 1):
            data += sent(PING, b"?")
            data += sent(TEXT if number == 1 else CONTINUATION, fragment, number == len(fragments), mask)
        expected += [(PING, b"?")] * len(fragments) + [(TEXT, b"".join(fragments))]
    chunks = (data[start:end] for start, end in pairwise([0, *sorted(cuts), None]))
    assert read(*chunks).messages == expected


@pytest.mark.parametrize(
    ("data", "close_code"),
    [
        pytest.param(frames.frame(TEXT, b"hi"), PROTOCOL_ERROR, id="no mask"),
        pytest.param(sent(0x40 | TEXT, b"hi"), PROTOCOL_ERROR, id="compressed"),
        pytest.param(sent(3, b"hi"), PROTOCOL_ERROR, id="unknown kind"),
        pytest.param(sent(PONG, b"hi", final=False), PROTOCOL_ERROR, id="control in fragments"),
        pytest.param(sent(CLOSE, bytes(126)), PROTOCOL_ERROR, id="long control"),
        pytest.param(sent(CONTINUATION, b"hi"), PROTOCOL_ERROR, id="continues nothing"),
        pytest.param(sent(TEXT, b"a", False) + sent(TEXT, b"b"), PROTOCOL_ERROR, id="interrupts a message"),
        pytest.param(b"\x81\xff" + b"\xff" * 8, TOO_BIG, id="promises too much"),
        pytest.param(sent(TEXT, bytes(LARGEST), False) + sent(CONTINUATION, b"x"), TOO_BIG, id="adds up"),
    ],
)
def test_a_broken_frame_ends_the_socket_and_nothing_after_it_is_heard(data, close_code):
    reader = read(data + sent(TEXT, b"more"))
    assert (reader.close_code, reader.messages) == (close_code, [])


def test_messages_wait_in_order_while_the_reader_holds():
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
