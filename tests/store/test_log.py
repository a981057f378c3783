"""The rooms' logs, on both stores."""

import asyncio
import random
import time

import pytest

from slaphappy.store.base import Conflict, Damaged, Snapshot, Unavailable


async def write(store, room, count):
    for seq in range(1, count + 1):
        await store.append(room, seq, b"move %d" % seq)


async def test_entries_come_back_in_order_and_in_pages(store):
    await write(store, "ABCD", 5)
    await write(store, "WXYZ", 1)
    assert await store.entries("ABCD") == [(seq, b"move %d" % seq) for seq in range(1, 6)]
    assert await store.entries("ABCD", after=1, limit=2) == [(2, b"move 2"), (3, b"move 3")]
    assert await store.entries("ABCD", after=5) == await store.entries("ABCD", after=9) == []
    assert await store.count_rooms() == 2


async def test_any_bytes_are_kept_as_they_are(store):
    entries = [b"", bytes(range(256)), random.Random(1).randbytes(1_000_000)]
    for seq, entry in enumerate(entries, 1):
        await store.append("ABCD", seq, entry)
    assert await store.entries("ABCD") == list(enumerate(entries, 1))


@pytest.mark.parametrize("key", ["NONE", "", "a\0b", "\ud800", "'; DROP TABLE rooms; --"])
async def test_an_unknown_key_finds_nothing(store, key):
    assert await store.entries(key) == []
    assert [await store.snapshot(key), await store.deck(key), await store.cards(key)] == [None] * 3
    await store.delete_deck(key)


async def test_a_conflict_fails_only_its_own_append(store):
    await write(store, "ABCD", 1)
    results = await asyncio.gather(
        store.append("WXYZ", 1, b"first"),
        store.append("ABCD", 1, b"taken"),
        store.append("WXYZ", 1, b"second"),
        store.append("ABCD", 3, b"skips one"),
        store.append("EFGH", 2, b"no such room"),
        store.append("ABCD", 2, b"next"),
        return_exceptions=True,
    )
    assert [type(result) is Conflict for result in results] == [False, True, True, True, True, False]
    assert await store.entries("ABCD") == [(1, b"move 1"), (2, b"next")]
    assert await store.entries("WXYZ") == [(1, b"first")]
    assert await store.count_rooms() == 2


async def test_more_appends_than_one_commit_holds_are_all_stored(store):
    await asyncio.gather(*(store.append(f"R{number}", 1, b"x") for number in range(2500)))
    assert await store.count_rooms() == 2500


async def test_an_abandoned_append_does_not_disturb_its_batch(store):
    abandoned, wanted = store.append("ABCD", 1, b"a"), store.append("WXYZ", 1, b"b")
    abandoned.cancel()
    await wanted
    assert await store.entries("WXYZ") == [(1, b"b")]


async def test_closing_finishes_the_writes_in_hand(store, store_place, opened):
    pending = store.append("ABCD", 1, b"last words")
    await store.close()
    await pending
    with pytest.raises(Unavailable):
        await store.append("ABCD", 2, b"too late")
    with pytest.raises(Unavailable):
        await store.entries("ABCD")
    assert await (await opened(store_place)).entries("ABCD") == [(1, b"last words")]


async def test_random_use_matches_a_dictionary_of_lists(store, store_place, opened):
    chance = random.Random(8)
    logs = {room: [] for room in "ABCDE"}
    for step in range(400):
        room = chance.choice("ABCDE")
        seq = len(logs[room]) + chance.choice([1, 1, 1, 0, 2])
        if seq == len(logs[room]) + 1:
            await store.append(room, seq, b"%d" % step)
            logs[room].append((seq, b"%d" % step))
        else:
            with pytest.raises(Conflict):
                await store.append(room, seq, b"wrong")
        after, limit = chance.randrange(seq + 1), chance.randrange(1, 20)
        assert await store.entries(room, after, limit) == logs[room][after : after + limit]
        assert await store.count_rooms() == sum(map(bool, logs.values()))
        if step % 150 == 149:
            await store.close()
            store = await opened(store_place)


async def test_the_latest_snapshot_is_kept(store):
    await write(store, "ABCD", 3)
    await store.save_snapshot("ABCD", Snapshot(2, b"two"))
    await store.save_snapshot("ABCD", Snapshot(1, b"one"))
    assert await store.snapshot("ABCD") == (2, b"two")
    await store.save_snapshot("ABCD", Snapshot(3, b"three"))
    assert await store.snapshot("ABCD") == (3, b"three")


async def test_idle_rooms_are_forgotten_unless_kept(store):
    idle = [f"IDLE{number}" for number in range(45)]
    await asyncio.gather(*(write(store, room, 2) for room in [*idle, "KEPT", "BUSY"]))
    await store.save_snapshot("IDLE0", Snapshot(2, b"two"))
    await store.keep("KEPT")
    cutoff = store.now()
    await store.append("BUSY", 3, b"still here")
    assert sorted(await store.forget_rooms(cutoff)) == sorted(idle)
    assert await store.count_rooms() == 2
    assert [len(await store.entries(room)) for room in ("IDLE0", "KEPT", "BUSY")] == [0, 2, 3]
    assert await store.snapshot("IDLE0") is None


async def test_a_forgotten_room_leaves_nothing_for_the_next_with_its_code(store):
    await write(store, "ABCD", 2)
    await store.forget_rooms(store.now())
    with pytest.raises(Conflict):
        await store.append("ABCD", 3, b"from a server that had not heard")
    await store.save_snapshot("ABCD", Snapshot(2, b"likewise"))
    await store.append("ABCD", 1, b"new")
    assert await store.entries("ABCD") == [(1, b"new")]
    assert await store.snapshot("ABCD") is None


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            "UPDATE entries SET entry = (SELECT entry FROM entries WHERE room = 'A' AND seq = 1)",
            "2 .* not what",
        ),
        ("UPDATE entries SET checksum = checksum + 1", "2 .* not what"),
        ("UPDATE entries SET seq = 9", "2 .* missing"),
        ("DELETE FROM entries", "2 .* missing"),
    ],
)
@pytest.mark.parametrize("length", [2, 3], ids=["last", "middle"])
async def test_a_damaged_log_is_noticed_and_fails_alone(store, store_place, opened, damage, message, length):
    await write(store, "A", length)
    await write(store, "B", 3)
    await store.close()
    await store_place.sql(f"{damage} WHERE room = 'A' AND seq = 2")
    store = await opened(store_place)
    with pytest.raises(Damaged, match=message):
        await store.entries("A")
    await store.append("B", 4, b"unharmed")
    assert len(await store.entries("B")) == 4


@pytest.mark.parametrize("damage", ["seq = 99", "data = substr(data, 2)"])
async def test_a_damaged_snapshot_reads_as_none_and_can_be_replaced(store, store_place, damage):
    await write(store, "ABCD", 2)
    await store.save_snapshot("ABCD", Snapshot(1, b"one"))
    await store_place.sql(f"UPDATE snapshots SET {damage}")
    assert await store.snapshot("ABCD") is None
    await store.save_snapshot("ABCD", Snapshot(2, b"two"))
    assert await store.snapshot("ABCD") == (2, b"two")


async def test_the_clock_is_milliseconds_since_1970(store):
    assert store.now() == pytest.approx(time.time() * 1000, abs=1000)
    assert await store.healthy()
