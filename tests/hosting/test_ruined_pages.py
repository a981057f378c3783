"""A ruined page of the SQLite file never mends itself, and nobody is told that it will."""

import sqlite3
from contextlib import closing

import pytest

from tests.server.running import running_server
from tests.server.wire import CRAP, Wire, ask, open_room


@pytest.mark.parametrize(
    "part", ["rooms", "sqlite_autoindex_rooms_1", "entries", "sqlite_autoindex_entries_1"]
)
async def test_a_ruined_page_is_called_damage_counted_and_shown_by_the_health_check(
    http, tmp_path, caplog, part
):
    with running_server(tmp_path) as server:
        code, token = await open_room(http, server.url)
    with closing(sqlite3.connect(tmp_path / "slaphappy.db")) as db:
        [(size,)] = db.execute("PRAGMA page_size")
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part])
    with (tmp_path / "slaphappy.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)

    with running_server(tmp_path) as server:
        assert "damaged" in (await Wire().connect(http, server.url, code, token)).bye
        status, refusal = await ask(http, "POST", f"{server.url}/api/rooms", {"game": CRAP, "name": "Ann"})
        assert (status, refusal["code"]) == (503, "store_damaged")
        assert "restore a backup" in refusal["message"]
        async with http.get(f"{server.url}/healthz") as health:
            assert (health.status, await health.text()) == (503, "the store is damaged\n")
        assert server.context.metrics.store_faults and not server.context.metrics.internal_errors
    assert caplog.text.count("The database is damaged") == 1
