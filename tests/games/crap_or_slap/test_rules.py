"""C1 to C13."""

from collections import Counter
from random import Random

import pytest

from slaphappy.engine.deck import Deck, Supply, fingerprint
from slaphappy.engine.errors import IllegalSetup
from slaphappy.engine.game import Seating
from slaphappy.engine.moves import Action
from slaphappy.games.crap_or_slap.moves import Answer, Lead, Options, Pick, Reshuffle, Shuffle, TurnOver
from tests.games.crap_or_slap.playing import GAME, Crap


def deal(players, seed=0, supply=None):
    return GAME.deal(Seating(["Ann"] * players, 0, Options(), supply), Random(seed))


def test_c1_the_box_holds_250_cards_of_two_unrelated_halves():
    faces = deal(3).faces
    assert len({face.situation for face in faces}) == len({face.reaction for face in faces}) == 250
    assert set(faces) != set(deal(3, seed=1).faces)


def test_c1_playing_one_half_spends_the_card():
    assert not {0, 5, 10} & {card for hand in Crap().score(1).hands for card in hand}


@pytest.mark.parametrize("players", range(3, 11))
def test_c2_each_player_gets_five_and_the_rest_are_the_stock(players):
    setup = deal(players)
    assert [len(hand) for hand in setup.hands] == [5] * players
    assert sorted(sum(setup.hands, setup.stock)) == list(range(250))


@pytest.mark.parametrize("players", [1, 11])
def test_c2_the_game_is_for_two_to_ten(players):
    with pytest.raises(IllegalSetup, match="C2"):
        deal(players)


def test_c2_a_player_sees_their_own_hand_and_the_chosen_one_starts():
    game = Crap(first=2)
    assert [held.card for held in GAME.private_view(game.position, 1).hand] == [5, 6, 7, 8, 9]
    assert game.turn == 2


def test_c2_the_last_unmet_cards_do_not_all_go_to_the_first_seat():
    deck = Deck("", tuple(f"if {n}" for n in range(40)), tuple(f"then {n}" for n in range(40)))
    seen = {fingerprint(text): 1 for text in deck.situations[1:]}
    setups = [deal(3, seed, Supply(deck, seen)) for seed in range(30)]
    holders = {
        seat
        for setup in setups
        for seat, hand in enumerate(setup.hands)
        if any(setup.faces[card].situation == "if 0" for card in hand)
    }
    assert holders == {0, 1, 2}


def test_c3_the_active_player_leads_a_situation_from_their_hand_face_up():
    game = Crap().play(Lead(0, 3))
    assert (game.view.led, game.hands[0]) == ("situation 3", (0, 1, 2, 4))
    with game.illegal("C3"):
        game.play(Lead(0, 4))


@pytest.mark.parametrize("move", [Lead(1, 5), Lead(0, 5), Lead(0, 15), Lead(-3, 0), Lead(9, 0)])
def test_c3_nobody_else_leads_and_no_other_card(move):
    game = Crap()
    with game.illegal("C3"):
        game.play(move)


def test_c4_the_others_answer_face_down_in_any_order():
    view = Crap(4).play(Lead(0, 0), Answer(3, 16), Answer(1, 7)).view
    assert (view.laid, view.answers, view.owed_by) == (2, (), [2])


@pytest.mark.parametrize("move", [Answer(0, 1), Answer(1, 6), Answer(2, 6), Answer(3, 15), Answer(-1, 10)])
def test_c4_one_final_answer_from_each_other_players_own_hand(move):
    game = Crap().play(Lead(0, 0), Answer(1, 5))
    with game.illegal("C4"):
        game.play(move)


def test_c4_nobody_answers_before_the_lead():
    game = Crap()
    with game.illegal("C4"):
        game.play(Answer(1, 5))


def test_c5_the_answers_are_turned_over_one_by_one_in_their_shuffled_order():
    game = Crap().lay().play(Shuffle((10, 5)))
    assert game.view.answers == ()
    assert game.play(TurnOver(0, 0)).view.answers == ("reaction 10",)
    for move in (Pick(0, 10), TurnOver(0, 0), TurnOver(1, 1), Shuffle((5, 10))):
        with game.illegal("C5"):
            game.play(move)
    assert game.play(TurnOver(0, 1)).view.answers == ("reaction 10", "reaction 5")


def test_c5_every_order_is_as_likely():
    position = Crap(4).lay().position
    orders = Counter(GAME.chance.move(position, Random(seed)).order for seed in range(1200))
    assert len(orders) == 6
    assert all(150 < count < 250 for count in orders.values())


@pytest.mark.parametrize("move", [Pick(1, 5), Pick(0, 0), Pick(0, 6)])
def test_c5_the_active_player_picks_one_of_the_answers(move):
    game = Crap().lay()
    with game.illegal("C5"):
        game.play(move)


def test_c5_not_before_all_are_in():
    game = Crap().play(Lead(0, 0), Answer(1, 5))
    with game.illegal("C5"):
        game.play(Pick(0, 5))


def test_c5_after_the_pick_only_the_winners_author_is_known():
    one = Crap(4).play(Lead(0, 0), Answer(1, 5), Answer(2, 10), Answer(3, 15), Pick(0, 5))
    other = Crap(4).play(Lead(0, 0), Answer(3, 17), Answer(2, 11), Answer(1, 5), Pick(0, 5))
    assert one.view == other.view
    assert one.view.last.seat == 1


def test_c6_the_favourites_player_takes_the_led_card_as_a_point():
    game = Crap().score(2)
    assert (game.won, game.view.points) == (((), (), (0,)), [0, 0, 1])


