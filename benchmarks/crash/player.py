"""A player who plays through anything, and notes all that they are told."""

import asyncio
from collections.abc import Callable
from random import Random

import aiohttp
from msgspec.structs import replace

from benchmarks.crash.audit import Told, fingerprint
from harness.tables import Json
from slaphappy.client import Client, Refused
from slaphappy.client import commands as c
from slaphappy.client.connection import LINK_FAULTS, PASSING_GOODBYES
from slaphappy.protocol import messages as m

LONGEST_THOUGHT = 0.1


class ShutOut(Exception):
    """The server no longer knows the room or the seat."""


class Player(Client):
    """The supported client, but it tries the servers in turn, as a proxy would."""

    def __init__(
        self, http: aiohttp.ClientSession, urls: list[str], code: str, token: str, told: Told, rng: Random
    ) -> None:
        super().__init__(http, urls[0], code, token)
        self._urls, self._told, self._rng = urls, told, rng
        self.sockets_lost = self._window = 0
        self._last_command: c.Command | None = None

    async def _converse(self) -> None:
        try:
            await super()._converse()
        finally:
            self.url = self._urls[(self._urls.index(self.url) + 1) % len(self._urls)]
            self.sockets_lost += 1

    async def _hear(self, message: m.Outgoing) -> None:
        if isinstance(message, m.View) and not self.connected and self._last_command:
            # Harder than a phone would be: even a command that was answered is sent once more.
            await self._tell(self._last_command)
        await super()._hear(message)
        if isinstance(message, m.View):
            self._told.views[message.seq].add((self.me.id, fingerprint(message.play, message.hands)))

    async def sit_down(self) -> None:
        while not self.connected:
            try:
                await self.connect()
            except (*LINK_FAULTS, Refused):
                self.check_seat()
                await asyncio.sleep(0.25)

    def check_seat(self) -> None:
        if self.bye not in (None, *PASSING_GOODBYES):
            raise ShutOut(self.bye)

    async def send(self, command: c.Command) -> None:
        command = replace(command, id=1 + self._rng.getrandbits(52))
        try:
            await super().send(command)
        except Refused:
            self.check_seat()
            self._told.refused.add(command.id)
        else:
            self._told.acknowledged.add(command.id)
            self._last_command = command

    async def until(self, holds: Callable[[], object]) -> None:
        try:
            await super().until(holds)
        except Refused:
            self.check_seat()
            raise

    async def play_on(self, enough: Callable[[Json], bool]) -> None:
        """Until the game is over, or its public view is `enough`."""
        rng = self._rng
        while True:
            await self.until(lambda: self.is_over or self._has_new_card() or self.actions)
            play = self.play
            assert play
            if self.is_over or enough(play.view):
                return
            if play.window and self._has_new_card():
                self._window, top = play.window.id, play.view["top"]
                if rng.random() < (0.4 if top[-1] in top[:-1] else 0.01):
                    await self.slap(after=rng.uniform(150, 300))
            elif self.me.id == self.table.host and rng.random() < 0.3:
                # Unlike a move, nothing but its id stops this from counting twice.
                await self.send(c.Adjust(self.me.id, head_start=rng.randrange(10)))
            else:
                await asyncio.sleep(rng.uniform(0, LONGEST_THOUGHT))
                if self.actions:
                    await self.act(rng.choice(self.actions))

    def _has_new_card(self) -> bool:
        return bool(self.play and self.play.window and self.play.window.id != self._window)
