"""A fake server that checks every decision before it commits it."""

from collections import Counter
from random import Random

from benchmarks.chaos import leaks
from harness.fake_server import FakeServer
from harness.faults import require
from harness.ledger import Ledger, ledger_for
from harness.twins import Twinning, twinning_for
from slaphappy.engine import record
from slaphappy.engine.errors import BadRecord
from slaphappy.engine.moves import Move
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room.decide import Decision
from slaphappy.room.log import events, history
from slaphappy.room.state import Match, Room
from slaphappy.room.timing import Timing


def _moves(decision: Decision) -> list[Move]:
    match, entry = decision.room.match, decision.entry
    if match is None or entry is None:
        return []
    decode = GAMES[match.game].move_decoder.decode
    return [decode(event.move) for event in entry.events if isinstance(event, events.Played)]


class WatchedServer(FakeServer):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng, Timing())
        self.counts: Counter[str] = Counter()
        self._ledger: Ledger
        self._twinning: Twinning

    def decide(self, by: int, command: c.Command, arrived: float | None) -> Decision:
        decision = self._decide_twice(by, command) if leaks.has_secret_authors(self.room) else None
        decision = decision or super().decide(by, command, arrived)
        room, match = decision.room, decision.room.match
        if decision.entry is None:
            return decision
        self.counts["commits"] += 1
        if room.table is not self.room.table:
            self._check_evening_score(room)
        if match is None:
            return decision
        if len(room.games) > len(self.room.games):
            self._ledger, self._twinning = ledger_for(match.position), twinning_for(match.position)
        self._ledger.check(_moves(decision), match.position)
        if not match.over:
            self.counts["views_checked"] += leaks.check_views(self, room, match, self._twinning)
        return decision

    def _decide_twice(self, by: int, command: c.Command) -> Decision:
        dice, real = self.rng.getrandbits(64), None
        outcome: Decision | Refused
        self.rng.seed(dice)
        try:
            outcome = real = super().decide(by, command, None)
        except Refused as refusal:
            outcome = refusal
        self.rng.seed(dice)
        leaks.check_decision(self, by, command, outcome, _moves(real) if real else [])
        self.counts["decisions_twinned"] += 1
        if isinstance(outcome, Refused):
            raise outcome
        return outcome

    def _check_evening_score(self, room: Room) -> None:
        match, before, champion = room.match, self.room.table.members, None
        if match and match.over and self.room.running:
            seat = match.position.winner
            champion = match.players[seat].member if seat is not None and seat < len(match.players) else None
        for member in room.table.members.values():
            wins = (before[member.id].wins if member.id in before else 0) + (member.id == champion)
            require(member.wins == wins, "double_scores", f"{member.name} should have won {wins} games")

    def check_record(self, match: Match) -> None:
        try:
            game, _, position = record.replay(self.record(match.number), GAMES)
        except BadRecord as error:
            require(False, "bad_replays", f"the record is refused: {error}")
        else:
            require(game.report(position) == game.report(match.position), "bad_replays", "the record differs")

    def check_log(self) -> None:
        require(super().from_log() == self.room, "bad_replays", "the log differs")

    def from_log(self) -> Room:
        """A restart loads a snapshot, as folding the whole log each time would take most of the run."""
        loaded = history.from_snapshot(history.snapshot(self.room))
        require(loaded == self.room, "bad_replays", "the snapshot differs")
        assert loaded
        return loaded
