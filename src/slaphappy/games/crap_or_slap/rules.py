"""Playing a move."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from slaphappy.engine.errors import IllegalMove
from slaphappy.games.crap_or_slap import house_rules, moves, turn
from slaphappy.games.crap_or_slap.position import Over, Position, Restocking

RULES: dict[type, Callable[[Position, Any], Position]] = {
    moves.Lead: turn.lead,
    moves.Answer: turn.answer,
    moves.Shuffle: turn.shuffle,
    moves.TurnOver: turn.turn_over,
    moves.Pick: turn.pick,
    moves.Reshuffle: turn.reshuffle,
    moves.Vote: house_rules.vote,
    moves.Like: house_rules.like,
    moves.Unlike: house_rules.unlike,
    moves.Count: house_rules.count,
    moves.Redraw: house_rules.redraw,
    moves.DealIn: house_rules.deal_in,
    moves.DealOut: house_rules.deal_out,
}


def play(position: Position, move: moves.AnyMove) -> Position:
    if isinstance(position.phase, Over):
        raise IllegalMove("C10", "over")
    if isinstance(position.phase, Restocking) and not isinstance(move, moves.Reshuffle):
        raise IllegalMove("C11", "reshuffle_first")
    return RULES[type(move)](replace(position, news=()), move)
