"""A room's screens on this server, and the views that they are sent."""

from slaphappy.protocol.messages import Ask, Done, Message, View
from slaphappy.protocol.views import PlayView
from slaphappy.room import views
from slaphappy.room.race import races
from slaphappy.room.state import Match, Room
from slaphappy.room.table.presence import Presence
from slaphappy.room.timing import Timing
from slaphappy.server.build import build
from slaphappy.server.transport.screen import Screen


class Audience:
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self.screens: list[Screen] = []
        # What the screens were last sent, or what that was made from.
        self._bound: tuple[object, object] = (None, None)
        self._shown: Room | None = None
        self._table = -1
        self._play: PlayView | None = None
        self._told: tuple[int, int] | None = None
        self._asked: tuple[int, float] | None = None

    def add(self, screen: Screen) -> None:
        """A second tab takes the place of the first."""
        for other in [other for other in self.screens if other.key == screen.key]:
            other.dismiss("replaced")
            self.screens.remove(other)
        self.screens.append(screen)
        self._bound = (None, None)

    def send(self, message: Message) -> None:
        for screen in self.screens:
            screen.send(message)

    def bind(self, room: Room) -> bool:
        """Work out who each screen is, if that may have changed. A screen whose token is void is let go."""
        players = room.match and room.match.players
        if self._bound[0] is room.table and self._bound[1] is players:
            return False
        self._bound, self._table = (room.table, players), -1
        by_key = {member.key: member for member in room.table.members.values()}
        for screen in self.screens:
            if member := by_key.get(screen.key):
                screen.member, screen.is_person = member.id, member.kind == "person"
                screen.party = views.party(room, member.id)
            else:
                screen.dismiss("unknown_token")
        self.screens = [screen for screen in self.screens if screen.key in by_key]
        return True

    def show(self, room: Room, presence: Presence, sender: Screen | None = None, done: int = 0) -> None:
        """One message for each screen whose view changed. `sender` also learns that its command is done."""
        if self.screens and (room is not self._shown or presence.version != self._table):
            self._show_changes(room, presence, sender, done)
        elif sender:
            sender.send(Done(done))

    def _show_changes(self, room: Room, presence: Presence, sender: Screen | None, done: int) -> None:
        match = room.match
        play, told = views.play_view(room, self._timing), (match.number, match.told) if match else None
        # A screen's arrival changes the table, so its first view has every part.
        table = views.table_view(room, presence, self._timing) if presence.version != self._table else None
        feed = views.feed_view(match) if table or told != self._told else None
        changed = feed or play != self._play
        self._shown, self._table, self._play, self._told = room, presence.version, play, told

        for screen in self.screens:
            hands = views.hand_views(room, screen.party)
            if changed or hands != screen.hands:
                version, screen.hands = build() if screen.hands is None else "", hands
                me = views.me_view(room, screen.member) if table else None
                screen.send(
                    View(room.seq, play, hands, table, me, feed, done if screen is sender else 0, version)
                )
            elif screen is sender:
                screen.send(Done(done))
        if match and match.window and match.window.claims:
            self._ask(room, match)

    def _ask(self, room: Room, match: Match) -> None:
        """A good slap is in. Those who could still beat it say when they no longer can."""
        assert match.window
        window, best = match.window.id, races.time_to_beat(match.window)
        if self._asked == (window, best):
            return
        self._asked = window, best
        rivals = races.rivals(room, match, match.window)
        for screen in self.screens:
            if head_starts := [rival.head_start for rival in rivals if rival.device == screen.member]:
                screen.send(Ask(window, best + max(head_starts)))
