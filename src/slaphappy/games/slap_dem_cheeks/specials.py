"""The special cards (S11 to S15)."""

from msgspec.structs import replace

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.moves import Action, News
from slaphappy.games.slap_dem_cheeks.centre import bury, pass_turn, tell
from slaphappy.games.slap_dem_cheeks.moves import Paddle, Wedgie
from slaphappy.games.slap_dem_cheeks.position import Choosing, Position

AIMED = {"wedgie": "S14", "paddle": "S15"}


def take_effect(position: Position, flipper: int, card: str) -> Position:
    if card in AIMED:
        if position.targets(flipper):
            return replace(position, phase=Choosing(flipper, card))
        position = tell(position, News("no_target", AIMED[card], flipper))
    elif card == "bouncer":
        position = tell(replace(position, bouncer=True), News("bouncer", "S11", flipper))
    elif card == "cheek_peek":
        position = replace(position, peeking=(*position.peeking, flipper))
        position = tell(position, News("cheek_peek", "S13", flipper))
    return pass_turn(position, flipper)


def aims(position: Position, choosing: Choosing) -> list[Action]:
    return [Action(choosing.card, target) for target in position.targets(choosing.seat)]


def wedgie(position: Position, move: Wedgie) -> Position:
    check_aim(position, "wedgie", move.seat, move.target)
    owed = position.edition.wedgie_buries
    position = bury(position, move.target, owed, News("wedgie", "S14", move.seat, move.target))
    return pass_turn(position, move.seat)


def paddle(position: Position, move: Paddle) -> Position:
    seat, target, index = move.seat, move.target, move.index
    check_aim(position, "paddle", seat, target)
    pile = position.piles[target]
    if not 0 <= index < len(pile):
        raise IllegalMove("S15", "no_index", cards=len(pile), index=index)
    if move.said:
        position = replace(position, piles=position.with_pile(target, pile[:index] + pile[index + 1 :]))
        position = replace(position, piles=position.with_pile(seat, (*position.piles[seat], pile[index])))
    return pass_turn(
        tell(position, News("paddle" if move.said else "paddle_forgotten", "S15", seat, target)), seat
    )


def check_aim(position: Position, card: str, seat: int, target: int) -> None:
    rule, phase = AIMED[card], position.phase
    if not isinstance(phase, Choosing) or phase.card != card:
        raise IllegalMove(rule, "nothing_to_aim", card=card.title())
    if seat != phase.seat:
        raise IllegalMove(rule, "not_your_aim", card=card.title())
    if target not in position.targets(seat):
        raise IllegalMove(rule, "bad_target", card=card.title())
