import asyncio
import time

from msgspec.structs import replace

from harness.server import NO_WAITS
from slaphappy.server.rooms.pulse import Pulse
from tests.server.running import running_server
from tests.server.wire import SLAP, seat
from tests.store.fixtures import eventually


def test_stalls_of_the_loop_and_of_the_disk_add_up_and_none_counts_twice():
    times = iter([1000, 1025, 1325, 1350])
    pulse = Pulse(times.__next__, lambda: None)
    for _ in range(3):
        pulse.beat()
    assert [pulse.stalled_since(time) for time in (0, 1125, 1325)] == [300, 200, 0]
    for began, ended in [(1300, 1425), (1310, 1425), (1430, 1440)]:
        pulse.waited(began, ended)
    assert pulse.stalled_since(0) == 400


async def test_a_slap_that_waited_for_a_stalled_server_keeps_its_time(http, tmp_path):
    timing = replace(NO_WAITS, normal=20_000, allowance=0, patience=1000)
    deal = {SLAP: lambda setup: replace(setup, first=0, piles=(("yoga_pants", "peach"), ("melon",)))}
    with running_server(tmp_path, timing=timing, deal=deal) as server:
        _, (ann, _) = await seat(http, server.url, SLAP, 2)
        await ann.must("start", after=0)
        await ann.must("play", stage=ann.view["play"]["stage"], action={"move": "flip"})
        server.loop.call_soon_threadsafe(time.sleep, 1)
        await asyncio.sleep(0.05)
        await ann.must("slap", window=ann.view["play"]["window"]["id"], ms=400)
        finish = await eventually(lambda: ann.view["play"].get("finish"))
        assert finish["claims"][0]["ms"] == 400
