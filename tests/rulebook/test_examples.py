"""Every pictured example in a rulebook is played out by the real rules."""

from itertools import count

import pytest
from msgspec.structs import replace

from slaphappy.engine.errors import IllegalMove
from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap import moves as crap
from slaphappy.games.crap_or_slap.position import Judging
from slaphappy.games.slap_dem_cheeks import moves as slap
from slaphappy.games.slap_dem_cheeks.position import Window
from slaphappy.rulebook.book import book_for

CRAP, SLAP = GAMES["crap-or-slap"], GAMES["slap-dem-cheeks"]


def examples_of(game):
    rules = book_for(game.slug).rules.values()
    return [pytest.param(rule.number, example, id=rule.number) for rule in rules for example in rule.example]


def play_slap(example):
    """The outcome, and the rules that came into it. Each flipped card is put on top just in time."""
    seats, cited = list(example.before), set()
    setup = slap.Setup(
        rules=SLAP.rules,
        players=tuple(seats),
        first=seats.index(example.moves[0].who),
        piles=(("melon",),) * len(seats),
    )
    position = replace(SLAP.start(setup), piles=tuple(("melon",) * held for held in example.before.values()))

    def play(move):
        nonlocal position
        position = SLAP.play(position, move)
        cited.update(news.rule for news in position.news)

    for who, does, what in example.moves:
        seat = seats.index(who)
        if does != "slaps" and isinstance(position.phase, Window):
            play(slap.Close())
        match does:
            case "flips":
                position = replace(
                    position, piles=position.with_pile(seat, (what, *position.piles[seat][1:]))
                )
                play(slap.Flip(seat))
            case "slaps":
                play(slap.Slap(seat))
            case "wedgies":
                play(slap.Wedgie(seat, seats.index(what)))
            case _:
                assert does == "paddles"
                play(slap.Paddle(seat, seats.index(what), 0, said=True))
    if isinstance(position.phase, Window):
        play(slap.Close())
    report = SLAP.report(position)
    return outcome(seats, map(len, report["piles"]), report), cited


def play_crap(example):
    """The points of `before` are won first, in real turns."""
    seats, cards = list(example.before), count()
    hands = tuple(tuple(next(cards) for _ in range(5)) for _ in seats)
    people = tuple(name for name in seats if name != "Mock")
    position = CRAP.start(crap.Setup(players=people, first=0, hands=hands, stock=tuple(range(100, 350))))

    def turn(position, answering, winner):
        judge = position.active
        position = CRAP.play(position, crap.Lead(judge, position.hands[judge][0]))
        favourite = position.hands[winner][0]
        for seat in answering:
            position = CRAP.play(position, crap.Answer(seat, position.hands[seat][0]))
        assert isinstance(position.phase, Judging)
        return CRAP.play(position, crap.Pick(judge, favourite))

    lead, *answers, pick = example.moves
    for winner in history(list(example.before.values())):
        position = turn(position, [seat for seat in range(len(seats)) if seat != position.active], winner)
    assert (lead.does, pick.does, pick.who) == ("leads", "picks", lead.who)
    assert seats[position.active] == lead.who
    assert example.half == position.round - 1
    position = turn(position, [seats.index(answer.who) for answer in answers], seats.index(pick.what))
    report = CRAP.report(position)
    assert report["round"] == example.round
    return outcome(seats, map(len, report["won"]), report)


def history(points, turn=0):
    """Winners, turn by turn, that lead to these points with no judge scoring."""
    if not any(points):
        return []
    for seat in sorted(range(len(points)), key=lambda seat: -points[seat]):
        if points[seat] and seat != turn % len(points):
            rest = history([held - (each == seat) for each, held in enumerate(points)], turn + 1)
            if rest is not None:
                return [seat, *rest]
    return None


def outcome(seats, counts, report):
    named = {None: None, **dict(enumerate(seats))}
    return dict(zip(seats, counts, strict=True)), named[report["turn"]], named[report["winner"]]


@pytest.mark.parametrize(("number", "example"), examples_of(SLAP))
def test_a_slap_example_ends_as_it_is_pictured(number, example):
    ending, cited = play_slap(example)
    assert ending == (example.after, example.next, example.winner)
    # A good slap is told under its pattern, whoever makes it and whenever.
    assert {"S19": "S6", "S20": "S6"}.get(number, "S17" if number == "S18" else number) in cited


@pytest.mark.parametrize(("number", "example"), examples_of(CRAP))
def test_a_crap_or_slap_example_ends_as_it_is_pictured(number, example):
    assert play_crap(example) == (example.after, example.next, example.winner)


def test_an_example_that_breaks_the_rules_is_caught():
    example = book_for(SLAP.slug).rules["S6"].example[0]
    with pytest.raises(IllegalMove):
        play_slap(replace(example, steps=("Ann flips peach", "Ann flips peach")))
    no_double = replace(example, steps=("Ann flips cherry", "Bo flips peach", "Ann flips melon", "Bo slaps"))
    assert play_slap(no_double)[0][0] != example.after
