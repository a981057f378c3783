"""Races against the clock: a move opens a window, and whoever is quickest in it may win something."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, Literal, TypeVar

from slaphappy.engine.moves import Action, Move

P = TypeVar("P")

Level = Literal["easy", "normal", "hard"]


class Race(ABC, Generic[P]):
    """What the room needs from a game to judge its races. The game itself knows no time."""

    # The action that opens a window.
    opener: Action
    # Ends a window that nobody won.
    close: Move
    # What is played when the table's clock runs out.
    last_call: Move

    @abstractmethod
    def is_open(self, position: P) -> bool: ...

    @abstractmethod
    def may_enter(self, position: P, seat: int) -> bool:
        """Whether the seat's press would be a move now, for better or worse."""

    @abstractmethod
    def entry(self, seat: int, ms: float) -> Move: ...

    @abstractmethod
    def is_winnable(self, position: P) -> bool:
        """Whether the first entry wins the open window. Otherwise each entry stands alone."""

    @abstractmethod
    def closes_itself(self, position: P, ahead: P) -> bool:
        """Whether an effect waits on the open window, which then must not stay open past the beat."""

    @abstractmethod
    def ahead(self, position: P) -> P:
        """The position after `close`, if play then simply goes on. Otherwise the position itself."""

    @abstractmethod
    def is_last_call(self, position: P) -> bool: ...

    @abstractmethod
    def reaction(self, view: Any, level: Level, rng: Random) -> int | None:
        """After how many milliseconds a bot who sees this public view would press, if at all."""
