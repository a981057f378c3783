"""JSON Against Humanity. Black cards become situations, and white ones reactions."""

from collections.abc import Iterable

from slaphappy.decks.card_text import quoted
from slaphappy.decks.limits import MOST_TEXTS, TOO_MANY, BadDeck
from slaphappy.decks.reading import Gatherer, Half
from slaphappy.decks.trees.markup import without_markup
from slaphappy.decks.trees.values import Fields, cards, count_of, fields, items, text_of

KEYS = {"black", "white", "blackcards", "whitecards"}

_COLOURS: dict[str, Half] = {"black": "situation", "white": "reaction"}


def full_packs(node: object) -> list[tuple[str, Fields]]:
    """The named packs in a list or an object of them, if any of them has cards."""
    packs = _named(node)
    return packs if any(pack.keys() & KEYS for _, pack in packs) else []


def read_full(packs: list[tuple[str, Fields]], gatherer: Gatherer) -> None:
    chosen = []
    for name, pack in packs:
        black, white = (_cards(pack, colour) for colour in _COLOURS)
        if gatherer.pack(name, len(black), len(white)):
            chosen.append(name)
            for colour, listed in zip(_COLOURS, (black, white), strict=True):
                _add(colour, enumerate(listed), f"pack {quoted(name)}, ", gatherer)
    if len(chosen) == 1:
        gatherer.name(chosen[0])


def read_compact(top: Fields, gatherer: Gatherer) -> None:
    """Each card is listed once, and a pack gives the positions of its own."""
    listed = {colour: _cards(top, colour) for colour in _COLOURS}
    wanted: dict[str, set[int]] = {colour: set() for colour in _COLOURS}
    chosen = []
    for name, pack in _named(top.get("packs")):
        if gatherer.pack(name, *(len(items(pack, colour)) for colour in _COLOURS)):
            chosen.append(name)
            for colour in _COLOURS:
                wanted[colour] |= _positions(name, pack, colour, len(listed[colour]), gatherer)
    gatherer.name(top.get("name", chosen[0] if len(chosen) == 1 else None))
    for colour, all_cards in listed.items():
        positions = range(len(all_cards)) if gatherer.wants_every_pack else sorted(wanted[colour])
        _add(colour, ((position, all_cards[position]) for position in positions), "", gatherer)


def _cards(owner: Fields, colour: str) -> list[object]:
    return cards(owner, colour, f"{colour}cards")


def _named(node: object) -> list[tuple[str, Fields]]:
    if not isinstance(node, dict | list):
        return []
    if len(node) > MOST_TEXTS:
        raise BadDeck(TOO_MANY)
    keys = node if isinstance(node, dict) else (f"Pack {number + 1}" for number in range(len(node)))
    packs = map(fields, node.values() if isinstance(node, dict) else node)
    return [(text_of(pack.get("name")) or key, pack) for key, pack in zip(keys, packs, strict=True) if pack]


def _positions(name: str, pack: Fields, colour: str, count: int, gatherer: Gatherer) -> set[int]:
    stated = items(pack, colour)
    valid = [position for position in map(count_of, stated) if position is not None and position < count]
    if missing := len(stated) - len(valid):
        gatherer.warn(f"pack {quoted(name)}", f"the file does not hold {missing} of its {colour} cards")
    return set(valid)


def _add(colour: str, listed: Iterable[tuple[int, object]], within: str, gatherer: Gatherer) -> None:
    for position, card in listed:
        place = f"{within}{colour} card {position + 1}"
        about = fields(card)
        text = text_of(about.get("text", card))
        if not text:
            gatherer.leave_out(place, "the card", "it has no text")
        else:
            text = without_markup(text, has_blanks=colour == "black")
            gatherer.add(_COLOURS[colour], text, place, count_of(about.get("pick")) or None)
