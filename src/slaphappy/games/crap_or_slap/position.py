"""Where every card is, and what the table is waiting for."""

from collections import Counter

from msgspec import Struct

from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Wording
from slaphappy.engine.moves import News
from slaphappy.games.crap_or_slap.moves import Face, Like, Options, Vote, Why

HAND_SIZE = 5
MOCK_SEAT = 2

Hands = tuple[tuple[int, ...], ...]


class Laid(Struct, frozen=True):
    """A card on the table."""

    seat: int
    card: int
    written: str = ""


class Leading(Struct, frozen=True, tag=True):
    pass


class Answering(Struct, frozen=True, tag=True):
    led: Laid
    answers: tuple[Laid, ...] = ()


class Judging(Struct, frozen=True, tag=True):
    led: Laid
    # In the order laid.
    answers: tuple[Laid, ...]
    # The same answers once shuffled, of which the first `turned` are face up. A record skips all that.
    shuffled: tuple[Laid, ...] = ()
    turned: int = 0
    likes: tuple[Like, ...] = ()
    votes: tuple[Vote, ...] = ()
    counted: bool = False

    @property
    def readable(self) -> tuple[Laid, ...]:
        """The answers that may be picked, liked or voted for."""
        return self.shuffled[: self.turned] if self.shuffled else self.answers

    @property
    def all_read(self) -> bool:
        return len(self.readable) == len(self.answers)

    @property
    def finalists(self) -> list[int]:
        """The cards with the most votes, which is all of them where nobody votes."""
        tally = Counter(vote.card for vote in self.votes)
        most = max(tally.values(), default=0)
        return [answer.card for answer in self.readable if tally[answer.card] == most]


class Restocking(Struct, frozen=True, tag=True):
    """The pick is made, and the stock is too short for the draws (C11)."""


class Over(Struct, frozen=True, tag=True):
    winner: int


class Pair(Struct, frozen=True, omit_defaults=True):
    """A led card and one answer to it, as they read."""

    situation: str
    reaction: str
    round: int
    # Who played the answer.
    seat: int
    votes: int = 0
    likes: int = 0
    why: Why | None = None


class Position(Struct, frozen=True):
    # Each with its newest card last, so that the mock hand's top card is its first.
    hands: Hands
    won: Hands
    stock: tuple[int, ...]
    active: int
    target: int
    mock_hand: bool
    options: Options
    # With names filled in.
    faces: tuple[Face, ...]
    blank_cards: frozenset[int]
    # How many cards have never left the stock.
    undealt: int
    phase: Leading | Answering | Judging | Restocking | Over = Leading()
    discards: tuple[int, ...] = ()
    round: int = 1
    turns: int = 0
    # The seats that have bought a new hand this turn.
    redrawn: tuple[int, ...] = ()
    winning_pairs: tuple[Pair, ...] = ()
    crowd_favourite: Pair | None = None
    news: tuple[News, ...] = ()
    # The parts of each text that names someone, by how it reads.
    named: dict[str, Wording] = {}

    @property
    def winner(self) -> int | None:
        return self.phase.winner if isinstance(self.phase, Over) else None

    @property
    def seats(self) -> int:
        return len(self.hands)

    def is_mock(self, seat: int) -> bool:
        return self.mock_hand and seat == MOCK_SEAT

    @property
    def stand_in(self) -> Character | None:
        return self.options.stand_in if self.mock_hand else None

    def printed(self, text: str) -> str:
        """The text with no name filled in, which is the same in every game."""
        return self.named[text].text if text in self.named else text

    def reading(self, laid: Laid) -> str:
        """The live half of a card on the table (C3, C9)."""
        if laid.written or not 0 <= laid.card < len(self.faces):
            return laid.written
        face = self.faces[laid.card]
        return face.situation if (laid.seat == self.active) == (self.round == 1) else face.reaction

    def halves(self, led: Laid, answer: Laid) -> tuple[str, str]:
        """The situation and the reaction, whichever of them was led."""
        first, second = (led, answer) if self.round == 1 else (answer, led)
        return self.reading(first), self.reading(second)

    def yet_to_answer(self, phase: Answering) -> list[int]:
        done = {self.active, *(answer.seat for answer in phase.answers)}
        return [seat for seat in range(len(self.hands)) if seat not in done]

    def yet_to_vote(self, phase: Judging) -> list[int]:
        done = {vote.seat for vote in phase.votes}
        return [seat for seat in range(len(self.hands)) if seat not in done]


def with_seat(hands: Hands, seat: int, cards: tuple[int, ...]) -> Hands:
    return (*hands[:seat], cards, *hands[seat + 1 :])
