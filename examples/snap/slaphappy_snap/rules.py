"""The rules of Snap.

N1. Players flip a card each in turn on to the centre pile.
N2. The first to slap two of a kind in a row takes the pile, and flips next.
N3. A wrong slap costs a card, which goes under the pile. Each player has one slap a card.
N4. The last player with cards wins. After the last call, so does whoever has most when a pile is next taken.
"""

from msgspec import Struct
from msgspec.structs import replace

from slaphappy.plugin import IllegalMove, Move, News

ANIMALS = ("cat", "dog", "fox", "frog", "pig")


class Flip(Move, frozen=True, tag="flip"):
    seat: int


class Slap(Move, frozen=True, tag="slap"):
    seat: int


class Close(Move, frozen=True, tag="close"):
    """Nobody won the top card."""


class LastCall(Move, frozen=True, tag="last_call"):
    pass


AnyMove = Flip | Slap | Close | LastCall


class Position(Struct, frozen=True):
    # Each with its top card first.
    piles: tuple[tuple[str, ...], ...]
    turn: int
    # The centre pile is `paid` under `shown`, whose top card is its last.
    paid: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    # Whether the top card can still be slapped, and who has slapped it.
    is_open: bool = False
    slapped: tuple[int, ...] = ()
    last_call: bool = False
    winner: int | None = None
    turns: int = 0
    news: tuple[News, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.piles)

    def may_slap(self, seat: int) -> bool:
        return self.is_open and 0 <= seat < self.seats and seat not in self.slapped

    def with_pile(self, seat: int, pile: tuple[str, ...]) -> "Position":
        return replace(self, piles=(*self.piles[:seat], pile, *self.piles[seat + 1 :]))


def is_snap(shown: tuple[str, ...]) -> bool:
    return len(shown) > 1 and shown[-1] == shown[-2]


def play(position: Position, move: AnyMove) -> Position:
    if position.winner is not None:
        raise IllegalMove("N4", "over")
    position = replace(position, news=())
    match move:
        case Flip(seat) if seat == position.turn and not position.is_open:
            top, *rest = position.piles[seat]
            position = position.with_pile(seat, tuple(rest))
            shown = (*position.shown, top)
            return replace(position, shown=shown, is_open=True, slapped=(), turns=position.turns + 1)
        case Slap(seat) if position.may_slap(seat):
            return _take(position, seat) if is_snap(position.shown) else _pay(position, seat)
        case Close() if position.is_open:
            return _go_on(position, position.turn + 1)
        case LastCall() if not position.last_call:
            return replace(position, last_call=True, news=(News("last_call", "N4"),))
    raise IllegalMove("N1", "not_now")


def _take(position: Position, seat: int) -> Position:
    centre = position.paid + position.shown
    position = position.with_pile(seat, position.piles[seat] + centre)
    news = (News("snap", "N2", seat, count=len(centre)),)
    position = _go_on(replace(position, paid=(), shown=(), news=news), seat)
    counts = list(map(len, position.piles))
    if position.last_call and counts.count(max(counts)) == 1:
        return replace(position, winner=counts.index(max(counts)))
    return position


def _pay(position: Position, seat: int) -> Position:
    pile = position.piles[seat]
    return replace(
        position.with_pile(seat, pile[1:]),
        paid=pile[:1] + position.paid,
        slapped=(*position.slapped, seat),
        news=(News("wrong_slap", "N3", seat),),
    )


def _go_on(position: Position, first: int) -> Position:
    """The turn goes to the next player with cards. If nobody has any, the last flipper wins."""
    in_turn = ((first + step) % position.seats for step in range(position.seats))
    holders = [seat for seat in in_turn if position.piles[seat]] or [position.turn]
    return replace(position, is_open=False, turn=holders[0], winner=holders[0] if len(holders) == 1 else None)
