import pytest

from slaphappy.store import schema
from slaphappy.store.base import CannotOpen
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
