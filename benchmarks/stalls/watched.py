"""The real server, with two more routes: one lists the others, and one tells how long the loop was held."""

import asyncio
import json
import sys
import time
from unittest.mock import patch

from aiohttp import web

from harness.server import ServerProcess, serve
from slaphappy.server.context import Context
from slaphappy.server.http.app import make_app

TICK_SECONDS = 0.001


class WatchedServer(ServerProcess):
    module = __name__


class Watch:
    """A gap between two ticks counts as far as this process ran in it, so a busy machine adds little."""

    def __init__(self) -> None:
        self.longest, self._at = 0.0, (time.perf_counter(), time.process_time())
        self._tick()

    def _tick(self) -> None:
        (wall, cpu), self._at = self._at, (time.perf_counter(), time.process_time())
        self.longest = max(self.longest, min(self._at[0] - wall, self._at[1] - cpu))
        asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)


def watched_app(context: Context) -> web.Application:
    app, watch = make_app(context), Watch()
    routes = [f"{route.method} {route.resource.canonical}" for route in app.router.routes() if route.resource]

    async def list_routes(request: web.Request) -> web.Response:
        return web.json_response([route for route in routes if not route.startswith("HEAD")])

    async def take_longest(request: web.Request) -> web.Response:
        longest, watch.longest = watch.longest, 0
        return web.json_response(longest * 1000)

    app.add_routes([web.get("/bench/routes", list_routes), web.get("/bench/longest", take_longest)])
    return app


if __name__ == "__main__":
    with patch("slaphappy.server.serve.make_app", watched_app):
        serve(json.load(sys.stdin))
