from random import Random

import pytest

from slaphappy.engine import record
from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.game import Seating
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.moves import (
    Answer,
    Count,
    DealIn,
    DealOut,
    Lead,
    Like,
    Options,
    Pick,
    Redraw,
    Vote,
)
from tests.games.crap_or_slap.playing import GAME, Crap


def voted(*cards, **options):
    """Four seats have answered 5, 10 and 15, and each votes for one of these cards in turn."""
    game = Crap(4, vote=True, **options).lay().read_out()
    return game.play(*(Vote(card, seat) for seat, card in enumerate(cards)))


@pytest.mark.parametrize("move", [Vote(5, 0), Like(5, 0), Count(), Vote(5, guest=9)])
def test_votes_and_likes_are_off_by_default(move):
    game = Crap().lay().read_out()
    assert {action.move for seat in range(3) for action in GAME.actions(game.position, seat)} == {"pick"}
    with game.illegal("C5"):
        game.play(move)


def test_the_answer_with_most_votes_wins_and_the_judge_cannot_overrule_it():
    game = voted(5, 10, 15, 10)
    with game.illegal("C5"):
        game.play(Pick(0, 10))
    game.leave_to_chance()
    with game.illegal("C5"):
        game.play(Pick(0, 5))
    assert game.leave_to_chance().won[2] == (0,)


def test_the_active_player_breaks_a_tie_among_the_tied():
    game = voted(5, 10, 5, 10).leave_to_chance()
    places = [action.choice for action in GAME.actions(game.position, 0)]
    assert {game.view.answers[place] for place in places} == {"reaction 5", "reaction 10"}
    assert game.play(Pick(0, 5)).won[1] == (0,)


@pytest.mark.parametrize(
    "move", [Vote(5, 1), Vote(10, 0), Vote(0, 1), Vote(10), Vote(10, 4), Vote(10, 1, 9), Count()]
)
def test_each_seat_votes_once_for_anothers_answer_before_the_count(move):
    game = voted(5)
    with game.illegal("C5"):
        game.play(move)


def test_the_tally_is_hidden_until_the_count():
    assert voted(5, 10, 5, 5).view == voted(15, 15, 15, 10).view
    assert sorted(voted(5, 10, 5, 5).leave_to_chance().view.votes) == [0, 1, 3]


def test_spectators_vote_only_if_the_host_likes_and_once_each():
    assert GAME.spectators.actions(voted().position, 9) == []
    game = voted(5, 10, 5, 10, audience=True).play(Vote(10, guest=9))
    with game.illegal("C5"):
        game.play(Vote(10, guest=9))
    assert game.leave_to_chance().leave_to_chance().won[2] == (0,)


def test_the_mock_hand_votes_too():
    game = Crap(2, vote=True).lay().read_out().leave_to_chance()
    assert game.moves[-1] == Vote(5, 2)


def test_a_blank_card_reads_as_written_or_else_as_printed():
    game = Crap(blanks=True, blank_cards=(0, 5, 10))
    game.play(Lead(0, 0, "A duck"), Answer(1, 5, "Quack"), Answer(2, 10)).read_out()
    assert (game.view.led, set(game.view.answers)) == ("A duck", {"Quack", "reaction 10"})


@pytest.mark.parametrize(
    ("blanks", "move"), [(False, Lead(0, 0, "x")), (True, Lead(0, 1, "x")), (True, Lead(0, 0, "x" * 301))]
)
def test_only_a_blank_card_is_written_on_and_not_at_any_length(blanks, move):
    game = Crap(blanks=blanks, blank_cards=(0,))
    with game.illegal("C3"):
        game.play(move)


def test_what_is_written_is_one_plain_line():
    move = GAME.move_for(Crap().position, 0, Action("lead", 0, text=" a\n\x1b\u202eb "), Random(0))
    assert move.written == "a b"


@pytest.mark.parametrize(("blanks", "count"), [(False, 0), (True, 31)])
def test_one_card_in_eight_is_blank(blanks, count):
    assert len(GAME.deal(Seating("abc", 0, Options(blanks=blanks), None), Random(0)).blank_cards) == count


def test_a_point_buys_a_new_hand():
    game = Crap(redraw=True).score(2).play(Redraw(2))
    assert (game.hands[2], game.won[2]) == ((18, 19, 20, 21, 22), ())
    assert game.discards == (5, 10, 11, 12, 13, 14, 17, 0)


