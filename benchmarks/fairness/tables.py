"""Running every kind of table at once, against one real server."""

import asyncio
import gc
import sys
from contextlib import AsyncExitStack
from random import Random
from typing import NamedTuple

from benchmarks.fairness.page import true_ms
from benchmarks.fairness.players import SEATS, Cheat, Ledger, Player, reactions
from benchmarks.kit.wire import Booking, Wire, a_few_at_once, book_room, new_id
from harness.proxy import Link, Proxy, delaying_proxy
from harness.tables import Json, new_session

PROBE_SECONDS = 0.02
HONEST = Cheat()


class Kind(NamedTuple):
    name: str
    links: tuple[Link, ...]
    rooms: int
    # Seat 0's. The others are honest.
    cheat: Cheat = HONEST
    player: type[Player] = Player


class Outcome(NamedTuple):
    ledgers: dict[str, Ledger]
    # How late this process's timers ran, and how long the server took over a ping that had no proxy.
    load_lags: list[float]
    server_lags: list[float]


class Probe(Wire):
    def __init__(self) -> None:
        self.trips: list[float] = []

    def hear(self, message: Json) -> None:
        if message["t"] == "pong":
            self.trips.append(true_ms() - message["c"])


async def play(port: int, kinds: list[Kind], contests: int, seed: int) -> Outcome:
    """Until the first kind of table has had this many contests."""
    rng, url = Random(seed), f"http://127.0.0.1:{port}"
    ledgers = {kind.name: Ledger(reactions(Random(rng.random()))) for kind in kinds}
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(new_session())
        seating = []
        for kind in kinds:
            proxies = [
                await stack.enter_async_context(delaying_proxy(port, link, rng.getrandbits(32)))
                for link in kind.links
            ]
            for proxy in proxies:
                proxy.on_delivery = ledgers[kind.name].note_delivery
            bookings = await a_few_at_once(book_room(http, url, len(SEATS)) for _ in range(kind.rooms))
            seating += [(booking, proxies, ledgers[kind.name], kind) for booking in bookings]
        probe, lobby = Probe(), await book_room(http, url, 1)
        await probe.connect(port, lobby.code, lobby.tokens[0])
        await asyncio.gather(*(_sit_down(*table, rng) for table in seating))
        # A collection would stop every phone at once, which real phones never do.
        gc.disable()
        stack.callback(gc.enable)
        lags = await _watch(probe, ledgers[kinds[0].name], contests)
        probe.close()
    return Outcome(ledgers, lags, probe.trips)


async def _sit_down(booking: Booking, proxies: list[Proxy], ledger: Ledger, kind: Kind, rng: Random) -> None:
    players = [kind.player(ledger, booking.code, seat, HONEST if seat else kind.cheat, rng) for seat in SEATS]

    async def arrive(player: Player, proxy: Proxy, token: str) -> None:
        player.round_trip_ms = proxy.link.round_trip_ms
        await asyncio.sleep(rng.random())
        await player.connect(proxy.port, booking.code, token)
        player.keep_alive()
        await player.in_step.wait()

    await asyncio.gather(*map(arrive, players, proxies, booking.tokens))
    players[0].tell("configure", id=new_id(), pace="frantic")
    players[0].start()


async def _watch(probe: Probe, ledger: Ledger, contests: int) -> list[float]:
    lags: list[float] = []
    # The players act in callbacks, whose errors the loop would only log.
    errors: list[Json] = []
    asyncio.get_running_loop().set_exception_handler(lambda loop, error: errors.append(error))
    while len(ledger.judged) < contests:
        if errors:
            raise RuntimeError(errors[0]["message"]) from errors[0].get("exception")
        probe.tell("ping", c=(began := true_ms()))
        await asyncio.sleep(PROBE_SECONDS)
        lags.append(max(0, true_ms() - began - PROBE_SECONDS * 1000))
        if len(lags) % 1500 == 0:
            print(f"{len(ledger.judged):,} of {contests:,} contests", file=sys.stderr)
    return lags
