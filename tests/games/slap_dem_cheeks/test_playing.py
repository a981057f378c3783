"""Set-up, flipping and slapping: S1 to S10."""

from collections import Counter
from random import Random

import pytest

from slaphappy.engine.errors import IllegalSetup
from slaphappy.engine.game import Seating
from slaphappy.games.slap_dem_cheeks.moves import Close, Flip, LastPile, Options, Slap
from tests.games.slap_dem_cheeks.playing import GAME, Cheeks

NOT_REGULAR = ["bouncer", "cheek_peek", "wedgie", "paddle", "plus1", "plus2", "plus3"]


def deal(players, first=0, seed=0):
    return GAME.deal(Seating(["Ann"] * players, first, Options()), Random(seed))


def test_s1_whoever_holds_the_whole_deck_wins():
    game = Cheeks("peach", "peach").flip(2).slap(1)
    assert (game.winner, game.turn, game.piles) == (1, None, ["", "peach peach"])


def test_s1_being_the_only_one_with_cards_is_not_yet_winning():
    assert Cheeks("peach", "banana cherry").flip().close().winner is None


@pytest.mark.parametrize("move", [Flip(1), Slap(0), Close(), LastPile()])
def test_s1_nothing_is_played_after_the_end(move):
    game = Cheeks("peach", "peach").flip(2).slap(1)
    with game.illegal("S1"):
        game.play(move)


def test_s2_the_deck_has_eight_of_each_fruit_and_two_of_everything_else():
    fruit = dict.fromkeys(["peach", "banana", "cherry", "melon"], 8)
    others = dict.fromkeys([*NOT_REGULAR, "yoga_pants"], 2)
    assert Counter(card for pile in deal(3).piles for card in pile) == fruit | others


@pytest.mark.parametrize("players", range(2, 11))
def test_s3_the_extra_cards_go_to_the_starter_and_those_after(players):
    first = players - 1
    sizes = [len(pile) for pile in deal(players, first).piles]
    share, extra = divmod(48, players)
    assert sizes[first:] + sizes[:first] == [share + 1] * extra + [share] * (players - extra)


def test_s3_the_deck_is_shuffled():
    assert deal(2, seed=1).piles != deal(2, seed=2).piles


@pytest.mark.parametrize("players", [0, 1, 11])
def test_s3_the_game_is_for_two_to_ten(players):
    with pytest.raises(IllegalSetup, match="S3"):
        deal(players)


def test_s3_nobody_sees_their_own_pile():
    assert GAME.private_view(Cheeks("peach", "melon").position, 0) is None


def test_s4_the_chosen_player_starts_and_turns_run_clockwise():
    game = Cheeks("peach peach", "banana banana", "cherry cherry", first=2)
    assert [game.flip().turn for _ in range(4)] == [2, 0, 1, 2]


def test_s5_the_top_card_goes_onto_the_centre_and_the_next_player_flips():
    game = Cheeks("peach melon", "banana").flip().close()
    assert (game.piles, game.centre, game.turn, game.flips) == (["melon", "banana"], "peach", 1, 1)


@pytest.mark.parametrize("move", [Flip(1), Flip(-2), Flip(9), Close()])
def test_s5_only_the_player_whose_turn_it_is_flips(move):
    game = Cheeks("peach", "banana")
    with game.illegal("S5"):
        game.play(move)


def test_s5_no_card_is_flipped_until_the_last_is_settled():
    game = Cheeks("peach melon", "banana").flip()
    with game.illegal("S5"):
        game.play(Flip(1))


def test_s5_players_without_cards_are_skipped_and_one_alone_keeps_flipping():
    game = Cheeks("peach", "banana peach banana cherry", "cherry melon")
    assert [game.flip().turn for _ in range(7)] == [0, 1, 2, 1, 2, 1, 1]


@pytest.mark.parametrize("fruit", ["peach", "banana", "cherry", "melon"])
def test_s6_a_double_may_be_slapped(fruit):
    assert Cheeks(f"{fruit} plus1", f"{fruit} plus2").flip(2).slap(0).piles_won == 1


@pytest.mark.parametrize("card", ["bouncer", "cheek_peek", "plus1", "plus2", "plus3"])
def test_s6_special_and_plus_cards_never_match(card):
    game = Cheeks(f"{card} melon", f"{card} melon").flip(2).slap(0)
    assert (game.piles_won, game.position.sitting_out) == (0, (0,))


