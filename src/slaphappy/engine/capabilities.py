"""What a game may opt into. P is its position, and O its options."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Deck
from slaphappy.engine.moves import Action, Move

P = TypeVar("P")
O = TypeVar("O")  # noqa: E741
Public = TypeVar("Public")
Private = TypeVar("Private")

Level = Literal["easy", "normal", "hard"]


class Race(ABC, Generic[P]):
    """A move opens a window, and whoever is quickest in it may win something. Only the room knows time."""

    # The name of the action that opens a window.
    opener: str
    # Ends a window that nobody won.
    close: Move
    # What is played when the table's clock runs out.
    last_call: Move
    # The rule by which an entry that comes after the window counts for nothing.
    rule: str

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
    def ahead(self, position: P) -> P:
        """The position after `close`, if play then goes on in the same stage. Else the position itself."""

    def closes_itself(self, position: P, ahead: P) -> bool:
        """Whether an effect waits on the open window, which then must not stay open past the beat."""
        return self.is_open(ahead)

    @abstractmethod
    def is_last_call(self, position: P) -> bool: ...


class Decks(ABC, Generic[P, O]):
    """The game is played with written cards, and people may bring their own."""

    # The fields of its views that hold cards' texts, besides `situation` and `reaction`. They are translated.
    text_fields: frozenset[str] = frozenset()

    @abstractmethod
    def own(self) -> Deck: ...

    @abstractmethod
    def needed(self, players: int, options: O) -> int:
        """How many cards a game takes."""

    def check_size(self, size: int, players: int, options: O) -> None:
        """Raise IllegalSetup if a deal would, for a deck of this many cards."""

    @abstractmethod
    def usable(self, deck: Deck, options: O) -> Deck:
        """The part of a deck that these options play with."""

    @abstractmethod
    def met(self, position: P) -> Iterable[str]:
        """The texts that have been dealt so far."""

    def packs(self) -> Mapping[str, Deck]:
        """More built-in decks, by id, in the order in which a table is offered them."""
        return {}

    def usually_dealt(self, players: int, options: O) -> int:
        """How many cards a game of the usual length deals."""
        return self.needed(players, options)

    def won(self, position: P) -> Sequence[str]:
        """The texts that everyone has seen win so far, for bots to learn from."""
        return ()


class Chance(ABC, Generic[P]):
    """Some moves are nobody's choice: a shuffle, or those of a seat that the rules play themselves."""

    # What such a seat is called.
    seat_name = "dealer"

    @abstractmethod
    def after(self, position: P) -> int | None:
        """If the next move is one, how many milliseconds a live table should wait for it."""

    @abstractmethod
    def move(self, position: P, rng: Random) -> Move: ...


class Latecomers(ABC, Generic[P]):
    """People can be dealt into a game that is under way."""

    @abstractmethod
    def has_room(self, position: P) -> bool:
        """Now, or at a later turn."""

    @abstractmethod
    def may_enter_now(self, position: P) -> bool: ...

    @abstractmethod
    def admit(self, position: P, name: str, rng: Random) -> Move:
        """The move that gives a latecomer the next seat."""

    @abstractmethod
    def admitted(self, move: Move) -> str | None:
        """The latecomer's name, if this is a move that `admit` makes."""

    def dismiss(self, position: P, seat: int) -> Move | None:
        """The move that takes a latecomer's seat away, if that can be done now. Later seats move down."""
        return None

    def dismissed(self, move: Move) -> int | None:
        """The seat, if this is a move that `dismiss` makes."""
        return None


class Spectators(ABC, Generic[P]):
    """Those who watch have moves of their own. `guest` is a number that tells them apart."""

    @abstractmethod
    def actions(self, position: P, guest: int) -> list[Action]: ...

    @abstractmethod
    def move_for(self, position: P, guest: int, action: Action) -> Move: ...

    def view(self, position: P, guest: int) -> Struct | None:
        """What this spectator alone may see."""
        return None

    def wait_ms(self, position: P, guests: Iterable[int]) -> int:
        """How long a move that is nobody's choice should wait for these spectators."""
        return 0


class Joke(NamedTuple):
    situation: str
    reaction: str


class Jokes(ABC, Generic[P]):
    """Each turn lays jokes out. The room may slap those that make it laugh, and the table keeps the best."""

    @abstractmethod
    def face_up(self, position: P) -> Sequence[Joke]:
        """This turn's, by place, as far as everyone can read them. They stay until `turns` goes up."""

    @abstractmethod
    def just_won(self, position: P) -> tuple[Joke, int] | None:
        """If the move that led here ended a turn, the joke that won it and its author's seat."""


@dataclass(slots=True)
class Sight(Generic[Public, Private]):
    """All that a seat's own screen would show."""

    seat: int
    public: Public
    private: Private
    actions: list[Action]
    # Who the bot is. Autopilot and a plain bot are nobody.
    character: Character | None = None
    # The latest texts that have won at this table, in this game and before it.
    won: Sequence[str] = ()


class Bots(Generic[Public, Private]):
    """The host may add bots, which also stand in for people who are away."""

    # Those that have ways of their own in this game. In a game of races, the weakest comes first.
    characters: tuple[Character, ...] = ()

    def warm_up(self) -> None:
        """Called as a server starts, so that no table waits for what the bots must load."""

    def choose(self, sight: Sight[Public, Private], rng: Random) -> Action:
        return rng.choice(sight.actions)

    def reaction(self, view: Public, level: Level, rng: Random) -> int | None:
        """After how many milliseconds a bot who sees this window would press, if at all."""
        return None

    def reaction_of(self, character: Character | None, view: Public, level: Level, rng: Random) -> int | None:
        """The same, for a bot that may be a character."""
        return self.reaction(view, level, rng)
