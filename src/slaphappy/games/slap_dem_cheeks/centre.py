"""The centre pile: burying cards under it, taking it, and passing the turn round it."""

from msgspec.structs import replace

from slaphappy.engine.moves import News
from slaphappy.games.slap_dem_cheeks.position import Flipping, Over, Position
from slaphappy.games.slap_dem_cheeks.story import Point


def tell(position: Position, news: News) -> Position:
    return replace(position, news=(*position.news, news))


def bury(position: Position, seat: int, owed: int, why: News) -> Position:
    """S10: one at a time off the top, so the last one buried is the bottom card."""
    pile = position.piles[seat]
    paid = pile[:owed]
    position = replace(
        position, piles=position.with_pile(seat, pile[owed:]), buried=paid[::-1] + position.buried
    )
    return tell(position, replace(why, count=len(paid)))


def take_pile(position: Position, seat: int, kind: str, rule: str) -> Position:
    """S8: the pile goes under unshuffled, and its taker flips next, unless that ends the game."""
    centre = position.buried + position.face_up
    piles = position.with_pile(seat, position.piles[seat] + centre)
    counts = tuple(map(len, piles))
    position = replace(
        position,
        piles=piles,
        buried=(),
        face_up=(),
        challenge=None,
        sitting_out=(),
        phase=Flipping(seat),
        piles_won=position.piles_won + 1,
        story=position.story.after_pile(position.piles_won + 1, Point(position.flips, counts)),
        news=(*position.news, News(kind, rule, seat, count=len(centre))),
    )
    most = max(counts)
    if most == sum(counts):
        return _win(position, seat, "S1")
    if not position.last_pile:
        return position
    if counts.count(most) > 1:
        return tell(position, News("tie", "S22"))
    return _win(position, counts.index(most), "S22")


def pass_turn(position: Position, flipper: int) -> Position:
    """S5: the next player with cards flips. S21: if there is none, the last flipper takes the pile."""
    seat = position.next_with_cards(flipper)
    if seat is None:
        return take_pile(position, flipper, "all_in_centre", "S21")
    return replace(position, phase=Flipping(seat))


def _win(position: Position, seat: int, rule: str) -> Position:
    return tell(replace(position, phase=Over(seat)), News("won", rule, seat))
