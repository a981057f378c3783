"""Our own JSON."""

from slaphappy.decks.card_text import quoted
from slaphappy.decks.limits import BadDeck
from slaphappy.decks.reading import HALVES, Gatherer
from slaphappy.decks.trees.values import Fields, add_text, cards, count_of, fields, text_of

FORMAT = 1
KEYS = {"cards", "situations", "reactions"}

_CARD_KEYS = {*HALVES, "mild", "answers"}


def check_format(top: Fields) -> None:
    stated = top.get("format")
    number = FORMAT if stated is None else count_of(stated)
    if number is not None and number > FORMAT:
        raise BadDeck(
            f"The deck is in format {number}, which is newer than this version reads ({FORMAT}). "
            "Update slaphappy."
        )
    if number != FORMAT and "cards" in top:
        raise BadDeck(
            f'The "format" of the deck is not one that this version knows. It reads format {FORMAT}.'
        )


def is_card(node: object) -> bool:
    return bool(fields(node).keys() & set(HALVES))


def read(top: Fields, gatherer: Gatherer) -> None:
    gatherer.name(top.get("name"))
    for number, card in enumerate(cards(top, "cards"), 1):
        _read_card(fields(card), f"card {number}", gatherer)
    for half in HALVES:
        for number, text in enumerate(cards(top, f"{half}s"), 1):
            add_text(gatherer, half, text, f"{half} {number}")


def _read_card(card: Fields, place: str, gatherer: Gatherer) -> None:
    present = [half for half in HALVES if card.get(half) is not None]
    if not present:
        gatherer.leave_out(place, "the card", 'it has neither a "situation" nor a "reaction"')
    elif len(card.keys() & set(HALVES)) == 1 and (unknown := card.keys() - _CARD_KEYS):
        gatherer.warn(place, f"it has only a {present[0]}, and {quoted(min(unknown))} was ignored")
    for half in present:
        text = text_of(card[half])
        if text is None:
            gatherer.leave_out(place, f"its {half}", "it is not text")
        else:
            gatherer.add(half, text, place, count_of(card.get("answers")), spicy=card.get("mild") is False)
