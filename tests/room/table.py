"""A room on a fake clock. People are known by their member ids, and a slap game's seats follow that order."""

from contextlib import contextmanager
from itertools import count
from random import Random
from unittest.mock import patch

import pytest
from msgspec import json, to_builtins
from msgspec.structs import replace

from harness.fake_server import FakeServer
from slaphappy.engine import record
from slaphappy.engine.game import autopilot
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.log import history
from slaphappy.room.timing import Timing

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


@contextmanager
def refused(code):
    with pytest.raises(Refused) as refusal:
        yield refusal
    assert refusal.value.code == code


class Table(FakeServer):
    """`Table(SLAP, 3).people` is [1, 2, 3]: all connected and seated in that order, the first as host."""

    def __init__(self, game=CRAP, people=3, *, timing=None, seed=0, round_trip=0):
        super().__init__(Random(seed), timing or Timing())
        self._tokens = (f"token-{number}" for number in count())
        token = next(self._tokens)
        self.submit(0, orders.Open("BCDFG", game, NAMES[0], token))
        self.plug(token, round_trip)
        self.people = [self.host, *(self.join(name, round_trip=round_trip) for name in NAMES[1:people])]

    @property
    def host(self):
        return self.room.table.host

    @property
    def members(self):
        return self.room.table.members

    @property
    def match(self):
        return self.room.match

    @property
    def position(self):
        return self.match.position

    @property
    def public(self):
        return GAMES[self.match.game].public_view(self.position)

    @property
    def waiting(self):
        """The members who are waited for."""
        return [self.match.players[seat].member for seat in self.match.waiting]

    # Coming and going

    def join(self, name="Late", kind="person", round_trip=0):
        token = next(self._tokens)
        self.submit(0, orders.Join(name, token, kind))
        self.plug(token, round_trip)
        return self.room.member_with(token).id

    def add_bot(self, level="normal"):
        self.send(self.host, c.AddBot(level))
        return self.room.table.last_id

    def connect(self, member, round_trip=0):
        """Also changes the round trip of a member who is connected already."""
        self.plug(self.members[member].key, round_trip)

    def drop(self, *members):
        for member in members:
            self.unplug(self.members[member].key)

    def leave(self, member):
        token = self.members[member].key
        self.send(member, c.Leave())
        self.unplug(token)

    # Commands

    def send(self, member, command, arrived=None):
        self.submit(member, command, arrived)

    def configure(self, **settings):
        self.send(self.host, c.Configure(**settings))

    def start(self, first=0, **rigged):
        """Start with this seat. `rigged` replaces fields of the deal, such as `piles=[["peach"], ...]`."""
        self.configure(first=self.room.table.seats[first])
        game = GAMES[self.room.table.settings.game]
        fair_deal = game.deal
        with patch.object(game, "deal", lambda *args: replace(fair_deal(*args), **rigged)):
            self.send(self.host, c.Start(len(self.room.games)))
        return self

    def hand(self, member):
        """The member's own `HandView`."""
        return next(hand for hand in self.screen(self.members[member].device).hands if hand.member == member)

    def act(self, member, move=None, choice=None, **extras):
        """Send an action. Whatever is left out is taken from the first legal one that fits."""
        fits = (action for action in self.hand(member).actions if move in (None, action.move))
        action = next(fits, Action(move)) if choice is None else Action(move, choice)
        play = c.Play(self.match.stage, to_builtins(action) | extras, member)
        self.send(self.members[member].device, play)

    def flip(self):
        """Whoever is to flip does so. Time passes until the screens show the card."""
        flips = self.position.turns
        self.act(self.waiting[0], "flip")
        self.until(lambda: self.position.turns > flips)
        self.advance(self.match.window.at - self.now)

    def slap(self, member, ms, window=None):
        """A slap that claims `ms` reaches the server now."""
        self.send(self.members[member].device, c.Slap(window or self.match.window.id, ms, member))

    def quiet(self, member, ms):
        """The member's screen says that they have looked for `ms` and not slapped."""
        self.presence.hear(member, self.match.window.id, ms)
        self.submit(0, orders.Tick())

    # Time

    def until(self, condition):
        """Go from deadline to deadline, with nobody doing anything, until the condition holds."""
        for _ in range(100_000):
            if condition():
                return
            assert self.deadline < float("inf"), "the table has stalled"
            self.tick()
        raise AssertionError("it never came to that")

    def play_until(self, condition):
        """The same, but connected people make each move that is waited for, at random. They never slap."""
        for _ in range(100_000):
            if condition():
                return
            ready = self.match.ready is not None or self.match.paused_at
            here = [member for member in self.waiting if member in self.presence.links and not ready]
            if here:
                seat = self.match.seat_of(here[0])
                action = autopilot(GAMES[self.match.game], self.match.ahead, seat, self.rng)
                self.send(here[0], c.Play(self.match.stage, to_builtins(action)))
            else:
                assert self.deadline < float("inf"), "the table has stalled"
                self.tick()
        raise AssertionError("it never came to that")

    def play_to(self, step):
        """Play Crap or Slap until it waits for this step."""
        self.play_until(lambda: self.public.step == step)
        return self

    def finish(self):
        self.play_until(lambda: self.match.over)
        return self

    def check_log(self):
        """The log, a snapshot and the game's record each lead to the live state."""
        assert self.from_log() == self.room
        assert history.from_snapshot(history.snapshot(self.room)) == self.room
        if self.match:
            game, _, position = record.replay(self.record(self.match.number), GAMES)
            assert game.report(position) == game.report(self.position)

    def sent_to(self, member):
        """Everything that the member's screen is sent now, as text."""
        return json.encode(self.screen(member)).decode()
