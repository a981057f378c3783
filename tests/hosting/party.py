"""Seating people at chosen servers, and playing on."""

import asyncio

from harness.logs import read_log
from harness.tables import play_to_the_end
from slaphappy.client import Client
from slaphappy.client import commands as c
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
    await host.send(c.Configure(first=1))
    for client in table:
        await client.until(lambda client=client: len(connected(client)) == len(urls))
    return table


async def begin(table):
    await table[0].start()
    for client in table:
        await client.until(lambda client=client: client.play)
    return table


def connected(client):
    return [member.id for member in client.table.members if member.autopilot_at is None]


async def come_back(http, url, table):
    return [await Client(http, url, old.code, old.token).connect() for old in table]


async def play_out(table):
    """Play to the end, and check that the record replays to the winner whom everyone was shown."""
    await asyncio.gather(*map(play_to_the_end, table))
    (winner,) = {client.play.result.winner for client in table}
    replayed = record.replay(await table[0].record(table[0].play.number), GAMES)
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


async def hearing(client):
    """The client on a new socket that asks for the crowd's messages, and all that it is sent."""
    await client.close()
    heard = []
    client.crowd = True
    client.listeners.append(heard.append)
    return await client.connect(), heard


async def play_to_the_pick(table):
    async def play(client):
        while True:
            await client.until(lambda: client.actions or client.play.view["step"] == "pick")
            if client.play.view["step"] == "pick":
                return
            await client.act(client.actions[0])

    await asyncio.gather(*map(play, table))
