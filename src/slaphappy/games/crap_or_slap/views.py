"""What each screen may see. An answer is known only by its shuffled place, and only once it is face up."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Wording
from slaphappy.games.crap_or_slap.actions import due
from slaphappy.games.crap_or_slap.position import MOCK_SEAT, Answering, Judging, Over, Pair, Position


class Public(Struct, frozen=True, omit_defaults=True):
    # The move that play waits for: lead, answer, turn_over, vote, count, pick, or over.
    step: str
    # The seats that owe it, the mock hand's too.
    owed_by: list[int]
    round: int
    target: int
    turns: int
    active: int | None
    points: list[int]
    # The mock hand's seat, in a game for two.
    mock: int | None = None
    # The live half of the led card.
    led: str | None = None
    # How many answers lie on the table, and the live halves of those that are face up, by place.
    laid: int = 0
    answers: tuple[str, ...] = ()
    # The votes by place, once they are counted.
    votes: tuple[int, ...] = ()
    # The winning pair of the turn before.
    last: Pair | None = None
    # The character who plays the mock hand, by a house rule.
    stand_in: Character | None = None
    # The parts of each text above that names someone, by how it reads.
    named: dict[str, Wording] = {}


class Held(Struct, frozen=True, omit_defaults=True):
    card: int
    situation: str
    reaction: str
    # It may be written on. If it isn't, it plays as printed.
    blank: bool = False


class Private(Struct, frozen=True, omit_defaults=True):
    hand: list[Held]
    # The seat's own answer this turn, and its place once it is face up.
    answer: str | None = None
    place: int | None = None
    named: dict[str, Wording] = {}
    # The places that they have voted for and liked.
    vote: int | None = None
    liked: tuple[int, ...] = ()


class Recap(Struct, frozen=True):
    pairs: tuple[Pair, ...]
    crowd_favourite: Pair | None
    named: dict[str, Wording] = {}


def _named(position: Position, texts: Iterable[str | None], *pairs: Pair | Held | None) -> dict[str, Wording]:
    if not position.named:
        return {}
    shown = (*texts, *(text for pair in pairs if pair for text in (pair.situation, pair.reaction)))
    return {text: position.named[text] for text in shown if text and text in position.named}


def recap(position: Position) -> Recap:
    pairs, favourite = position.winning_pairs, position.crowd_favourite
    return Recap(pairs, favourite, _named(position, (), *pairs, favourite))


def public(position: Position) -> Public:
    phase = position.phase
    step, owed_by = due(position)
    on_table = phase if isinstance(phase, (Answering, Judging)) else None
    face_up = phase.shuffled[: phase.turned] if isinstance(phase, Judging) else ()
    votes = [vote.card for vote in phase.votes] if isinstance(phase, Judging) and phase.counted else []
    led = position.reading(on_table.led) if on_table else None
    answers = tuple(map(position.reading, face_up))
    last = position.winning_pairs[-1] if position.winning_pairs else None
    return Public(
        step=step,
        owed_by=owed_by,
        round=position.round,
        target=position.target,
        turns=position.turns,
        active=None if isinstance(phase, Over) else position.active,
        points=list(map(len, position.won)),
        mock=MOCK_SEAT if position.mock_hand else None,
        led=led,
        laid=len(on_table.answers) if on_table else 0,
        answers=answers,
        votes=tuple(votes.count(laid.card) for laid in face_up) if votes else (),
        last=last,
        stand_in=position.stand_in,
        named=_named(position, (led, *answers), last),
    )


def private(position: Position, seat: int) -> Private:
    return _with_opinions(_cards(position, seat), position, seat, None)


def of_spectator(position: Position, guest: int) -> Private | None:
    view = _with_opinions(Private([]), position, None, guest)
    return view if view.vote is not None or view.liked else None


def _with_opinions(view: Private, position: Position, seat: int | None, guest: int | None) -> Private:
    phase = position.phase
    if not isinstance(phase, Judging) or not (phase.votes or phase.likes):
        return view
    places = {laid.card: place for place, laid in enumerate(phase.shuffled)}
    votes, likes = (
        tuple(
            places[one.card] for one in given if (one.seat, one.guest) == (seat, guest) and one.card in places
        )
        for given in (phase.votes, phase.likes)
    )
    return replace(view, vote=votes[0] if votes else None, liked=likes)


def _cards(position: Position, seat: int) -> Private:
    phase, faces = position.phase, position.faces
    hand = [
        Held(card, faces[card].situation, faces[card].reaction, card in position.blank_cards)
        for card in position.hands[seat]
    ]
    answers = phase.answers if isinstance(phase, (Answering, Judging)) else ()
    own = next((laid for laid in answers if laid.seat == seat), None)
    if own is None:
        return Private(hand, named=_named(position, (), *hand))
    face_up = phase.shuffled[: phase.turned] if isinstance(phase, Judging) else ()
    answer, place = position.reading(own), face_up.index(own) if own in face_up else None
    return Private(hand, answer, place, _named(position, [answer], *hand))
