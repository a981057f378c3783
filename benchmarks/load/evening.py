"""A number of tables at play on one server, and what is measured while they are."""

import asyncio
import gc
import time
from collections.abc import Callable
from typing import NamedTuple

from benchmarks.kit import machine
from benchmarks.kit.wire import a_few_at_once, book_room
from benchmarks.load.phones import LAGS_MS, Table, Tally, at, now_ms
from harness.server import ServerProcess
from harness.tables import new_session
from slaphappy.room.timing import Timing

# The tables start one after another over this long, so that they do not flip in step.
START_SECONDS = 3
# The real waits, but for the how-to before the first flip.
TIMING = Timing(opening=0)


class Evening(NamedTuple):
    rooms: int
    seconds: float
    tally: Tally
    # The share of one core that each used. The load's says whether its own queue is in the waits.
    server_cores: float
    load_cores: float
    kb_per_room: float
    # By how much each of the caller's gauges rose.
    gauges: list[float]

    def wait_ms(self, percentile: float) -> float:
        waits = sorted(self.tally.waits_ms)
        return waits[min(len(waits) - 1, int(len(waits) * percentile / 100))]


async def measure(server: ServerProcess, rooms: int, seconds: float, *gauges: Callable[[], float]) -> Evening:
    pid, tally = server.process.pid, Tally()
    empty_kb = machine.resident_kb(pid)
    tables = [Table(tally) for _ in range(rooms)]
    async with new_session() as http:
        bookings = await a_few_at_once(book_room(http, server.url, len(LAGS_MS)) for _ in tables)
    await a_few_at_once(
        table.sit_down(server.port, booking) for table, booking in zip(tables, bookings, strict=True)
    )
    for number, table in enumerate(tables):
        at(now_ms() + 1000 * START_SECONDS * number / rooms, table.start)
    # A pause of the load's collector would be taken for the server's.
    gc.disable()
    try:
        await asyncio.sleep(START_SECONDS + 1)
        meters = [time.perf_counter, lambda: machine.cpu_seconds(pid), time.process_time, *gauges]
        before = [meter() for meter in meters]
        tally.start_again()
        await asyncio.sleep(seconds)
        for table in tables:
            table.closed = True
        took, server_cpu, load_cpu, *rises = (
            meter() - was for meter, was in zip(meters, before, strict=True)
        )
        kb_per_room = (machine.resident_kb(pid) - empty_kb) / rooms
    finally:
        gc.enable()
    for table in tables:
        table.close()
    return Evening(rooms, took, tally, server_cpu / took, load_cpu / took, kb_per_room, rises)
