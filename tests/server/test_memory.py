"""What is done with is freed at once, as the collector of cycles hardly ever reaches old objects."""

import gc
from collections import Counter
from dataclasses import replace

import pytest

from harness.server import NO_LIMITS, NO_WAITS
from tests.server.running import running_server
from tests.server.wire import CRAP, SLAP, Wire, ask, open_room, seat
from tests.store.fixtures import eventually


@pytest.fixture
def no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.set_debug(0)
    gc.garbage.clear()
    gc.enable()


async def test_abandoned_rooms_and_refused_requests_leave_no_cycles(http, tmp_path, no_collector):
    with running_server(tmp_path, timing=NO_WAITS, limits=replace(NO_LIMITS, idle_seconds=0.2)) as server:
        url, metrics = server.url, server.context.metrics
        await open_room(http, url)
        for game in (CRAP, SLAP):
            code, screens = await seat(http, url, game, 3)
            await screens[0].must("start", after=0)
            await screens[1].socket.send_json({"t": "end", "id": 1, "game": 1})
            await screens[1].socket.send_str("{")
            assert (await ask(http, "POST", f"{url}/api/rooms/{code}/join", {"name": ""}))[0] == 400
            assert (await ask(http, "GET", f"{url}/api/rooms/CCCCC"))[0] == 404
            assert (await Wire().connect(http, url, code, "wrong")).bye
            _, opened = await ask(http, "POST", f"{url}/api/rooms/{code}/line", {})
            await ask(http, "POST", f"{url}/api/rooms/{code}/line", {"close": True}, opened["line"])
            for screen in screens:
                await screen.socket.close()
        await eventually(lambda: metrics.rooms == metrics.sockets == 0)
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
    ours = [type(found) for found in gc.garbage if str(type(found).__module__).startswith("slaphappy")]
    assert Counter(ours) == {}
