"""Where every card is, and what the table is waiting for."""

from msgspec import Struct

from slaphappy.engine.moves import News
from slaphappy.games.slap_dem_cheeks.cards import Pattern
from slaphappy.games.slap_dem_cheeks.editions import EDITIONS, Edition, WrongSlap
from slaphappy.games.slap_dem_cheeks.story import Story


class Flipping(Struct, frozen=True, tag=True):
    seat: int


class Window(Struct, frozen=True, tag=True):
    """The card that `seat` flipped is on top, and its effect is not settled yet."""

    seat: int
    pattern: Pattern | None
    # How many cards the centre held as it landed, so that no wrong slap raises the price of another.
    stake: int
    slapped: tuple[int, ...] = ()


class Choosing(Struct, frozen=True, tag=True):
    """`seat` must aim a Wedgie or a Paddle."""

    seat: int
    card: str


class Over(Struct, frozen=True, tag=True):
    winner: int


class Challenge(Struct, frozen=True):
    challenger: int
    seat: int
    flips_left: int


class Position(Struct, frozen=True):
    # Top card first.
    piles: tuple[tuple[str, ...], ...]
    phase: Flipping | Window | Choosing | Over
    wrong_slap: WrongSlap
    story: Story
    rules: int
    # By seat: the cards that wrong slaps have cost, and that the player did not have (S9).
    owed: tuple[int, ...]
    # The centre pile is `buried` under `face_up`, each with its bottom card first.
    buried: tuple[str, ...] = ()
    face_up: tuple[str, ...] = ()
    challenge: Challenge | None = None
    bouncer: bool = False
    sitting_out: tuple[int, ...] = ()
    peeking: tuple[int, ...] = ()
    last_pile: bool = False
    flips: int = 0
    piles_won: int = 0
    news: tuple[News, ...] = ()

    @property
    def winner(self) -> int | None:
        return self.phase.winner if isinstance(self.phase, Over) else None

    @property
    def turns(self) -> int:
        return self.flips

    @property
    def seats(self) -> int:
        return len(self.piles)

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.rules]

    def with_pile(self, seat: int, pile: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
        piles = list(self.piles)
        piles[seat] = pile
        return tuple(piles)

    def next_with_cards(self, seat: int) -> int | None:
        """The first seat to the left that has cards, coming round to `seat` itself last."""
        count = len(self.piles)
        for step in range(seat + 1, seat + count + 1):
            if self.piles[step % count]:
                return step % count
        return None

    def targets(self, seat: int) -> list[int]:
        """Whom `seat` may aim a Wedgie or a Paddle at."""
        return [other for other, pile in enumerate(self.piles) if pile and other != seat]
