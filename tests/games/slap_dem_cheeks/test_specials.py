"""The special cards: S11 to S15."""

from random import Random

import pytest

from slaphappy.engine.moves import Action
from slaphappy.games.slap_dem_cheeks.moves import Flip, Paddle, Wedgie
from tests.games.slap_dem_cheeks.playing import GAME, Cheeks

FOUR = "banana cherry melon plus1"


def peeks(game):
    views = (GAME.private_view(game.position, seat) for seat in range(len(game.piles)))
    return [view and view.peek for view in views]


def test_s11_everyone_who_slaps_a_blocked_chance_buries_three_and_nobody_sits_out():
    game = Cheeks(f"bouncer peach {FOUR}", f"peach {FOUR}").flip(3).slap(0).slap(1)
    assert (game.piles, game.piles_won, game.position.sitting_out) == (["plus1", "plus1"], 0, ())


def test_s11_a_blocked_slap_pays_even_where_wrong_ones_are_free_and_only_once():
    game = Cheeks(f"bouncer peach {FOUR}", "peach melon", wrong_slap="none").flip(3).slap(0)
    assert game.piles[0] == "plus1"
    with game.illegal("S9"):
        game.slap(0)


def test_s11_bouncer_blocks_yoga_pants():
    game = Cheeks(f"bouncer {FOUR}", "yoga_pants melon").flip(2).slap(0)
    assert (game.piles[0], game.piles_won) == ("plus1", 0)


@pytest.mark.parametrize("slapped", [True, False])
def test_s11_the_bouncer_is_spent_on_that_chance_slapped_or_not(slapped):
    game = Cheeks(f"bouncer peach {FOUR}", "peach peach melon").flip(3)
    if slapped:
        game.slap(0)
    assert game.flip().slap(1).piles_won == 1


def test_s11_a_wrong_slap_pays_as_ever_and_leaves_the_bouncer_waiting():
    game = Cheeks(f"bouncer {FOUR}", "peach melon").flip(2).slap(0).close()
    assert (game.piles[0], game.position.sitting_out, game.position.bouncer) == ("melon plus1", (0,), True)


def test_s11_a_waiting_bouncer_stays_when_a_challenge_takes_the_pile():
    game = Cheeks("bouncer peach melon", "plus1 yoga_pants melon").flip(3).close()
    assert game.piles_won == 1
    assert game.flip().slap(0).piles_won == 1


def test_s11_two_bouncers_block_one_chance():
    assert Cheeks("bouncer yoga_pants melon", "bouncer yoga_pants").flip(4).slap(0).piles_won == 1


def test_s12_the_first_to_slap_yoga_pants_takes_the_pile():
    assert Cheeks("yoga_pants melon", "peach").flip().slap(1).piles == ["melon", "peach yoga_pants"]


def test_s12_whoever_sits_out_may_not():
    game = Cheeks("peach melon", "yoga_pants melon", wrong_slap="sit_out").flip().slap(0).flip()
    with game.illegal("S9"):
        game.slap(0)


def test_s12_if_nobody_slaps_play_goes_on():
    game = Cheeks("yoga_pants melon", "peach").flip().close()
    assert (game.centre, game.turn) == ("yoga_pants", 1)


def test_s13_the_flipper_alone_sees_their_top_card_until_they_next_flip():
    game = Cheeks("cheek_peek melon cherry", "peach banana").flip().close()
    assert (peeks(game), game.piles[0]) == (["melon", None], "melon cherry")
    assert peeks(game.flip()) == ["melon", None]
    assert peeks(game.flip()) == [None, None]


def test_s13_if_the_top_card_changes_they_see_the_new_one():
    assert peeks(Cheeks(f"cheek_peek {FOUR}", "peach melon").flip(2).slap(0)) == ["melon", None]


def test_s13_a_peeker_without_cards_sees_the_first_that_they_win():
    game = Cheeks("cheek_peek", "yoga_pants melon").flip(2)
    assert peeks(game) == [None, None]
    assert peeks(game.slap(0)) == ["cheek_peek", None]


def test_s14_the_target_buries_two_and_the_turn_passes_on():
    game = Cheeks("wedgie melon", "peach", FOUR).flip().close().play(Wedgie(0, 2))
    assert (game.piles[2], game.centre, game.turn) == ("melon plus1", "cherry banana wedgie", 1)


@pytest.mark.parametrize(
    "move", [Wedgie(1, 1), Wedgie(1, 0), Wedgie(1, 3), Wedgie(1, -1), Wedgie(2, 1), Flip(2)]
)
def test_s14_the_flipper_must_choose_another_player_who_has_cards(move):
    game = Cheeks("peach", "wedgie melon", FOUR).flip(2).close()
    assert GAME.actions(game.position, 1) == [Action("wedgie", 2)]
    with game.illegal("S14"):
        game.play(move)


def test_s14_a_wedgie_is_aimed_only_once_its_window_has_closed():
    game = Cheeks("wedgie melon", FOUR).flip()
    with game.illegal("S14"):
        game.play(Wedgie(0, 1))


def test_s14_with_nobody_to_aim_at_nothing_happens():
    game = Cheeks("peach", "wedgie melon").flip(2).close().play(Flip(1))
    assert game.centre == "peach wedgie melon"


def test_s15_the_card_goes_under_the_takers_pile():
    game = Cheeks("paddle peach", FOUR).flip().close().play(Paddle(0, 1, 2, said=True))
    assert (game.piles, game.turn) == (["peach melon", "banana cherry plus1"], 1)


def test_s15_without_the_phrase_it_goes_back_where_it_was():
    game = Cheeks("paddle peach", FOUR).flip().close().play(Paddle(0, 1, 2, said=False))
    assert (game.piles, game.turn) == (["peach", FOUR], 1)


def test_s15_on_a_screen_not_pressing_the_phrase_is_forgetting_and_the_card_is_random():
    position = Cheeks("paddle peach", FOUR).flip().close().position
    moves = [GAME.move_for(position, 0, Action("paddle", 1), Random(seed)) for seed in range(40)]
    assert {(move.index, move.said) for move in moves} == {(index, False) for index in range(4)}


@pytest.mark.parametrize(
    ("seat", "target", "index"), [(1, 1, 0), (1, 0, 0), (2, 1, 0), (1, 2, 4), (1, 2, -1), (1, 7, 0)]
)
def test_s15_the_flipper_takes_a_card_that_another_player_has(seat, target, index):
    game = Cheeks("peach", "paddle melon", FOUR).flip(2).close()
    with game.illegal("S15"):
        game.play(Paddle(seat, target, index, said=False))


def test_s15_with_nobody_to_aim_at_nothing_happens():
    game = Cheeks("peach", "paddle melon").flip(2).close().play(Flip(1))
    assert game.centre == "peach paddle melon"


def test_s15_a_target_who_loses_their_last_card_is_skipped():
    assert Cheeks("paddle", "melon").flip().close().play(Paddle(0, 1, 0, said=True)).turn == 0
