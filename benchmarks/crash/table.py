"""Three people and a bot, who open a room, play a game to its end, and begin again."""

import asyncio
import time
from random import Random

import aiohttp

from benchmarks.crash.audit import Told
from benchmarks.crash.player import Player
from harness.tables import Json, post
from slaphappy.client import Refused
from slaphappy.client import commands as c
from slaphappy.client.connection import LINK_FAULTS
from slaphappy.protocol.messages import Outgoing, View

PEOPLE = 3
# Long enough to pass a snapshot or two. Then the host calls the last pile.
MOST_FLIPS = 150


class Table:
    def __init__(
        self, http: aiohttp.ClientSession, urls: list[str], game: str, split: bool, rng: Random
    ) -> None:
        self._http, self._urls, self.game, self._split, self._rng = http, urls, game, split, rng
        self.told: dict[str, Told] = {}
        self.last_game = False
        self._players: list[Player] = []
        # While play is interrupted: since when, whose socket died, and where to note how long it took.
        self._interruption: tuple[float, dict[Player, int], list[float]] | None = None
        self._position: object = None
        self._position_seq = 0
        self._members: set[int] = set()

    @property
    def is_interrupted(self) -> bool:
        return self._interruption is not None

    def interrupt(self, url: str | None, resume_seconds: list[float]) -> None:
        """That server has been killed, or with None, the database is back."""
        players = self._players
        if not all(player.play and not player.is_over for player in players):
            return
        dead = {player: player.sockets_lost for player in players if player.url == url and player.connected}
        if dead or (players and url is None) or self._interruption:
            self._interruption, self._position = (time.monotonic(), dead, resume_seconds), None

    def _watch(self, message: Outgoing) -> None:
        """Play has resumed once everyone is connected again, and the game then moves."""
        if self._interruption is None or not isinstance(message, View) or not message.play:
            return
        since, dead, resume_seconds = self._interruption
        if any(not other.connected or other.sockets_lost == dead.get(other) for other in self._players):
            return
        if self._position is None:
            newest = max(self._players, key=lambda player: player.seq)
            self._position, self._position_seq = newest.play and newest.play.view, newest.seq
        elif message.seq > self._position_seq and message.play.view != self._position:
            resume_seconds.append(time.monotonic() - since)
            self._interruption = None

    async def run(self) -> None:
        while not self.last_game:
            try:
                await self._gather()
                await self._begin()
                async with asyncio.TaskGroup() as group:
                    for player in self._players:
                        group.create_task(self._play(player))
            finally:
                players, self._players, self._interruption = self._players, [], None
                for player in players:
                    await player.close()

    async def _gather(self) -> None:
        room = await self._post("/api/rooms", {"game": self.game, "name": "Host"})
        code, url = room["code"], self._rng.choice(self._urls)
        told = self.told[code] = Told([room["token"]])
        for guest in range(1, PEOPLE):
            told.tokens.append(
                (await self._post(f"/api/rooms/{code}/join", {"name": f"Guest {guest}"}))["token"]
            )
        for seat, token in enumerate(told.tokens):
            player = Player(self._http, self._urls, code, token, told, self._rng)
            player.url = self._urls[seat % len(self._urls)] if self._split else url
            player.listeners.append(self._watch)
            self._players.append(player)
        self._members = set()
        for player in self._players:
            await player.sit_down()
            self._members.add(player.me.id)

    async def _begin(self) -> None:
        host = self._players[0]
        # A join that was stored but never answered leaves a seat that nobody holds.
        for member in set(host.table.seats) - self._members:
            await host.send(c.Remove(member=member))
        await host.send(c.AddBot())
        if self.game == "crap-or-slap":
            # Every fourth game is long enough to pass a snapshot.
            await host.send(c.Configure(options={"target": 4 if len(self.told) % 4 else 10}))
        await host.send(c.Start(after=0))

    async def _play(self, player: Player) -> None:
        if player is self._players[0] and self.game == "slap-dem-cheeks":
            await player.play_on(lambda view: self.last_game or view["flips"] >= MOST_FLIPS)
            if not player.is_over:
                await player.send(c.LastCall(game=1))
        await player.play_on(lambda view: False)

    async def _post(self, path: str, body: Json) -> Json:
        while True:
            try:
                return await post(self._http, self._rng.choice(self._urls) + path, body)
            except LINK_FAULTS:
                pass
            except Refused as refusal:
                if refusal.code != "unavailable":
                    raise
            await asyncio.sleep(0.25)
