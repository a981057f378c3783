"""What bots choose, and what they say of it."""

from random import Random

import pytest
from msgspec.structs import replace

from slaphappy.engine.capabilities import Sight
from slaphappy.engine.deck import Wording
from slaphappy.engine.game import autopilot
from slaphappy.engine.moves import Action
from slaphappy.games.crap_or_slap.moves import Lead, Pick, Why
from slaphappy.games.crap_or_slap.views import Held, Private, Public
from tests.games.crap_or_slap.playing import GAME, Crap

GOOSE = "You are glued to a goose."
FAVOURITES = {
    "dozy": "Go completely boneless.",
    "burp": "Twerk, solemnly.",
    "diva": "Skip away, sobbing.",
    "kaboom": "Release the ferrets.",
    "duchess": "Curtsy so low that you have to be helped up.",
    "sly": "Blame the nearest Steve.",
}


def chosen(step, led, texts, character=None, won=(), named=None, round=1):
    """The text that a bot plays or picks, and what it says."""
    held = step in ("lead", "answer")
    public = Public(step, [0], round, 8, 0, 0, [0] * 3, led=led, answers=() if held else tuple(texts))
    hand = [Held(card, text, text) for card, text in enumerate(texts) if held]
    actions = [Action("redraw"), *(Action(step, choice) for choice in range(len(texts)))]
    sight = Sight(0, public, Private(hand, named=named or {}), actions, character, won)
    action = GAME.bots.choose(sight, Random(0))
    return texts[action.choice], action.text


@pytest.mark.parametrize(("character", "favourite"), FAVOURITES.items())
def test_each_character_picks_and_votes_by_its_own_taste(character, favourite):
    answers = list(FAVOURITES.values())
    assert chosen("pick", GOOSE, answers, character) == (favourite, f"{character} taste")
    assert chosen("vote", GOOSE, answers, character) == (favourite, "")


def test_a_character_says_so_when_it_liked_none():
    assert chosen("pick", GOOSE, ["Twerk, solemnly.", "Hump a leg to establish rank."], "duchess")[1] == (
        "duchess grudging"
    )


def test_an_answer_is_the_better_card_whoever_plays_it_and_comes_with_no_words():
    best = 'Say "Ta-da!" in a very small voice.'
    for character in (None, *FAVOURITES):
        assert chosen("answer", GOOSE, [*FAVOURITES.values(), best], character) == (best, "")


def test_the_answer_depends_on_what_was_led():
    hand = ['Say, "Bad! Sit! Stay!"', "Ask if it counts as overtime."]
    assert chosen("answer", GOOSE, hand)[0] == hand[0]
    assert chosen("answer", "The deadline has been moved to last Tuesday.", hand)[0] == hand[1]


def test_in_round_two_a_situation_is_fitted_to_the_reaction():
    hand = [GOOSE, "The auditors are here, and your boss is climbing down the drainpipe."]
    assert chosen("answer", 'Say, "Bad! Sit! Stay!"', hand, round=2)[0] == hand[0]
    assert chosen("answer", "Ask if it counts as overtime.", hand, round=2)[0] == hand[1]


def test_a_card_is_known_whoever_it_names():
    printed, shown = 'Say, "I believe {player} was leading on this," and sit back.', "Whatever it reads as"
    hand = ["Go completely boneless.", shown]
    assert chosen("lead", None, hand, round=2)[0] == hand[0]
    assert chosen("lead", None, hand, named={shown: Wording(printed, "Bo")}, round=2)[0] == shown


def test_in_peoples_own_cards_the_words_give_away_a_taste():
    answers = [
        "Take a nap in bed with a sandwich.",
        "Blame Kevin, and bribe a witness.",
        "Fart on the toilet.",
    ]
    picks = [chosen("pick", "The bus is late.", answers, who)[0] for who in ("dozy", "sly", "burp")]
    assert picks == answers


@pytest.mark.parametrize("winner", range(3))
def test_in_any_language_a_bot_plays_what_has_won_here_or_is_like_it(winner):
    hand = ["Ziege holen", "叫ぶ", "اهرب بسرعة"]
    assert chosen("pick", "?", hand, "sly", won=[hand[winner]]) == (hand[winner], "sly table")
    assert chosen("answer", "?", hand, won=[f"{hand[winner]} zzz"])[0] == hand[winner]


def test_a_bot_does_not_lead_away_a_card_whose_other_half_has_won():
    game = Crap()
    won = [f"reaction {card}" for card in (0, 1, 3, 4)]
    assert {autopilot(GAME, game.position, 0, Random(seed), None, won).choice for seed in range(9)} == {2}


def test_a_bots_choice_owes_nothing_to_other_hands_or_to_who_played_what():
    game = Crap(4).lay().read_out()
    phase = game.position.phase
    swapped = tuple(replace(laid, seat=laid.seat % 3 + 1) for laid in phase.shuffled)
    other = replace(
        game.position,
        phase=replace(phase, shuffled=swapped, answers=swapped),
        hands=(game.hands[0], *game.hands[:0:-1]),
        stock=game.stock[::-1],
    )
    for seed in range(10):
        assert autopilot(GAME, other, 0, Random(seed), "sly") == autopilot(
            GAME, game.position, 0, Random(seed), "sly"
        )


@pytest.mark.parametrize(("said", "why"), [("sly fit", Why("sly", "fit")), ("sly <b>", None), ("", None)])
def test_a_pick_shows_a_known_reason_and_nothing_else(said, why):
    game = Crap().lay().read_out()
    assert game.play(GAME.move_for(game.position, 0, Action("pick", 0, said), game.rng)).view.last.why == why


def test_a_character_in_place_of_the_mock_hand_chooses_its_cards_and_says_why():
    game = Crap(2, stand_in="diva").score(1, 0)
    assert game.view.stand_in == "diva"
    assert len({GAME.chance.move(game.position, Random(seed)) for seed in range(30)}) > 1
    GAME.play(game.position, Lead(2, game.hands[2][-1]))
    pick = GAME.chance.move(game.lay().read_out().position, game.rng)
    assert isinstance(pick, Pick)
    assert pick.why.character == "diva"


def test_the_stand_in_is_only_for_two():
    assert Crap(3, stand_in="diva").view.stand_in is None
