import asyncio
import subprocess
import sys
import traceback

import pytest

from slaphappy.store import open_store, postgres_link, postgres_peers
from slaphappy.store.base import CannotOpen, Conflict, Unavailable
from tests.store.fixtures import eventually


class Ear:
    def __init__(self):
        self.head = 0
        self.notes = []
        self.history = []

    def log_grew(self, seq):
        self.head = max(self.head, seq)

    def note_came(self, note):
        self.notes.append(note)

    def rosters_changed(self, rosters):
        self.history.append(rosters)


@pytest.fixture
async def pair(postgres_place, opened):
    return await opened(postgres_place), await opened(postgres_place)


async def listen(store, room="ABCD"):
    await store.watch(room, ear := Ear())
    return ear


async def die(store):
    """Fall silent, as a killed server does."""
    for task in store._peers._tasks:
        task.cancel()


async def test_servers_may_start_together_on_an_empty_database(postgres_place, opened):
    stores = await asyncio.gather(*(opened(postgres_place) for _ in range(4)))
    assert [await store.healthy() for store in stores] == [True] * 4
    assert await postgres_place.sql("SELECT count(*) FROM slaphappy") == [(1,)]


async def test_of_two_servers_racing_for_an_entry_exactly_one_wins(pair):
    rooms = [f"R{number}" for number in range(30)]
    winners = {room: [] for room in rooms}
    for seq in range(1, 21):
        tries = [(0, room) for room in rooms] + [(1, room) for room in reversed(rooms)]
        appends = [pair[side].append(room, seq, b"%d" % side) for side, room in tries]
        for (side, room), result in zip(
            tries, await asyncio.gather(*appends, return_exceptions=True), strict=True
        ):
            if not isinstance(result, Conflict):
                winners[room].append((seq, result or b"%d" % side))
    assert {room: await pair[0].entries(room) for room in rooms} == winners
    assert {len(log) for log in winners.values()} == {20}


async def test_news_reaches_the_other_server_without_polling(postgres_place, opened, monkeypatch):
    monkeypatch.setattr(postgres_peers, "BEAT_S", 600)
    monkeypatch.setattr(postgres_peers, "EXPIRY_S", 600)
    here, there = await opened(postgres_place), await opened(postgres_place)
    own, ear, other_room = await listen(here), await listen(there), await listen(there, "WXYZ")
    notes = [b"same", b"same", "two\nlines ’ é".encode(), b""]
    here.tell("ABCD", b"too long" * 1000)
    for note in notes:
        here.tell("ABCD", note)
    here.post_roster("ABCD", b"Ann")
    await here.append("ABCD", 1, b"x")
    await eventually(lambda: (ear.head, ear.notes, ear.history) == (1, notes, [[], [b"Ann"]]))
    for unconcerned in (own, other_room):
        assert (unconcerned.notes, unconcerned.history) == ([], [[]])


async def test_polling_makes_up_for_a_lost_notification(pair, postgres_place):
    ear = await listen(pair[1])
    await postgres_place.sql("DELETE FROM rosters")
    await pair[0].append("ABCD", 1, b"x")
    await eventually(lambda: ear.head == 1)


@pytest.mark.parametrize("leave", ["unwatch", "close", "die"])
async def test_a_roster_is_heard_on_watching_and_goes_with_its_server(pair, leave):
    here, there = pair
    here.post_roster("ABCD", b"Ann")
    await listen(here)
    ear = await listen(there)
    assert ear.history == [[b"Ann"]]
    if leave == "unwatch":
        here.unwatch("ABCD")
    else:
        await (here.close() if leave == "close" else die(here))
    await eventually(lambda: ear.history == [[b"Ann"], []])


async def test_a_watcher_that_fails_does_not_silence_the_others(pair):
    broken, ear = await listen(pair[1], "WXYZ"), await listen(pair[1])
    broken.history = None
    pair[0].post_roster("WXYZ", b"Bo")
    await listen(pair[0], "WXYZ")
    pair[0].post_roster("ABCD", b"Ann")
    await eventually(lambda: ear.history[-1] == [b"Ann"])


@pytest.mark.parametrize("end", ["stop", "kill"])
async def test_everything_comes_back_after_a_database_restart(pair, postgres, postgres_place, end):
    here, there = pair
    here.post_roster("ABCD", b"Ann")
    await listen(here)
    ear = await listen(there)
    await here.append("ABCD", 1, b"before")
    getattr(postgres, end)()
    with pytest.raises(Unavailable):
        await here.append("ABCD", 2, b"during")
    with pytest.raises(Unavailable):
        await listen(here, "WXYZ")
    assert not await here.healthy()
    await asyncio.to_thread(postgres.start)
    await eventually(here.healthy)
    await here.append("ABCD", 2, b"after")
    assert await there.entries("ABCD") == [(1, b"before"), (2, b"after")]

    async def both_posted():
        return len(await postgres_place.sql("SELECT FROM rosters")) == 2

    await eventually(both_posted)
    await eventually(lambda: here.tell("ABCD", b"hello") or (ear.notes and ear.head == 2))
    assert ear.history == [[b"Ann"]], "Ann never left"


async def test_a_hung_database_is_unavailable_until_it_wakes(pair, postgres, monkeypatch):
    store = pair[0]
    with monkeypatch.context() as patch, postgres.frozen():
        patch.setattr(postgres_link, "TIMEOUT_S", 0.2)
        with pytest.raises(Unavailable, match="does not answer"):
            await store.append("ABCD", 1, b"x")
        assert not await store.healthy()
    await store.append("WXYZ", 1, b"x")
    assert await store.healthy()


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("postgresql://slaphappy:hunter2@{host}/postgres", "password authentication failed"),
        ("postgresql://slaphappy@{host}/postgres?password=hunter2", "password authentication failed"),
        ("postgresql://slaphappy:{password}@{host}/nowhere", '"nowhere" does not exist'),
        ("postgresql://slaphappy:x@hunter2@{host}/postgres", "percent-encoded"),
        ("postgresql://slaphappy:hunter2/x@{host}/postgres", "percent-encoded"),
        ("postgresql://slaphappy:hunter2#x@{host}/postgres", "percent-encoded"),
        ("postgresql://slaphappy:[hunter2@{host}/postgres", "cannot be read"),
        ("postgresql://127.0.0.1:hunter2", "cannot be read"),
        ("postgresql://{host}/postgres?hunter2", "cannot be read"),
        ("mysql://slaphappy:hunter2@{host}/postgres", "must look like postgresql://"),
    ],
)
async def test_a_bad_address_gets_one_line_without_the_password(postgres, tmp_path, address, message):
    with pytest.raises(CannotOpen, match=message) as refusal:
        await open_store(
            tmp_path, address.format(host=f"127.0.0.1:{postgres.port}", password=postgres.password)
        )
    assert "\n" not in str(refusal.value)
    shown = "".join(traceback.format_exception(refusal.value))
    assert "hunter2" not in shown
    assert postgres.password not in shown


async def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(CannotOpen, match="postgres extra"):
        await open_store(tmp_path, "postgresql://127.0.0.1/party")


def test_sqlite_does_not_import_the_postgres_driver():
    code = "import sys, slaphappy.store.sqlite; sys.exit('asyncpg' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
