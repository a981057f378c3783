"""Starting a server, its chores while it runs, and stopping it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from aiohttp import web

from slaphappy.games import GAMES
from slaphappy.server.awake import Awake
from slaphappy.server.config import Config
from slaphappy.server.context import Context
from slaphappy.server.faults import code_for
from slaphappy.server.http.app import make_app
from slaphappy.server.http.invite import REACH, Reach
from slaphappy.server.limits.gate import Gate
from slaphappy.server.listening import accepting, bind
from slaphappy.server.metrics import Metrics
from slaphappy.server.rooms.pulse import BEAT_SECONDS
from slaphappy.server.rooms.registry import Rooms
from slaphappy.server.sharing.door import Door, add_door
from slaphappy.server.sharing.tunnel import tunnel
from slaphappy.server.transport.conversation import drop_silent
from slaphappy.store import open_store


class Serving(NamedTuple):
    context: Context
    port: int


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[Serving]:
    async with AsyncExitStack() as stack:
        store = await open_store(config.data, config.database)
        stack.push_async_callback(store.close)
        for game in GAMES.values():
            if game.bots:
                game.bots.warm_up()
        metrics = Metrics()
        context = Context(config, store, Rooms(store, config, metrics), Gate(config), metrics)
        port = await _open_site(context, stack)
        _start_chores(context, stack)
        yield Serving(context, port)


async def _open_site(context: Context, stack: AsyncExitStack) -> int:
    config, app = context.config, make_app(context)
    app[REACH] = reach = Reach()
    app.on_response_prepare.append(reach.note)
    listeners = list(map(stack.enter_context, bind(config.host, config.port, config.spare_ports)))
    if config.cloudflared:
        listeners.append(stack.enter_context(*bind("127.0.0.1", 0)))
        door = Door(listeners[-1].getsockname()[1])
        add_door(app, door)
    site = web.AppRunner(app, access_log=None, shutdown_timeout=2, keepalive_timeout=75)
    await site.setup()
    assert site.server
    if config.cloudflared:
        # It outlasts the site, so that far screens hear the goodbye.
        stack.enter_context(tunnel(config.cloudflared, door.port, _mover(door, config)))
    stack.push_async_callback(site.cleanup)
    stack.callback(_say_goodbye, context)
    await stack.enter_async_context(accepting(listeners, site.server))
    port: int = listeners[0].getsockname()[1]
    return port


def _mover(door: Door, config: Config) -> Callable[[str | None], None]:
    loop = asyncio.get_running_loop()

    def move(origin: str | None) -> None:
        door.origin = origin
        if origin:
            config.on_shared(door.link("/"))

    def from_its_thread(origin: str | None) -> None:
        loop.call_soon_threadsafe(move, origin)

    return from_its_thread


def _say_goodbye(context: Context) -> None:
    context.rooms.close()
    for screen in context.screens:
        screen.dismiss("stopping")


def _start_chores(context: Context, stack: AsyncExitStack) -> None:
    config, rooms = context.config, context.rooms

    def every(seconds: float, chore: Callable[[], Awaitable[None] | None]) -> None:
        stack.callback(asyncio.create_task(_repeat(seconds, chore, context.metrics)).cancel)

    every(config.limits.silent_seconds / 8, lambda: drop_silent(context))
    every(config.limits.idle_seconds / 4, rooms.let_idle_go)
    every(BEAT_SECONDS, rooms.pulse.beat)
    every(60, context.gate.tidy)
    every(3600, rooms.forget_old)
    if config.keep_awake:
        awake, desk = Awake(), stack.enter_context(ThreadPoolExecutor(1))
        stack.callback(desk.submit, awake.set, False)
        every(5, lambda: asyncio.wrap_future(desk.submit(awake.set, rooms.any_game_on)))


async def _repeat(seconds: float, chore: Callable[[], Awaitable[None] | None], metrics: Metrics) -> None:
    while True:
        try:
            if (started := chore()) is not None:
                await started
        except Exception as error:
            code_for(error, "a chore", metrics)
        await asyncio.sleep(seconds)
