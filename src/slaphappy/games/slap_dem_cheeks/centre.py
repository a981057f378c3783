"""The centre pile: burying cards under it, taking it, and passing the turn round it."""

from msgspec.structs import replace

from slaphappy.engine.moves import News
from slaphappy.games.slap_dem_cheeks.position import Flipping, Over, Position, Window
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


def bury_or_owe(position: Position, seat: int, price: int, why: News) -> Position:
    """S9: what the player cannot pay now comes out of the next pile that they take."""
    short = max(0, price - len(position.piles[seat]))
    owed = (*position.owed[:seat], position.owed[seat] + short, *position.owed[seat + 1 :])
    position = bury(replace(position, owed=owed), seat, price, why)
    return tell(position, News("owes", "S9", seat, count=owed[seat])) if short else position


def take_pile(position: Position, seat: int, kind: str, rule: str) -> Position:
    """S8: the pile goes under unshuffled, and its taker flips next, unless that ends the game."""
    centre, phase = position.buried + position.face_up, position.phase
    position = replace(
        position,
        piles=position.with_pile(seat, position.piles[seat] + centre),
        buried=(),
        face_up=(),
        challenge=None,
        sitting_out=(),
        phase=Flipping(seat),
        piles_won=position.piles_won + 1,
        news=(*position.news, News(kind, rule, seat, count=len(centre))),
    )
    has_all = not position.targets(seat)
    if (debt := position.owed[seat]) and not has_all:
        position = replace(position, owed=(*position.owed[:seat], 0, *position.owed[seat + 1 :]))
        position = bury_or_owe(position, seat, debt, News("paid_up", "S9", seat))
    counts = tuple(map(len, position.piles))
    position = replace(
        position, story=position.story.after_pile(position.piles_won, Point(position.flips, counts))
    )
    if has_all:
        return _win(position, seat, "S1")
    if position.last_pile:
        if counts.count(max(counts)) == 1:
            return _win(position, counts.index(max(counts)), "S22")
        position = tell(position, News("tie", "S22"))
    if len(centre) == 1 and isinstance(phase, Window) and not position.edition.lone_card_leads:
        return pass_turn(position, phase.seat)
    return position if counts[seat] else pass_turn(position, seat)


def pass_turn(position: Position, flipper: int) -> Position:
    """S5: the next player with cards flips. S21: if there is none, the last flipper takes the pile."""
    seat = position.next_with_cards(flipper)
    if seat is None:
        return take_pile(position, flipper, "all_in_centre", "S21")
    return replace(position, phase=Flipping(seat))


def _win(position: Position, seat: int, rule: str) -> Position:
    return tell(replace(position, phase=Over(seat)), News("won", rule, seat))
