"""The server as a process: its event loop, its signals and its open files."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from slaphappy.server.config import Config
from slaphappy.server.serve import Serving, serving

# Moves leave no cycles behind, but their objects outlive Python's usual threshold of 700 while they wait for
# a commit. Above this one, the collector runs when rooms and sockets come and go, and steady play is spared.
COLLECT_AFTER_OBJECTS = 30_000
# What Windows may say of a connection that the other end has dropped, besides a ConnectionError.
_DROPPED = (59, 64, 121, 10057)
# A thread that computes keeps the loop waiting this long after each of its system calls. The default is 5 ms.
SWITCH_SECONDS = 0.0005


def run(config: Config, on_ready: Callable[[Serving], None]) -> None:
    """Serve until Ctrl-C, SIGTERM, or its window is closed."""
    _allow_many_sockets(config.limits.connections)
    with asyncio.Runner(loop_factory=_best_loop) as runner:
        runner.run(_serve(config, on_ready))


async def _serve(config: Config, on_ready: Callable[[Serving], None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in _stop_signals():
        signal.signal(number, on_signal)
    loop.set_exception_handler(_report)
    async with serving(config) as server:
        # What is loaded by now lasts, so the collector need never walk it again.
        gc.freeze()
        gc.set_threshold(COLLECT_AFTER_OBJECTS)
        sys.setswitchinterval(SWITCH_SECONDS)
        on_ready(server)
        await stop.wait()


def _stop_signals() -> list[int]:
    if sys.platform == "win32":
        return [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([] if under_nohup else [signal.SIGHUP])]


def _report(loop: asyncio.AbstractEventLoop, trouble: dict[str, Any]) -> None:
    """On Windows, asyncio would print a traceback for each phone that drops its connection."""
    error = trouble.get("exception")
    if not isinstance(error, ConnectionError) and getattr(error, "winerror", None) not in _DROPPED:
        loop.default_exception_handler(trouble)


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
