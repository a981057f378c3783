"""People with no browser, who fill the other seats through the real socket."""

import asyncio

from harness.tables import new_session
from slaphappy.client import Client
from slaphappy.client import commands as c

# Twenty characters each: the widest letters, no spaces, other scripts, emoji.
LONGEST_NAMES = [
    "Wolfgang Wilhelmsson",
    "WWWWWWWWWWWWWWWWWWWW",
    "Bartholomew-Jonathan",
    "Мария Александровна!",
    "عبد الرحمن بن محمود",
    "山田太郎山田太郎山田太郎山田太郎山田太郎",
    "🍑🍌🍒🍉🍑🍌🍒🍉🍑🍌🍒🍉🍑🍌🍒🍉🍑🍌🍒🍉",
    "Grandma Josephine 93",
    "Maximiliana Thompson",
    "The Other Christophe",
]


class Crowd:
    """It lives on the server's own event loop. Use it in a `with`."""

    def __init__(self, server, code, names):
        self.server, self.code, self.names = server, code, names
        self.clients = []

    def __enter__(self):
        self.server.call(self._join())
        return self

    def __exit__(self, *_):
        self.server.call(self._leave())

    def move(self, move, *, most=None):
        """Those who may make this move do so, each with the first choice that they are offered."""
        self.server.call(self._move(move, most))

    def send(self, index, command):
        self.server.call(self.clients[index].send(command))

    def until(self, holds):
        self.server.call(self._until(holds))

    def slap(self, *, flips):
        """All slap the card of this flip, the first quickest."""
        self.server.call(self._slap(flips))

    async def _until(self, holds):
        async with asyncio.timeout(20):
            while not all(map(holds, self.clients)):  # noqa: ASYNC110 - it waits on many sockets
                await asyncio.sleep(0.02)

    async def _slap(self, flips):
        await self._until(lambda client: client.play.view["flips"] == flips and client.play.window)
        await asyncio.sleep(0.6)
        window = self.clients[0].play.window.id
        slaps = (client.send(c.Slap(window, 300 + 11 * at)) for at, client in enumerate(self.clients))
        await asyncio.gather(*slaps, return_exceptions=True)

    async def _join(self):
        self.http = new_session()
        for name in self.names:
            self.clients.append(await Client.join(self.http, self.server.url, self.code, name))

    async def _move(self, move, most):
        def offered(client):
            return [action for action in client.actions if action.move == move]

        async with asyncio.timeout(20):
            while not any(map(offered, self.clients)):  # noqa: ASYNC110 - any one of many sockets may bring it
                await asyncio.sleep(0.02)
        await asyncio.sleep(0.1)
        for client in list(filter(offered, self.clients))[:most]:
            await client.act(offered(client)[0])

    async def _leave(self):
        for client in self.clients:
            await client.close()
        await self.http.close()
