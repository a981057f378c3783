"""Seating people at chosen servers, and playing on."""

import asyncio
import random

from harness.client import Client
from harness.logs import read_log
from slaphappy.engine import record
from slaphappy.games import GAMES
from slaphappy.store import open_store

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"


async def seat(http, game, urls):
    """One person at each of these addresses. The first is the host and starts, and all can see each other."""
    host = await Client.host(http, urls[0], game, "Player 1")
    table = [host]
    for number, url in enumerate(urls[1:], 2):
        table.append(await Client.join(http, url, host.code, f"Player {number}"))
    await host.must("configure", first=1)
    for client in table:
        await client.until(lambda client=client: len(connected(client)) == len(urls))
    return table


async def begin(table):
    await table[0].start()
    for client in table:
        await client.until(lambda client=client: client.view["play"])
    return table


def connected(client):
    return [member["id"] for member in client.view["table"]["members"] if "autopilot_at" not in member]


async def come_back(http, url, table):
    return [await Client(http, url, old.code, old.token).connect() for old in table]


async def play_out(table):
    """Play to the end, and check that the record replays to the winner whom everyone was shown."""

    async def play(client):
        rng = random.Random(0)
        while True:
            await client.until(lambda: client.actions or client.is_over)
            if client.is_over:
                return client.view["play"]["result"]["winner"]
            await client.act(rng.choice(client.actions))

    (winner,) = set(await asyncio.gather(*map(play, table)))
    replayed = record.replay(await table[0].record(table[0].view["play"]["number"]), GAMES)
    assert winner is not None
    assert replayed.position.winner == winner


async def stored_log(place, code):
    store = await open_store(*place)
    try:
        return await read_log(store, code)
    finally:
        await store.close()


async def health(http, url):
    async with http.get(f"{url}/healthz") as response:
        return response.status
