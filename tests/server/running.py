"""The real server in a thread of the test's process, on loopback."""

import asyncio
import random
import threading
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from unittest import mock

from harness.server import NO_LIMITS
from slaphappy.games import GAMES
from slaphappy.room.timing import Timing
from slaphappy.server.config import Config
from slaphappy.server.context import Context
from slaphappy.server.serve import serving


@dataclass
class Running:
    port: int
    context: Context
    loop: asyncio.AbstractEventLoop
    # What the server's terminal would have shown.
    announced: list

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def call(self, coroutine):
        """Run a coroutine on the server's loop, and give its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)


@contextmanager
def running_server(data, *, timing=None, limits=NO_LIMITS, seed=1, deal=None, port=0, **config):
    """`deal` maps a game's slug to a function from each honest set-up to the one that is played."""
    announced, ready = [], Future()
    config = Config(
        data=data,
        host="127.0.0.1",
        port=port,
        timing=timing or Timing(),
        limits=limits,
        rng=random.Random(seed),
        announce=announced.append,
        **config,
    )

    async def serve():
        stop = asyncio.Event()
        try:
            async with serving(config) as server:
                ready.set_result(
                    (Running(server.port, server.context, asyncio.get_running_loop(), announced), stop)
                )
                await stop.wait()
        except Exception as error:
            ready.set_exception(error)

    with ExitStack() as stack:
        for slug, rig in (deal or {}).items():
            stack.enter_context(mock.patch.object(GAMES[slug], "deal", _rigged(GAMES[slug].deal, rig)))
        thread = threading.Thread(target=lambda: asyncio.run(serve()))
        thread.start()
        stack.callback(thread.join)
        server, stop = ready.result(60)
        stack.callback(server.loop.call_soon_threadsafe, stop.set)
        yield server
        # A test's own clients cannot answer the goodbye, as their event loop waits here.
        with mock.patch("slaphappy.server.transport.sockets.LINGER_SECONDS", 0.05):
            stack.close()


def _rigged(honest, rig):
    return lambda *args: rig(honest(*args))
