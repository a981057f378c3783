"""Telling the JSON layouts apart by their keys."""

from slaphappy.decks.limits import BadDeck
from slaphappy.decks.reading import Gatherer
from slaphappy.decks.trees import against_humanity, many_decks, ours
from slaphappy.decks.trees.values import fields


def read_tree(tree: object, gatherer: Gatherer) -> None:
    top = fields(tree)
    ours.check_format(top)
    if top.keys() & ours.KEYS:
        ours.read(top, gatherer)
    elif top.keys() & many_decks.KEYS:
        many_decks.read(top, gatherer)
    elif top.keys() & against_humanity.KEYS:
        against_humanity.read_compact(top, gatherer)
    elif packs := against_humanity.full_packs(top.get("packs", tree)):
        against_humanity.read_full(packs, gatherer)
    elif isinstance(tree, list) and any(map(ours.is_card, tree[:100])):
        ours.read({"cards": tree}, gatherer)
    else:
        raise BadDeck(
            'The JSON is not a deck: it needs "cards", or "black" and "white", or "calls" and "responses".'
        )
