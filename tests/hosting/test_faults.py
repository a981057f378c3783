"""A full disk, a database that is away, a damaged log, newer data, and the end of a room's keep."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import replace

import psutil
import pytest
from msgspec import to_builtins

from harness.server import NO_LIMITS, NO_WAITS, ServerProcess
from slaphappy.client import Client, Refused
from slaphappy.client import commands as c
from slaphappy.engine.moves import Action
from slaphappy.room.log import events
from slaphappy.room.timing import Timing
from slaphappy.server.rooms.keeping import DAY_MS
from tests.client.refusals import refusal
from tests.hosting.party import CRAP, SLAP, begin, come_back, health, play_out, seat, stored_log
from tests.server.running import running_server
from tests.store.fixtures import eventually

REFUSE_ENTRIES = """
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$"""


@asynccontextmanager
async def no_file_can_grow(request, server, place):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("needs Linux, to limit the size of a running server's files")
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, ((place.data / "slaphappy.db-wal").stat().st_size, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@asynccontextmanager
async def database_disk_full(request, server, place):
    await place.sql(REFUSE_ENTRIES)
    await place.sql("CREATE TRIGGER no_space BEFORE INSERT ON entries EXECUTE FUNCTION no_space()")
    yield
    await place.sql("DROP TRIGGER no_space ON entries")


@asynccontextmanager
async def database_killed(request, server, place):
    postgres = request.getfixturevalue("postgres")
    postgres.kill()
    yield
    await asyncio.to_thread(postgres.start)


@asynccontextmanager
async def database_hung(request, server, place):
    with request.getfixturevalue("postgres").frozen():
        yield


@pytest.mark.parametrize(
    ("store_place", "fault"),
    [
        ("sqlite", no_file_can_grow),
        ("postgres", database_disk_full),
        ("postgres", database_killed),
        ("postgres", database_hung),
    ],
    indirect=["store_place"],
)
async def test_play_pauses_acknowledges_nothing_and_resumes_by_itself(request, http, store_place, fault):
    with ServerProcess(*store_place, NO_WAITS) as server:
        table = host, guest, _ = await begin(await seat(http, CRAP, [server.url] * 3))
        before = guest.seq
        async with fault(request, server, store_place):
            move = asyncio.create_task(
                host.send(c.Play(host.play.stage, to_builtins(host.actions[0]), id=77))
            )
            for client in table:
                await client.until(lambda client=client: client.trouble)
            assert await health(http, server.url) == 503
            with pytest.raises(Refused, match="play is paused"):
                await Client.join(http, server.url, host.code, "Late")
            await guest.close()
            assert (await guest.connect()).seq == before
            await guest.until(lambda: guest.trouble)
            assert not move.done()
            assert [client.seq for client in table] == [before] * 3

        assert await asyncio.wait_for(move, 30) is None
        for client in table:
            await client.until(lambda client=client: not client.trouble)
        assert await health(http, server.url) == 200
        await play_out(table)
    assert [entry.id for entry in await stored_log(store_place, host.code)].count(77) == 1


async def test_a_card_that_was_open_during_an_outage_is_shown_afresh(http, postgres, postgres_place):
    with ServerProcess(*postgres_place, Timing(patience=100)) as server:
        host, _ = await begin(await seat(http, SLAP, [server.url] * 2))
        await host.act(Action("flip"))
        first = host.play
        postgres.kill()
        command = asyncio.create_task(host.send(c.Adjust(member=2, head_start=50)))
        await host.until(lambda: host.trouble)
        await asyncio.to_thread(postgres.start)
        await command
        await host.until(lambda: host.play.window.id > first.window.id)
        assert host.play.view == first.view


def serving(place, **more):
    return running_server(place.data, database=place.database, timing=NO_WAITS, **more)


async def forget_all_idle(server):
    store = server.context.store
    return await asyncio.to_thread(server.call, store.forget_rooms(store.now() + 1))


async def test_a_damaged_log_fails_alone_and_is_kept(http, store_place):
    with serving(store_place) as server:
        hurt, sound = [await begin(await seat(http, CRAP, [server.url] * 2)) for _ in range(2)]
    where = f"WHERE room = '{hurt[0].code}' AND seq = 2"
    [(entry,)] = await store_place.sql(f"SELECT entry FROM entries {where}")
    # It still parses, and would play.
    await store_place.sql(f"UPDATE entries SET entry = $1 {where}", entry.replace(b"Player 2", b"Player 7"))

    with serving(store_place) as server:
        for client in hurt:
            with refusal("damaged"):
                await come_back(http, server.url, [client])
        with pytest.raises(Refused, match=r"damaged\. It has been kept"):
            await Client.join(http, server.url, hurt[0].code, "Late")
        assert await health(http, server.url) == 200
        await play_out(await come_back(http, server.url, sound))
        assert await forget_all_idle(server) == [sound[0].code]

        await store_place.sql(f"UPDATE entries SET entry = $1 {where}", entry)
        await play_out(await come_back(http, server.url, hurt))


async def test_a_damaged_snapshot_costs_nothing(http, store_place):
    with serving(store_place) as server:
        host = await Client.host(http, server.url, CRAP, "Ann")
        for number in range(210):
            await host.send(c.Restyle(name=f"Name {number}"))
    assert await store_place.sql("UPDATE snapshots SET data = substr(data, 2) RETURNING room")
    with serving(store_place) as server:
        (host,) = await come_back(http, server.url, [host])
        assert host.table.members[0].name == "Name 209"


async def test_a_database_from_a_newer_version_is_refused_in_one_line(store_place, opened):
    await (await opened(store_place)).close()
    await store_place.sql("UPDATE slaphappy SET version = 99")
    options = [
        "--data",
        store_place.data,
        *(["--database", store_place.database] if store_place.database else []),
    ]
    command = [
        sys.executable,
        "-c",
        "from slaphappy.cli import main; main()",
        "serve",
        "--port",
        "0",
        *options,
    ]
    ended = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "newer slaphappy" in ended.stderr
    assert await store_place.sql("SELECT version FROM slaphappy") == [(99,)]


async def test_a_room_from_a_newer_version_is_refused_untouched(http, store_place, opened):
    entry = events.encode(events.Entry(1, [events.Opened(events.FORMAT + 1, "CDFHJ", CRAP)]))
    store = await opened(store_place)
    await store.append("CDFHJ", 1, entry)
    await store.close()
    with serving(store_place) as server, pytest.raises(Refused, match="newer version"):
        await Client.join(http, server.url, "CDFHJ", "Ann")
    assert await store_place.sql("SELECT entry FROM entries") == [(entry,)]


@pytest.mark.parametrize(("settings", "days"), [({}, 30), ({"keep_days": 2}, 2)])
async def test_a_room_is_kept_for_the_stated_time_and_no_longer(http, store_place, settings, days):
    with serving(store_place) as server:
        old, young = [await Client.host(http, server.url, CRAP, "Ann") for _ in range(2)]
    for client, age in ((old, days + 0.01), (young, days - 0.01)):
        await store_place.sql(
            "UPDATE rooms SET touched = touched - $1 WHERE room = $2", age * DAY_MS, client.code
        )

    async def only_the_young_is_stored():
        return await store_place.sql("SELECT DISTINCT room FROM entries") == [(young.code,)]

    with serving(store_place, **settings) as server:
        await eventually(only_the_young_is_stored)
        with refusal("no_room"):
            await come_back(http, server.url, [old])
        await come_back(http, server.url, [young])


async def test_an_idle_room_leaves_memory_and_comes_back(http, store_place):
    with serving(store_place, limits=replace(NO_LIMITS, idle_seconds=0.2)) as server:
        table = await begin(await seat(http, CRAP, [server.url] * 2))
        assert server.context.metrics.rooms == 1
        for client in table:
            await client.close()
        await eventually(lambda: server.context.metrics.rooms == 0)
        await play_out(await come_back(http, server.url, table))
