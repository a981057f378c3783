"""Writing a deck out, so that reading it back gives the same deck."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import zip_longest

from slaphappy.decks.card_text import answers_needed
from slaphappy.decks.cards import guarded
from slaphappy.decks.formats.trees import FORMAT
from slaphappy.engine.deck import Deck, by_language

Card = dict[str, str | int | bool]


def as_json(deck: Deck) -> bytes:
    """A card a line, which is easy to edit and to compare."""
    name = json.dumps(deck.name, ensure_ascii=False)
    cards = ",\n".join(json.dumps(card, ensure_ascii=False) for card in _cards(deck))
    translations = json.dumps(by_language(deck.translations), ensure_ascii=False, indent=0)
    more = f', "translations": {translations}' if deck.translations else ""
    return f'{{"format": {FORMAT}, "name": {name}, "cards": [\n{cards}\n]{more}}}\n'.encode()


def as_csv(deck: Deck) -> bytes:
    """With a byte-order mark, without which Excel garbles UTF-8. It has no place for translations."""
    cards = list(_cards(deck))
    extras = [key for key in ("mild", "answers") if any(key in card for card in cards)]
    output = io.StringIO()
    output.write(",".join(["situation", "reaction", *extras]) + "\r\n")
    # Quoted, a text stays one cell even where the spreadsheet splits at semicolons too.
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    for card in cards:
        more = {"mild": "no" if "mild" in card else "yes", "answers": card.get("answers", "")}
        texts = [guarded(str(card.get(half, ""))) for half in ("situation", "reaction")]
        writer.writerow([*texts, *(more[key] for key in extras)])
    return output.getvalue().encode("utf-8-sig")


def _cards(deck: Deck) -> Iterator[Card]:
    for situation, reaction in zip_longest(deck.situations, deck.reactions, fillvalue=""):
        # `mild` speaks for a whole card, so halves that differ in it go on two.
        differ = situation and reaction and (situation in deck.spicy) != (reaction in deck.spicy)
        for top, bottom in [(situation, ""), ("", reaction)] if differ else [(situation, reaction)]:
            card: Card = {half: text for half, text in (("situation", top), ("reaction", bottom)) if text}
            card |= {"mild": False} if (top or bottom) in deck.spicy else {}
            # It got into the deck, so one answer fills all of its blanks.
            yield card | {"answers": 1} if answers_needed(top) > 1 else card


WRITERS = {"json": as_json, "csv": as_csv}
