"""Challenges and the end: S16 to S22."""

import pytest

from slaphappy.games.slap_dem_cheeks.moves import LastPile, Wedgie
from tests.games.slap_dem_cheeks.playing import Cheeks


@pytest.mark.parametrize("flips", [1, 2, 3])
def test_s16_a_plus_card_gives_the_next_player_that_many_flips(flips):
    game = Cheeks(f"plus{flips} melon", "peach banana cherry melon", "melon").flip()
    assert [game.flip().turn for _ in range(flips)] == [1] * flips
    assert (game.piles_won, game.close().piles_won) == (0, 1)


def test_s16_next_means_the_next_player_with_cards():
    assert Cheeks("plus1 melon", "peach", "banana").flip().slap(1).close().turn == 2


def test_s16_if_nobody_else_has_cards_the_challenger_takes_the_pile():
    assert Cheeks("peach", "plus2 melon").flip(2).close().winner == 1


def test_s17_regular_cards_fail_and_the_challenger_takes_the_pile_and_flips():
    game = Cheeks("plus2 melon", "peach banana cherry").flip(3).close()
    assert (game.piles, game.turn) == (["melon plus2 peach banana", "cherry"], 0)


def test_s17_running_out_midway_is_failing():
    game = Cheeks("plus3 melon", "peach", "cherry").flip(2).close()
    assert (game.piles[0], game.turn) == ("melon plus3 peach", 0)


def test_s17_so_is_burying_ones_last_cards_midway():
    assert Cheeks("plus3 melon", "peach plus1", "cherry").flip(2).slap(1).close().piles_won == 1


def test_s17_a_challenger_who_had_no_cards_left_flips_next():
    game = Cheeks("plus1", "peach melon").flip(2).close()
    assert (game.piles[0], game.turn) == ("plus1 peach", 0)


def test_s18_a_plus_card_passes_a_fresh_challenge_on():
    game = Cheeks("plus3 melon", "peach plus1 melon", "banana cherry").flip(4).close()
    assert (game.piles[1], game.turn) == ("melon plus3 peach plus1 banana", 1)


@pytest.mark.parametrize("special", ["bouncer", "yoga_pants", "cheek_peek"])
def test_s18_after_a_special_card_the_pile_stays_and_the_next_player_flips(special):
    game = Cheeks("plus3 melon", f"{special} melon", "banana cherry").flip(2).close()
    assert (game.centre, game.turn, game.position.challenge) == (f"plus3 {special}", 2, None)
    assert game.position.bouncer == (special == "bouncer")


def test_s18_a_special_card_has_its_own_effect_even_on_the_last_flip():
    game = Cheeks("plus1 melon", "wedgie melon", "banana").flip(2).close().play(Wedgie(1, 0))
    assert (game.centre, game.turn) == ("melon plus1 wedgie", 2)


@pytest.mark.parametrize("plus", ["plus2", "plus3"])
def test_s19_a_good_slap_ends_a_challenge_even_on_its_last_flip(plus):
    game = Cheeks(f"{plus} melon", "peach peach melon", "cherry").flip(3).slap(2)
    assert (game.piles[2], game.turn, game.position.challenge) == (f"cherry {plus} peach peach", 2, None)


def test_s19_a_blocked_slap_does_not():
    game = Cheeks("bouncer peach peach melon", "plus2 melon").flip(4).slap(0).close()
    assert (game.winner, game.position.bouncer) == (1, False)


def test_s20_a_good_slap_brings_a_player_without_cards_back_in():
    game = Cheeks("peach", "banana banana melon").flip(3).slap(0)
    assert (game.piles[0], game.turn) == ("peach banana banana", 0)


def test_s20_a_wrong_one_sits_them_out_like_anyone():
    game = Cheeks("peach", "banana banana melon").flip(2).slap(0).flip()
    with game.illegal("S9"):
        game.slap(0)


def test_s21_with_every_card_in_the_centre_the_last_flipper_wins():
    assert Cheeks("peach", "banana").flip(2).close().winner == 1


def test_s21_unless_somebody_slaps():
    assert Cheeks("peach", "peach").flip(2).slap(0).winner == 0


def test_s21_even_when_their_wedgie_emptied_the_last_pile():
    assert Cheeks("wedgie", "peach banana").flip().close().play(Wedgie(0, 1)).winner == 0


def test_s21_during_a_challenge_s17_comes_first():
    assert Cheeks("plus2", "peach").flip(2).close().winner == 0


def test_s21_but_not_once_the_challenge_is_answered():
    assert Cheeks("plus2", "bouncer").flip(2).close().winner == 1


def test_s22_at_the_next_pile_the_player_with_most_cards_wins_whoever_takes_it():
    game = Cheeks("yoga_pants", "peach banana cherry").play(LastPile())
    assert game.flip().winner is None
    assert game.slap(0).winner == 1


def test_s22_a_pile_taken_by_a_challenge_ends_it_too():
    assert Cheeks("plus1", "peach melon").flip().play(LastPile()).flip().close().winner == 0


def test_s22_a_tie_plays_on_pile_by_pile():
    game = Cheeks("yoga_pants", "peach").play(LastPile()).flip().slap(0)
    assert (game.winner, game.turn) == (None, 0)
    assert game.flip().slap(1).winner == 1


def test_s22_a_tie_for_second_place_does_not_matter():
    assert Cheeks("yoga_pants", "peach melon", "cherry").play(LastPile()).flip().slap(0).winner == 1


def test_s22_the_last_pile_is_called_once():
    game = Cheeks("peach", "melon").play(LastPile())
    with game.illegal("S22"):
        game.play(LastPile())
