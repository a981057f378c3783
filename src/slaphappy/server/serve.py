"""Starting a server, its chores while it runs, and stopping it."""

import asyncio
import errno
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import NamedTuple

from aiohttp import web

from slaphappy.engine.errors import BadInput
from slaphappy.server.awake import Awake
from slaphappy.server.config import Config
from slaphappy.server.context import Context
from slaphappy.server.faults import log_bug
from slaphappy.server.http.app import make_app
from slaphappy.server.limits.gate import Gate
from slaphappy.server.metrics import Metrics
from slaphappy.server.rooms.registry import Rooms
from slaphappy.server.transport.conversation import drop_silent
from slaphappy.store import open_store
from slaphappy.store.base import Unavailable


class Serving(NamedTuple):
    context: Context
    port: int


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[Serving]:
    async with AsyncExitStack() as stack:
        store = await open_store(config.data, config.database)
        stack.push_async_callback(store.close)
        metrics = Metrics()
        context = Context(config, store, Rooms(store, config, metrics), Gate(config), metrics)
        site = web.AppRunner(make_app(context), access_log=None, shutdown_timeout=2, keepalive_timeout=75)
        await site.setup()
        stack.push_async_callback(site.cleanup)
        stack.callback(_say_goodbye, context)
        await _listen(site, config)
        _start_chores(context, stack)
        yield Serving(context, site.addresses[0][1])


async def _listen(site: web.AppRunner, config: Config) -> None:
    try:
        await web.TCPSite(site, config.host, config.port, backlog=1024).start()
    except (socket.gaierror, UnicodeError) as error:
        raise BadInput(f"cannot listen on {config.host!r}: that is no address of this machine") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(f"port {config.port} is already in use: choose another with --port") from error
        cause = os.strerror(error.errno).lower() if error.errno else "that is no address of this machine"
        raise BadInput(f"cannot listen on {config.host} port {config.port}: {cause}") from error


def _say_goodbye(context: Context) -> None:
    context.rooms.close()
    for screen in context.screens:
        screen.dismiss("stopping")


def _start_chores(context: Context, stack: AsyncExitStack) -> None:
    config, rooms = context.config, context.rooms

    def every(seconds: float, chore: Callable[[], Awaitable[None] | None]) -> None:
        stack.callback(asyncio.create_task(_repeat(seconds, chore)).cancel)

    every(config.limits.silent_seconds / 8, lambda: drop_silent(context))
    every(config.limits.idle_seconds / 4, rooms.let_idle_go)
    every(60, context.gate.tidy)
    every(3600, rooms.forget_old)
    if config.keep_awake:
        awake, desk = Awake(), stack.enter_context(ThreadPoolExecutor(1))
        stack.callback(desk.submit, awake.set, False)
        every(5, lambda: asyncio.wrap_future(desk.submit(awake.set, rooms.any_game_on)))


async def _repeat(seconds: float, chore: Callable[[], Awaitable[None] | None]) -> None:
    while True:
        try:
            with suppress(Unavailable):
                if (started := chore()) is not None:
                    await started
        except Exception as error:
            log_bug("a chore", error)
        await asyncio.sleep(seconds)
