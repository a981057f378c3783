"""The WebSocket as a line."""

import json

from aiohttp import WSCloseCode, WSMsgType

from harness.tables import post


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
            if message.type == WSMsgType.PONG:
                pongs.append(message.data)
            elif command := json.loads(message.data).get("done"):
                done.append(command)
    assert (done, pongs, socket.close_code) == ([1, 2, 3], [b"there?"], WSCloseCode.OK)


async def test_a_plain_request_for_a_socket_is_told_so(http, server):
    async with http.get(f"{server.url}/ws/AAAAA") as response:
        assert (response.status, await response.text()) == (400, "This address takes only WebSockets.\n")
