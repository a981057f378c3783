"""What happens in a game: a screen's actions, the moves that they become, and the news that moves make."""

from msgspec import Struct


class Move(Struct, frozen=True, tag_field="move", omit_defaults=True):
    """One line of a record. Whatever chance decided is written out in it."""


class Action(Struct, frozen=True, omit_defaults=True):
    """A move as a screen asks for it: with no seat, no chance and nothing hidden.

    A view lists its seat's legal actions, and the screen sends one back. It may add what the player typed,
    and the fields of a subclass that the game names in its `shapes`.
    """

    move: str
    # A card in the hand, a place on the table or a seat, as the move has it.
    choice: int | None = None
    text: str = ""


class News(Struct, frozen=True, omit_defaults=True):
    """Something that a move did, which everyone may know, and the rule behind it."""

    kind: str
    rule: str
    seat: int | None = None
    other: int | None = None
    count: int | None = None
