"""The same tables, at the pace of real play, on each engine in turn."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from benchmarks.kit import machine
from benchmarks.speed.engines import OURS, TITLES, Engine, running
from slaphappy.room.timing import Timing
from slaphappy.server.transport.conversation import keepalive_for

PLAYERS, FULL_ROOMS = 4, 200
ROOMS, WARM_UP_SECONDS, SECONDS = (60, 1, 3) if machine.QUICK else (FULL_ROOMS, 15, 30)
# A quick run has no time for turns, and two peers at this pace leave their core mostly idle.
PEERS_AT_ONCE = 2 if machine.QUICK else 1
# People press Flip about when the beat ends, as often before it as after.
FLIP_MS = 980


class Paced(NamedTuple):
    cpu_us_per_flip: float
    flips_per_second: float
    messages_per_flip: float
    cores: float


def _counts(engine: Engine) -> list[float]:
    assert engine.load.stdin and engine.load.stdout
    print(file=engine.load.stdin, flush=True)
    counts = json.loads(engine.load.stdout.readline())
    messages = counts["sent"] + counts["heard"]
    return [time.perf_counter(), machine.cpu_seconds(engine.server_pid), counts["flips"], messages]


def _play(name: str, flip_ms: float) -> Paced:
    load = ("paced.js", str(ROOMS), str(flip_ms), str(keepalive_for(FULL_ROOMS * PLAYERS)))
    with running(name, Timing(opening=0), load) as engine:
        _counts(engine)
        time.sleep(WARM_UP_SECONDS)
        before = _counts(engine)
        time.sleep(SECONDS)
        seconds, cpu, flips, messages = (now - was for now, was in zip(_counts(engine), before, strict=True))
    return Paced(cpu / flips * 1e6, flips / seconds, messages / flips, cpu / seconds)


def measure_paced() -> dict[str, Paced]:
    """Our game rests after each pile, and theirs does not, so their players flip at our game's mean rate."""
    ours = _play(OURS, FLIP_MS)
    peers, flip_ms = [name for name in TITLES if name != OURS], 1000 * ROOMS / ours.flips_per_second
    with ThreadPoolExecutor(PEERS_AT_ONCE) as pool:
        return {OURS: ours, **dict(zip(peers, pool.map(_play, peers, [flip_ms] * len(peers)), strict=True))}
