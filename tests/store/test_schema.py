import sqlite3
from contextlib import closing

import pytest

from slaphappy.store import schema
from slaphappy.store.base import CannotOpen, Damaged
from slaphappy.store.checksums import checksum
from slaphappy.store.schema import MIGRATIONS, Migration

NEW_COLUMN = Migration(both=("ALTER TABLE rooms ADD COLUMN motto {bytes}",))


@pytest.fixture
async def old_place(store, store_place):
    await store.append("ABCD", 1, b"from before")
    await store.close()
    return store_place


async def test_older_data_is_migrated_once_and_kept(old_place, opened, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*MIGRATIONS, NEW_COLUMN])
    await (await opened(old_place)).close()
    store = await opened(old_place)
    assert await store.entries("ABCD") == [(1, b"from before")]
    assert await old_place.sql("SELECT room, motto FROM rooms") == [("ABCD", None)]
    assert await old_place.sql("SELECT version FROM slaphappy") == [(len(MIGRATIONS) + 1,)]


async def test_what_version_1_left_in_its_inbox_joins_each_rooms_log(sqlite_place, opened, monkeypatch):
    sqlite_place.data.mkdir()
    with monkeypatch.context() as patch, closing(sqlite3.connect(sqlite_place.data / "slaphappy.db")) as db:
        patch.setattr(schema, "MIGRATIONS", MIGRATIONS[:1])
        db.executescript(";".join(schema.upgrade(0, postgres=False)))
        db.execute("INSERT INTO rooms VALUES ('BOTH', 1, 5, TRUE)")
        db.execute("INSERT INTO entries VALUES ('BOTH', 1, ?, x'00')", [checksum("BOTH", 1, b"\0")])
        for room, seq in [("BOTH", 2), ("NEW", 1), ("NEW", 2), ("HURT", 1), ("HURT", 2)]:
            db.execute(
                "INSERT INTO inbox VALUES (?, ?, ?, x'00', 9)", (room, seq, checksum(room, seq, b"\0"))
            )
        db.execute("UPDATE inbox SET entry = NULL WHERE room = 'HURT' AND seq = 1")
        db.commit()
    store = await opened(sqlite_place)
    rooms = await sqlite_place.sql("SELECT room, head, touched, kept FROM rooms ORDER BY room")
    assert rooms == [("BOTH", 2, 9, True), ("HURT", 2, 9, False), ("NEW", 2, 9, False)]
    for room in ("BOTH", "NEW"):
        await store.append(room, 3, b"next")
        assert await store.entries(room) == [(1, b"\0"), (2, b"\0"), (3, b"next")]
    with pytest.raises(Damaged):
        await store.entries("HURT")


async def test_a_migration_that_fails_changes_nothing(old_place, opened, monkeypatch):
    broken = Migration(both=("DELETE FROM entries", "DROP TABLE missing"))
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*MIGRATIONS, NEW_COLUMN, broken])
        with pytest.raises(CannotOpen, match="missing"):
            await opened(old_place)
    assert await (await opened(old_place)).entries("ABCD") == [(1, b"from before")]


async def test_data_from_a_newer_version_is_refused(old_place, opened):
    await old_place.sql("UPDATE slaphappy SET version = 99")
    with pytest.raises(CannotOpen, match=r"newer slaphappy \(schema 99"):
        await opened(old_place)
    assert await old_place.sql("SELECT version FROM slaphappy") == [(99,)]
