import pytest

from harness.server import NO_WAITS
from harness.tables import new_session
from tests.server.running import running_server


@pytest.fixture
async def http():
    async with new_session() as session:
        yield session


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path, timing=NO_WAITS) as running:
        yield running
        assert running.context.metrics.internal_errors == 0