def test_c7_all_answers_are_discarded_and_the_draws_go_round_from_the_active_player():
    game = Crap(first=2).score(1)
    assert game.discards == (0, 5)
    assert game.hands == ((1, 2, 3, 4, 16), (6, 7, 8, 9, 17), (11, 12, 13, 14, 15))
    assert game.turn == 0


@pytest.mark.parametrize(("players", "half"), [(3, 4), (6, 3), (8, 2)])
def test_c8_round_one_ends_at_half_the_target_and_everything_carries_over(players, half):
    game = Crap(players).give(1, half - 1)
    assert game.round == 1
    game.give(1, half)
    assert (game.round, len(game.won[1]), game.turn) == (2, half, game.turns % players)
    assert {len(hand) for hand in game.hands} == {5}


def test_c8_the_turn_that_ends_round_one_is_read_as_round_one():
    last = Crap(target=2).score(1).view.last
    assert (last.situation, last.reaction, last.round) == ("situation 0", "reaction 5", 1)


def test_c9_in_round_two_a_reaction_is_led_and_situations_answer():
    game = Crap(target=2).score(1).lay().read_out()
    assert (game.view.led, set(game.view.answers)) == ("reaction 6", {"situation 1", "situation 11"})
    game.play(Pick(1, 11))
    assert game.won[2] == (6,)
    assert (game.view.last.situation, game.view.last.reaction) == ("situation 11", "reaction 6")


@pytest.mark.parametrize(
    ("players", "target"), [(3, 8), (4, 8), (5, 6), (6, 6), (7, 6), (8, 4), (9, 4), (10, 4)]
)
def test_c10_the_first_to_the_target_wins(players, target):
    game = Crap(players).give(1, target - 1)
    assert game.winner is None
    assert (game.give(1, target).winner, game.turn) == (1, None)


def test_c10_five_players_may_play_to_eight():
    assert Crap(5, target=8).give(1, 7).winner is None


def test_c10_the_game_ends_at_the_winning_pick_and_nobody_draws():
    game = Crap(target=2).give(2, 2)
    assert ({len(hand) for hand in game.hands}, len(game.discards)) == ({4}, 4)
    with game.illegal("C10"):
        game.play(Lead(2, game.hands[2][0]))


@pytest.mark.parametrize("target", [0, 1, 7, 22, -2])
def test_c10_a_target_is_even_and_from_2_to_20(target):
    with pytest.raises(IllegalSetup, match="C10"):
        Crap(target=target)


def test_c11_the_discards_go_under_a_short_stock_before_the_draws():
    game = Crap(size=19, target=2).score(1, 2)
    assert (game.stock, game.discards, game.turn) == ((18,), (5, 10, 1, 11), 1)
    game.play(Reshuffle((11, 5, 1, 10)))
    assert [hand[-1] for hand in game.hands] == [5, 18, 11]
    assert (game.stock, game.discards, game.turn) == ((1, 10), (), 2)


@pytest.mark.parametrize(
    "move", [Lead(2, 12), Reshuffle((5, 10, 1)), Reshuffle((5, 10, 1, 11, 11)), Reshuffle((5, 10, 1, 18))]
)
def test_c11_the_reshuffle_comes_first_and_holds_just_the_discards(move):
    game = Crap(size=19, target=2).score(1, 2)
    with game.illegal("C11"):
        game.play(move)


def test_c11_a_stock_that_is_just_enough_is_not_reshuffled():
    game = Crap(size=18, target=2).score(1)
    assert game.stock == ()
    with game.illegal("C11"):
        game.play(Reshuffle((5, 10)))


@pytest.mark.parametrize(("players", "size"), [(2, 36), (4, 48), (10, 80)])
def test_c11_the_smallest_deck_lasts_the_longest_game_and_a_smaller_is_refused(players, size):
    with pytest.raises(IllegalSetup, match="C11") as refusal:
        Crap(players, size=size - 1)
    assert GAME.explain(refusal.value).endswith("need 1 more.")
    game = Crap(players, size=size)
    while game.winner is None:
        assert {len(hand) for hand in game.hands} == {5}
        game.score((game.turn + 1) % len(game.hands))
        if game.view.step == "reshuffle":
            game.leave_to_chance()
    assert game.turns == size - 5 * len(game.hands) + 1


def test_c12_two_players_add_a_mock_hand_in_seat_2_which_nobody_waits_for():
    game = Crap(2).play(Lead(0, 0))
    assert (len(deal(2).hands), game.view.mock, GAME.wait(game.position).seats) == (3, 2, (1,))


def test_c12_it_plays_its_top_card_and_draws_to_the_bottom():
    game = Crap(2).play(Lead(0, 0))
    with game.illegal("C12"):
        game.play(Answer(2, 11))
    game.leave_to_chance().play(Answer(1, 5), Pick(0, 10))
    assert game.hands[2] == (11, 12, 13, 14, 17)


def test_c12_it_takes_its_turn_and_picks_at_random():
    game = Crap(2).score(1, 0)
    with game.illegal("C12"):
        game.play(Lead(2, 13))
    assert GAME.chance.move(game.position, Random(0)) == Lead(2, 12)
    position = game.lay().read_out().position
    assert {GAME.chance.move(position, Random(seed)) for seed in range(20)} == {Pick(2, 2), Pick(2, 7)}


def test_c12_a_third_person_is_no_mock_hand():
    position = Crap(3).play(Lead(0, 0)).position
    assert Action("answer", 14) in GAME.actions(position, 2)
    assert GAME.chance.after(position) is None


def test_c13_the_mock_hand_wins_if_it_gets_to_eight_first():
    game = Crap(2).give(2, 7)
    assert game.winner is None
    assert game.give(2, 8).winner == 2
    assert game.position.news[-1].rule == "C13"
