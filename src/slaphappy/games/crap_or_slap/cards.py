"""The built-in decks: the box (C1), and the packs that mix with it."""

from functools import cache
from importlib.resources import files

import msgspec

from slaphappy.engine.deck import Deck

BOX = "crap-or-slap"
# By id, in the order in which a table is offered them.
FILES = {BOX: "cards.json", **{pack: f"packs/{pack}.json" for pack in ("family", "work", "after-dark")}}


class Card(msgspec.Struct):
    situation: str
    reaction: str
    mild: bool


class Box(msgspec.Struct):
    name: str
    cards: list[Card]


@cache
def built_in(pack: str = BOX) -> Deck:
    box = msgspec.json.decode((files(__package__) / FILES[pack]).read_bytes(), type=Box)
    return Deck(
        box.name,
        tuple(card.situation for card in box.cards),
        tuple(card.reaction for card in box.cards),
        frozenset(text for card in box.cards if not card.mild for text in (card.situation, card.reaction)),
    )
