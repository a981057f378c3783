"""A room's screens on this server, and the views that they are sent. Each public part is encoded once."""

from slaphappy.protocol.messages import Ask, Done, Message, encode
from slaphappy.room import views
from slaphappy.room.race import races
from slaphappy.room.state import Match, Room
from slaphappy.room.table.presence import Presence
from slaphappy.room.timing import Timing
from slaphappy.server.transport.screen import Screen


class Audience:
    __slots__ = ("_asked", "_bound", "_play", "_shown", "_table", "_timing", "_told", "screens")

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self.screens: list[Screen] = []
        # What the screens were last sent, or what that was made from.
        self._bound: tuple[object, object] = (None, None)
        self._shown: Room | None = None
        self._table = -1
        self._play = b""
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
        text = encode(message)
        for screen in self.screens:
            screen.write(text)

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
        play, told = (
            encode(views.play_view(room, self._timing)),
            (match.number, match.told) if match else None,
        )
        head = b'{"t":"view","seq":%d,"play":%b' % (room.seq, play)
        # A screen's arrival changes the table, so its first view has every part.
        new_table = presence.version != self._table
        if new_table:
            head += b',"table":' + encode(views.table_view(room, presence, self._timing))
        if new_table or told != self._told:
            head += b',"feed":' + encode(views.feed_view(match))
        changed = new_table or told != self._told or play != self._play
        self._shown, self._table, self._play, self._told = room, presence.version, play, told

        for screen in self.screens:
            hands = encode(views.hand_views(room, screen.party))
            if changed or hands != screen.hands:
                screen.hands = hands
                me = b',"me":' + encode(views.me_view(room, screen.member)) if new_table else b""
                end = b',"done":%d}' % done if screen is sender else b"}"
                screen.write(b'%b,"hands":%b%b%b' % (head, hands, me, end))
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
