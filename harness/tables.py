"""Tables of people with no browser, each a `slaphappy.client`."""

import random
from contextlib import suppress
from typing import Any

import aiohttp
import msgspec

from slaphappy.client import Client, Refused, fetch

Json = dict[str, Any]


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def post(http: aiohttp.ClientSession, url: str, body: Json, token: str = "") -> Json:
    return msgspec.json.decode(await fetch(http, "POST", url, body, token), type=Json)


async def table_of(http: aiohttp.ClientSession, url: str, game: str, people: int) -> list[Client]:
    """A room's people in seat order, the host first, all connected."""
    host = await Client.host(http, url, game, "Player 1")
    guests = [await Client.join(http, url, host.code, f"Player {seat + 1}") for seat in range(1, people)]
    return [host, *guests]


async def play_to_the_end(client: Client) -> None:
    """Moves at random, and never a slap."""
    rng = random.Random(0)
    while True:
        await client.until(lambda: client.actions or client.is_over)
        if client.is_over:
            return
        # Another player's move may overtake this one.
        with suppress(Refused):
            await client.act(rng.choice(client.actions))
