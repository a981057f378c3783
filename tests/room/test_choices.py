"""What a player had in mind is what autopilot plays, and they are told whatever it does for them."""

import pytest

from slaphappy.protocol import commands as c
from tests.room.table import SLAP, Table, refused


def choose(table, member, index, **extras):
    held = table.hand(member).view.hand[index]
    move = table.hand(member).actions[0].move
    table.send(member, c.Choose(table.match.stage, {"move": move, "choice": held.card, **extras}))
    return held


def timed(**options):
    table = Table()
    table.configure(timer_seconds=20, options=options)
    return table


@pytest.mark.parametrize("how", ["timer", "skip", "link", "restart"])
def test_the_chosen_card_is_played_when_autopilot_steps_in(how):
    table = timed().start(first=1)
    choose(table, 2, 0)
    held = choose(table, 2, 3)
    assert "chosen" not in table.sent_to(3)
    if how == "skip":
        table.send(1, c.Skip(table.match.stage, 1))
    elif how == "link":
        table.drop(2)
    elif how == "restart":
        table.restart()
        table.connect(1)
    table.until(lambda: table.public.led)
    assert table.public.led == held.situation
    table.connect(2)
    assert [(deed.move, deed.text, deed.chosen) for deed in table.hand(2).deeds] == [
        ("lead", held.situation, True)
    ]
    assert table.hand(2).chosen is None
    table.check_log()


def test_what_was_typed_on_a_blank_is_played():
    table = timed(blanks=True).start(blank_cards=tuple(range(250)))
    choose(table, 1, 2, text="The goat\nhas the keys")
    assert table.hand(1).chosen.text == "The goat\nhas the keys"
    table.check_log()
    table.until(lambda: table.public.led)
    assert table.public.led == "The goat has the keys"


def test_a_choice_that_the_rules_refuse_does_not_stall_the_table():
    table = timed().start()
    choose(table, 1, 2, text="This card is no blank")
    table.until(lambda: table.public.led)
    assert [deed.chosen for deed in table.hand(1).deeds] == [False]


def test_only_what_is_on_offer_can_be_chosen():
    table = timed().start()
    with refused("stale"):
        table.send(2, c.Choose(table.match.stage, {"move": "lead", "choice": table.position.hands[1][0]}))
    with refused("card_long"):
        choose(table, 1, 0, text="x" * 301)


def test_a_player_is_told_of_autopilots_own_card_until_they_move_again():
    table = timed().start()
    table.act(1, "lead")
    table.act(3, "answer")
    table.until(lambda: table.public.step == "turn_over")
    (deed,) = table.hand(2).deeds
    assert (deed.move, deed.text, deed.chosen) == ("answer", table.hand(2).view.answer, False)
    assert table.hand(3).deeds == ()
    table.play_until(lambda: table.public.turns == 1 and table.public.step == "answer")
    table.play_to("turn_over")
    assert table.hand(2).deeds == ()


def test_a_flip_that_autopilot_made_is_told_too():
    table = Table(SLAP, 2).start()
    table.until(lambda: table.position.turns == 1)
    assert [deed.move for deed in table.hand(1).deeds] == ["flip"]
