"""Backing up a running server, and restoring it, with the commands of docs/hosting.md."""

import asyncio
import os
import subprocess
import sys
from itertools import count

import pytest

from harness.server import NO_WAITS
from slaphappy.client import Client
from slaphappy.client import commands as c
from tests.hosting.party import CRAP, begin, come_back, play_out, seat
from tests.server.running import running_server


def backup(*arguments, **environment):
    command = [sys.executable, "-c", "from slaphappy.cli import main; main()", "backup", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=False)


def copy_of(place, folder, request):
    if place.database is None:
        assert backup(folder, "--data", place.data).returncode == 0
        return {"data": folder}
    postgres = request.getfixturevalue("postgres")
    dump, restored = folder.with_suffix(".dump"), postgres.new_database()
    postgres.run("pg_dump", "--format=custom", "--file", dump, place.database)
    postgres.run("pg_restore", "--no-owner", "--single-transaction", "--dbname", restored, dump)
    return {"data": folder, "database": restored}


async def test_a_backup_taken_during_play_is_restored_and_played_on(request, http, store_place, tmp_path):
    async def keep_writing():
        for number in count(1):
            await busy.send(c.Restyle(name=f"Name {number}"))

    with running_server(store_place.data, database=store_place.database, timing=NO_WAITS) as server:
        table = await begin(await seat(http, CRAP, [server.url] * 3))
        await table[0].act(table[0].actions[0])
        then = table[0].play.view, table[0].hands
        busy = await Client.host(http, server.url, CRAP, "Ann")
        writing = asyncio.create_task(keep_writing())
        await busy.until(lambda: busy.seq > 5)
        copy = await asyncio.to_thread(copy_of, store_place, tmp_path / "copy", request)
        assert not writing.done()
        writing.cancel()
        await play_out(table)

    with running_server(**copy, timing=NO_WAITS) as server:
        (restored,) = await come_back(http, server.url, [busy])
        assert 5 < restored.seq <= busy.seq + 1
        assert restored.table.members[0].name == f"Name {restored.seq - 1}"
        table = await come_back(http, server.url, table)
        assert (table[0].play.view, table[0].hands) == then
        await play_out(table)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("copy --data nowhere", "There is no slaphappy.db"),
        ("copy --data diary", "not a database"),
        ("data --data data", "already exists"),
        ("diary/slaphappy.db/copy --data data", "Cannot create"),
        ("copy", "pg_dump"),
    ],
)
async def test_a_backup_that_cannot_be_made_says_why(
    sqlite_place, opened, tmp_path, monkeypatch, arguments, message
):
    await (await opened(sqlite_place)).close()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SLAPHAPPY_DATA", raising=False)
    (tmp_path / "diary").mkdir()
    (tmp_path / "diary/slaphappy.db").write_text("Dear diary, " * 100)
    ended = backup(*arguments.split(), SLAPHAPPY_DATABASE="postgresql://127.0.0.1/party")
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert message in ended.stderr
    assert not (tmp_path / "copy").exists()
    await opened(sqlite_place)
