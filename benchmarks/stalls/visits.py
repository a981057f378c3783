"""Every route, asked for the most that it gives. The first visit counts too, with all that it loads."""

import asyncio
import random
from contextlib import suppress
from pathlib import Path

from benchmarks.decks.files import deck_of
from benchmarks.kit import machine
from benchmarks.kit.wire import Wire, a_few_at_once
from benchmarks.stalls.meter import Meter
from harness.tables import Json, post, table_of
from slaphappy.client import Client, Refused, commands
from slaphappy.decks.export import as_csv
from slaphappy.games import GAMES
from slaphappy.games.slap_dem_cheeks.cards import pattern
from slaphappy.room.table.people import MOST_MEMBERS
from slaphappy.rulebook.sources import with_rulebooks
from slaphappy.server.http.pages import STATIC

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
PASSWORD = "é" * 200
MOST_TEXTS = 100_000
# The second is over an hour at the frantic pace.
LONG_GAME_MOVES = 1000 if machine.QUICK else 6000
ROOM = "/api/rooms/{code}"


class Spectator(Wire):
    """It is sent whole tables, as a released client is, and spends no time on reading them."""

    def data_received(self, data: bytes) -> None:
        if not self._greeted.done():
            super().data_received(data)


def _largest(folder: Path) -> list[str]:
    """Of each type of file that is served."""
    kinds = (".js", ".css", ".svg", ".png", ".mp4", ".ftl", ".woff2")
    files = sorted(
        (path for path in folder.rglob("*") if path.suffix in kinds), key=lambda path: path.stat().st_size
    )
    return list({path.suffix: path.relative_to(folder).as_posix() for path in files}.values())


async def pages(meter: Meter) -> None:
    for route in ("GET /", "GET /healthz", "GET /metrics", "GET /api/games", "GET /decks"):
        await meter.ask(route)
    await meter.ask("GET /favicon.ico", status=301)
    await meter.ask("GET /static/words/{language}.json", language="en")
    for path in _largest(STATIC):
        await meter.ask("GET /static/{path}", path=path)
    for game in GAMES.values():
        for path in _largest(game.folder / "web"):
            await meter.ask("GET /static/games/{game}/{path}", game=game.slug, path=path)
    for slug in with_rulebooks():
        await meter.ask("GET /rules/{game}", game=slug)
        await meter.ask("GET /rules/{game}/book", game=slug)
        await meter.ask("GET /print/{id}", id=slug)
        await meter.ask("POST /api/rules/{game}/ask", {"question": "can i slpa a wedgie " * 15}, game=slug)
        await meter.ask(
            "POST /api/rules/{game}/suggest", {"question": "can i slpa a wedgie " * 15}, game=slug
        )
        await meter.ask(
            "POST /api/rules/{game}/what-if", {"cards": GAMES[slug].pictured_cards[:20]}, game=slug
        )


async def full_room(meter: Meter, port: int) -> tuple[Client, list[Wire]]:
    """Its last member joins and connects when all the cards for tonight are written."""
    http, url = meter.http, meter.url
    room = await meter.ask("POST /api/rooms", {"game": CRAP, "name": "🎉" * 20, "password": PASSWORD})
    code, join = room["code"], f"{url}/api/rooms/{room['code']}/join"
    host = await Client(http, url, code, room["token"]).connect()

    def guest(number: int) -> Json:
        return {"name": f"{number:03}{'🎉' * 17}", "password": PASSWORD}

    await meter.ask(f"POST {ROOM}/join", guest(0) | {"password": "wrong"}, status=403, code=code)
    seats = await a_few_at_once(post(http, join, guest(number)) for number in range(MOST_MEMBERS - 2))
    for number, seat in enumerate(seats[:20]):
        async with Client(http, url, code, seat["token"]) as writer:
            for card in range(25):
                await writer.send(commands.AddCard("reaction", f"{number:02}{card:02} {'é' * 295}"))
    crowd: list[Wire] = [Spectator() for _ in range(len(seats) + 1)]
    await a_few_at_once(
        screen.connect(port, code, seat["token"]) for screen, seat in zip(crowd, seats, strict=False)
    )
    last = await meter.ask(f"POST {ROOM}/join", guest(MOST_MEMBERS), code=code)
    async with meter.watching("GET /ws/{code}"):
        await crowd[-1].connect(port, code, last["token"])
        # Those who were left behind catch up in the lull.
        await asyncio.sleep(1.2)
    line = (await meter.ask(f"POST {ROOM}/line", {}, code=code))["line"]
    hello = f'{{"t":"hello","token":"{last["token"]}"}}'
    await meter.ask(f"POST {ROOM}/line", {"messages": [hello, *['{"t":"ping","c":0}'] * 99]}, line, code=code)
    return host, crowd


