"""examples/bot.py, run as its docstring says."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from msgspec.structs import replace

from harness.server import NO_WAITS
from harness.tables import play_to_the_end
from slaphappy.client import Client
from slaphappy.client import commands as c
from tests.server.running import running_server

BOT = Path(__file__).parents[2] / "examples/bot.py"
CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
# Autopilot never steps in, so whatever the seat does is the bot's own doing.
PATIENT = replace(NO_WAITS, patience=1000, grace=10**6)


@asynccontextmanager
async def bot_beside(host, *arguments):
    bot = await asyncio.create_subprocess_exec(sys.executable, BOT, *arguments)
    try:
        await host.until(lambda: len(host.table.seats) == 2 and not host.table.members[1].autopilot_at)
        yield
        assert bot.returncode is None
    finally:
        bot.kill()
        await bot.wait()


async def test_it_joins_by_a_link_is_shown_as_a_bot_and_plays_a_whole_game(http, tmp_path):
    with running_server(tmp_path, timing=PATIENT) as server:
        host = await Client.host(http, server.url, CRAP, "Ann")
        async with bot_beside(host, f"{server.url}/r/{host.code}"):
            await host.send(c.Configure(options={"target": 2}))
            await host.start()
            await play_to_the_end(host)
    assert [(seat.name, seat.program) for seat in host.table.players] == [("Ann", False), ("Robot", True)]
    assert host.play.result.winner is not None


async def test_it_joins_by_a_code_flips_and_slaps_only_the_double(http, tmp_path):
    piles = (("melon", "peach"), ("banana", "peach", "cherry"))
    deal = {SLAP: lambda setup: replace(setup, piles=piles, first=0)}
    with running_server(tmp_path, timing=PATIENT, deal=deal) as server:
        host = await Client.host(http, server.url, SLAP, "Ann")
        async with bot_beside(host, host.code.lower(), server.url):
            await host.start()
            for flips in (0, 2):
                await host.until(lambda flips=flips: host.actions and host.play.view["flips"] == flips)
                await host.act(host.actions[0])
            await host.until(lambda: host.is_over)
        moves = json.loads(await host.record())["moves"]
    (slap,) = (move for move in moves if move["move"] == "slap")
    assert (slap["seat"], host.play.result.winner) == (1, 1)
    assert slap["ms"] >= 449
