"""Our additions: voting, likes, a point for a new hand, and dealing a latecomer in or out."""

from msgspec.structs import replace

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.game import MOST_PLAYERS
from slaphappy.engine.moves import News
from slaphappy.games.crap_or_slap.deal import cards_needed
from slaphappy.games.crap_or_slap.moves import Count, DealIn, DealOut, Like, Opinion, Redraw, Unlike, Vote
from slaphappy.games.crap_or_slap.position import (
    HAND_SIZE,
    MOCK_SEAT,
    Answering,
    Judging,
    Leading,
    Over,
    Position,
    with_seat,
)
from slaphappy.games.crap_or_slap.stock import draw, restock, tell
from slaphappy.games.crap_or_slap.turn import judging


def votable(position: Position, phase: Judging, seat: int | None, guest: int | None) -> list[int]:
    """The cards that this seat or spectator may vote for now."""
    options = position.options
    if not options.vote or not phase.all_read or phase.counted or (seat is None and not options.audience):
        return []
    if any(vote.seat == seat and vote.guest == guest for vote in phase.votes):
        return []
    return [laid.card for laid in phase.readable if laid.seat != seat]


def likeable(position: Position, phase: Judging, seat: int | None, guest: int | None) -> list[int]:
    if not position.options.likes:
        return []
    liked = {like.card for like in phase.likes if like.seat == seat and like.guest == guest}
    return [laid.card for laid in phase.readable if laid.seat != seat and laid.card not in liked]


def vote(position: Position, move: Vote) -> Position:
    phase = _hearing(position, move)
    if move.card not in votable(position, phase, move.seat, move.guest):
        raise IllegalMove("C5", "one_vote")
    return replace(position, phase=replace(phase, votes=(*phase.votes, move)))


def like(position: Position, move: Like) -> Position:
    phase = _hearing(position, move)
    if move.card not in likeable(position, phase, move.seat, move.guest):
        raise IllegalMove("C5", "one_like")
    return replace(position, phase=replace(phase, likes=(*phase.likes, move)))


def unlike(position: Position, move: Unlike) -> Position:
    phase, given = _hearing(position, move), Like(move.card, move.seat, move.guest)
    if given not in phase.likes:
        raise IllegalMove("C5", "no_like")
    return replace(position, phase=replace(phase, likes=tuple(like for like in phase.likes if like != given)))


def _hearing(position: Position, move: Opinion) -> Judging:
    if (move.seat is None) == (move.guest is None) or not 0 <= (move.seat or 0) < len(position.hands):
        raise IllegalMove("C5", "no_voter")
    return judging(position)


def count(position: Position, move: Count) -> Position:
    """The answer with the most votes is picked next. If several tie, the active player picks among them."""
    phase = judging(position)
    if phase.counted or position.yet_to_vote(phase):
        raise IllegalMove("C5", "early_count")
    position = replace(position, phase=replace(phase, counted=True))
    return tell(position, News("tied_vote", "C5", position.active)) if len(phase.finalists) > 1 else position


def may_redraw(position: Position, seat: int) -> bool:
    """With a point to pay, before playing this turn's card. Once a turn, so a double tap costs one point."""
    if not position.options.redraw or not 0 <= seat < len(position.hands) or position.is_mock(seat):
        return False
    untouched = len(position.hands[seat]) == HAND_SIZE and seat not in position.redrawn
    return untouched and bool(position.won[seat]) and isinstance(position.phase, (Leading, Answering))


def pay_for_redraw(position: Position, seat: int) -> Position:
    if not may_redraw(position, seat):
        raise IllegalMove("C7", "no_redraw")
    won = position.won[seat]
    return replace(
        position,
        discards=(*position.discards, *position.hands[seat], won[-1]),
        hands=with_seat(position.hands, seat, ()),
        won=with_seat(position.won, seat, won[:-1]),
        redrawn=(*position.redrawn, seat),
    )


def redraw(position: Position, move: Redraw) -> Position:
    position = restock(pay_for_redraw(position, move.seat), move.order, HAND_SIZE)
    return tell(draw(position, move.seat, HAND_SIZE), News("redrew", "C7", move.seat))


def has_room(position: Position) -> bool:
    """Whether another person fits, with the deck still sure of a winner (C11)."""
    if isinstance(position.phase, Over):
        return False
    hands = len(position.hands) + 1
    on_table = 1 + len(position.phase.answers) if isinstance(position.phase, (Answering, Judging)) else 0
    size = on_table + sum(map(len, (*position.hands, *position.won, position.stock, position.discards)))
    return position.mock_hand or (hands <= MOST_PLAYERS and size >= cards_needed(hands, position.target))


def clear_seat(position: Position) -> Position:
    """An empty last seat for a latecomer. A third person replaces the mock hand, which is discarded."""
    if not isinstance(position.phase, Leading):
        raise IllegalMove("C2", "mid_turn")
    if not has_room(position):
        raise IllegalMove("C11", "no_room")
    hands, won, discards = position.hands, position.won, position.discards
    if position.mock_hand:
        discards += hands[MOCK_SEAT] + won[MOCK_SEAT]
        hands, won = hands[:MOCK_SEAT], won[:MOCK_SEAT]
    return replace(position, hands=(*hands, ()), won=(*won, ()), discards=discards, mock_hand=False)


def deal_in(position: Position, move: DealIn) -> Position:
    position = restock(clear_seat(position), move.order, HAND_SIZE)
    seat = len(position.hands) - 1
    return tell(draw(position, seat, HAND_SIZE), News("dealt_in", "C2", seat))


def deal_out(position: Position, move: DealOut) -> Position:
    """The seat's points are discarded. So is its hand, unless two players are left, who need a mock hand."""
    seat, hands, won = move.seat, position.hands, position.won
    if not isinstance(position.phase, Leading):
        raise IllegalMove("C2", "mid_turn")
    if position.mock_hand or not MOCK_SEAT <= seat < len(hands):
        raise IllegalMove("C2", "no_seat", seat=seat)
    discards = position.discards + won[seat]
    redrawn = tuple(other - (other > seat) for other in position.redrawn if other != seat)
    if len(hands) == MOCK_SEAT + 1:
        return replace(
            position, won=with_seat(won, seat, ()), discards=discards, redrawn=redrawn, mock_hand=True
        )
    return replace(
        position,
        hands=hands[:seat] + hands[seat + 1 :],
        won=won[:seat] + won[seat + 1 :],
        discards=discards + hands[seat],
        redrawn=redrawn,
        active=(position.active - (position.active > seat)) % (len(hands) - 1),
    )
