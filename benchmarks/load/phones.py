"""Phones that play at a real pace, and ping, keep alive and send `quiet` as the page does."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from benchmarks.kit.wire import Booking, Wire, encode, new_id
from harness.tables import Json
from slaphappy.games.slap_dem_cheeks.bot import LEVELS, reaction_time
from slaphappy.games.slap_dem_cheeks.cards import pattern

# Each phone holds back what it sends by one of these, so the first slap to arrive is often not the fastest.
LAGS_MS = (0, 20, 60, 150)
BURST, BURST_GAP_MS, PING_MS = 6, 60, 1000
# A flip is pressed within this of the beat's end, as often before it as after.
FLIP_SPREAD_MS = 300
AIM_MS = 1000
REFLEXES = LEVELS["normal"]
_hands = random.Random()


def now_ms() -> float:
    """The server's clock, as it runs on this machine too."""
    return time.time() * 1000


def at(when: float, act: Callable[..., None], *arguments: Any) -> None:
    asyncio.get_running_loop().call_later(max(0, when - now_ms()) / 1000, act, *arguments)


@dataclass
class Tally:
    """What all the tables saw."""

    waits_ms: list[float] = field(default_factory=list)
    flips: int = 0
    verdicts: int = 0
    wrong_verdicts: int = 0
    # The races in which the fastest slap was not the first to be sent.
    overtaken: int = 0
    # The most by which the load itself was late with a slap. Beyond the server's slack, it spoils verdicts.
    late_ms: float = 0
    faults: list[str] = field(default_factory=list)

    def start_again(self) -> None:
        self.waits_ms = []
        self.flips = self.verdicts = self.wrong_verdicts = self.overtaken = self.late_ms = 0


class Phone(Wire):
    def __init__(self, table: "Table", lag: int) -> None:
        self.table, self.lag = table, lag
        self.seq = self.member = 0
        self._pong: tuple[float, float] | None = None
        self._keepalive, self._pings_owed, self._pinged_at = PING_MS, BURST + 1, 0.0
        self._sent_at: dict[int, float] = {}
        self._window: Json = {"id": 0}
        self._slapped = self._acted = 0

    def hear(self, message: Json) -> None:
        kind, now = message["t"], now_ms()
        if kind == "pong":
            self._pong, self._keepalive = (message["s"], now), message["keepalive"]
        elif kind == "view":
            self.seq = message["seq"]
            if "done" in message:
                self.table.await_screens(self.seq, self._sent_at.pop(message["done"]))
            self.table.shown(now)
            if message["play"]:
                self._see(message["play"], message["hands"])
        elif kind == "ask":
            at(self._window["at"] + message["ms"], self._stay_quiet, message["window"], message["ms"])
        elif kind == "done" or message.get("code") in ("stale", "too_slow"):
            self.table.tally.waits_ms.append(now - self._sent_at.pop(message["id"]))
        else:
            self.table.tally.faults.append(str(message.get("code", kind)))

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        if not self.table.closed:
            self.table.tally.faults.append("socket closed")

    def keep_alive(self) -> None:
        now = now_ms()
        if self._pings_owed or now - self._pinged_at >= PING_MS:
            echo = {"echo": self._pong[0], "held": now - self._pong[1]} if self._pong else {}
            self._send(encode("ping", c=now, **echo))
            self._pinged_at, self._pings_owed = now, max(0, self._pings_owed - bool(self._pong))
        else:
            self._send(b"")
        if not self.table.closed:
            at(now + (BURST_GAP_MS if self._pings_owed else self._keepalive), self.keep_alive)

    def command(self, kind: str, fields: Json) -> None:
        number = new_id()
        self._send(encode(kind, id=number, **fields), number)

    def _see(self, play: Json, hands: list[Json]) -> None:
        if "result" in play and self is self.table.phones[0] and self._acted != -play["number"]:
            self._acted = -play["number"]
            self.command("start", {"after": play["number"]})
        self.table.check(play.get("finish"))
        if not hands:
            return
        hand, window = hands[0], play.get("window")
        self.member = hand["member"]
        if window and window["id"] != self._window["id"]:
            self._window = window
            if ms := self.table.reactions(window["id"], play["view"]).get(hand["seat"]):
                at(window["at"] + ms, self._slap, window, ms)
            at(window["at"] + window["beat"], self._stay_quiet, window["id"], window["beat"])
        if hand["actions"] and self._acted != play["stage"]:
            self._acted, action = play["stage"], hand["actions"][0]
            wait = random.uniform(-FLIP_SPREAD_MS, FLIP_SPREAD_MS) if action["move"] == "flip" else AIM_MS
            fields = {"stage": play["stage"], "action": action}
            at(max(play["since"], now_ms() + FLIP_SPREAD_MS) + wait, self.command, "play", fields)

    def _slap(self, window: Json, ms: float) -> None:
        self._slapped, tally = window["id"], self.table.tally
        tally.late_ms = max(tally.late_ms, now_ms() - window["at"] - ms)
        self.command("slap", {"window": window["id"], "ms": ms})

    def _stay_quiet(self, window: int, ms: float) -> None:
        # Timers are good to a millisecond, so this one may overtake a slap that was due just before it.
        mine = self.table.reaction_of(self, window)
        if self._slapped != window and not (mine and mine <= ms):
            self._send(encode("quiet", window=window, ms=ms, members=[self.member]))

    def _send(self, text: bytes, command: int = 0) -> None:
        asyncio.get_running_loop().call_later(self.lag / 1000, self._release, text, command)

    def _release(self, text: bytes, command: int) -> None:
        if command:
            self._sent_at[command] = now_ms()
        self.write(text)


