"""Many Decks: a call is a list of lines, and a line is a list of texts and blanks."""

from slaphappy.decks.card_text import BLANK
from slaphappy.decks.reading import Gatherer
from slaphappy.decks.trees.values import Fields, add_text, cards, count_of, fields, text_of

KEYS = {"calls", "responses"}


def read(top: Fields, gatherer: Gatherer) -> None:
    gatherer.name(top.get("name"))
    for number, call in enumerate(cards(top, "calls"), 1):
        place = f"call {number}"
        text, answers = _call(call)
        if text.strip():
            gatherer.add("situation", text, place, answers or None)
        else:
            gatherer.leave_out(place, "the call", "it is not lines of text and blanks")
    for number, response in enumerate(cards(top, "responses"), 1):
        add_text(gatherer, "reaction", response, f"response {number}")


def _call(call: object) -> tuple[str, int]:
    """Its text, which is empty if it cannot be read, and how many answers it needs."""
    if not isinstance(call, list):
        return text_of(call) or "", 0
    lines = []
    slots: list[int] = []
    # A call of one line is sometimes written without the outer list.
    for line in call if any(isinstance(line, list) for line in call) else [call]:
        pieces = []
        for part in line if isinstance(line, list) else [line]:
            about = fields(part)
            if isinstance(part, dict) and "text" not in about:
                index = count_of(about.get("index"))
                slots.append(len(slots) if index is None else index)
                pieces.append(BLANK)
            elif (text := text_of(about.get("text", part))) is not None:
                pieces.append(text)
            else:
                return "", 0
        if (joined := "".join(pieces)).strip() != BLANK:
            lines.append(joined)
    return " ".join(lines), len(set(slots))
