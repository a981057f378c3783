"""What a crowd's comings and goings cost everyone else."""

import pytest

from slaphappy.server.config import Rate
from slaphappy.server.rooms import audience
from tests.server.wire import CRAP, Wire, join, seat
from tests.store.fixtures import eventually


def agree(screens, members):
    table = screens[0].view["table"]
    return len(table["members"]) == members and all(screen.view["table"] == table for screen in screens)


@pytest.mark.slow
@pytest.mark.parametrize("hello", [{}, {"members": True}], ids=["whole tables", "changes"])
async def test_140_spectators_are_sent_under_15_mb_and_all_see_each_other(http, server, hello):
    code, screens = await seat(http, server.url, CRAP, 4, **hello)
    await screens[0].must("start", after=0)
    for number in range(140):
        token = await join(http, server.url, code, f"Spectator {number}")
        screens.append(await Wire().connect(http, server.url, code, token, **hello))
    await eventually(lambda: agree(screens, 144))
    assert sum(screen.bytes for screen in screens) < 15_000_000


async def test_changes_to_members_add_up_to_the_same_table(http, server):
    code, (host, _) = await seat(http, server.url, CRAP, 2)
    await host.must("start", after=0)
    watcher = await Wire().connect(
        http, server.url, code, await join(http, server.url, code, "Bo"), members=True
    )
    first = watcher.view["table"]
    guest = await Wire().connect(http, server.url, code, await join(http, server.url, code, "Cy"))
    await eventually(lambda: agree([host, watcher], 4))
    await guest.socket.close()
    await eventually(lambda: agree([host, watcher], 4) and "autopilot_at" in watcher.members[3])
    await host.must("remove", member=guest.view["me"]["id"])
    await eventually(lambda: agree([host, watcher], 3))
    assert watcher.view["table"] is first


async def test_only_news_of_other_members_ever_waits(http, server, monkeypatch):
    monkeypatch.setattr(audience, "MEMBER_NEWS", Rate(0, 0))
    monkeypatch.setattr(audience, "LULL_SECONDS", 1000)
    code, (host, guest) = await seat(http, server.url, CRAP, 2)
    await host.must("start", after=0)
    await eventually(lambda: guest.view["play"])
    await join(http, server.url, code, "Cy")
    await eventually(lambda: len(host.members) == 3)
    assert len(guest.members) == 2
    await host.must("configure", locked=True)
    await eventually(lambda: agree([host, guest], 3))
