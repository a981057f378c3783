"""What version 2 of the rules changed: the price of a wrong slap (S9), and a lone Yoga Pants (S12)."""

import pytest
from msgspec.structs import replace

from tests.games.slap_dem_cheeks.playing import GAME, Cheeks

NO_PATTERN = ("peach", "banana", "cherry", "melon") * 4


def on_a_pile_of(cards, *others, **options):
    """Seat 0 has just flipped the top card, and seat 1 holds sixteen."""
    game = Cheeks(" ".join(NO_PATTERN[cards - 1 :]), " ".join(NO_PATTERN), *others, rules=2, **options)
    game.position = replace(game.position, face_up=NO_PATTERN[: cards - 1])
    return game.flip()


@pytest.mark.parametrize(("pile", "price"), [(1, 2), (4, 2), (5, 3), (6, 3), (13, 7)])
def test_a_wrong_slap_buries_half_the_pile_and_two_at_least(pile, price):
    game = on_a_pile_of(pile).slap(1)
    assert (len(game.position.buried), game.position.sitting_out) == (price, (1,))


def test_bury_still_means_two_cards_and_nothing_owed():
    game = on_a_pile_of(13, "melon", wrong_slap="bury").slap(1).slap(2)
    assert (len(game.position.buried), game.position.owed) == (3, (0, 0, 0))


def test_two_wrong_slaps_on_one_card_cost_the_same():
    game = on_a_pile_of(8, " ".join(NO_PATTERN)).slap(1).slap(2)
    assert list(map(len, game.position.piles[1:])) == [12, 12]


def test_what_cannot_be_paid_is_owed_and_shown():
    game = on_a_pile_of(9, "melon").slap(2)
    assert GAME.public_view(game.position).owed == (0, 0, 4)
    assert [(news.kind, news.count) for news in game.position.news] == [("wrong_slap", 1), ("owes", 4)]


def in_debt():
    """Seat 2 owes two cards, and may slap again."""
    game = Cheeks("peach cherry melon melon banana", "banana cherry melon banana peach", "peach", rules=2)
    game.flip(3).slap(0)
    game.flip().slap(2)
    return game.flip().slap(0)


def test_a_debt_comes_out_of_the_next_pile_and_starts_the_new_centre():
    game = in_debt().flip(2).close()
    assert game.position.owed == (0, 0, 2)
    game = in_debt().flip(2).slap(2)
    assert (game.piles[2], game.centre, game.position.owed) == ("", "melon melon", (0, 0, 0))
    assert game.turn == 0


def test_taking_the_whole_deck_wins_whatever_is_owed():
    game = Cheeks("plus1", "banana", rules=2).flip().slap(0)
    assert game.position.owed == (2, 0)
    assert game.flip().close().winner == 0


@pytest.mark.parametrize(("rules", "turn"), [(1, 0), (2, 1)])
def test_a_lone_yoga_pants_does_not_keep_the_lead(rules, turn):
    game = Cheeks("yoga_pants", "peach melon", rules=rules).flip().slap(0)
    assert (game.piles[0], game.turn) == ("yoga_pants", turn)


def test_nor_can_two_players_pass_one_between_them():
    game = Cheeks("yoga_pants", "yoga_pants", "peach melon", rules=2).flip().slap(1).flip().slap(0)
    assert game.turn == 2


def test_yoga_pants_on_any_other_card_still_earns_the_lead():
    assert Cheeks("peach melon", "yoga_pants", "cherry", rules=2).flip(2).slap(1).turn == 1
