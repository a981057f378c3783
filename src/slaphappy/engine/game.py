"""What a game gives the room, the recorder and the simulator."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import getfile
from pathlib import Path
from random import Random
from typing import Annotated, Any, Generic, Protocol, TypeVar

import msgspec
from msgspec import Meta, Struct

from slaphappy.engine.capabilities import Bots, Chance, Decks, Jokes, Latecomers, Race, Sight, Spectators
from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Deck, Supply
from slaphappy.engine.errors import RuleError
from slaphappy.engine.moves import Action, Move, News
from slaphappy.engine.words import catalogue

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10
REMEMBERED_WINNERS = 60


class Position(Protocol):
    """What anyone may ask of a game's position, which is a frozen Struct."""

    @property
    def winner(self) -> int | None: ...

    @property
    def turns(self) -> int: ...

    @property
    def seats(self) -> int:
        """How many there are, counting any that the rules play themselves."""

    @property
    def news(self) -> tuple[News, ...]:
        """What the move that led here did."""


class Setup(Struct, frozen=True, kw_only=True):
    """The head of a record. A game adds its options and its deal."""

    # The version of the rules that the game is played by.
    rules: Annotated[int, Meta(ge=1)] = 1
    players: tuple[str, ...]
    first: int


class Wait(Struct, frozen=True):
    # It changes whenever a fresh wait begins, which makes older actions stale.
    stage: int
    # Those who must act before play can go on.
    seats: tuple[int, ...]
    # How long a bot waits, so that people can follow.
    thinking_ms: int = 0
    # How long a person gets, if the game sets that rather than the host's timer.
    patience_ms: int | None = None


P = TypeVar("P", bound=Position)
M = TypeVar("M", bound=Move)
S = TypeVar("S", bound=Setup)
O = TypeVar("O", bound=Struct)  # noqa: E741


@dataclass(frozen=True)
class Seating(Generic[O]):
    """The table that a game is dealt for."""

    players: tuple[str, ...]
    first: int
    options: O
    # The texts for a game with decks. None stands for its own, at a table that has met none.
    supply: Supply | None = None


@dataclass(frozen=True, kw_only=True)
class Shapes:
    """A game's types, by which its records, its log and its messages are read and described."""

    options: type[Struct]
    setup: type[Setup]
    position: type[Struct]
    # A union of its moves.
    move: object
    # Its public view, private view and recap, as far as it has them.
    views: tuple[type[Struct], ...]
    action: type[Action] = Action


class Game(ABC, Generic[P, M, S, O]):
    """A game's rules over immutable positions. Chance comes in only through `rng`."""

    slug: str
    title: str
    shapes: Shapes
    # The newest version of its rules. It goes on playing each earlier one, as the set-up names it.
    rules = 1
    players = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    # Whether people can share one screen, which they can't if they hold hidden hands.
    shares_screen = False
    # Whether they can instead pass one phone round. Its screen must then show one hand at a time.
    passes_round = False
    # The options that a family room plays with, whatever the host chose.
    family_options: Mapping[str, object] = {}
    # What `simulate` calls its turns.
    turns_are = "turns"
    # Moves that only pace the show, which a record leaves out.
    stagecraft: tuple[type[Move], ...] = ()
    # A deck of pictures to print: each card by the name of its art.
    pictured_cards: tuple[str, ...] = ()

    race: Race[P] | None = None
    decks: Decks[P, O] | None = None
    chance: Chance[P] | None = None
    latecomers: Latecomers[P] | None = None
    spectators: Spectators[P] | None = None
    jokes: Jokes[P] | None = None
    bots: Bots[Any, Any] | None = None

    def check(self, options: O) -> None:
        """Raise IllegalSetup if an option has the right type and a wrong value."""

    @abstractmethod
    def deal(self, seating: Seating[O], rng: Random) -> S: ...

    @abstractmethod
    def start(self, setup: S) -> P:
        """The first position, or IllegalSetup."""

    @abstractmethod
    def play(self, position: P, move: M) -> P:
        """The next position, or IllegalMove."""

    @abstractmethod
    def wait(self, position: P) -> Wait: ...

    @abstractmethod
    def actions(self, position: P, seat: int) -> list[Action]: ...

    @abstractmethod
    def move_for(self, position: P, seat: int, action: Action, rng: Random) -> Move:
        """The move that an action stands for. `play` decides whether it is legal."""

    @abstractmethod
    def public_view(self, position: P) -> Struct:
        """It lists what every screen may see, and all else is hidden."""

    def options_in(self, position: P, chosen: O) -> O:
        """The options that a game is played by. An older version of the rules may have other defaults."""
        return chosen

    def private_view(self, position: P, seat: int) -> Struct | None:
        return None

    def wording(self, position: P, seat: int, action: Action) -> str:
        """The words on the card that an action names, to tell a player what autopilot did for them."""
        return ""

    def recap(self, position: P) -> Struct | None:
        """The best moments, for when the game is over."""
        return None

    @abstractmethod
    def report(self, position: P) -> dict[str, object]:
        """The whole position, as `replay` prints it."""

    @abstractmethod
    def minutes(self, players: int, options: O, beat_ms: int) -> int:
        """About how long a game lasts."""

    # The rest is worked out for every game.

    @cached_property
    def folder(self) -> Path:
        """Where its `web/`, `locales/` and `rulebook/` are."""
        return Path(getfile(type(self))).parent

    @cached_property
    def packs(self) -> dict[str, Deck]:
        """Every built-in deck, by id. Its own comes first, and goes by its slug."""
        return {self.slug: self.decks.own(), **self.decks.packs()} if self.decks else {}

    @cached_property
    def has_rulebook(self) -> bool:
        return (self.folder / "rulebook").is_dir()

    @cached_property
    def move_decoder(self) -> msgspec.json.Decoder[M]:
        return msgspec.json.Decoder(self.shapes.move)

    def explain(self, error: RuleError) -> str:
        words = catalogue("en", self.folder / "locales" / "en" / "refusals.ftl")
        return words.say(f"illegal-{error.reason}", **error.params) or error.reason


AnyGame = Game[Any, Any, Any, Any]


def new_setup(game: Game[P, M, S, O], seating: Seating[O], rng: Random) -> S:
    """A deal, under the newest rules."""
    return msgspec.structs.replace(game.deal(seating, rng), rules=game.rules)


def winners(game: Game[P, M, S, O], position: P, earlier: Sequence[str]) -> tuple[str, ...]:
    """The latest texts to have won at a table, this game's last."""
    return (*earlier, *(game.decks.won(position) if game.decks else ()))[-REMEMBERED_WINNERS:]


def autopilot(
    game: Game[P, M, S, O],
    position: P,
    seat: int,
    rng: Random,
    character: Character | None = None,
    won_earlier: Sequence[str] = (),
) -> Action:
    """What a bot does in this seat, from what the seat may see. A game with no bots is played at random."""
    actions = game.actions(position, seat)
    if len(actions) == 1 and game.race and actions[0].move == game.race.opener:
        return actions[0]
    if game.bots is None:
        return rng.choice(actions)
    public, private = game.public_view(position), game.private_view(position, seat)
    sight = Sight(seat, public, private, actions, character, winners(game, position, won_earlier))
    return game.bots.choose(sight, rng)
