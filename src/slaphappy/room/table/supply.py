"""The texts that a table's next game is dealt from: its decks, what guests wrote, and any top-up."""

from functools import lru_cache
from itertools import islice
from struct import iter_unpack
from typing import Any

from slaphappy.engine.deck import Deck, Supply, fingerprint, fingerprints, mix
from slaphappy.engine.game import AnyGame
from slaphappy.protocol.refusals import Refused
from slaphappy.room.draft import Draft
from slaphappy.room.state import Table
from slaphappy.room.table import packs, written


@lru_cache(maxsize=8)
def _fingerprints_of(deck: Deck) -> tuple[bytes, bytes]:
    return fingerprints(deck)


def deck_size(table: Table, game: AnyGame, topped_up: bool = False) -> int | None:
    """How many cards the table's decks and its written cards make. A text that is there twice counts once."""
    if game.decks is None:
        return None
    own, chosen, extras = game.decks.own(), table.settings.mix, written.playable(table)
    usable = game.decks.usable(own, table.settings.options_for(game))
    halves, known = (len(usable.situations), len(usable.reactions)), _fingerprints_of(own)
    if chosen:
        halves, known = chosen.halves if usable is own else chosen.mild_halves, chosen.fingerprints
    if topped_up:
        extras = mix("", [extras, usable])
    return min(
        count
        + len({(fingerprint(text),) for text in added}.difference(islice(iter_unpack("<I", packed), count)))
        for count, packed, added in zip(halves, known, (extras.situations, extras.reactions), strict=True)
    )


def _freshest_first(draft: Draft, texts: tuple[str, ...]) -> tuple[str, ...]:
    seen = draft.room.seen
    return tuple(sorted(draft.rng.sample(texts, len(texts)), key=lambda text: seen.get(fingerprint(text), 0)))


def supply_for(draft: Draft, game: AnyGame, options: Any) -> Supply | None:
    if game.decks is None:
        return None
    table, own = draft.room.table, game.decks.own()
    deck = packs.deck_of(game, table.settings) or draft.deck
    if deck is None:
        raise Refused("deck_gone")
    needed = game.decks.needed(len(table.seats), options)
    if table.settings.top_up and (deck := game.decks.usable(deck, options)).size < needed:
        ours = game.decks.usable(own, options)
        filler = Deck("", _freshest_first(draft, ours.situations), _freshest_first(draft, ours.reactions))
        filled = mix(deck.name, [deck, filler])
        deck = Deck(
            deck.name,
            filled.situations[: max(needed, len(deck.situations))],
            filled.reactions[: max(needed, len(deck.reactions))],
        )
    return Supply(deck, draft.room.seen, written.playable(table))
