"""Laughs, glory slaps and talk. They pass the room's loop by, so they wait for no move and delay none."""

import asyncio

from slaphappy.protocol.commands import Aside, Glory, Laugh, Say
from slaphappy.protocol.messages import Fastest, Laughs, Message, Said, encode
from slaphappy.protocol.refusals import Refused
from slaphappy.room.crowd import laughs, talk
from slaphappy.room.crowd.glory import Glories
from slaphappy.room.crowd.laughter import Laughter
from slaphappy.room.state import Room
from slaphappy.server.config import Limits
from slaphappy.server.limits.buckets import Bucket, Buckets
from slaphappy.server.rooms.audience import Audience
from slaphappy.server.rooms.notes import Gloried, Laughed
from slaphappy.server.transport.screen import Screen
from slaphappy.store.base import Store

# Thirty people slap at once, and each screen hears of it in a message or two.
GATHER_SECONDS = 0.08


class Crowd:
    def __init__(
        self, store: Store, code: str, audience: Audience, laughter: Laughter, limits: Limits
    ) -> None:
        self._store, self._code, self._audience, self._laughter = store, code, audience, laughter
        self._glories = Glories()
        self._talkers, self._hubbub = Buckets(limits.talk), Bucket(limits.talk_in_a_room)
        self._room: Room | None = None
        self._fastest: Fastest | None = None
        self._laughs_changed = False
        self._gathering: asyncio.TimerHandle | None = None

    def obey(self, room: Room, screen: Screen, aside: Aside) -> None:
        """Or raise Refused."""
        member = room.table.members.get(screen.member)
        if member is None or member.kind != "person":
            raise Refused("screen_only")
        note: Laughed | Gloried | Said
        if isinstance(aside, Laugh):
            laughs.check(room, aside)
            if aside.turn == self._laughter.turn and aside.place in self._laughter.places_of(member.id):
                return
            note = Laughed(aside.turn, aside.place, member.id)
        elif isinstance(aside, Glory):
            ms = self._glories.time(room, member.id, aside, screen.heard_at, screen.round_trip)
            if aside.window == self._glories.window and member.id in self._glories.times:
                return
            note = Gloried(aside.window, member.id, ms)
        else:
            assert isinstance(aside, Say)
            note = talk.said(room.table, member, aside)
            self._talkers.forget_full()
            if not (self._talkers[str(member.id)].take() and self._hubbub.take()):
                raise Refused("talk_too_fast")
        self.hear(note)
        self._store.tell(self._code, encode(note))

    def hear(self, note: Laughed | Gloried | Said) -> None:
        """What this server or another has allowed."""
        if isinstance(note, Said):
            self._send(note)
            return
        if isinstance(note, Laughed):
            self._laughter.hear(note.turn, note.place, note.member)
            self._laughs_changed = True
        else:
            self._glories.hear(note.window, note.member, note.ms)
        self._show_soon()

    def follow(self, room: Room) -> None:
        """The room has moved on, which may have ended the window that watchers slapped."""
        self._room = room
        if self._glories.are_of(room.match):
            self._show_soon()

    def greet(self, screen: Screen) -> None:
        if screen.hears_crowd and self._laughter.turn:
            screen.send(self._laughs_for(screen))
        if screen.hears_crowd and self._fastest:
            screen.send(self._fastest)

    def _show_soon(self) -> None:
        self._gathering = self._gathering or asyncio.get_running_loop().call_later(GATHER_SECONDS, self._show)

    def _show(self) -> None:
        self._gathering = None
        if self._laughs_changed:
            self._laughs_changed = False
            for screen in self._audience.screens:
                if screen.hears_crowd:
                    screen.send(self._laughs_for(screen))
        fastest = self._glories.view(self._room.match if self._room else None)
        if fastest and fastest != self._fastest:
            self._fastest = fastest
            self._send(fastest)

    def _laughs_for(self, screen: Screen) -> Laughs:
        return Laughs(self._laughter.turn, self._laughter.counts(), self._laughter.places_of(screen.member))

    def _send(self, message: Message) -> None:
        for screen in self._audience.screens:
            if screen.hears_crowd:
                screen.send(message)
