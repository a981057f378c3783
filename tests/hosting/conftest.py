from contextlib import ExitStack

import pytest

from harness.server import NO_WAITS
from harness.tables import new_session
from tests.server.running import running_server


@pytest.fixture
async def http():
    async with new_session() as session:
        yield session


@pytest.fixture
def two_servers(postgres_place):
    """Starts two servers on one database, with the given settings."""
    data, database = postgres_place
    with ExitStack() as stack:
        yield lambda timing=NO_WAITS, **more: [
            stack.enter_context(running_server(data, database=database, timing=timing, seed=seed, **more))
            for seed in (1, 2)
        ]
