"""A decision in the making: the room as it would be, and the events that would make it so."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Any

from msgspec import Raw

from slaphappy.engine.deck import Deck
from slaphappy.engine.moves import Move
from slaphappy.protocol.refusals import Refused
from slaphappy.room.log import events as e
from slaphappy.room.log.evolve import evolve
from slaphappy.room.state import Match, Member, Room
from slaphappy.room.table.presence import Presence
from slaphappy.room.timing import Timing


@dataclass(slots=True)
class Draft:
    room: Room
    # Milliseconds on the clock that all servers share.
    now: float
    presence: Presence
    timing: Timing
    rng: Random
    # When the command reached the server, if that was before now. A slap is bounded by it.
    arrived: float | None = None
    # The contents of the table's mix, which the server fetches for a `Start`.
    deck: Deck | None = None
    # When the next command in line arrived. Later deadlines wait for it.
    due_by: float = inf
    # For how long the server itself has stood still since a time, which counts against no one.
    stalled_since: Callable[[float], float] = lambda time: 0
    events: list[Any] = field(default_factory=list)

    def emit(self, event: e.Event) -> None:
        self.room = evolve(self.room, event, int(self.now))
        self.events.append(event)

    def play(self, move: Move) -> None:
        self.emit(e.Played(Raw(e.encode(move))))

    @property
    def match(self) -> Match:
        match = self.room.match
        if match is None or match.over:
            raise Refused("no_game")
        return match

    def member(self, member: int) -> Member:
        found = self.room.table.members.get(member)
        if found is None:
            raise Refused("no_member")
        return found

    def acting(self, sender: Member, member: int) -> Member:
        """The sender, or someone who shares their screen."""
        if member in (0, sender.id):
            return sender
        found = self.member(member)
        if found.device != sender.id:
            raise Refused("not_yours")
        return found

    def require_host(self, sender: Member) -> None:
        if sender.id != self.room.table.host:
            raise Refused("host_only")

    def require_no_game(self) -> None:
        if self.room.running:
            raise Refused("game_running")
