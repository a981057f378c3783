"""What each seat may do, and the moves that stand behind its actions and behind chance.

An action names an answer by its place on the table, never by its card number.
"""

from random import Random

import msgspec

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.moves import Action, Move
from slaphappy.engine.text import one_line
from slaphappy.games.crap_or_slap import house_rules, moves
from slaphappy.games.crap_or_slap.position import (
    HAND_SIZE,
    MOCK_SEAT,
    Answering,
    Judging,
    Laid,
    Leading,
    Position,
    Restocking,
)
from slaphappy.games.crap_or_slap.stock import shuffled_discards
from slaphappy.games.crap_or_slap.turn import judging

# Each step of a turn, with how long a bot or chance leaves people to read the one before.
STEP_MS = {
    "lead": 4000, "answer": 700, "shuffle": 0, "turn_over": 3000, "vote": 700, "count": 0, "pick": 3000,
    "reshuffle": 0, "over": 0,
}  # fmt: skip
# Taking a like back is never offered, or a program that makes every move on offer would never stop.
OPINIONS = {"vote": moves.Vote, "like": moves.Like, "unlike": moves.Unlike}


def due(position: Position) -> tuple[str, list[int]]:
    """The move that play waits for, and the seats that owe it. With no seats, it is left to chance."""
    phase, active = position.phase, [position.active]
    if isinstance(phase, Leading):
        return "lead", active
    if isinstance(phase, Answering):
        return "answer", position.yet_to_answer(phase)
    if not isinstance(phase, Judging):
        return "reshuffle" if isinstance(phase, Restocking) else "over", []
    if not phase.shuffled:
        return "shuffle", []
    if not phase.all_read:
        return "turn_over", active
    if position.options.vote and not phase.counted:
        voters = position.yet_to_vote(phase)
        return "vote" if voters else "count", voters
    return "pick", active if len(phase.finalists) > 1 else []


def actions(position: Position, seat: int) -> list[Action]:
    move, seats = due(position)
    phase, found = position.phase, []
    if isinstance(phase, Judging):
        if seat in seats and move == "turn_over":
            found = [Action(move, phase.turned)]
        elif seat in seats and move == "pick":
            found = _by_place(phase, move, phase.finalists)
        return found + opinions(position, seat, None)
    if seat in seats:
        found = [Action(move, card) for card in position.hands[seat]]
    if house_rules.may_redraw(position, seat):
        found.append(Action("redraw"))
    return found


def opinions(position: Position, seat: int | None, guest: int | None) -> list[Action]:
    phase = position.phase
    if not isinstance(phase, Judging):
        return []
    votes = _by_place(phase, "vote", house_rules.votable(position, phase, seat, guest))
    return votes + _by_place(phase, "like", house_rules.likeable(position, phase, seat, guest))


def _by_place(phase: Judging, move: str, cards: list[int]) -> list[Action]:
    return [Action(move, place) for place, laid in enumerate(phase.shuffled) if laid.card in cards]


def move_for(position: Position, seat: int, action: Action, rng: Random) -> Move:
    choice = -1 if action.choice is None else action.choice
    match action.move:
        case "lead":
            return moves.Lead(seat, choice, one_line(action.text))
        case "answer":
            return moves.Answer(seat, choice, one_line(action.text))
        case "turn_over":
            return moves.TurnOver(seat, choice)
        case "pick":
            return moves.Pick(seat, _card_at(position, action), _why(action))
        case "redraw":
            return moves.Redraw(
                seat, shuffled_discards(house_rules.pay_for_redraw(position, seat), HAND_SIZE, rng)
            )
    return opinion_for(position, seat, None, action)


def _why(action: Action) -> moves.Why | None:
    """A character's pick comes with its name and its reason. Any other text is dropped."""
    character, _, reason = action.text.partition(" ")
    try:
        return msgspec.convert({"character": character, "reason": reason}, moves.Why)
    except msgspec.ValidationError:
        return None


def opinion_for(position: Position, seat: int | None, guest: int | None, action: Action) -> Move:
    if action.move not in OPINIONS:
        raise IllegalMove("C4", "no_such_move")
    return OPINIONS[action.move](_card_at(position, action), seat, guest)


def _card_at(position: Position, action: Action) -> int:
    phase = judging(position)
    if action.choice is None or not 0 <= action.choice < phase.turned:
        raise IllegalMove("C5", "face_down")
    return phase.shuffled[action.choice].card


def wording(position: Position, seat: int, action: Action) -> str:
    if action.move in ("lead", "answer") and action.choice is not None:
        return position.reading(Laid(seat, action.choice, one_line(action.text)))
    if action.move in ("vote", "pick") and action.choice is not None:
        return position.reading(judging(position).shuffled[action.choice])
    return ""


def is_left_to_chance(position: Position) -> bool:
    move, seats = due(position)
    return (not seats and move != "over") or (position.mock_hand and MOCK_SEAT in seats)


def chance(position: Position, rng: Random) -> Move:
    """A shuffle, a vote's outcome, or the mock hand's move (C12)."""
    move, seats = due(position)
    if move == "reshuffle":
        return moves.Reshuffle(shuffled_discards(position, len(position.hands), rng))
    if move == "count":
        return moves.Count()
    if move == "shuffle":
        # Sorted first, so that the outcome provably owes nothing to who laid which.
        cards = sorted(laid.card for laid in judging(position).answers)
        return moves.Shuffle(tuple(rng.sample(cards, len(cards))))
    if not seats:
        return moves.Pick(position.active, judging(position).finalists[0])
    choices = [action for action in actions(position, MOCK_SEAT) if action.move == move]
    return move_for(
        position, MOCK_SEAT, choices[0] if move in ("lead", "answer") else rng.choice(choices), rng
    )
