"""Drawing from the stock (C7), and putting the discards under it (C11)."""

from random import Random

from msgspec.structs import replace

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.moves import News
from slaphappy.games.crap_or_slap.position import Position, with_seat


def tell(position: Position, news: News) -> Position:
    return replace(position, news=(*position.news, news))


def draw(position: Position, seat: int, count: int) -> Position:
    return replace(
        position,
        hands=with_seat(position.hands, seat, position.hands[seat] + position.stock[:count]),
        stock=position.stock[count:],
        undealt=max(0, position.undealt - count),
    )


def restock(position: Position, order: tuple[int, ...], needed: int) -> Position:
    """Put the discards under the stock in this order, which is right only if the stock is too short."""
    if len(position.stock) >= needed:
        if order:
            raise IllegalMove("C11", "stock_suffices")
        return position
    if sorted(order) != sorted(position.discards):
        raise IllegalMove("C11", "bad_reshuffle")
    return tell(replace(position, stock=position.stock + order, discards=()), News("reshuffled", "C11"))


def shuffled_discards(position: Position, needed: int, rng: Random) -> tuple[int, ...]:
    """The order that `restock` asks for."""
    if len(position.stock) >= needed:
        return ()
    return tuple(rng.sample(position.discards, len(position.discards)))
