"""A game's built-in packs at a table: choosing them, and offering the next when they run low."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from slaphappy.engine.deck import Deck, fingerprint, fingerprints, mix
from slaphappy.engine.game import AnyGame
from slaphappy.protocol.refusals import Refused
from slaphappy.protocol.views import OfferView
from slaphappy.room.state import Room
from slaphappy.room.table.settings import Mix, Settings, Source


@lru_cache(maxsize=32)
def _mixed(decks: tuple[Deck, ...]) -> Deck:
    return mix(decks[0].name, decks)


def chosen(game: AnyGame, settings: Settings) -> dict[str, Deck]:
    """The packs that the table plays, by id. It is empty if any other deck is mixed in."""
    packs = game.packs
    ids = [source.id for source in settings.mix.sources] if settings.mix else list(packs)[:1]
    return {pack: packs[pack] for pack in ids} if packs.keys() >= set(ids) else {}


def deck_of(game: AnyGame, settings: Settings) -> Deck | None:
    """The table's cards, if they are all built in."""
    packs = chosen(game, settings)
    return _mixed(tuple(packs.values())) if packs else None


def mix_of(game: AnyGame, ids: Sequence[str]) -> Mix | None:
    """A choice of packs alone, which needs nothing from the store."""
    packs = game.packs
    if not packs.keys() >= set(ids):
        raise Refused("no_deck")
    ids = list(dict.fromkeys(ids))
    if ids in ([], list(packs)[:1]):
        return None
    deck = _mixed(tuple(packs[pack] for pack in ids))
    whole, mild = ((len(part.situations), len(part.reactions)) for part in (deck, deck.mild))
    return Mix(tuple(Source(pack, packs[pack].name) for pack in ids), "", whole, mild, fingerprints(deck))


@lru_cache(maxsize=32)
def _fingerprints(half: tuple[str, ...]) -> frozenset[int]:
    return frozenset(map(fingerprint, half))


def _unseen(deck: Deck, seen: Mapping[int, int]) -> int:
    return min(len(_fingerprints(half).difference(seen)) for half in (deck.situations, deck.reactions))


def offer(room: Room, game: AnyGame, players: int) -> OfferView | None:
    """The next pack, once the table has fewer unseen cards left than a game usually deals."""
    settings, decks = room.table.settings, game.decks
    if decks is None or not room.seen or room.running or not (playing := chosen(game, settings)):
        return None
    options = settings.options_for(game)
    left = sum(_unseen(decks.usable(deck, options), room.seen) for deck in playing.values())
    if left >= decks.usually_dealt(players, options):
        return None
    # A table that has chosen only mild packs is not offered a spicy one.
    takes_spice = not settings.family and any(deck.spicy for deck in playing.values())
    for pack, deck in game.packs.items():
        usable = decks.usable(deck, options)
        spicy = deck.spicy if settings.family else usable.spicy
        if pack not in playing and (takes_spice or not spicy) and _unseen(usable, room.seen):
            return OfferView(pack, deck.name, left, [*playing, pack])
    return None
