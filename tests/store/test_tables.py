"""Decks and their contents, on both stores."""

from hashlib import sha256

from slaphappy.store.base import SavedDeck


async def test_contents_are_stored_once_under_their_hash(store):
    assert await store.deck_usage() == (0, 0)
    digest = await store.put_cards(b"cards")
    assert await store.put_cards(b"cards") == digest == sha256(b"cards").hexdigest()
    assert await store.cards(digest) == b"cards"
    assert await store.deck_usage() == (0, 5)


async def test_a_deck_is_saved_replaced_and_deleted(store):
    await store.save_deck(SavedDeck("party", "owner", "old"))
    await store.save_deck(SavedDeck("party", "owner", "new"))
    assert await store.deck("party") == SavedDeck("party", "owner", "new")
    assert await store.deck_usage() == (1, 0)
    await store.delete_deck("party")
    assert await store.deck("party") is None


async def test_only_unused_contents_that_no_deck_names_are_forgotten(store):
    unused, named, read, put_again = [await store.put_cards(data) for data in (b"a", b"b", b"c", b"d")]
    await store.save_deck(SavedDeck("party", "owner", named))
    cutoff = store.now()
    await store.cards(read)
    await store.put_cards(b"d")
    await store.forget_cards(cutoff)
    assert [await store.cards(one) for one in (unused, named, read, put_again)] == [None, b"b", b"c", b"d"]


async def test_damaged_contents_read_as_none_until_they_are_put_again(store, store_place):
    digest = await store.put_cards(b"cards")
    await store_place.sql("UPDATE cards SET data = $1", b"carts")
    assert await store.cards(digest) is None
    await store.put_cards(b"cards")
    assert await store.cards(digest) == b"cards"
