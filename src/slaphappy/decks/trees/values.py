"""Taking what is expected out of parsed JSON, which may hold anything."""

from slaphappy.decks.limits import MOST_TEXTS, TOO_MANY, BadDeck
from slaphappy.decks.reading import Gatherer, Half

Fields = dict[str, object]


def fields(node: object) -> Fields:
    """An object's fields by their names in lower case. Anything else has none."""
    return {key.strip().casefold(): value for key, value in node.items()} if isinstance(node, dict) else {}


def items(owner: Fields, *keys: str) -> list[object]:
    """The list under the first of these keys that has one."""
    for key in keys:
        value = owner.get(key)
        if isinstance(value, list):
            return value
        if value is not None:
            raise BadDeck(f'In the JSON, "{key}" must be a list in square brackets.')
    return []


def cards(owner: Fields, *keys: str) -> list[object]:
    found = items(owner, *keys)
    if len(found) > MOST_TEXTS:
        raise BadDeck(TOO_MANY)
    return found


def text_of(value: object) -> str | None:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300:
        return repr(value).removesuffix(".0")
    return None


def count_of(value: object) -> int | None:
    text = (text_of(value) or "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def add_text(gatherer: Gatherer, half: Half, value: object, place: str) -> None:
    """Add a card that is a text, or an object with one."""
    about = fields(value)
    text = text_of(about.get("text", value))
    if not text:
        gatherer.leave_out(place, f"a {half}", "it has no text")
    else:
        gatherer.add(half, text, place, count_of(about.get("answers")), spicy=about.get("mild") is False)
