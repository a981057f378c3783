"""A server that stands still while the clock runs on, as under a closed lid, takes nobody's time."""

import asyncio
import time

import psutil
import pytest

from harness.server import ServerProcess
from slaphappy.room.timing import Timing
from slaphappy.server.config import Limits
from tests.server.running import running_server
from tests.server.wire import CRAP, SLAP, seat
from tests.store.fixtures import eventually


@pytest.mark.slow
async def test_a_stopped_process_plays_for_nobody_and_gives_the_clock_its_time_back(http, tmp_path):
    # Each wait for a person is 3 s, which the stop outlasts.
    with ServerProcess(tmp_path, timing=Timing(opening=0, patience=0.1)) as server:
        _, (writer, *_) = await seat(http, server.url, CRAP, 3)
        _, (slapper, _) = await seat(http, server.url, SLAP, 2)
        await writer.must("configure", timer_seconds=30)
        await slapper.must("configure", clock_minutes=5)
        await asyncio.gather(slapper.must("start", after=0), writer.must("start", after=0))
        process = psutil.Process(server.process.pid)
        process.suspend()
        before, clock_at = writer.view["play"], slapper.view["play"]["clock_at"]
        await asyncio.sleep(3.5)
        process.resume()
        await eventually(lambda: writer.view["play"] != before)
        after = writer.view["play"]
        assert (after["view"], after["waiting"]) == (before["view"], before["waiting"])
        assert after["until"] >= before["until"] + 3400
        await eventually(lambda: slapper.view["play"]["clock_at"] >= clock_at + 3400)


async def test_after_a_gap_no_screen_is_dropped_as_silent_and_the_absent_get_their_time(
    http, tmp_path, monkeypatch
):
    clock, ahead = time.perf_counter, [0]
    monkeypatch.setattr(time, "perf_counter", lambda: clock() + ahead[0])
    with running_server(tmp_path, limits=Limits()) as server:
        _, (host, guest, _) = await seat(http, server.url, CRAP, 3)
        await host.must("start", after=0)
        await guest.socket.close()
        takes_over = await eventually(lambda: host.members[1].get("autopilot_at"))
        waiting, ahead[0] = host.view["play"]["waiting"], 30
        await eventually(lambda: host.members[1]["autopilot_at"] >= takes_over + 30_000)
        await host.must("back")
        assert (host.view["play"]["waiting"], server.context.metrics.dropped) == (waiting, {})
