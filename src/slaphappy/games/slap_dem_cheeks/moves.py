"""The set-up and the moves, as records hold them."""

from typing import Literal

from msgspec import Struct

from slaphappy.engine.moves import Move

WrongSlap = Literal["bury", "sit_out", "none"]


class Options(Struct, frozen=True):
    wrong_slap: WrongSlap = "bury"


class Setup(Struct, frozen=True, kw_only=True):
    players: tuple[str, ...]
    first: int
    options: Options | None = None
    piles: tuple[tuple[str, ...], ...]


class Flip(Move, frozen=True, tag="flip"):
    seat: int


class Slap(Move, frozen=True, tag="slap"):
    seat: int
    # The reaction time, where it was measured. No rule depends on it.
    ms: float | None = None


class Close(Move, frozen=True, tag="close"):
    pass


class Wedgie(Move, frozen=True, tag="wedgie"):
    seat: int
    target: int


class Paddle(Move, frozen=True, tag="paddle"):
    seat: int
    target: int
    index: int
    said: bool


class LastPile(Move, frozen=True, tag="last_pile"):
    pass


AnyMove = Flip | Slap | Close | Wedgie | Paddle | LastPile
