"""The people in a room, and how they play: only by what their screens offer."""

from collections import deque
from itertools import count
from math import inf
from random import Random

from msgspec.structs import replace

from benchmarks.chaos.watched import WatchedServer
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.protocol.views import HandView, Kind, PlayView
from slaphappy.room import orders, views
from slaphappy.room.state import Member

NAMES = ("Ann", "ann", "Аnn", "Bo", "小明", "ليلى", "🍑", "Zoë", "<b>Cy</b>", "Slapbot")
OPTIONAL = ("like", "redraw")


class Guests:
    def __init__(self, seed: int) -> None:
        self.rng = Random(f"guests {seed}")
        self.server = WatchedServer(Random(f"server {seed}"))
        # The latest commands that were obeyed, with who sent them.
        self.sent: deque[tuple[int, c.Command]] = deque(maxlen=12)
        self._numbers = count(1)

    def token(self) -> str:
        return f"token {next(self._numbers)}"

    def send(self, by: int, command: c.Command) -> bool:
        """Whether it was obeyed."""
        command = replace(command, id=next(self._numbers))
        try:
            self.server.submit(by, command)
        except Refused:
            self.server.counts["refusals"] += 1
            return False
        if by and self.server.room.has_obeyed(by, command.id):
            self.sent.append((by, command))
        return True

    def arrive(self, kind: Kind = "person") -> Member | None:
        token = self.token()
        self.send(0, orders.Join(self.rng.choice(NAMES), token, kind))
        self.connect(token)
        return self.server.room.member_with(token)

    def connect(self, token: str) -> None:
        self.server.plug(token, self.rng.choice((5, 60, 300, 900)))

    def rescue(self) -> None:
        code, token = self.token(), self.token()
        self.send(0, orders.IssueRescue(code))
        self.send(0, orders.UseRescue(code, token))
        self.connect(token)

    @property
    def here(self) -> list[int]:
        """The people who are connected."""
        return list(self.server.presence.links)

    @property
    def host(self) -> int | None:
        """The host, if they are there."""
        host = self.server.room.table.host
        return host if host in self.server.presence.links else None

    def take_a_turn(self, device: int, *, fumbles: float) -> bool:
        """Slap or move, if the screen offers it. Gives whether anything was done that moves the game on."""
        room, rng = self.server.room, self.rng
        play = views.play_view(room, self.server.timing)
        if play is None or play.paused_at:
            return False
        if play.laughing:
            self.server.presence.laughter.hear(play.laughing, device % len(play.view.answers), device)
        for hand in views.hand_views(room, views.party(room, device)):
            if hand.may_slap and self._slap(device, hand, play, fumbles):
                return True
            due = [action for action in hand.actions if action.move not in OPTIONAL]
            action = rng.choice(hand.actions) if hand.actions and rng.random() < fumbles * 4 else None
            if action is None and due and (play.ready is None or play.ready != hand.seat):
                action = rng.choice(due)
            if action:
                return self.send(device, c.Play(play.stage, self._dress(action, hand), hand.member))
        return False

    def _dress(self, action: Action, hand: HandView) -> dict[str, object]:
        held, sent = getattr(hand.view, "hand", ()), {"move": action.move, "choice": action.choice}
        if action.move in ("lead", "answer") and any(one.blank and one.card == action.choice for one in held):
            return {**sent, "text": f"Written by {hand.member}"}
        return {**sent, "said": self.rng.random() < 0.8}

    def _slap(self, device: int, hand: HandView, play: PlayView, fumbles: float) -> bool:
        server, window, match, race = self.server, play.window, self.server.room.match, GAMES[play.game].race
        assert window and match and race
        is_good = race.is_winnable(match.position)
        already = any(by == device and getattr(sent, "window", 0) == window.id for by, sent in self.sent)
        if already or self.rng.random() >= (1 - fumbles if is_good else fumbles):
            return False
        ms = self.rng.choice((250, 250, self.rng.uniform(120, 700)))
        server.advance(max(0, window.at + ms - server.now))
        return self.send(device, c.Slap(window.id, ms, hand.member))

    def wait_a_little(self) -> None:
        server = self.server
        if server.deadline < inf and self.rng.random() < 0.8:
            server.tick()
        else:
            server.advance(self.rng.expovariate(1 / 1500))
