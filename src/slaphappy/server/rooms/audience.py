"""A room's screens on this server, and the views that they are sent."""

import asyncio

from msgspec.structs import replace

from slaphappy.protocol.messages import Ask, Done, Members, Message, View, encode
from slaphappy.protocol.views import PlayView, TableView
from slaphappy.room import views
from slaphappy.room.race import races
from slaphappy.room.state import Match, Room
from slaphappy.room.table.presence import Presence
from slaphappy.room.timing import Timing
from slaphappy.server.build import build
from slaphappy.server.config import Rate
from slaphappy.server.limits.buckets import Bucket
from slaphappy.server.rooms.translating import Translator
from slaphappy.server.transport.screen import Screen

# In bytes. Past this, whole tables that tell only of other members wait for a lull, and so are sent as one.
MEMBER_NEWS = Rate(1_000_000, 300_000)
LULL_SECONDS = 1
# Other rooms get a turn after this many whole views.
WHOLE_VIEWS_AT_ONCE = 16


def _member_news(before: TableView | None, table: TableView) -> Members | None:
    """What changed, if that is nothing but members."""
    if before is None or replace(before, members=table.members) != table:
        return None
    known = {member.id: member for member in before.members}
    changed = [member for member in table.members if known.pop(member.id, None) != member]
    return Members(changed, list(known))


class Audience:
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self.screens: list[Screen] = []
        # What the screens were last sent, or what that was made from.
        self._bound: tuple[object, object] = (None, None)
        self._shown: Room | None = None
        self._version = -1
        self._table: TableView | None = None
        self._play: PlayView | None = None
        self._told: tuple[int, int] | None = None
        self._asked: tuple[int, float] | None = None
        self._allowance = Bucket(MEMBER_NEWS)
        self._lull: asyncio.Handle | None = None
        self._next_turn: asyncio.Handle | None = None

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

    def dismiss(self, code: str) -> None:
        for screen in self.screens:
            screen.dismiss(code)
        self.screens = []

    def bind(self, room: Room) -> bool:
        """Work out who each screen is, if that may have changed. A screen whose token is void is let go."""
        players = room.match and room.match.players
        if self._bound[0] is room.table and self._bound[1] is players:
            return False
        self._bound, self._version = (room.table, players), -1
        by_key = {member.key: member for member in room.table.members.values()}
        parties = views.parties(room)
        for screen in self.screens:
            if member := by_key.get(screen.key):
                screen.member, screen.is_person = member.id, member.kind == "person"
                screen.party = parties.get(member.id, [])
            else:
                screen.dismiss("unknown_token")
        self.screens = [screen for screen in self.screens if screen.key in by_key]
        return True

    def show(self, room: Room, presence: Presence, sender: Screen | None = None, done: int = 0) -> None:
        """One message for each screen whose view changed. `sender` also learns that its command is done."""
        if self.screens and (room is not self._shown or presence.version != self._version):
            self._show_changes(room, presence, sender, done)
        elif sender:
            sender.send(Done(done))

    def _show_changes(self, room: Room, presence: Presence, sender: Screen | None, done: int) -> None:
        match = room.match
        play, told = views.play_view(room, self._timing), (match.number, match.told) if match else None
        feed = views.feed_view(match) if told != self._told else None
        changed = feed or play != self._play
        if self._shown and self._shown.table.cards is not room.table.cards:
            # The host's own part of the view lists everyone's cards.
            for screen in self.screens:
                screen.is_due |= screen.member == room.table.host
        if presence.version != self._version:
            self._tell_of(room, views.table_view(room, presence, self._timing), sender)
        self._shown, self._version, self._play, self._told = room, presence.version, play, told

        for screen in self.screens:
            if screen.is_due:
                if screen is sender:
                    self._send_all(screen, room, done)
            elif (hands := views.hand_views(room, screen.party)) != screen.hands or changed:
                screen.hands = hands
                view = View(room.seq, play, hands, feed=feed, done=done if screen is sender else 0)
                screen.send(Translator(room, screen.language).view(view))
            elif screen is sender:
                screen.send(Done(done))
        if not self._next_turn:
            self._send_due()
        if match and match.window and match.window.claims:
            self._ask(room, match)

    def _tell_of(self, room: Room, table: TableView, sender: Screen | None) -> None:
        """Each arrival changes the table, and a crowd's arrivals must not each send all of it to everyone."""
        news, self._table = _member_news(self._table, table), table
        concerned = {member.id for member in news.changed} if news else set()
        for screen in self.screens:
            if news is None or screen is sender or screen.hands is None or screen.member in concerned:
                screen.is_due = True
            elif screen.is_due or not (news.changed or news.gone):
                continue
            elif screen.takes_members:
                screen.send(Translator(room, screen.language).members(news))
            else:
                screen.is_behind, screen.is_due = True, screen.member == table.host
        if behind := [screen for screen in self.screens if screen.is_behind and not screen.is_due]:
            if self._lull:
                self._lull.cancel()
            if self._allowance.level() > 0:
                self._allowance.overdraw(len(encode(table)) * len(behind))
                for screen in behind:
                    screen.is_due = True
            else:
                self._lull = asyncio.get_running_loop().call_later(LULL_SECONDS, self._catch_up)

    def _catch_up(self) -> None:
        self._lull = None
        for screen in self.screens:
            screen.is_due |= screen.is_behind
        if not self._next_turn:
            self._send_due()

    def _send_due(self) -> None:
        """A screen that is due gets no other view meanwhile, and then the latest of everything."""
        self._next_turn, due = None, [screen for screen in self.screens if screen.is_due]
        if len(due) > WHOLE_VIEWS_AT_ONCE:
            self._next_turn = asyncio.get_running_loop().call_soon(self._send_due)
        for screen in due[:WHOLE_VIEWS_AT_ONCE]:
            assert self._shown
            self._send_all(screen, self._shown)

    def _send_all(self, screen: Screen, room: Room, done: int = 0) -> None:
        me, feed = views.me_view(room, screen.member), views.feed_view(room.match)
        version = build() if screen.hands is None else ""
        screen.hands, screen.is_behind, screen.is_due = views.hand_views(room, screen.party), False, False
        view = View(room.seq, self._play, screen.hands, self._table, me, feed, done, version)
        screen.send(Translator(room, screen.language).view(view))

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
