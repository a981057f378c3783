"""The built-in deck (C1)."""

from functools import cache
from importlib.resources import files

import msgspec

from slaphappy.engine.deck import Deck


class Card(msgspec.Struct):
    situation: str
    reaction: str
    mild: bool


class Box(msgspec.Struct):
    name: str
    cards: list[Card]


@cache
def built_in() -> Deck:
    box = msgspec.json.decode((files(__package__) / "cards.json").read_bytes(), type=Box)
    return Deck(
        box.name,
        tuple(card.situation for card in box.cards),
        tuple(card.reaction for card in box.cards),
        frozenset(text for card in box.cards if not card.mild for text in (card.situation, card.reaction)),
    )
