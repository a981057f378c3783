"""Makes the stored data that every later version must open: python -m tests.compatibility.make_fixtures NAME

Run it when a format's version goes up, with a new NAME. What it made before is never made again.
"""

import asyncio
import json
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from harness.cluster import Cluster
from harness.server import NO_WAITS
from harness.tables import new_session, post
from slaphappy.client import Client, Refused
from slaphappy.client import commands as c
from slaphappy.engine.moves import Action
from slaphappy.engine.record import replay
from slaphappy.games import GAMES
from slaphappy.room.log.events import AnyEvent
from slaphappy.server.rooms import loading
from slaphappy.store.backup import back_up
from tests.hosting.party import CRAP, SLAP, begin, play_out, seat, stored_log
from tests.server.running import running_server

TIMING = replace(NO_WAITS, patience=1000)
PASSWORD = "open sesame"
DECK = {
    "situations": [f"Situation {number}: the café is “closed” 🥐" for number in range(60)],
    "reactions": [f"Reaction {number}" for number in range(60)],
}


async def play(table, moves, rng):
    """Some moves at random, one at a time."""
    for _ in range(moves):
        await asyncio.sleep(0.02)
        if ready := [client for client in table if client.actions]:
            client = rng.choice(ready)
            with suppress(Refused):
                await client.act(rng.choice(client.actions))


async def crap_evening(http, server, deck):
    """A whole game with every house rule and a latecomer, then one that is left half-way."""
    rng = random.Random(1)
    table = host, guest, third = await seat(http, CRAP, [server.url] * 3)
    room, signed = f"{server.url}/api/rooms/{host.code}", {"Authorization": f"Bearer {host.token}"}
    (await http.put(f"{room}/decks", json={"ids": [deck["id"]]}, headers=signed)).raise_for_status()
    await guest.send(c.Restyle(name="Zoë 🎉"))
    for text in ("A card for tonight", "A card thought better of"):
        await guest.send(c.AddCard(half="reaction", text=text))
    await guest.send(c.DropCard(half="reaction", text=text))
    await host.send(
        c.Configure(options={"target": 4, "vote": True, "blanks": True, "redraw": True, "likes": True})
    )
    await begin(table)
    table = [*table, await Client.join(http, server.url, host.code, "Late")]
    await table[3].send(c.DealMeIn())
    await host.send(c.Skip(stage=host.play.stage, seat=0))
    await host.send(c.Back())
    while not host.play.laughing:
        await play(table, 1, rng)
    await guest.send(c.Laugh(host.play.laughing, 0))
    await host.send(c.Mute(member=3))
    await play_out(table)

    await host.send(c.ToLobby())
    await table[3].send(c.RequestSeat(member=2))
    await host.send(c.Remove(member=table.pop().me.id))
    await host.send(c.HandOver(member=3))
    await third.send(c.HandOver(member=1))
    await post(http, f"{room}/rescue", {})
    await post(http, f"{room}/password", {"password": PASSWORD}, host.token)
    await host.send(c.Configure(options={"target": 4}))
    await host.start()
    await play(table, 9, rng)
    return table


async def slap_evening(http, server):
    """A game that the host ends, a whole one, and one that is left with a card to slap."""
    rng = random.Random(2)
    table = host, guest = await seat(http, SLAP, [server.url] * 2)
    for _ in range(7):
        await host.send(c.AddBot(level="easy"))
    # Slow enough for the bots to slap, rightly and wrongly.
    await host.send(c.Configure(pace="relaxed"))
    await begin(table)
    await play(table, 1000, rng)
    await host.send(c.Pause(paused=True))
    await host.send(c.Pause(paused=False))
    await host.send(c.End(game=1))
    for bot in range(4, 10):
        await host.send(c.Remove(member=bot))
    await host.send(c.Configure(pace="normal"))
    await host.start()
    await guest.until(lambda: not guest.is_over)
    while not host.is_over and host.seq < 230:
        await play(table, 1, rng)
        window, top = host.play.window, host.play.view["top"]
        if window and (top[-1] in top[:-1] or rng.random() < 0.03):
            await asyncio.gather(
                *(one.send(c.Slap(window=window.id, ms=rng.uniform(150, 300))) for one in table),
                return_exceptions=True,
            )
    with suppress(Refused):
        await host.send(c.LastCall(game=2))
    await play_out(table)
    await host.start()
    await host.act(Action("flip"))
    return table


async def describe(server, table, records):
    """What a later version must find, and the records of the room's finished games."""
    host = table[0]
    for client in table:
        await client.close()
    room = server.call(loading.load(server.context.store, host.code))
    finished = {}
    for number in range(1, len(room.games) - bool(room.running) + 1):
        finished[number] = json.loads(await host.record(number))
        records[f"{host.code}-{number}"] = finished[number]
    return {
        "code": host.code,
        "tokens": [client.token for client in table],
        "password": PASSWORD if room.table.password else "",
        "members": [[member.name, member.kind, member.wins] for member in room.table.members.values()],
        "position": GAMES[room.match.game].report(room.match.position),
        "games_over": len(finished),
    }


async def fill(data, database, keep_copy):
    records = {}
    async with new_session() as http:
        with running_server(data, database=database, timing=TIMING) as server:
            deck = await post(http, f"{server.url}/api/decks", DECK)
            rooms = [await describe(server, await crap_evening(http, server, deck), records)]
        with running_server(
            data, database=database, timing=replace(TIMING, normal=30, relaxed=700)
        ) as server:
            rooms.append(await describe(server, await slap_evening(http, server), records))
            keep_copy()
    logs = [await stored_log((data, database), room["code"]) for room in rooms]
    met = {type(event) for log in logs for entry in log for event in entry.events}
    print("Events not met:", sorted(kind.__name__ for kind in set(get_args(AnyEvent)) - met))
    return {"deck": {"id": deck["id"], "token": deck["token"], **DECK}, "rooms": rooms}, records


def write(folder, expected, records):
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
    for name, record in records.items():
        game, _, position = replay(json.dumps(record).encode(), GAMES)
        text = json.dumps(record | {"expect": game.report(position)}, ensure_ascii=False)
        (folder / f"record-{name}.json").write_text(text + "\n", encoding="utf-8")


def main(folder):
    (folder / "postgres").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary, Cluster() as cluster:
        data, database, dump = Path(temporary), cluster.new_database(), folder / "postgres/dump.sql"
        write(folder / "sqlite", *asyncio.run(fill(data, None, lambda: back_up(data, folder / "sqlite"))))
        options = ("--no-owner", "--no-unlogged-table-data", "--file", dump, database)
        write(
            folder / "postgres", *asyncio.run(fill(data, database, lambda: cluster.run("pg_dump", *options)))
        )
    # An older psql does not know these two lines.
    lines = dump.read_text(encoding="utf-8").splitlines(keepends=True)
    dump.write_text("".join(line for line in lines if not line.startswith(("\\restrict", "\\unrestrict"))))


if __name__ == "__main__":
    main(Path(__file__).parent / "stored" / sys.argv[1])