async def round_a_room(meter: Meter, host: Client) -> None:
    code, token = host.code, host.token
    for route in (
        "GET /r/{code}",
        "GET /tv/{code}",
        "GET /history/{code}",
        f"GET {ROOM}",
        f"GET {ROOM}/invite",
        f"GET {ROOM}/decks",
    ):
        await meter.ask(route, token=token, code=code)
    await meter.ask(f"POST {ROOM}/rescue", {}, code=code)
    await meter.ask(f"POST {ROOM}/password", {"password": ""}, token, code=code)


async def huge_deck(meter: Meter, host: Client) -> None:
    file, code, token = as_csv(deck_of(MOST_TEXTS)), host.code, host.token
    await meter.ask("POST /api/decks/read", b"{}\n" + file)
    deck = await meter.ask("POST /api/decks", file)
    await meter.ask("PUT /api/decks/{id}", file, deck["token"], id=deck["id"])
    for route in ("GET /api/decks/{id}", "GET /decks/{id}", "GET /print/{id}"):
        await meter.ask(route, id=deck["id"])
    await meter.ask("GET /print/{id}", query="?part=150&backs", id=deck["id"])
    for kind in ("json", "csv"):
        await meter.ask("GET /decks/{id}/export.{format}", id=deck["id"], format=kind)
    await meter.ask(f"POST {ROOM}/decks", file, token, code=code)
    await meter.ask(f"PUT {ROOM}/decks", {"ids": [deck["id"]]}, token, code=code)
    async with meter.watching("Starting a game, in that room with that deck"):
        await host.start()
    await host.send(commands.End(1))
    await meter.ask(f"GET {ROOM}/records/{{number}}", token=token, code=code, number=1)
    await meter.ask("DELETE /api/decks/{id}", token=deck["token"], id=deck["id"])


async def _take_turn(client: Client, seq: int, rng: random.Random) -> None:
    await client.until(lambda: client.seq >= seq)
    assert client.play
    view, window = client.play.view, client.play.window
    with suppress(Refused):
        if (
            window
            and client.may_slap
            and pattern(tuple(view["top"]))
            and view["counts"][client.hands[0].seat] == min(view["counts"])
        ):
            await client.send(commands.Slap(window.id, 200))
        elif client.actions:
            await client.act(rng.choice(client.actions))


async def long_game(meter: Meter) -> Client:
    """Whoever has fewer cards slaps every chance, so it would go on for ever."""
    table, rng = await table_of(meter.http, meter.url, SLAP, 2), random.Random(0)
    host = table[0]
    await host.start()
    while host.seq < LONG_GAME_MOVES and not host.is_over:
        for client in table:
            await _take_turn(client, max(one.seq for one in table), rng)
    if not host.is_over:
        await host.send(commands.End(1))
    await meter.ask(f"GET {ROOM}/records/{{number}}", token=host.token, code=host.code, number=1)
    await meter.ask(f"GET {ROOM}/history", token=host.token, code=host.code)
    for client in table:
        await client.close()
    return host
