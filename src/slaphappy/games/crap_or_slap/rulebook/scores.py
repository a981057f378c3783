"""Playing a described score's last point by the real rules."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.referee import UNREAD, Question, Ruling, Said, Scene
from slaphappy.games.crap_or_slap import deal, rules
from slaphappy.games.crap_or_slap.moves import TARGETS, Options, Pick, Setup
from slaphappy.games.crap_or_slap.position import HAND_SIZE, Judging, Laid, Position

# C10 lists this many players twice.
IN_TWO_ROWS = 5
OF_THE_ROUND = ("round1", "round2", "round", "side")


class Table(NamedTuple):
    players: int
    target: int
    # It is the asker's own table, with its options.
    here: bool


def table_of(players: int | None, scene: Scene) -> Table | None:
    here = scene.options is not None and players in (None, len(scene.names))
    size = len(scene.names) if here else players
    if size is None or not FEWEST_PLAYERS <= size <= MOST_PLAYERS:
        return None
    # A latecomer changes the table's size but not its target, which the view has.
    if here and scene.view:
        return Table(size, scene.view.target, here)
    return Table(size, deal.target_for(size, scene.options if here else Options()), here)


def stated_target(question: Question) -> int | None:
    return next((target for target in reversed(question.marked("target")) if target in TARGETS), None)


class Scores(NamedTuple):
    # That of whoever is asked about, the mock hand's, and the highest.
    own: int | None
    mock: int | None
    best: int


def _scores(question: Question, short_by: int) -> Scores | None:
    """`short_by` is how far below a score that "nobody has yet" the leader is taken to be."""
    more = bool(question.marked("more"))
    told = [
        (
            max(word.amount - short_by * ("short" in word.marks), 0) + (more and "own" in word.marks),
            word.marks,
        )
        for word in question.words
        if word.marks & {"own", "rival", "mock"}
    ]
    own, mock = (
        max((points for points, marks in told if whose in marks), default=None) for whose in ("own", "mock")
    )
    return Scores(own, mock, max(points for points, _ in told)) if told else None


def rule(question: Question, sense: str, scene: Scene) -> Ruling:
    scores, least = _scores(question, 1), _scores(question, TARGETS[-1])
    table = table_of(question.players or (FEWEST_PLAYERS if question.marked("mock") else None), scene)
    if not scores or not least or scores.best > TARGETS[-1] or sense == UNREAD:
        known = {
            "players": table.players if table else 4,
            "points": min(scores.best, TARGETS[-1]) if scores else 4,
        }
        return Ruling(rules=("C10", "C8"), offers=(Said("ask-won", known), Said("ask-round", known)))
    given = stated_target(question)
    if given or table:
        targets = {given or (table.target if table else 0)}
    else:
        targets = {deal.target_for(players, Options()) for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}
    # What was left unsaid must make no difference.
    verdicts = {_verdict(each, sense, target) for each in {scores, least} for target in targets}
    verdict = verdicts.pop() if len(verdicts) == 1 else None
    if len(targets) > 1 or (question.marked("target") and not given):
        topic, cited = ("C8-when", ("C8", "C10")) if sense in OF_THE_ROUND else ("C10-target", ("C10", "C8"))
        return Ruling((Said(topic),), cited, None if question.marked("target") else verdict)
    return replace(_ruling(scores, sense, None if given else table, min(targets)), verdict=verdict)


def _verdict(scores: Scores, sense: str, target: int) -> bool | None:
    position = _after_scoring(min(scores.best, target), target)
    over = position.winner is not None
    theirs = scores.own is not None and scores.own >= target
    return {
        # With no score of their own, "has he won?" may be about a rival's that was told.
        "won": None if over and scores.own is None and scores.mock != scores.best else theirs,
        "lost": over and not theirs,
        "over": over,
        "on": not over,
        "draw": not over,
        "round1": position.round == 1,
        "round2": None if over else position.round == 2,
    }.get(sense)


def _ruling(scores: Scores, sense: str, table: Table | None, target: int) -> Ruling:
    position = _after_scoring(min(scores.best, target), target)
    over = position.winner is not None
    points = scores.best if over or scores.own is None or sense not in ("more", "won") else scores.own
    known = {"target": target, "half": target // 2, "points": points, "more": target - points}
    if table is None:
        basis = Said("plays-to-given", known)
    else:
        five = table.players == IN_TWO_ROWS and not table.here
        basis = Said("plays-to-five" if five else "plays-to", known | {"players": table.players})
    pair = scores.mock is not None or (table is not None and table.players == FEWEST_PLAYERS)
    winning, round_ = "C13" if pair else "C10", Said(f"score-round-{position.round}", known)
    if sense in OF_THE_ROUND and not over:
        cited = ("C9", "C8") if sense == "side" and position.round == 2 else ("C8", "C9")
        return Ruling((basis, round_), (*cited, winning))
    outcome = "short" if not over else "mock-wins" if scores.mock == scores.best else "wins"
    says = [basis, Said(f"score-{outcome}", known)]
    if sense == "open" and not over:
        says.insert(1, round_)
        if scores.best == target // 2:
            return Ruling(tuple(says), ("C8", "C9", winning))
    return Ruling(tuple(says), (winning, "C10", "C8"))


@cache
def _after_scoring(points: int, target: int) -> Position:
    """A table of three, once the pick that gives seat 1 this many points is made."""
    cards = range(deal.cards_needed(3, target) + 3 * points)
    hands = tuple(tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(3))
    setup = Setup(
        players=("", "", ""),
        first=0,
        options=Options(target),
        hands=hands,
        stock=tuple(cards[3 * HAND_SIZE :]),
    )
    position = deal.start(setup)
    for _ in range(points):
        led, *answers = (Laid(seat, hand[0]) for seat, hand in enumerate(position.hands))
        judging = Judging(led, tuple(answers), shuffled=tuple(answers), turned=len(answers))
        ready = replace(position, active=0, phase=judging, hands=tuple(hand[1:] for hand in position.hands))
        position = rules.play(ready, Pick(0, answers[0].card))
    return position
