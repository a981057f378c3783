"""Random positions, said in many ways. Each verdict is compared with what the rules do."""

from random import Random

import pytest
from msgspec.structs import replace

from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.deal import target_for
from slaphappy.games.crap_or_slap.moves import Options
from slaphappy.games.slap_dem_cheeks.cards import DECK, REGULAR
from slaphappy.games.slap_dem_cheeks.moves import Close, Flip, Paddle, Setup, Slap, Wedgie
from slaphappy.games.slap_dem_cheeks.position import Choosing
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.chat import BadQuestion, chat_for

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
GAME = GAMES[SLAP]
# Each with the verdict that a good slap gets.
ASKS = [
    ("{}, can I slap?", True),
    ("{} slap?", True),
    ("ok so {}. is that a legit slap", True),
    ("{}, am i allowed to hit it", True),
    ("{}. I slapped, was that wrong?", False),
    ("{}. is it illegal to slap that?", False),
    ("{} and I slapped first. Do I get the pile?", True),
]


def slap_takes_the_pile(cards):
    position = GAME.start(Setup(rules=GAME.rules, players=("A", "B", "C"), first=0, piles=(REGULAR * 9,) * 3))
    for count, card in enumerate(cards):
        if count:
            position = GAME.play(position, Close())
        seat = position.phase.seat
        if isinstance(position.phase, Choosing):
            target = (seat + 1) % 3
            aim = Wedgie(seat, target) if position.phase.card == "wedgie" else Paddle(seat, target, 0, True)
            position = GAME.play(position, aim)
            seat = position.phase.seat
        position = replace(position, piles=position.with_pile(seat, (card, *position.piles[seat])))
        position = GAME.play(position, Flip(seat))
    return GAME.play(position, Slap(0)).piles_won > position.piles_won


def wordings(cards, rng):
    names = [rng.choice((str, str.lower))(book_for(SLAP).cards[card]) for card in cards]
    *under, top = names
    yield from (joint.join(names) for joint in (" ", ", ", " then ", " -> ", " and then a "))
    yield f"it went {', '.join(under)} and I put a {top} on top"
    yield ", ".join(f"{rng.choice(('I', 'Priya', 'my dad', 'Zbigniew'))} flipped a {name}" for name in names)
    yield "the top card is a " + ", under that a ".join(reversed(names))
    yield "top to bottom: " + ", ".join(reversed(names))
    if all(card in REGULAR for card in cards):
        yield "a " + " on top of a ".join(reversed(names))
        yield f"{' '.join(names)} and there's no bouncer"
    if len(cards) == 3:
        yield f"a {names[1]} between a {names[0]} and a {top}"
    if cards[-1] == cards[-2] == "cherry":
        yield "".join(f"{name}, then " for name in names[:-2]) + "two cherries"


@pytest.mark.parametrize("seed", range(6))
def test_a_slap_gets_the_verdict_that_the_rules_give_however_it_is_worded(seed):
    rng, good = Random(seed), 0
    for _ in range(20):
        likely = [*rng.sample(REGULAR, 2) * 4, "cherry", "bouncer", *rng.sample(DECK, 3)]
        cards = tuple(rng.choices(likely, k=rng.randint(2, 6)))
        takes = slap_takes_the_pile(cards)
        good += takes
        for wording in wordings(cards, rng):
            ask, if_good = rng.choice(ASKS)
            reply = chat_for(SLAP).ask(question := ask.format(wording))
            assert (reply.cards, reply.verdict) == (cards, "yes" if takes == if_good else "no"), question
    assert 0 < good < 20


def test_a_score_gets_the_verdict_that_the_rules_give():
    rng = Random(0)
    for _ in range(150):
        people, bots = rng.randint(2, 7), rng.randint(0, 3)
        target = target_for(people + bots, Options())
        points = rng.randint(1, target)
        size = rng.choice((f"{people} of us", f"we are {people}", f"me and {people - 1} friends"))
        size += rng.choice((f" plus {bots} bots", f" and {bots} bots")) if bots else ""
        score = rng.choice((f"I have {points} points", f"im on {points}", f"i just got {points} cards"))
        asks = {"did I win?": points == target, "is the game over": points == target}
        if points < target:
            asks |= {"is it round 2?": points * 2 >= target, "are we still in round one": points * 2 < target}
        ask, holds = rng.choice(list(asks.items()))
        question = f"{size}, {score}, {ask}"
        assert chat_for(CRAP).ask(question).verdict == ("yes" if holds else "no"), question


@pytest.mark.parametrize(
    "question",
    [
        "peach strawberry peach, can I slap?",
        "peach peach but it got covered, can I slap?",
        "peach peach and then Bo flipped, can I still slap?",
        "two peaches but not in a row, slap?",
        "peach peach and Bo nabbed it, can I slap?",
        "banana peach and then I slapped a banana, was that ok?",
    ],
)
def test_a_position_that_is_not_wholly_understood_gets_offers_and_no_verdict(question):
    reply = chat_for(SLAP).ask(question)
    assert reply.verdict is None
    assert chat_for(SLAP).ask(reply.suggestions[0]).cards == reply.cards


def test_tapped_cards_get_a_ruling_at_each_step():
    steps = chat_for(SLAP).what_if(["bouncer", "peach", "peach", "plus1", "peach", "peach"])
    assert [step.verdict for step in steps] == ["no", "no", "no", "no", "yes", "no"]
    assert "Bouncer blocks" in steps[2].answer
    assert "1 flip" in steps[3].answer
    assert "already been taken" in steps[5].answer


@pytest.mark.parametrize(("cards", "cause"), [(["apple"], "no card called"), (["peach"] * 21, "21 cards")])
def test_unknown_or_endless_cards_are_refused(cards, cause):
    with pytest.raises(BadQuestion, match=cause):
        chat_for(SLAP).what_if(cards)
