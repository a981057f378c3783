"""Places to keep a store in, for any test. Loaded as a pytest plugin."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import asyncpg
import pytest

from harness.cluster import HOW_TO_GET, Cluster, find_programs
from slaphappy.store import open_store


class Place(NamedTuple):
    data: Path
    database: str | None

    async def sql(self, statement, *values):
        """Run a statement behind the store's back. Values are written $1, $2 and so on."""
        if self.database is None:
            with closing(sqlite3.connect(self.data / "slaphappy.db", isolation_level=None)) as db:
                return db.execute(statement.replace("$", "?"), values).fetchall()
        connection = await asyncpg.connect(self.database)
        try:
            return [tuple(row) for row in await connection.fetch(statement, *values)]
        finally:
            await connection.close()


async def eventually(check, seconds=20):
    """Wait for something that another process does. `check` may be a coroutine function."""
    give_up = time.monotonic() + seconds
    while True:
        result = check()
        if asyncio.iscoroutine(result):
            result = await result
        if result:
            return result
        assert time.monotonic() < give_up, f"it did not happen within {seconds} s"
        await asyncio.sleep(0.02)


@pytest.fixture(scope="session")
def _cluster():
    if find_programs() is None:
        pytest.skip(HOW_TO_GET)
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def postgres(_cluster):
    """A running cluster. A test may stop(), kill() and start() it, or hold it frozen()."""
    _cluster.start()
    return _cluster


@pytest.fixture
def sqlite_place(tmp_path):
    return Place(tmp_path / "data", None)


@pytest.fixture
def postgres_place(tmp_path, postgres):
    return Place(tmp_path / "data", postgres.new_database())


@pytest.fixture(params=["sqlite", "postgres"])
def store_place(request):
    """An empty (data, database), once for each kind of store."""
    return request.getfixturevalue(f"{request.param}_place")


@pytest.fixture
async def opened():
    """Opens stores, and closes them after the test."""
    stores = []

    async def open_at(place):
        stores.append(await open_store(*place))
        return stores[-1]

    yield open_at
    for store in stores:
        await store.close()
