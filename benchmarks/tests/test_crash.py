"""The crash benchmark's check passes a true log, and fails each way that one can be wrong."""

import asyncio
from random import Random

from msgspec.structs import replace

from benchmarks.crash.audit import audit
from benchmarks.crash.table import Table
from harness.server import NO_WAITS
from harness.tables import new_session
from slaphappy.room.log import events as e
from tests.hosting.party import CRAP, stored_log
from tests.server.running import running_server


async def test_the_audit_finds_what_is_lost_changed_or_doubled(tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.crash.player.LONGEST_THOUGHT", 0)
    with running_server(tmp_path, timing=NO_WAITS) as server:
        async with new_session() as http:
            table = Table(http, [server.url], CRAP, False, Random(1))
            asyncio.get_running_loop().call_soon(setattr, table, "last_game", True)
            await table.run()
    ((code, told),) = table.told.items()
    log = await stored_log((tmp_path, None), code)

    def found(log):
        counts = audit(told, log, NO_WAITS)
        return {key for key in ("lost", "doubled", "finished") if counts[key]}

    def first(kind):
        return next(
            n for n, entry in enumerate(log) if any(isinstance(event, kind) for event in entry.events)
        )

    move, start = first(e.Played), first(e.Started)
    assert found(log) == {"finished"}
    assert found(log[: move + 1]) == {"lost"}
    assert "lost" in found([*log[:start], replace(log[start], at=1), *log[start + 1 :]])
    assert "doubled" in found([*log[:move], replace(log[move], id=0), *log[move:]])
    assert "doubled" in found([*log, replace(log[start], events=[])])
    told.refused.add(log[start].id)
    assert "doubled" in found(log)
