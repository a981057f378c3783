"""Who is connected. It is kept outside the log, as a killed server reports nothing."""

from dataclasses import dataclass, field

from slaphappy.room.crowd.laughter import Laughter
from slaphappy.room.state import Member

LAGS_KEPT = 8


@dataclass(slots=True)
class Presence:
    # From when anyone who has not been seen counts as away.
    since: float
    # Each connected person's round trip, by member. A screen that only shows the game is in `screens`.
    links: dict[int, float] = field(default_factory=dict)
    screens: frozenset[int] = frozenset()
    # When each person who was connected stopped being so.
    gone: dict[int, float] = field(default_factory=dict)
    # By member: a window, and how long they had looked at it without slapping.
    quiet: dict[int, tuple[int, float]] = field(default_factory=dict)
    laughter: Laughter = field(default_factory=Laughter)
    # By member: how long their latest such reports took to come, and when their screen last sent anything.
    lags: dict[int, tuple[float, ...]] = field(default_factory=dict)
    heard: dict[int, float] = field(default_factory=dict)
    # Goes up whenever the table would look different.
    version: int = 0

    def update(self, links: dict[int, float], screens: frozenset[int], now: float) -> None:
        if links and not self.links:
            # The game stood still, so the others get their full time to come back.
            self.since, self.gone = now, {}
        if links.keys() != self.links.keys() or screens != self.screens:
            self.gone.update(dict.fromkeys(self.links, now))
            self.gone = {member: at for member, at in self.gone.items() if member not in links}
            self.version += 1
        self.links, self.screens = links, screens

    def restart(self, now: float) -> None:
        """The server stood still, so whoever is away gets their full time to come back."""
        self.since, self.gone = now, {}
        self.version += 1

    def away_since(self, member: Member) -> float | None:
        if member.kind == "bot" or member.device in self.links or member.id in self.screens:
            return None
        return max(self.gone.get(member.device, self.since), member.joined_at)

    def hear(self, member: int, window: int, ms: float, lag: float | None = None) -> None:
        self.quiet[member] = max(self.quiet.get(member, (0, 0.0)), (window, ms))
        if lag is not None:
            self.lags[member] = (lag, *self.lags.get(member, ())[: LAGS_KEPT - 1])
