"""The cards (S2), and the patterns that they make (S6, S7, S12)."""

from typing import Literal

REGULAR = ("peach", "banana", "cherry", "melon")
SPECIAL = ("bouncer", "yoga_pants", "cheek_peek", "wedgie", "paddle")
# How many flips each + card allows. plus4 is in no box: it lets Beggar-My-Neighbour games be replayed.
PLUS = {"plus1": 1, "plus2": 2, "plus3": 3, "plus4": 4}

KNOWN = frozenset((*REGULAR, *SPECIAL, *PLUS))
DECK = REGULAR * 8 + (*SPECIAL, "plus1", "plus2", "plus3") * 2

Pattern = Literal["double", "sandwich", "yoga_pants"]
PATTERN_RULES = {"double": "S6", "sandwich": "S7", "yoga_pants": "S12"}


def pattern(face_up: tuple[str, ...]) -> Pattern | None:
    """What there is to slap on these cards, given with the top one last."""
    top = face_up[-1]
    if top not in REGULAR:
        return "yoga_pants" if top == "yoga_pants" else None
    if len(face_up) > 1 and face_up[-2] == top:
        return "double"
    if len(face_up) > 2 and face_up[-3] == top:
        return "sandwich"
    return None
