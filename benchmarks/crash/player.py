"""A player who plays through anything, as a phone does: reconnect, and send again what is unanswered."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

import aiohttp

from benchmarks.crash.audit import Told, fingerprint
from harness.client import Client, Json

LINK_FAULTS = (ConnectionError, aiohttp.ClientError)
FINAL_GOODBYES = ("no_room", "unknown_token", "damaged", "newer")
# The browser's own waits, from static/net/link.js.
RETRY_SECONDS = (0.1, *[0.4] * 25, 3)
LONGEST_THOUGHT = 0.1


class ShutOut(Exception):
    """The server no longer knows the room or the seat."""


class Player:
    def __init__(self, client: Client, urls: list[str], told: Told, rng: Random) -> None:
        self.client, self._urls, self._told, self._rng = client, urls, told, rng
        self._window = 0
        self._has_tried = False
        self._last_command: tuple[str, Json] | None = None
        client.listeners.append(self._note)

    def _note(self, message: Json) -> None:
        if message["t"] == "view":
            seen = fingerprint(message["play"], message["hands"])
            self._told.views[message["seq"]].add((self.client.view["me"]["id"], seen))
        if message["t"] == "refusal":
            self._told.refused.add(message["id"])
        elif done := message.get("done") or (message["t"] == "done" and message["id"]):
            self._told.acknowledged.add(done)

    async def connect(self) -> None:
        client, waits = self.client, iter(RETRY_SECONDS)
        while client.closed:
            if client.bye in FINAL_GOODBYES:
                raise ShutOut(client.bye)
            if self._has_tried:
                client.url = self._urls[(self._urls.index(client.url) + 1) % len(self._urls)]
                if client.bye not in (None, "stopping"):
                    waits = iter(())
                await asyncio.sleep(next(waits, RETRY_SECONDS[-1]) * self._rng.uniform(0.75, 1.25))
            self._has_tried = True
            with suppress(*LINK_FAULTS):
                await client.connect()
                # Harder than a phone would be: even a command that was answered is sent once more.
                if self._last_command:
                    await client.send(self._last_command[0], **self._last_command[1])
            if not client.view:
                client.closed = True

    async def send(self, kind: str, **fields: Any) -> None:
        fields["id"] = 1 + self._rng.getrandbits(52)
        while True:
            await self.connect()
            with suppress(*LINK_FAULTS):
                if await self.client.send(kind, **fields) is None:
                    self._last_command = kind, fields
                return
            await self.client.close()

    async def until(self, holds: Callable[[], object]) -> None:
        while True:
            await self.connect()
            await self.client.until(lambda: self.client.closed or holds(), seconds=3600)
            if not self.client.closed:
                return

    async def play(self, enough: Callable[[Json], bool]) -> None:
        """Until the game is over, or its public view is `enough`."""
        client, rng = self.client, self._rng
        await self.until(lambda: client.view["play"])
        while True:
            await self.until(lambda: client.is_over or self._new_window() or self._may_act())
            if client.is_over or enough(client.view["play"]["view"]):
                return
            if self._new_window():
                await self._react()
            elif client.view["me"]["id"] == client.view["table"]["host"] and rng.random() < 0.3:
                # Unlike a move, nothing but its id stops this from counting twice.
                await self.send("adjust", member=client.view["me"]["id"], head_start=rng.randrange(10))
            else:
                stage, action = client.view["play"]["stage"], rng.choice(client.actions)
                await asyncio.sleep(rng.uniform(0, LONGEST_THOUGHT))
                await self.send("play", stage=stage, action=action)

    def _new_window(self) -> bool:
        window = self.client.view["play"].get("window")
        return bool(window) and window["id"] != self._window

    def _may_act(self) -> bool:
        view = self.client.view
        return bool(self.client.actions) and view["play"].get("ready") != view["hands"][0]["seat"]

    async def _react(self) -> None:
        view = self.client.view
        window = view["play"]["window"]
        self._window, top = window["id"], view["play"]["view"]["top"]
        # Every server here has this machine's clock.
        await asyncio.sleep(max(0, window["at"] / 1000 - time.time()))
        if self._rng.random() < (0.4 if top[-1] in top[:-1] else 0.01):
            await self.send("slap", window=window["id"], ms=self._rng.uniform(150, 300))
        else:
            with suppress(*LINK_FAULTS):
                await self.client.tell("quiet", window=window["id"], ms=60_000, members=[view["me"]["id"]])
