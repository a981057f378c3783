"""The server as a process: its event loop, its signals and its open files."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from slaphappy.server.config import Config
from slaphappy.server.serve import Serving, serving

# Moves leave no cycles behind, but their objects outlive Python's usual threshold of 700 while they wait for
# a commit. Above this one, the collector runs when rooms and sockets come and go, and steady play is spared.
COLLECT_AFTER_OBJECTS = 30_000


def run(config: Config, on_ready: Callable[[Serving], None]) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    _allow_many_sockets(config.limits.connections)
    with asyncio.Runner(loop_factory=_best_loop) as runner:
        runner.run(_serve(config, on_ready))


async def _serve(config: Config, on_ready: Callable[[Serving], None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, on_signal)
    async with serving(config) as server:
        # What is loaded by now lasts, so the collector need never walk it again.
        gc.freeze()
        gc.set_threshold(COLLECT_AFTER_OBJECTS)
        on_ready(server)
        await stop.wait()


def _best_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _allow_many_sockets(wanted: int) -> None:
    """macOS starts a program with room for 256 open files, which one party's browsers can use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted + 200 if hard == resource.RLIM_INFINITY else min(wanted + 200, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
