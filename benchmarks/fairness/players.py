"""Four people at a table, each of whom slaps every good card, and what became of their slaps."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from benchmarks.fairness.page import Page, at_time, true_ms
from benchmarks.kit.wire import new_id
from harness.tables import Json
from slaphappy.games.slap_dem_cheeks.bot import LEVELS
from slaphappy.games.slap_dem_cheeks.cards import pattern

SEATS = range(4)


class Cheat(NamedTuple):
    # Taken off every time that the page reports.
    shaves_ms: float = 0
    delays_pings_ms: float = 0


@dataclass
class Contest:
    """One good card. Each seat's reaction is drawn once, so it counts even if a stall hid the card."""

    reactions: list[float]
    touched_at: dict[int, float] = field(default_factory=dict)
    first_to_arrive: int | None = None
    winner: int | None = None
    credited: dict[int, float] = field(default_factory=dict)
    verdict_seen_at: dict[int, float] = field(default_factory=dict)

    @property
    def fastest(self) -> int:
        return self.reactions.index(min(self.reactions))


def reactions(rng: Random) -> Iterator[list[float]]:
    """Four like hands. In every four contests each is fastest once, so that luck does not blur the shares."""
    hand = LEVELS["normal"]
    while True:
        for fastest in rng.sample(SEATS, len(SEATS)):
            times = [rng.gauss(hand.mu, hand.sigma) + rng.expovariate(1 / hand.tau) for _ in SEATS]
            best = times.index(min(times))
            times[best], times[fastest] = times[fastest], times[best]
            yield times


@dataclass
class Ledger:
    """What happened at all the tables of one kind. A card is known by its table and its window."""

    reactions: Iterator[list[float]]
    contests: dict[tuple[str, int], Contest] = field(default_factory=dict)
    judged: list[Contest] = field(default_factory=list)
    turned_at: dict[tuple[str, int], list[float]] = field(default_factory=dict)
    # The slaps on their way, by command id.
    in_flight: dict[int, tuple[Contest, int]] = field(default_factory=dict)
    # By table and seat: how many slaps it has made, and after how many it was first marked.
    slaps: Counter[tuple[str, int]] = field(default_factory=Counter)
    marked_after: dict[tuple[str, int], int] = field(default_factory=dict)

    def note_delivery(self, message: bytes) -> None:
        _, is_slap, rest = message.partition(b'{"t":"slap","id":')
        if is_slap:
            contest, seat = self.in_flight.pop(int(rest.partition(b",")[0]))
            if contest.first_to_arrive is None:
                contest.first_to_arrive = seat


class Player(Page):
    round_trip_ms = 0.0

    def __init__(self, ledger: Ledger, code: str, seat: int, cheat: Cheat, rng: Random) -> None:
        super().__init__(rng)
        self._ledger, self._code, self._seat, self._cheat = ledger, code, seat, cheat
        self.ping_delay_ms, self.admits_quiet = cheat.delays_pings_ms, not cheat.shaves_ms
        self._falling: tuple[float, int, Contest] | None = None
        self._acted_in = self._restarted_after = 0

    def start(self) -> None:
        self._restarted_after = self.latest["table"]["games_begun"]
        self.tell("start", id=new_id(), after=self._restarted_after)

    def see(self, view: Json, turned: bool) -> None:
        play = view["play"]
        if not play:
            return
        if any(suspect["seat"] == self._seat for suspect in play.get("suspects", ())):
            me = self._code, self._seat
            self._ledger.marked_after.setdefault(me, self._ledger.slaps[me])
        if turned:
            self._see_card(play["view"])
        if (finish := play.get("finish")) and (
            contest := self._ledger.contests.get((self._code, finish["id"]))
        ):
            if contest.winner is None:
                contest.winner = finish["claims"][0]["seat"]
                self._ledger.judged.append(contest)
            assert contest.winner == finish["claims"][0]["seat"], "a verdict was changed"
            contest.credited.update({claim["seat"]: claim["ms"] for claim in finish["claims"]})
            contest.verdict_seen_at.setdefault(self._seat, true_ms())
        if "result" in play:
            if self._seat == 0 and self._restarted_after < play["number"]:
                self.start()
        elif (
            (actions := view["hands"][0]["actions"]) and self._acted_in != play["stage"] and not self._falling
        ):
            self._acted_in = play["stage"]
            self.tell("play", id=new_id(), stage=play["stage"], action=actions[0])

    def _see_card(self, table: Json) -> None:
        ledger, card = self._ledger, (self._code, self.window)
        ledger.turned_at.setdefault(card, []).append(self.shown_at)
        if pattern(tuple(table["top"])) and not table.get("bouncer"):
            if card not in ledger.contests:
                ledger.contests[card] = Contest(next(ledger.reactions))
            lands_at = self.shown_at + ledger.contests[card].reactions[self._seat]
            self._falling = lands_at, self.window, ledger.contests[card]
            at_time(lands_at + 1, self._land)

    def _land(self) -> None:
        self.take_touches()
        if self._falling:
            at_time(self._falling[0] + 1, self._land)
        elif not self.is_holding_back:
            self.see(self.latest, turned=False)

    def take_touches(self) -> None:
        if self._falling and self._falling[0] <= true_ms():
            (touched_at, window, contest), self._falling = self._falling, None
            contest.touched_at[self._seat] = touched_at
            self._ledger.slaps[self._code, self._seat] += 1
            command = self.slap(window, max(0, contest.reactions[self._seat] - self._cheat.shaves_ms))
            self._ledger.in_flight[command] = contest, self._seat