def test_a_new_hand_is_bought_once_a_turn():
    game = Crap(redraw=True).score(2, 2).play(Redraw(2))
    with game.illegal("C7"):
        game.play(Redraw(2))
    assert game.score(0).play(Redraw(2)).won[2] == ()


@pytest.mark.parametrize(
    ("game", "seat"),
    [
        (Crap().score(2), 2),
        (Crap(redraw=True).score(2), 0),
        (Crap(redraw=True).score(2), -1),
        (Crap(2, redraw=True).score(2), 2),
        (Crap(redraw=True).score(1).play(Lead(1, 6)), 1),
    ],
    ids=["off", "no point", "no seat", "mock hand", "card played"],
)
def test_when_no_new_hand_can_be_bought(game, seat):
    with game.illegal("C7"):
        game.play(Redraw(seat))


def test_a_new_hand_from_a_short_stock_reshuffles_and_round_two_stays():
    game = Crap(size=18, target=2, redraw=True).score(2)
    game.play(GAME.move_for(game.position, 2, Action("redraw"), game.rng))
    assert (len(game.hands[2]), len(game.stock), game.discards, game.round) == (5, 3, (), 2)


@pytest.mark.parametrize("target", [2, 20])
def test_a_shorter_or_longer_target(target):
    game = Crap(target=target).give(1, target - 1)
    assert (game.winner, game.give(1, target).winner) == (None, 1)


def test_a_mild_game_deals_no_spicy_half():
    faces = GAME.deal(Seating("abc", 0, Options(mild=True), None), Random(0)).faces
    assert len(faces) >= 150
    assert not {text for face in faces for text in (face.situation, face.reaction)} & GAME.decks.own().spicy


def test_the_most_liked_answer_is_the_crowd_favourite_even_if_it_lost():
    game = Crap(likes=True).lay().play(Like(10, 0), Like(10, guest=7), Like(5, 2), Pick(0, 5))
    favourite = GAME.recap(game.lay().play(Like(1, 2), Pick(1, 1)).position).crowd_favourite
    assert (favourite.reaction, favourite.seat, favourite.likes) == ("reaction 10", 2, 2)


@pytest.mark.parametrize("move", [Like(5, 1), Like(5, 0), Like(0, 1)])
def test_anothers_answer_is_liked_once(move):
    game = Crap(likes=True).lay().play(Like(5, 0))
    with game.illegal("C5"):
        game.play(move)


def test_a_face_down_answer_cannot_be_liked():
    position = Crap(likes=True).lay().leave_to_chance().position
    assert GAME.spectators.actions(position, 7) == []
    with pytest.raises(IllegalMove, match="C5"):
        GAME.spectators.move_for(position, 7, Action("like", 0))


def test_a_latecomer_is_dealt_in_between_turns_and_the_target_stays():
    game = Crap(4).score(1).play(DealIn("Late"))
    assert (game.hands[4], game.won[4], game.view.target) == ((24, 25, 26, 27, 28), (), 8)
    game.lay()
    with game.illegal("C2"):
        game.play(DealIn("Later"))


def test_a_third_person_replaces_the_mock_hand_and_starts_from_nothing():
    game = Crap(2).score(2).play(DealIn("Late"))
    assert (game.view.mock, game.view.points, len(game.hands[2])) == (None, [0, 0, 0], 5)


@pytest.mark.parametrize("game", [Crap(10), Crap(size=47)], ids=["seats", "cards"])
def test_nobody_is_dealt_in_without_enough(game):
    assert not GAME.latecomers.has_room(game.position)
    with game.illegal("C11"):
        game.play(DealIn("Late"))


def test_a_replay_knows_the_latecomers_name():
    game = Crap(2).play(DealIn("Late"))
    assert record.replay(record.write(GAME, game.setup, game.moves), GAMES).players == ["", "", "Late"]


def test_a_seat_is_dealt_out_between_turns_and_a_replay_forgets_its_name():
    game = Crap(3).play(DealIn("Late")).play(DealIn("Later"))
    gone, staying = game.hands[3:]
    game.play(DealOut(3))
    assert (game.hands[3:], game.position.discards) == ((staying,), gone)
    assert record.replay(record.write(GAME, game.setup, game.moves), GAMES).players[3:] == ["Later"]
    game.lay()
    with game.illegal("C2"):
        game.play(DealOut(3))


@pytest.mark.parametrize(("players", "seat"), [(2, 2), (3, 1), (3, 3), (3, -1)])
def test_only_a_person_past_the_first_two_is_dealt_out(players, seat):
    game = Crap(players)
    with game.illegal("C2"):
        game.play(DealOut(seat))
