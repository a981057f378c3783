"""From JSON's and YAML's lists to tables, whose columns are their objects' keys."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from slaphappy.decks.card_text import BLANK, count_of, plain_name, quoted
from slaphappy.decks.limits import DEEPEST, MOST_CELLS, MOST_TEXTS, TOO_DEEP, Allowance, BadDeck, Warn
from slaphappy.decks.notes import note
from slaphappy.decks.table import Row, Table
from slaphappy.decks.words import HALVES, family_of, field_named, gist, half_hinted, half_named

FORMAT = 1


def lists_of(tree: Any, warn: Warn) -> tuple[list[Table], str]:
    level = [tree]
    for _ in range(DEEPEST):
        level = [child for node in level if isinstance(node, dict | list) for _, child in _members(node)]
        Allowance(MOST_CELLS, "values").spend(len(level))
    if any(isinstance(node, dict | list) for node in level):
        raise BadDeck(TOO_DEEP)
    top = {key.strip().casefold(): value for key, value in _members(tree)}
    stated = FORMAT if top.get("format") is None else count_of(_text(top["format"]))
    if (stated or 0) > FORMAT or (stated != FORMAT and isinstance(top.get("cards"), list)):
        raise BadDeck(note("format", number=FORMAT))
    tables = list(_walk(tree, "", None, count()))
    if not any(table.rows[1:] for table in tables):
        raise BadDeck(note("no_lists"))
    # JSON Against Humanity's compact form lists each card once, and a pack gives the positions of its own.
    listed = {half_named(table.name): table for table in tables if half_named(table.name) and not table.packs}
    for number, (key, pack) in enumerate(_members(top.get("packs") or top.get("metadata"))):
        name = _name(pack) or key or f"Pack {number + 1}"
        for colour, stated_positions in _members(pack):
            if (table := listed.get(half_named(colour))) and isinstance(stated_positions, list):
                positions = [count_of(_text(position)) for position in stated_positions]
                held = [at + 1 for at in positions if at is not None and at + 1 < len(table.rows)]
                table.packs[number, name] = held
                if missing := len(positions) - len(held):
                    warn(note("pack", name=quoted(name)), note("not_held", count=missing, list=colour))
    return tables, _name(tree)


def _members(node: Any) -> list[tuple[str, Any]]:
    listed = [("", item) for item in node] if isinstance(node, list) else []
    return [*node.items()] if isinstance(node, dict) else listed


def _name(node: Any) -> str:
    fields = {gist(key): value for key, value in _members(node) if key}
    names = [_text(fields.get(key)) for key in ("name", "packname", "deckname", "title")]
    inner = [_name(fields[key]) for key in ("pack", "meta", "metadata", "info") if key in fields]
    return plain_name(next(filter(None, names + inner), ""))


def _card_lists(node: Any) -> list[tuple[str, Any]]:
    lists = [(key, value) for key, value in _members(node) if key and isinstance(value, list | dict)]
    return [(key, value) for key, value in lists if half_hinted(key) or key.casefold() == "cards"]


def _is_card(node: Any) -> bool:
    texts = (key for key, value in _members(node) if isinstance(value, str))
    has_text = any(half_named(key) or field_named(key) == "text" for key in texts)
    return has_text or (not _card_lists(node) and all(_is_card(value) for _, value in _members(node)[:20]))


def _walk(node: Any, key: str, pack: tuple[int, str] | None, numbers: Iterator[int]) -> Iterator[Table]:
    Allowance(MOST_TEXTS, "texts").spend(len(members := _members(node)))
    if half_named(key) and members and all(re.search(r"\d", name) for name, _ in members):
        # Cards may be kept by their ids.
        node = [value for _, value in members]
    if isinstance(node, list) and (any if key == "cards" else all)(map(_is_card, node[:100] or [""])):
        yield _table(node, key, pack)
        return
    # A group may say what its cards are: {"type": "black", "cards": [...]}.
    half = next(filter(half_hinted, [key, *(_text(v) for k, v in members if field_named(k) == "half")]), "")
    if own := dict(_card_lists(node)):
        members = [(k, v) for k, v in members if k in own or (type(v) is list and not half and _is_card(v))]
    for at, (name, value) in enumerate(members, 1):
        title = _name(value) or (name * (len(members) > 1 and name != "cards") if name else f"Pack {at}")
        within = (next(numbers), title) if title and _card_lists(value) and not half else pack
        yield from _walk(value, name if half_hinted(name) else half or name, within, numbers)


def _table(items: list[Any], key: str, pack: tuple[int, str] | None) -> Table:
    columns, has_texts = dict[str, int](), any(isinstance(item, str) for item in items)
    rows = [Row(number, {}) for number in range(len(items) + 1)]
    for row, item in zip(rows[1:], items, strict=True):
        if isinstance(item, list) and not half_hinted(key):
            item = {str(at): value for at, value in enumerate(item, 1)}
        elif has_texts and type(item) is dict and len(item) == 1 and re.match(r"[A-Z]|.* ", "".join(item)):
            # YAML takes "- Coming soon: bees" for a key and its value.
            item = "".join(f"{start}: {_text(end)}" for start, end in item.items())
        for name, value in item.items() if isinstance(item, dict) else [("text", item)]:
            column = columns.setdefault(name.strip().casefold(), len(columns))
            in_pieces = isinstance(value, list) and family_of(name) != "ours"
            text, slots = _pieces(value) if in_pieces else (_text(value), 0)
            if text or value or value is False:
                row.cells[column] = text or ("no" if value is False and name != "text" else "")
                row.doubts |= {} if text else {column: "type"}
            if slots:
                row.cells[columns.setdefault("pick", len(columns))] = str(slots)
    rows[0].cells = dict(enumerate(columns))
    noun = gist(key).removesuffix("s") or "card"
    place = note(noun) if noun in ("card", *HALVES) else note("item", list=noun)
    place = note("colour", list=gist(key)) if family_of(key) == "colours" else place
    outer, packs = (note("pack", name=quoted(pack[1])), {pack: range(len(rows))}) if pack else (None, {})
    return Table(rows, key, place, outer, keyed=True, packs={**packs})


def _text(value: Any) -> str:
    is_number = type(value) in (int, float) and abs(value) < 1e300
    return repr(value).removesuffix(".0") if is_number else value if isinstance(value, str) else ""


def _pieces(pieces: list[Any]) -> tuple[str, int]:
    """Cardcast has a blank between each two texts. Many Decks has lines of texts and numbered blanks."""
    if all(isinstance(piece, str) for piece in pieces):
        return BLANK.join(pieces), 0
    nested = any(isinstance(piece, list) for piece in pieces)
    lines = [line if isinstance(line, list) else [line] for line in pieces] if nested else [pieces]
    blanks = [part for line in lines for part in line if isinstance(part, dict) and "text" not in part]
    parts = ([part.get("text", BLANK) if type(part) is dict else part for part in line] for line in lines)
    texts = ("".join(map(_text, line)) for line in parts)
    slots = {_text(blank.get("index", at)) for at, blank in enumerate(blanks)}
    return " ".join(text for text in texts if text.strip() != BLANK), len(slots)
