"""The chat inside a game, at real tables on a fake clock."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace

from slaphappy.games import GAMES
from slaphappy.protocol import commands
from slaphappy.rulebook.chat import chat_for
from slaphappy.rulebook.training.samples import samples
from slaphappy.server.http.rulebook.seen import seen_from
from tests.room.table import Table

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
ANN, BO, CY = 1, 2, 3
REST = ("cherry", "melon", "banana") * 2


def ask(table, member, question):
    game = table.room.table.settings.game
    return chat_for(game).ask(question, seen_from(table.room, member, game))


def flipped(*cards, stop_after=None, **settings):
    """Ann, Bo and Cy have flipped these cards in turn."""
    table = Table(SLAP, 3)
    table.configure(**settings)
    table.start(piles=tuple(cards[seat::3] + REST for seat in range(3)))
    for _ in cards[:stop_after]:
        table.until(lambda: table.waiting)
        table.flip()
    return table


def slap(table, member):
    told = table.match.told
    table.advance(300)
    table.slap(member, 300)
    table.until(lambda: table.match.told > told)


@pytest.mark.parametrize(
    "question",
    ["why did I lose three cards?", "why did i just lose cards", "where did my cards go", "I lost 3 cards??"],
)
def test_it_explains_a_blocked_slap(question):
    table = flipped("bouncer", "peach", "peach")
    slap(table, BO)
    reply = ask(table, BO, question)
    assert reply.rules[0] == "S11"
    assert reply.answer == "You slapped a chance that a Bouncer was blocking, and buried 3 cards."


def test_the_same_question_follows_what_really_happened():
    table = flipped("wedgie")
    table.until(lambda: table.public.aiming)
    table.act(ANN, "wedgie", 2)
    assert ask(table, CY, "why did I lose two cards").answer == "Ann flipped a Wedgie, so you buried 2 cards."
    assert ask(table, ANN, "why did Cy lose cards?").answer == "You flipped a Wedgie, so Cy buried 2 cards."
    assert ask(table, BO, "what just happened").rules == ("S14",)

    table = flipped("peach")
    slap(table, CY)
    assert ask(table, CY, "why did I lose two cards").rules[0] == "S9"


def test_the_number_picks_out_which_loss_is_meant():
    table = flipped("bouncer", "peach", "peach", options={"wrong_slap": "bury"})
    slap(table, BO)
    table.flip()
    slap(table, BO)
    assert ask(table, BO, "why did I lose 3 cards").rules[0] == "S11"
    assert ask(table, BO, "why did I lose cards").rules[0] == "S9"


@pytest.mark.parametrize(
    "question",
    [
        "why do I lose cards if I slap on a bouncer",
        "why did I lose the challenge",
        "do I lose cards for a wedgie",
    ],
)
def test_a_general_question_is_not_answered_from_the_feed(question):
    table = flipped("peach")
    slap(table, CY)
    assert "You slapped" not in ask(table, CY, question).answer


def test_it_says_why_someone_took_the_pile():
    table = flipped("peach", "peach")
    slap(table, CY)
    reply = ask(table, ANN, "how come cy got the pile")
    assert (reply.rules[0], reply.answer) == (
        "S6",
        "Cy slapped a double first, and took the pile of 2 cards.",
    )


def test_it_knows_who_is_sitting_out():
    table = flipped("peach")
    slap(table, CY)
    assert "you're sitting out" in ask(table, CY, "why can't I slap?").answer
    assert "You aren't sitting out" in ask(table, BO, "why can't I slap?").answer


@pytest.mark.parametrize(
    ("option", "says"),
    [("half_pile", "half as many"), ("bury", "bury 2"), ("sit_out", "no cards"), ("none", "is free")],
)
def test_it_gives_this_tables_price_for_a_wrong_slap(option, says):
    answer = ask(flipped(options={"wrong_slap": option}), BO, "what happens if I slap by accident").answer
    assert answer.startswith("At this table")
    assert says in answer


def test_it_counts_the_centre_and_rules_by_this_tables_options():
    table = flipped("peach", "banana", options={"wrong_slap": "none"})
    assert ask(table, BO, "How many cards are in the middle?").answer == "The centre has 2 cards."
    assert ask(table, BO, "I slapped peach banana, do I get a penalty?").verdict == "no"
    assert ask(flipped(), BO, "I slapped peach banana, do I get a penalty?").verdict == "yes"
    assert "flips itself" in ask(table, BO, "Why did it flip my card for me?").answer


def test_it_knows_the_clock_and_the_pace():
    table = flipped(clock_minutes=10, pace="frantic")
    assert "10-minute clock" in ask(table, BO, "is there a time limit?").answer
    assert "frantic" in ask(table, BO, "What house rules are on?").answer


def test_it_knows_whose_turn_it_is():
    table = Table(CRAP, 3).start()
    assert ask(table, ANN, "Whose turn is it?").answer == "You're the judge. It's your move."
    table.act(ANN, "lead")
    assert ask(table, CY, "Whose turn is it?").answer == "Ann is the judge. We're waiting for Bo and you."
    table.send(ANN, commands.Pause(paused=True))
    assert "paused" in ask(table, CY, "Whose turn is it?").answer


def test_it_says_what_to_do_now_and_who_scored():
    table = Table(CRAP, 3).start()
    assert ask(table, BO, "what do I do now?").answer.startswith("Nothing just now")
    table.act(ANN, "lead")
    assert ask(table, BO, "what do I do now?").answer.startswith("Pick one reaction")
    table.play_until(lambda: table.position.turns == 1)
    winner = table.match.players[table.public.last.seat].name
    for question in ("who won that", "who just scored?", f"why did {winner} get a point"):
        reply = ask(table, ANN, question)
        assert reply.rules[0] == "C6"
        assert f"{winner} played the favourite" in reply.answer


def test_a_loss_is_still_known_after_the_time_it_takes_to_ask():
    table = flipped("bouncer", "peach", "peach", *("cheek_peek",) * 21, stop_after=3)
    slap(table, BO)
    for _ in range(10):
        table.until(lambda: table.waiting)
        table.flip()
    assert ask(table, BO, "why did I lose three cards?").answer.startswith("You slapped a chance")


def test_it_gives_this_tables_target_unless_asked_about_another_size():
    table = Table(CRAP, 3)
    table.configure(options={"target": 12})
    for _ in ("in the lobby", "in the game"):
        assert ask(table, BO, "what do we play to").answer == "This table is playing to 12."
        assert "has 6 points" in ask(table, BO, "when does round 2 start").answer
        assert ask(table, BO, "what do you play to with nine").answer == "With 9 players you play to 4."
        if table.match is None:
            table.start()


def test_it_counts_the_mock_hand_in_the_score():
    answer = ask(Table(CRAP, 2).start(), BO, "what's the score").answer
    assert answer == "Points: Ann 0, Bo 0, and The mock hand 0. First to 8 wins."


def test_a_player_named_after_a_card_does_not_swallow_the_word():
    table = Table(SLAP, 2)
    table.join("Bouncer")
    table.join("Yoga Pants")
    table.join("{seat} (.*")
    table.start()
    assert ask(table, ANN, "what does the bouncer do").rules[0] == "S11"
    assert ask(table, ANN, "what does yoga pants do").rules[0] == "S12"
    assert "{seat} (.*" in ask(table, ANN, "who is winning").answer


def test_a_room_that_plays_the_other_game_is_not_known():
    assert seen_from(Table(CRAP, 3).start().room, ANN, SLAP) is None


def all_replies(table, member):
    game = table.match.game
    questions = [sample.plain for sample in samples(game, "en")[::300]]
    return [ask(table, member, question) for question in questions]


def test_no_answer_depends_on_a_draw_pile():
    table = flipped("cheek_peek", "peach")
    before = all_replies(table, ANN)
    others = tuple(("wedgie",) * len(pile) for pile in table.position.piles)
    table.room = replace(
        table.room, match=replace(table.match, position=replace(table.position, piles=others))
    )
    assert all_replies(table, ANN) == before


def test_no_answer_depends_on_a_hand_or_on_who_played_what():
    tables = [Table(CRAP, 4, seed=seed).start() for seed in (1, 2)]
    for table in tables:
        table.play_to("pick")
    assert tables[0].position.hands != tables[1].position.hands
    assert all_replies(tables[0], ANN) == all_replies(tables[1], ANN)


def test_what_a_seats_last_player_did_is_told_in_their_name():
    table = flipped("bouncer", "peach", "peach")
    slap(table, BO)
    table.leave(BO)
    di = table.join("Di")
    table.send(di, commands.TakeSeat(1))
    assert "Bo slapped a chance" in ask(table, di, "what just happened?").answer


def test_a_game_under_the_first_rules_is_told_their_price_for_a_wrong_slap():
    with patch.object(GAMES[SLAP], "rules", 1):
        table = Table(SLAP, 3).start(options=None)
    assert "bury 2 cards" in ask(table, ANN, "what is the penalty for a wrong slap?").answer
    assert "half" in ask(Table(SLAP, 3).start(), ANN, "what is the penalty for a wrong slap?").answer
