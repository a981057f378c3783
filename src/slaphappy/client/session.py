"""One screen in a room: what it sees, what it does, and its part in judging slaps."""

import asyncio
from contextlib import suppress
from typing import Literal, Self

import aiohttp
import msgspec

from slaphappy.client.connection import LINK_FAULTS, Connection, now_ms
from slaphappy.client.requests import fetch, root_of
from slaphappy.engine.moves import Action
from slaphappy.protocol import bodies, commands, views
from slaphappy.protocol import messages as m
from slaphappy.protocol.refusals import Refused


class Client(Connection):
    # The latest of each part of the view. They are there once the client has connected.
    seq: int
    table: views.TableView
    me: views.MeView
    feed: views.FeedView
    play: views.PlayView | None = None
    hands: list[views.HandView]
    # Moves cannot be stored, so play stands still.
    trouble = False
    _card: "_Card | None" = None

    @classmethod
    async def host(
        cls, http: aiohttp.ClientSession, url: str, game: str, name: str, password: str = ""
    ) -> Self:
        answer = await fetch(http, "POST", f"{root_of(url)}/api/rooms", bodies.NewRoom(game, name, password))
        room = msgspec.json.decode(answer, type=bodies.OpenedRoom)
        return await cls(http, url, room.code, room.token).connect()

    @classmethod
    async def join(
        cls,
        http: aiohttp.ClientSession,
        url: str,
        code: str,
        name: str,
        password: str = "",
        *,
        kind: Literal["person", "screen"] = "person",
        bot: bool = False,
    ) -> Self:
        newcomer = bodies.Newcomer(name, password, kind, bot)
        answer = await fetch(http, "POST", f"{root_of(url)}/api/rooms/{code}/join", newcomer)
        return await cls(http, url, code, msgspec.json.decode(answer, type=bodies.Admission).token).connect()

    @property
    def actions(self) -> list[Action]:
        """What this screen's own seat may do now. There is nothing while paused, or while its flip waits."""
        hand = self._own_hand()
        if not (hand and self.play) or self.play.paused_at:
            return []
        return [] if hand.seat is not None and hand.seat == self.play.ready else hand.actions

    @property
    def may_slap(self) -> bool:
        """A card is open, this seat is allowed to slap it, and it has not done so."""
        hand, card = self._own_hand(), self._card
        return bool(hand and hand.may_slap and card and not card.taken)

    @property
    def is_over(self) -> bool:
        return bool(self.play and self.play.result)

    async def start(self) -> None:
        await self.send(commands.Start(self.table.games_begun))

    async def act(self, action: Action, **more: object) -> None:
        """`more` is what the game lets a screen add, such as `text`."""
        await self.send(
            commands.Play(self.play.stage if self.play else 0, msgspec.to_builtins(action) | more)
        )

    async def slap(self, after: float = 0) -> None:
        """Slap the open card once it has been face up for `after` ms, with the time that it really took."""
        card = self._card
        if card is None:
            raise Refused("too_slow")
        card.taken = True
        await self.send(commands.Slap(card.window.id, await self._shown_for(card, after)))

    async def record(self, number: int = 1) -> bytes:
        url = f"{self.url}/api/rooms/{self.code}/records/{number}"
        return await fetch(self.http, "GET", url, token=self.token)

    def _own_hand(self) -> views.HandView | None:
        return next((hand for hand in self.hands if hand.member == self.me.id), None)

    def _take(self, message: m.Outgoing) -> None:
        match message:
            case m.View():
                self.seq, self.play, self.hands = message.seq, message.play, message.hands
                self.table, self.me = message.table or self.table, message.me or self.me
                self.feed = message.feed or self.feed
                self.trouble &= self.connected
                self._see(self.play.window if self.play else None)
            case m.Ask() if self._card and self._card.window.id == message.window:
                self._owe_quiet(self._card, message.ms)
            case m.Trouble():
                self.trouble = message.on

    def _see(self, window: views.WindowView | None) -> None:
        if self._card and window and self._card.window.id == window.id:
            return
        for report in self._card.reports if self._card else ():
            report.cancel()
        self._card = _Card(window, now_ms()) if window else None
        if self._card and self._card.window.beat:
            self._owe_quiet(self._card, self._card.window.beat)

    def _owe_quiet(self, card: "_Card", ms: float) -> None:
        """The room then need not wait for a slap that is not coming."""

        async def report() -> None:
            with suppress(Refused, *LINK_FAULTS):
                await self._shown_for(card, ms)
                await self._tell(m.Quiet(card.window.id, ms, [hand.member for hand in self.hands]))

        card.reports.append(asyncio.create_task(report()))

    async def _shown_for(self, card: "_Card", ms: float) -> float:
        """A view comes ahead of its card's time, which counts from when every screen turns it."""
        await self.until(lambda: self._samples)
        shown = max(card.arrived, card.window.at - min(self._samples)[1])
        await asyncio.sleep((shown + ms - now_ms()) / 1000)
        return now_ms() - shown


class _Card(msgspec.Struct):
    window: views.WindowView
    arrived: float
    taken: bool = False
    reports: list[asyncio.Task[None]] = []
