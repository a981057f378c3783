"""Who is connected to a room, here and at the other servers that share its database."""

import msgspec

from slaphappy.protocol.messages import Quiet, encode
from slaphappy.room.state import Match
from slaphappy.room.table.presence import Presence
from slaphappy.server.transport.screen import Screen
from slaphappy.store.base import Store

# The other servers hear of a round trip again once it has moved by this much.
NOTABLE_MS = 10


class Roster(msgspec.Struct):
    links: dict[int, float] = {}
    screens: frozenset[int] = frozenset()


class Peers:
    __slots__ = ("_code", "_here", "_others", "_store", "presence")

    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code
        self._here = Roster()
        self._others: list[Roster] = []
        self.presence = Presence(store.now())

    @property
    def is_mine_to_run(self) -> bool:
        """The servers that people are connected to run the room's deadlines."""
        return bool(self._here.links) or not self.presence.links

    def is_elsewhere(self, member: int) -> bool:
        return any(member in roster.links for roster in self._others)

    def count(self, screens: list[Screen]) -> None:
        links = {screen.member: screen.round_trip for screen in screens if screen.is_person}
        here = Roster(links, frozenset(screen.member for screen in screens if not screen.is_person))
        if here != self._here and self._store.shared:
            self._store.post_roster(self._code, encode(here) if screens else b"")
        self._here = here
        # Nothing more will be heard here from someone who has moved to another server.
        self.presence.heard = {member: at for member, at in self.presence.heard.items() if member in links}
        self._merge()

    def measured(self, screen: Screen, screens: list[Screen]) -> None:
        if screen.member in self._here.links:
            self.presence.links[screen.member] = screen.round_trip
            if abs(screen.round_trip - self._here.links[screen.member]) > NOTABLE_MS:
                self.count(screens)

    def set_others(self, rosters: list[bytes]) -> None:
        self._others = [msgspec.json.decode(roster, type=Roster) for roster in rosters if roster]
        self._merge()

    def _merge(self) -> None:
        rosters = [*self._others, self._here]
        links = {member: round_trip for roster in rosters for member, round_trip in roster.links.items()}
        self.presence.update(
            links, frozenset().union(*(roster.screens for roster in rosters)), self._store.now()
        )

    def hear(self, quiet: Quiet, match: Match | None) -> None:
        window = match and match.window
        lag = self._store.now() - window.at - quiet.ms if window and window.id == quiet.window else None
        for member in quiet.members:
            self.presence.hear(member, quiet.window, quiet.ms, lag)

    def pass_on(self, quiet: Quiet) -> None:
        if self._others:
            self._store.tell(self._code, encode(quiet))
