"""A screen in plain JSON, for tests of exactly what is sent."""

import asyncio
import itertools
import json

from tests.store.fixtures import eventually

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
_ids = itertools.count(1)


async def ask(http, method, url, body=None, token=""):
    """The status and the body of the answer."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with http.request(method, url, json=body, headers=headers) as response:
        return response.status, await response.json()


async def open_room(http, url, game=CRAP, **more):
    status, room = await ask(http, "POST", f"{url}/api/rooms", {"game": game, "name": "Ann", **more})
    assert status == 200, room
    return room["code"], room["token"]


async def join(http, url, code, name, **more):
    status, seat = await ask(http, "POST", f"{url}/api/rooms/{code}/join", {"name": name, **more})
    assert status == 200, seat
    return seat["token"]


class Wire:
    def __init__(self):
        self.view, self.bye, self.bytes, self.answered = {}, None, 0, {}
        self.frames = []
        self._heard = asyncio.Event()

    async def connect(self, http, url, code, token, **hello):
        self.socket = await http.ws_connect(f"{url}/ws/{code}")
        self._reading = asyncio.create_task(self._read())
        await self.socket.send_json({"t": "hello", "token": token, **hello})
        await asyncio.wait_for(self._heard.wait(), 30)
        return self

    async def must(self, kind, **fields):
        await self.socket.send_json({"t": kind, "id": (number := next(_ids)), **fields})
        answer = await eventually(lambda: self.answered.get(number))
        assert answer["t"] != "refusal", answer

    @property
    def members(self):
        return self.view["table"]["members"]

    async def _read(self):
        async for frame in self.socket:
            self.frames.append(frame.data)
            self.bytes += len(frame.data)
            message = json.loads(frame.data)
            self.answered[message.get("done") or message.get("id")] = message
            if message["t"] == "view":
                self.view.update(message)
            elif message["t"] == "members":
                known = {member["id"]: member for member in [*self.members, *message["changed"]]}
                self.members[:] = [member for member in known.values() if member["id"] not in message["gone"]]
            elif message["t"] == "bye":
                self.bye = message["code"]
            self._heard.set()


async def seat(http, url, game, people, **hello):
    """A room's code, and its connected people, the host first."""
    code, token = await open_room(http, url, game)
    tokens = [token, *[await join(http, url, code, f"Guest {number}") for number in range(1, people)]]
    return code, [await Wire().connect(http, url, code, token, **hello) for token in tokens]