@pytest.mark.parametrize("between", ["banana", "cheek_peek", "yoga_pants", "plus3"])
def test_s7_a_sandwich_may_have_anything_between(between):
    game = Cheeks("peach peach melon", f"{between} melon").flip(3).slap(1)
    assert game.piles[1] == f"melon peach {between} peach"


def test_s7_two_cards_between_are_too_many():
    assert Cheeks("peach cherry melon", "banana peach melon").flip(4).slap(0).piles_won == 0


def test_s7_special_cards_are_no_bread():
    assert Cheeks("cheek_peek cheek_peek melon", "peach melon").flip(3).slap(0).piles_won == 0


@pytest.mark.parametrize("slapper", [0, 1, 2])
def test_s8_anyone_may_slap_and_takes_the_pile_bottom_card_first_and_flips_next(slapper):
    game = Cheeks("banana melon", "peach melon", "peach melon").flip(3).slap(slapper)
    assert (game.piles[slapper], game.centre, game.turn) == ("melon banana peach peach", "", slapper)


def test_s8_a_covered_pattern_no_longer_counts():
    assert Cheeks("peach banana melon", "peach melon").flip(3).slap(1).piles_won == 0


def test_s8_a_second_slap_on_a_good_pile_is_no_move_and_costs_nothing():
    game = Cheeks("peach melon", "peach melon").flip(2).slap(0)
    with game.illegal("S8"):
        game.slap(1)


@pytest.mark.parametrize("seat", [-1, 2])
def test_s8_a_slap_comes_from_a_seat(seat):
    game = Cheeks("peach", "peach").flip(2)
    with game.illegal("S8"):
        game.slap(seat)


def test_s8_no_pattern_reaches_back_into_a_pile_that_was_taken():
    assert Cheeks("peach peach", "peach melon").flip(2).slap(0).flip().slap(1).piles_won == 1


@pytest.mark.parametrize(
    ("price", "pile", "sitting_out"),
    [
        ({}, "melon", (1,)),
        ({"wrong_slap": "sit_out"}, "banana cherry melon", (1,)),
        ({"wrong_slap": "none"}, "banana cherry melon", ()),
    ],
)
def test_s9_the_price_of_a_wrong_slap(price, pile, sitting_out):
    game = Cheeks("peach", "banana cherry melon", **price).flip().slap(1)
    assert (game.piles[1], game.position.sitting_out) == (pile, sitting_out)


def test_s9_one_slap_per_card_even_when_it_is_free():
    game = Cheeks("peach melon", "peach melon", wrong_slap="none").flip().slap(1)
    with game.illegal("S9"):
        game.slap(1)
    assert game.flip().slap(1).piles_won == 1


def test_s9_whoever_sits_out_still_flips_and_slaps_again_once_the_pile_is_taken():
    game = Cheeks("peach yoga_pants", "peach melon", wrong_slap="sit_out").flip().slap(1).flip()
    with game.illegal("S9"):
        game.slap(1)
    assert game.slap(0).flip().slap(1).piles[1] == "melon yoga_pants"


def test_s9_whoever_sits_out_can_take_the_pile_by_a_challenge():
    game = Cheeks("plus1 melon", "peach melon", wrong_slap="sit_out").flip().slap(0).flip().close()
    assert (game.piles[0], game.position.sitting_out) == ("melon plus1 peach", ())


def test_s10_the_last_card_buried_is_the_bottom_card():
    game = Cheeks("peach plus1 plus2", "banana cherry melon").flip().slap(1).slap(0)
    assert game.centre == "plus2 plus1 cherry banana peach"


def test_s10_buried_cards_have_no_effect_and_form_no_pattern():
    game = Cheeks("banana melon", "peach bouncer peach melon", "melon").flip().slap(1).flip()
    assert game.centre == "bouncer peach banana peach"
    assert not game.position.bouncer
    assert game.slap(2).piles_won == 0


def test_s10_a_player_with_too_few_buries_what_they_have():
    game = Cheeks("peach melon", "banana").flip().slap(1)
    assert (game.piles[1], game.centre) == ("", "banana peach")


def test_s10_buried_cards_are_face_down():
    view = GAME.public_view(Cheeks("peach melon", "banana cherry").flip().slap(1).position)
    assert (view.top, view.centre) == (("peach",), 3)
