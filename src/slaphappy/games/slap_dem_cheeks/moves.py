"""The set-up and the moves, as records hold them."""

from typing import Annotated, get_args

from msgspec import Meta, Struct

from slaphappy.engine import game
from slaphappy.engine.moves import Action, Move
from slaphappy.games.slap_dem_cheeks.editions import NEWEST, WrongSlap


class Options(Struct, frozen=True):
    wrong_slap: Annotated[WrongSlap, Meta(extra={"choices": get_args(WrongSlap)})] = NEWEST.wrong_slap


class Recorded(Struct, frozen=True):
    """The options in a record, where what is left out depends on the version of the rules."""

    wrong_slap: WrongSlap | None = None


class Setup(game.Setup, frozen=True, kw_only=True):
    options: Recorded | None = None
    piles: tuple[tuple[str, ...], ...]


class Aim(Action, frozen=True):
    # Whether the Paddle's phrase was said (S15).
    said: bool = False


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
