"""Playing a move: flipping (S5), settling the flipped card, and calling the last pile (S22)."""

from msgspec.structs import replace

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.moves import News
from slaphappy.games.slap_dem_cheeks import challenges, slaps, specials
from slaphappy.games.slap_dem_cheeks.cards import PLUS, REGULAR, pattern
from slaphappy.games.slap_dem_cheeks.centre import pass_turn, tell
from slaphappy.games.slap_dem_cheeks.moves import AnyMove, Close, Flip, Paddle, Slap, Wedgie
from slaphappy.games.slap_dem_cheeks.position import Choosing, Over, Position, Window


def play(position: Position, move: AnyMove) -> Position:
    if isinstance(position.phase, Over):
        raise IllegalMove("S1", "over")
    if position.news:
        position = replace(position, news=())
    if isinstance(move, Flip):
        return flip(position, move.seat)
    if isinstance(move, Close):
        return close(position)
    if isinstance(move, Slap):
        return slaps.slap(position, move)
    if isinstance(move, Wedgie):
        return specials.wedgie(position, move)
    if isinstance(move, Paddle):
        return specials.paddle(position, move)
    return call_last_pile(position)


def flip(position: Position, seat: int) -> Position:
    phase = position.phase
    if isinstance(phase, Window):
        raise IllegalMove("S5", "still_open")
    if isinstance(phase, Choosing):
        raise IllegalMove(specials.AIMED[phase.card], "aim_first", card=phase.card.title())
    if isinstance(phase, Over) or seat != phase.seat:
        raise IllegalMove("S5", "not_your_turn")
    pile, challenge, peeking = position.piles[seat], position.challenge, position.peeking
    face_up = (*position.face_up, pile[0])
    return replace(
        position,
        piles=position.with_pile(seat, pile[1:]),
        face_up=face_up,
        phase=Window(seat, pattern(face_up), len(position.buried) + len(face_up)),
        challenge=challenge and replace(challenge, flips_left=challenge.flips_left - 1),
        peeking=peeking and tuple(other for other in peeking if other != seat),
        flips=position.flips + 1,
    )


def close(position: Position) -> Position:
    """Nobody won the top card with a slap, so its effect is settled now (S19)."""
    window, challenge = position.phase, position.challenge
    if not isinstance(window, Window):
        raise IllegalMove("S5", "nothing_to_settle")
    if window.pattern and position.bouncer:
        position = tell(replace(position, bouncer=False), News("bouncer_spent", "S11"))
    card = position.face_up[-1]
    if card in REGULAR:
        return challenges.miss(position, challenge) if challenge else pass_turn(position, window.seat)
    if challenge:
        position = challenges.answer(position, challenge)
    if card in PLUS:
        return challenges.issue(position, window.seat, PLUS[card])
    return specials.take_effect(position, window.seat, card)


def call_last_pile(position: Position) -> Position:
    if position.last_pile:
        raise IllegalMove("S22", "already_called")
    return tell(replace(position, last_pile=True), News("last_pile", "S22"))
