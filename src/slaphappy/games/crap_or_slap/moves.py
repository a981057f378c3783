"""The set-up and the moves, as records hold them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from slaphappy.engine import game
from slaphappy.engine.cast import Character
from slaphappy.engine.moves import Move

TARGETS = range(2, 21, 2)


class Options(Struct, frozen=True, omit_defaults=True):
    """Each is a house rule, but for a target that C10 itself offers."""

    target: Annotated[int | None, Meta(extra={"choices": [None, *TARGETS]})] = None
    mild: bool = False
    # Everyone votes instead of one judge, and with `audience` spectators do too.
    vote: bool = False
    audience: Annotated[bool, Meta(extra={"needs": "vote"})] = False
    # On screen, the room's laughs take its place.
    likes: Annotated[bool, Meta(extra={"listed": False})] = False
    # About one card in eight may be written on.
    blanks: bool = False
    # Give up a point for a new hand.
    redraw: bool = False
    # With two players, this character plays the mock hand, and looks at its cards.
    stand_in: Annotated[Character | None, Meta(extra={"choices": [None, *get_args(Character)]})] = None


class Face(Struct, frozen=True, omit_defaults=True):
    situation: str
    reaction: str
    # Who `{player}` is on this card.
    name: str = ""


class Setup(game.Setup, frozen=True, kw_only=True):
    options: Options | None = None
    hands: tuple[tuple[int, ...], ...]
    stock: tuple[int, ...]
    # The texts, by card number. No rule depends on them.
    faces: tuple[Face, ...] = ()
    # The cards that may be written on.
    blank_cards: tuple[int, ...] = ()


Guest = Annotated[int, Meta(ge=1)]


class Lead(Move, frozen=True, tag="lead"):
    seat: int
    card: int
    written: str = ""


class Answer(Move, frozen=True, tag="answer"):
    seat: int
    card: int
    written: str = ""


class Shuffle(Move, frozen=True, tag="shuffle"):
    """The answers, in the order in which they will be turned over."""

    order: tuple[int, ...]


class TurnOver(Move, frozen=True, tag="turn_over"):
    seat: int
    place: int


Reason = Literal["taste", "grudging", "table", "fit", "funny"]


class Why(Struct, frozen=True):
    """What a character says of its pick. No rule depends on it."""

    character: Character
    reason: Reason


class Pick(Move, frozen=True, tag="pick"):
    seat: int
    card: int
    why: Why | None = None


class Reshuffle(Move, frozen=True, tag="reshuffle"):
    order: tuple[int, ...]


class Opinion(Move, frozen=True):
    """Given by a seat or by a spectator, who has a number of their own."""

    card: int
    seat: int | None = None
    guest: Guest | None = None


class Vote(Opinion, frozen=True, tag="vote"):
    pass


class Like(Opinion, frozen=True, tag="like"):
    pass


class Unlike(Opinion, frozen=True, tag="unlike"):
    """A like is taken back."""


class Count(Move, frozen=True, tag="count"):
    """The vote closes."""


class Redraw(Move, frozen=True, tag="redraw"):
    seat: int
    # The discards as they go under the stock first, if it is too short for a new hand.
    order: tuple[int, ...] = ()


class DealIn(Move, frozen=True, tag="deal_in"):
    name: str
    order: tuple[int, ...] = ()


class DealOut(Move, frozen=True, tag="deal_out"):
    seat: int


AnyMove = (
    Lead | Answer | Shuffle | TurnOver | Pick | Reshuffle | Vote | Like | Unlike | Count | Redraw
    | DealIn | DealOut
)  # fmt: skip
