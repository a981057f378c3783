"""How long one room waits while another brings a large deck to a real server, and starts a game with it."""

import asyncio
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import TypeVar

from harness.server import ServerProcess
from harness.tables import Json, new_session, table_of
from slaphappy.client import Client
from slaphappy.client import commands as c

T = TypeVar("T")


async def _while_waiting_for(work: Awaitable[T], bystander: Client) -> tuple[T, float]:
    """The work's result, and the longest that a stored command took meanwhile."""
    task = asyncio.ensure_future(work)
    longest, locked = 0.0, False
    while not task.done():
        start, locked = time.perf_counter(), not locked
        await bystander.send(c.Configure(locked=locked))
        longest = max(longest, time.perf_counter() - start)
        await asyncio.sleep(0.005)
    return task.result(), longest


async def longest_waits(file: bytes) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as data, ServerProcess(Path(data)) as server:
        async with new_session() as http:
            (bystander,) = await table_of(http, server.url, "slap-dem-cheeks", 1)
            host, _ = await table_of(http, server.url, "crap-or-slap", 2)

            async def call(method: str, **body: object) -> Json:
                url = f"{server.url}/api/rooms/{host.code}/decks"
                headers = {"Authorization": f"Bearer {host.token}"}
                sent = http.request(
                    method, url, headers=headers, data=body.get("data"), json=body.get("json")
                )
                async with sent as response:
                    response.raise_for_status()
                    return dict(await response.json())

            waits = {}
            _, waits["idle"] = await _while_waiting_for(asyncio.sleep(2), bystander)
            deck, waits["upload"] = await _while_waiting_for(call("POST", data=file), bystander)
            choice = {"ids": ["crap-or-slap", deck["id"]]}
            _, waits["mix"] = await _while_waiting_for(call("PUT", json=choice), bystander)
            _, waits["deal"] = await _while_waiting_for(host.start(), bystander)
            return waits
