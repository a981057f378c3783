"""PostgreSQL as hosts offer it: behind a pooler, and by an address that was written for libpq."""

import asyncio
import os
import shutil
import socket
import subprocess

import pytest

from harness.cluster import free_port
from tests.store.fixtures import eventually
from tests.store.test_postgres import listen

PGBOUNCER = shutil.which("pgbouncer", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def pooled(postgres, postgres_place, tmp_path):
    """The same database through a real PgBouncer, in session mode and otherwise as it comes."""
    if PGBOUNCER is None:
        pytest.skip("needs PgBouncer: apt install pgbouncer, or brew install pgbouncer")
    port, settings = free_port(), tmp_path / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=slaphappy password={postgres.password}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = session\n"
    )
    # It will not run as root.
    with subprocess.Popen([PGBOUNCER, *(["--user=nobody"] if os.geteuid() == 0 else []), settings]) as pooler:
        try:
            asyncio.run(eventually(lambda: is_listening(port)))
            yield tmp_path, postgres_place.database.replace(f":{postgres.port}/", f":{port}/")
        finally:
            pooler.kill()


async def test_servers_share_a_database_through_pgbouncer_with_their_settings_in_force(pooled, opened):
    await (await opened(pooled)).close()
    here, there = await opened(pooled), await opened(pooled)
    await listen(here)
    ear = await listen(there)
    await here.append("ABCD", 1, b"x")
    here.tell("ABCD", b"hello")
    await eventually(lambda: (ear.head, ear.notes) == (1, [b"hello"]))
    assert await there.entries("ABCD") == [(1, b"x")]
    for name, value in {"synchronous_commit": "on", "statement_timeout": "4s", "jit": "off"}.items():
        assert await here._run(f"SHOW {name}") == [(value,)]


@pytest.mark.parametrize(
    ("query", "warned"),
    [
        ("connect_timeout=10", False),
        ("keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5", False),
        ("sslmode=prefer&channel_binding=prefer&gssencmode=disable", False),
        ("channel_binding=require&sslmode=disable", True),
    ],
)
async def test_a_providers_address_works_and_keeps_its_real_settings(
    postgres_place, opened, caplog, query, warned
):
    store = await opened((postgres_place.data, f"{postgres_place.database}?{query}&work_mem=5MB"))
    await store.append("ABCD", 1, b"x")
    assert await store._run("SHOW work_mem") == [("5MB",)]
    assert caplog.text.count("channel_binding is not checked") == warned
