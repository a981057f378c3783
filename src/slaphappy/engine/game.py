"""What a game gives the room, the recorder and the simulator."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from slaphappy.engine.deck import Deck
from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.moves import Action, Move, News
from slaphappy.engine.race import Race

P = TypeVar("P")

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10


class Supply(NamedTuple):
    """The texts to deal from."""

    deck: Deck
    # For each text that the table has met, by its `fingerprint`, in which game that last was.
    seen: Mapping[int, int]
    # What the guests wrote for tonight, which should come up soon.
    extras: Deck = Deck("", (), ())


class Game(ABC, Generic[P]):
    """A game's rules over immutable positions of type P. Chance comes in only through `rng`."""

    slug: str
    title: str
    options_type: type[msgspec.Struct]
    setup_type: type[msgspec.Struct]
    position_type: type[P]
    move_type: Any
    # Moves that only pace the show, which a record leaves out.
    stagecraft: tuple[type[Move], ...] = ()
    race: Race[P] | None = None
    # Whether people can share one screen, which they can't if they hold hidden hands.
    shares_screen = False

    @cached_property
    def move_decoder(self) -> msgspec.json.Decoder[Move]:
        return msgspec.json.Decoder(self.move_type)

    # The rules

    def deck(self) -> Deck | None:
        """The game's own texts, if it is played with decks."""
        return None

    def cards_missing(self, players: int, options: Any, size: int) -> int:
        """By how many cards a deck of this size is too small."""
        return 0

    def usable(self, deck: Deck, options: Any) -> Deck:
        """The part of a deck that these options play with."""
        return deck

    @abstractmethod
    def deal(
        self, players: Sequence[str], first: int, options: Any, supply: Supply | None, rng: Random
    ) -> Any:
        """A set-up: the head of a record."""

    @abstractmethod
    def start(self, setup: Any) -> P:
        """The first position, or IllegalSetup."""

    @abstractmethod
    def play(self, position: P, move: Any) -> P:
        """The next position, or IllegalMove."""

    @abstractmethod
    def news(self, position: P) -> tuple[News, ...]:
        """What the move that led here did."""

    @abstractmethod
    def winner(self, position: P) -> int | None: ...

    @abstractmethod
    def turns(self, position: P) -> int: ...

    @abstractmethod
    def hands(self, position: P) -> int:
        """How many seats there are, counting any that the rules play themselves."""

    @abstractmethod
    def report(self, position: P) -> dict[str, Any]:
        """The whole position, as `replay` prints it."""

    def seat_names(self, players: Sequence[str], position: P) -> list[str]:
        """A name for each of those seats, given the people who began the game."""
        return list(players)

    def texts_met(self, position: P) -> Iterable[str]:
        """The deck's texts that have been dealt so far."""
        return ()

    # Whose move it is

    @abstractmethod
    def stage(self, position: P) -> int:
        """A number that changes whenever a fresh wait begins, which makes older actions stale."""

    @abstractmethod
    def waiting(self, position: P) -> tuple[int, ...]:
        """The seats that must act before play can go on."""

    @abstractmethod
    def actions(self, position: P, seat: int) -> list[Action]: ...

    @abstractmethod
    def move_for(self, position: P, seat: int, action: Action, rng: Random) -> Move:
        """The move that an action stands for. `play` decides whether it is legal."""

    def guest_actions(self, position: P, guest: int) -> list[Action]:
        """What a spectator may do."""
        return []

    def guest_move_for(self, position: P, guest: int, action: Action) -> Move:
        raise IllegalMove("", "Spectators only watch this game.")

    def chance_after(self, position: P) -> int | None:
        """If the next move is nobody's choice, how many milliseconds a live table should wait for it."""
        return None

    def chance(self, position: P, rng: Random) -> Move:
        raise IllegalMove("", "Nothing is left to chance now.")

    def can_admit(self, position: P) -> bool:
        """Whether the game has room for a latecomer, now or at a later turn."""
        return False

    def admits_now(self, position: P) -> bool:
        return False

    def admit(self, position: P, name: str, rng: Random) -> Move:
        """The move that gives a latecomer the next seat."""
        raise IllegalMove("", "Nobody can be dealt into this game.")

    def admitted(self, move: Move) -> str | None:
        """The name of the latecomer, if this is a move that `admit` makes."""
        return None

    # Views: each lists what may be seen, and all else is hidden

    @abstractmethod
    def public_view(self, position: P) -> msgspec.Struct: ...

    @abstractmethod
    def private_view(self, position: P, seat: int) -> msgspec.Struct | None: ...

    @abstractmethod
    def recap(self, position: P) -> msgspec.Struct:
        """The best moments, for when the game is over."""

    # Bots and pace

    @abstractmethod
    def bot_action(self, view: Any, actions: Sequence[Action], rng: Random) -> Action:
        """A bot's choice, from the public view and its legal actions."""

    @abstractmethod
    def thinking_ms(self, position: P) -> int:
        """How long a bot waits, so that people can follow."""

    def patience_ms(self, position: P) -> int | None:
        """How long a person gets, if the game sets that rather than the host's timer."""
        return None

    @abstractmethod
    def minutes(self, players: int, options: Any, beat_ms: int) -> int:
        """About how long a game lasts."""
