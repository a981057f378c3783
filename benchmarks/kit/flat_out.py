"""Tables that flip as fast as they are answered, in a game that goes on for as long as is wanted.

The player with the fewest cards slaps every pattern, which keeps anyone from winning.
"""

import asyncio
from collections.abc import Sequence

from benchmarks.kit import machine
from benchmarks.kit.wire import Booking, Wire, a_few_at_once, book_room, new_id
from harness.tables import Json, new_session
from slaphappy.games.slap_dem_cheeks.cards import pattern
from slaphappy.room.timing import QUICKEST_SLAP


class Screen(Wire):
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.seq = 0
        self.hand: Json = {}

    def hear(self, message: Json) -> None:
        kind = message["t"]
        if kind == "view":
            self.hand = message["hands"][0] if message["hands"] else {}
            if message["seq"] > self.seq and message["play"]:
                self.seq = message["seq"]
                self.table.seen(self.seq, message["play"])
        elif kind == "ask":
            self.tell("quiet", window=message["window"], ms=message["ms"], members=[self.hand["member"]])
        elif kind != "done":
            raise RuntimeError(f"the server said {message}")

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        if self in self.table.screens and not self.table.reached.done():
            self.table.reached.set_exception(error or ConnectionError("the server closed a socket"))


class Table:
    def __init__(self, booking: Booking) -> None:
        self.booking = booking
        self.screens = [Screen(self) for _ in booking.tokens]
        self.flips = self.games = 0
        self.reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._play: Json = {}
        self._seq = self._seen_by = self._goal = self._earlier_flips = 0

    async def sit_down(self, ports: Sequence[int]) -> None:
        """The screens take the servers in turn."""
        for number, (screen, token) in enumerate(zip(self.screens, self.booking.tokens, strict=True)):
            await screen.connect(ports[number % len(ports)], self.booking.code, token)
        self.screens[0].tell("start", id=new_id(), after=0)
        await self.reached

    async def play(self, flips: int) -> None:
        self._goal, self.reached = self.flips + flips, asyncio.get_running_loop().create_future()
        self._go_on()
        await self.reached

    def seen(self, seq: int, play: Json) -> None:
        if seq > self._seq:
            self._seq, self._seen_by, self._play = seq, 0, play
        self._seen_by += seq == self._seq
        if self._seen_by == len(self.screens):
            if play["number"] != self.games:
                self.games, self._earlier_flips = play["number"], self.flips
            self.flips = self._earlier_flips + play["view"]["flips"]
            self._go_on()

    def _go_on(self) -> None:
        play, view = self._play, self._play["view"]
        if self.flips >= self._goal:
            if not self.reached.done():
                self.reached.set_result(None)
        elif "result" in play:
            self.screens[0].tell("start", id=new_id(), after=self.games)
        elif "window" in play and pattern(view["top"]) and not view.get("bouncer"):
            poorest = self.screens[view["counts"].index(min(view["counts"]))]
            poorest.tell("slap", id=new_id(), window=play["window"]["id"], ms=QUICKEST_SLAP)
        else:
            screen = self.screens[play["waiting"][0]]
            screen.tell("play", id=new_id(), stage=play["stage"], action=screen.hand["actions"][0])

    def close(self) -> None:
        for screen in self.screens:
            screen.close()


async def open_tables(routes: Sequence[Sequence[int]], people: int = 4) -> list[Table]:
    """A table for each route, which is the ports of the servers that its screens use."""
    async with new_session() as http:

        async def open_table(ports: Sequence[int]) -> Table:
            table = Table(await book_room(http, f"http://127.0.0.1:{ports[0]}", people))
            await table.sit_down(ports)
            return table

        return await a_few_at_once(map(open_table, routes))


async def play(tables: Sequence[Table], flips: int, spread: int = 0) -> int:
    """Gives the number of moves. With a spread, the tables end evenly over that many flips round `flips`."""
    each = [flips + spread * number // len(tables) - spread // 2 for number in range(len(tables))]
    await asyncio.gather(*(table.play(count) for table, count in zip(tables, each, strict=True)))
    return sum(each)


async def cpu_us_per_move(tables: Sequence[Table], flips: int, *pids: int) -> float:
    before = machine.cpu_seconds(*pids)
    moves = await play(tables, flips)
    return (machine.cpu_seconds(*pids) - before) / moves * 1e6