class Table:
    """Knows how fast each hand really was, and so what each verdict must be."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.phones = [Phone(self, lag) for lag in random.sample(LAGS_MS, len(LAGS_MS))]
        self.closed = False
        self._window = self._checked = 0
        self._reactions: dict[int, float] = {}
        self._awaited: list[tuple[int, float]] = []

    async def sit_down(self, port: int, booking: Booking) -> None:
        for phone, token in zip(self.phones, booking.tokens, strict=True):
            await phone.connect(port, booking.code, token)
            phone.keep_alive()

    def start(self) -> None:
        self.phones[0].command("start", {"after": 0})

    def close(self) -> None:
        self.closed = True
        for phone in self.phones:
            phone.close()

    def await_screens(self, seq: int, sent_at: float) -> None:
        self._awaited.append((seq, sent_at))

    def shown(self, now: float) -> None:
        while self._awaited and min(phone.seq for phone in self.phones) >= self._awaited[0][0]:
            self.tally.waits_ms.append(now - self._awaited.pop(0)[1])

    def reactions(self, window: int, view: Json) -> dict[int, float]:
        """By seat, when each hand lands on this card. Everyone goes for a pattern, and nobody blunders."""
        if window > self._window:
            self.tally.flips += 1
            self._window, self._reactions = window, {}
            if pattern(view["top"]) and not view.get("bouncer"):
                for seat in range(len(self.phones)):
                    self._reactions[seat] = round(reaction_time(REFLEXES, _hands) + seat / 10, 1)
        return self._reactions if window == self._window else {}

    def reaction_of(self, phone: Phone, window: int) -> float | None:
        return self._reactions.get(self.phones.index(phone)) if window == self._window else None

    def check(self, finish: Json | None) -> None:
        if finish and finish["id"] > self._checked:
            self._checked, times = finish["id"], self._reactions
            fastest = min(times, key=lambda seat: times[seat])
            first_sent = min(times, key=lambda seat: times[seat] + self.phones[seat].lag)
            winner = finish["claims"][0]
            self.tally.verdicts += 1
            self.tally.wrong_verdicts += (winner["seat"], winner["ms"]) != (fastest, times[fastest])
            self.tally.overtaken += first_sent != fastest
