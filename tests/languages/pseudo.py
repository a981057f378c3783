"""A language made from the English, 40 % longer. It is one folder, beside copies of the others."""

import json
import re
import shutil
from contextlib import ExitStack, contextmanager
from math import ceil
from unittest import mock

from fluent.syntax import FluentSerializer, ast, parse
from fluent.syntax.visitor import Transformer

from slaphappy import languages
from slaphappy.engine import words
from slaphappy.games import GAMES

TAG = "en-XA"
FILLER = "ø"
# Tests know a pile by these. A card's name is drawn to fit, and the rest are never seen.
_UNCHANGED = re.compile(r"language_.*|card_.*|pile|phrase_\d+")
_READERS = ["engine.words", "languages", "languages.cards", "decks.notes"]


def longer(text):
    """Rounding each word up makes up for the spaces, which do not grow."""
    return re.sub(
        r"\{player\}|([A-Za-z]+)", lambda word: word[0] + FILLER * ceil(0.4 * len(word[1] or "")), text
    )


class _Lengthen(Transformer):
    def visit_Message(self, node):
        return node if _UNCHANGED.fullmatch(node.id.name) else self.generic_visit(node)

    def visit_TextElement(self, node):
        return ast.TextElement(longer(node.value))


def _write(folder):
    for game in ("", *GAMES):
        (folder / game).mkdir(parents=True, exist_ok=True)
        for file in languages.files("en", game):
            resource = _Lengthen().visit(parse(file.read_text("utf-8")))
            (folder / game / file.name).write_text(FluentSerializer().serialize(resource), "utf-8")
        for pack, deck in GAMES[game].packs.items() if game else ():
            texts = {text: longer(text) for text in (deck.name, *deck.situations, *deck.reactions)}
            (folder / game / "cards").mkdir(exist_ok=True)
            (folder / game / "cards" / f"{pack}.json").write_text(json.dumps(texts), "utf-8")


@contextmanager
def installed(place):
    locales = shutil.copytree(words.LOCALES, place / "locales")
    _write(locales / TAG)
    with ExitStack() as stack:
        stack.callback(languages.languages.cache_clear)
        for module in _READERS:
            stack.enter_context(mock.patch(f"slaphappy.{module}.LOCALES", locales))
        languages.languages.cache_clear()
        yield
