import asyncio
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from slaphappy.store.backup import back_up
from slaphappy.store.base import CannotOpen, Damaged, Snapshot, Unavailable

WRITER = """
import asyncio, itertools, pathlib, sys
from slaphappy.store import open_store
async def main():
    store = await open_store(pathlib.Path(sys.argv[1]), None)
    for seq in itertools.count(1):
        await store.append("ABCD", seq, b"x")
        print(seq, flush=True)
asyncio.run(main())
"""


@pytest.fixture
def store_place(sqlite_place):
    return sqlite_place


@pytest.fixture
def file(store_place):
    store_place.data.mkdir(exist_ok=True)
    return store_place.data / "slaphappy.db"


async def test_every_commit_is_flushed_even_after_a_snapshot(store):
    await store.append("ABCD", 1, b"x")
    await store.save_snapshot("ABCD", Snapshot(1, b"x"))
    assert await store._run("PRAGMA journal_mode") == [("wal",)]
    assert await store._run("PRAGMA synchronous") == [(2,)]
    assert await store._run("PRAGMA fullfsync") == [(1,)]


async def test_a_second_server_is_refused_and_kill_leaves_no_lock_and_loses_nothing(store_place, opened):
    writer = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WRITER, store_place.data, stdout=subprocess.PIPE
    )
    try:
        await writer.stdout.readuntil(b"\n23\n" if sys.platform != "win32" else b"\n23\r\n")
        with pytest.raises(CannotOpen, match="Another slaphappy is using"):
            await opened(store_place)
    finally:
        writer.kill()
    acknowledged = 23 + (await writer.communicate())[0].count(b"\n")
    store = await opened(store_place)
    stored = len(await store.entries("ABCD", limit=10**9))
    assert stored in (acknowledged, acknowledged + 1)
    await store.append("ABCD", stored + 1, b"x")


async def test_a_file_that_is_no_database_is_refused_untouched(file, store_place, opened):
    file.write_text("Dear diary, " * 100)
    for _ in range(2):
        with pytest.raises(CannotOpen, match=r"slaphappy.db: file is not a database"):
            await opened(store_place)
    assert file.read_text() == "Dear diary, " * 100


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE recipes (name)", "not a slaphappy database"),
        ("CREATE TABLE slaphappy (version); INSERT INTO slaphappy VALUES (99)", "newer"),
    ],
)
async def test_a_database_that_is_not_ours_is_refused_untouched(file, store_place, opened, script, message):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)
    before = file.read_bytes()
    with pytest.raises(CannotOpen, match=message):
        await opened(store_place)
    assert file.read_bytes() == before


async def test_a_data_folder_that_is_a_file_is_refused(store_place, opened):
    store_place.data.write_text("")
    with pytest.raises(CannotOpen, match="it is a file"):
        await opened(store_place)


async def test_a_data_folder_may_have_any_name(tmp_path, opened):
    place = (tmp_path / "50% #1 ünï" / "data", None)
    store = await opened(place)
    await store.append("ABCD", 1, b"x")
    await store.close()
    assert await (await opened(place)).count_rooms() == 1


async def test_a_data_folder_whose_path_begins_like_a_network_one_opens_again_and_is_backed_up(
    tmp_path, opened
):
    data = Path(rf"\\?\{tmp_path}" if sys.platform == "win32" else f"/{tmp_path}", "data")
    store = await opened((data, None))
    await store.append("ABCD", 1, b"x")
    await store.close()
    back_up(data, tmp_path / "copy")
    for folder in (data, tmp_path / "copy"):
        assert await (await opened((folder, None))).count_rooms() == 1


async def test_a_full_database_is_unavailable_and_heals(store):
    await store.append("ABCD", 1, b"fits")
    digest = await store.put_cards(b"cards")
    await store._run("PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="full"):
        await store.append("ABCD", 2, bytes(20_000))
    assert await store.entries("ABCD") == [(1, b"fits")]
    assert await store.cards(digest) == b"cards"
    await store._run("PRAGMA max_page_count = 1000000")
    await store.append("ABCD", 2, bytes(20_000))
    assert len(await store.entries("ABCD")) == 2


async def test_a_ruined_page_fails_only_the_room_on_it(file, store, store_place, opened):
    for room in ("GOOD", "HURT"):
        for seq in range(1, 21):
            await store.append(room, seq, f"{room} {seq} ".encode() * 100)
    await store.close()
    content = bytearray(file.read_bytes())
    with closing(sqlite3.connect(file)) as db:
        [(size,)] = db.execute("PRAGMA page_size")
    for start in range(0, len(content), size):
        if b"HURT 12 " in content[start : start + size]:
            content[start : start + size] = b"\xff" * size
    file.write_bytes(content)
    store = await opened(store_place)
    with pytest.raises(Damaged):
        await store.entries("HURT")
    await store.append("GOOD", 21, b"on we go")
    assert len(await store.entries("GOOD")) == 21


async def test_text_where_an_entry_should_be_is_damage(store, store_place):
    await store.append("ABCD", 1, b"x")
    await store_place.sql("UPDATE entries SET entry = CAST(x'ff' AS TEXT)")
    with pytest.raises(Damaged):
        await store.entries("ABCD")


async def test_what_is_stored_after_a_long_sleep_is_not_taken_for_old(
    store, store_place, opened, monkeypatch
):
    day_ms, wall = 86_400_000, time.time
    await store.append("BEFORE", 1, b"x")
    monkeypatch.setattr(time, "time", lambda: wall() + 40 * day_ms / 1000)
    await store.append("AFTER", 1, b"x")
    digest = await store.put_cards(b"cards")
    assert await store.forget_rooms(store.now() - 30 * day_ms) == ["BEFORE"]
    await store.close()
    store = await opened(store_place)
    await store.forget_cards(store.now() - 30 * day_ms)
    assert await store.forget_rooms(store.now() - 30 * day_ms) == []
    assert await store.cards(digest) == b"cards"
