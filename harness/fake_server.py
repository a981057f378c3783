"""What the server does for one room, on a fake clock and with no sockets or store."""

from functools import reduce
from math import inf
from random import Random
from typing import NamedTuple

from slaphappy.engine.deck import Deck
from slaphappy.protocol import commands as c
from slaphappy.protocol.views import FeedView, HandView, MeView, PlayView, TableView
from slaphappy.room import orders, views
from slaphappy.room.decide import Decision, decide
from slaphappy.room.draft import Draft
from slaphappy.room.log import events, history
from slaphappy.room.log.evolve import UNOPENED, apply
from slaphappy.room.state import Room
from slaphappy.room.table.presence import Presence
from slaphappy.room.timing import Timing

EPOCH = 1_000_000_000


class Screen(NamedTuple):
    """All that one device is sent."""

    seq: int
    table: TableView
    me: MeView
    play: PlayView | None
    feed: FeedView
    hands: list[HandView]


class FakeServer:
    def __init__(self, rng: Random, timing: Timing) -> None:
        self.rng, self.timing = rng, timing
        self.now: float = EPOCH
        self.deadline = inf
        self.room = UNOPENED
        self.log: list[bytes] = []
        self.presence = Presence(self.now)
        # Each open socket's round trip, by the token that it showed.
        self.sockets: dict[str, float] = {}
        # The contents of the table's mix.
        self.deck: Deck | None = None
        # For how long the server is to have stood still lately.
        self.stalled = 0.0

    def submit(self, by: int, command: c.Command, arrived: float | None = None) -> None:
        """Decide and commit a command from a member, or from the server if `by` is 0. Or raise Refused."""
        table = self.room.table
        self.room, entry, self.deadline = self.decide(by, command, arrived)
        if entry:
            self.log.append(events.encode(entry))
        if self.room.table is not table:
            self._call_the_roll()

    def decide(self, by: int, command: c.Command, arrived: float | None) -> Decision:
        return decide(self.draft(self.room, arrived), by, command)

    def draft(self, room: Room, arrived: float | None = None) -> Draft:
        draft = Draft(room, self.now, self.presence, self.timing, self.rng, arrived, self.deck)
        draft.stalled_since = lambda time: self.stalled
        return draft

    def plug(self, token: str, round_trip: float = 0) -> None:
        is_new = token not in self.sockets
        self.sockets[token] = round_trip
        self._call_the_roll()
        member = self.room.member_with(token)
        if is_new and member and member.kind == "person":
            self.submit(member.id, c.Back())

    def unplug(self, token: str) -> None:
        self.sockets.pop(token, None)
        self._call_the_roll()

    def _call_the_roll(self) -> None:
        """Close the sockets whose tokens no longer work, and tell the room who is there."""
        members = {member.key: member for member in self.room.table.members.values() if member.key}
        self.sockets = {token: trip for token, trip in self.sockets.items() if token in members}
        here = [(members[token], trip) for token, trip in self.sockets.items()]
        links = {member.id: trip for member, trip in here if member.kind == "person"}
        screens = frozenset(member.id for member, _ in here if member.kind == "screen")
        if (links, screens) != (self.presence.links, self.presence.screens):
            wakes = bool(links) and not self.presence.links
            self.presence.update(links, screens, self.now)
            self.submit(0, orders.Wake() if wakes else orders.Tick())

    def advance(self, ms: float) -> None:
        """Let time pass, stopping at every deadline on the way."""
        until = self.now + ms
        while self.deadline <= until:
            self.tick()
        self.now = until

    def tick(self) -> None:
        """Go to the next deadline."""
        self.now = max(self.now, self.deadline)
        self.submit(0, orders.Tick())

    def restart(self) -> None:
        """Lose all but the log, as a killed server does."""
        self.room = self.from_log()
        self.presence, self.sockets, self.deadline = Presence(self.now), {}, inf

    def from_log(self) -> Room:
        return reduce(apply, map(events.decode_entry, self.log), UNOPENED)

    def record(self, number: int) -> bytes:
        return history.game_record(map(events.decode_entry, self.log[self.room.games[number - 1] - 1 :]))

    def screen(self, member: int) -> Screen:
        room = self.room
        return Screen(
            room.seq,
            views.table_view(room, self.presence, self.timing),
            views.me_view(room, member),
            views.play_view(room, self.timing),
            views.feed_view(room.match),
            views.hand_views(room, views.party(room, member)),
        )
