"""One turn: leading, answering, judging, scoring and cleaning up (C3 to C10)."""

from msgspec.structs import replace

from slaphappy.engine.deck import LONGEST_TEXT
from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.moves import News
from slaphappy.games.crap_or_slap.moves import Answer, Lead, Pick, Reshuffle, Shuffle, TurnOver
from slaphappy.games.crap_or_slap.position import (
    Answering,
    Judging,
    Laid,
    Leading,
    Over,
    Pair,
    Position,
    Restocking,
    with_seat,
)
from slaphappy.games.crap_or_slap.stock import draw, restock, tell


def lead(position: Position, move: Lead) -> Position:
    if not isinstance(position.phase, Leading):
        raise IllegalMove("C3", "already_led")
    if move.seat != position.active:
        raise IllegalMove("C3", "not_your_lead")
    position, led = _lay(position, move, "C3")
    return tell(
        replace(position, phase=Answering(led)), News("led", "C3" if position.round == 1 else "C9", move.seat)
    )


def answer(position: Position, move: Answer) -> Position:
    phase = position.phase
    if move.seat == position.active:
        raise IllegalMove("C4", "judge_answers")
    if isinstance(phase, Leading):
        raise IllegalMove("C4", "nothing_led")
    if not 0 <= move.seat < len(position.hands):
        raise IllegalMove("C4", "no_seat", seat=move.seat)
    if not isinstance(phase, Answering) or move.seat not in position.yet_to_answer(phase):
        raise IllegalMove("C4", "one_answer")
    position, laid = _lay(position, move, "C4")
    answers = (*phase.answers, laid)
    all_in = len(answers) == len(position.hands) - 1
    return replace(position, phase=Judging(phase.led, answers) if all_in else Answering(phase.led, answers))


def _lay(position: Position, move: Lead | Answer, rule: str) -> tuple[Position, Laid]:
    hand = position.hands[move.seat]
    if move.card not in hand:
        raise IllegalMove(rule, "not_in_hand")
    if position.is_mock(move.seat) and not position.stand_in and move.card != hand[0]:
        raise IllegalMove("C12", "mock_top_card")
    if move.written and move.card not in position.blank_cards:
        raise IllegalMove(rule, "not_blank")
    if len(move.written) > LONGEST_TEXT:
        raise IllegalMove(rule, "too_long", most=LONGEST_TEXT)
    hands = with_seat(position.hands, move.seat, tuple(card for card in hand if card != move.card))
    return replace(position, hands=hands), Laid(move.seat, move.card, move.written)


def judging(position: Position) -> Judging:
    if not isinstance(position.phase, Judging):
        raise IllegalMove("C5", "answers_missing")
    return position.phase


def shuffle(position: Position, move: Shuffle) -> Position:
    phase = judging(position)
    by_card = {laid.card: laid for laid in phase.answers}
    if phase.shuffled or sorted(move.order) != sorted(by_card):
        raise IllegalMove("C5", "bad_shuffle")
    return replace(position, phase=replace(phase, shuffled=tuple(by_card[card] for card in move.order)))


def turn_over(position: Position, move: TurnOver) -> Position:
    phase = judging(position)
    if move.seat != position.active:
        raise IllegalMove("C5", "not_yours_to_turn")
    if phase.all_read or move.place != phase.turned:
        raise IllegalMove("C5", "one_by_one")
    return replace(position, phase=replace(phase, turned=phase.turned + 1))


def pick(position: Position, move: Pick) -> Position:
    phase = judging(position)
    if move.seat != position.active:
        raise IllegalMove("C5", "not_your_pick")
    if not phase.all_read:
        raise IllegalMove("C5", "unread")
    if position.options.vote and not phase.counted:
        raise IllegalMove("C5", "uncounted")
    if move.card not in phase.finalists:
        raise IllegalMove("C5", "no_finalist" if phase.counted else "no_answer")

    pairs = {laid.card: _pair(position, phase, laid) for laid in phase.answers}
    winner = pairs[move.card].seat
    # On a tie the earlier favourite stays. Within a turn the card's number decides, which tells nothing.
    best = max((pairs[card] for card in sorted(pairs)), key=lambda pair: pair.likes)
    favourite = position.crowd_favourite
    points = len(position.won[winner]) + 1
    position = replace(
        position,
        won=with_seat(position.won, winner, (*position.won[winner], phase.led.card)),
        discards=position.discards + tuple(pairs),
        turns=position.turns + 1,
        winning_pairs=(*position.winning_pairs, replace(pairs[move.card], why=move.why)),
        crowd_favourite=best if best.likes > (favourite.likes if favourite else 0) else favourite,
        news=(News("scored", "C6", winner, move.seat, points),),
    )
    if points == position.target:
        rule = "C13" if position.mock_hand else "C10"
        return tell(replace(position, phase=Over(winner)), News("won", rule, winner))
    if position.round == 1 and points * 2 >= position.target:
        position = tell(replace(position, round=2), News("round_two", "C8"))
    if len(position.stock) < len(position.hands):
        return replace(position, phase=Restocking())
    return _clean_up(position)


def _pair(position: Position, phase: Judging, laid: Laid) -> Pair:
    situation, reaction = position.halves(phase.led, laid)
    votes, likes = (sum(given.card == laid.card for given in kind) for kind in (phase.votes, phase.likes))
    return Pair(situation, reaction, position.round, laid.seat, votes, likes)


def reshuffle(position: Position, move: Reshuffle) -> Position:
    if not isinstance(position.phase, Restocking):
        raise IllegalMove("C11", "early_reshuffle")
    return _clean_up(restock(position, move.order, len(position.hands)))


def _clean_up(position: Position) -> Position:
    count, active = len(position.hands), position.active
    for step in range(count):
        position = draw(position, (active + step) % count, 1)
    return replace(position, active=(active + 1) % count, phase=Leading(), redrawn=())
