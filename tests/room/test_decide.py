"""Repeated, stale and refused commands."""

import pytest
from msgspec import to_builtins

from slaphappy.engine.moves import Action
from slaphappy.protocol import commands as c
from tests.room.table import CRAP, SLAP, Table, refused


@pytest.mark.parametrize("restarted", [False, True])
def test_a_command_sent_twice_counts_once(restarted):
    table = Table()
    table.send(1, c.AddBot(id=7))
    if restarted:
        table.restart()
    table.send(1, c.AddBot(id=7))
    assert len(table.members) == 4


def test_each_member_has_their_own_ids():
    table = Table()
    table.send(1, c.Restyle("One", id=7))
    table.send(2, c.Restyle("Two", id=7))
    assert table.members[2].name == "Two"


def test_a_refused_command_changes_nothing_names_its_rule_and_may_be_tried_again():
    table = Table().start()
    room, early = table.room, Action("answer", table.position.hands[1][0])
    with refused("illegal") as refusal:
        table.send(2, c.Play(table.match.stage, to_builtins(early), id=7))
    assert (table.room, refusal.value.rule) == (room, "C4")
    table.act(1, "lead")
    table.send(2, c.Play(table.match.stage, to_builtins(early), id=7))
    assert table.waiting == [3]


def test_a_pick_from_an_earlier_turn_does_not_score_again():
    table = Table().start().play_to("pick")
    pick = c.Play(table.match.stage, to_builtins(Action("pick", 0)))
    table.send(1, pick)
    table.play_until(lambda: table.position.turns == 3 and table.public.step == "pick")
    with refused("stale"):
        table.send(1, pick)


def test_a_double_tap_turns_over_one_answer():
    table = Table(CRAP, 4).start().play_to("turn_over")
    table.act(1, "turn_over", 0)
    with refused("illegal"):
        table.act(1, "turn_over", 0)
    assert len(table.public.answers) == 1


@pytest.mark.parametrize("game", [CRAP, SLAP])
def test_nothing_meant_for_the_last_game_touches_the_rematch(game):
    table = Table(game).start()
    stage, action = table.match.stage, table.hand(1).actions[0]
    table.send(1, c.End(1))
    table.start()
    for command in (
        c.Play(stage, to_builtins(action)),
        c.Skip(stage, 0),
        c.End(1),
        c.LastCall(1),
        c.Start(1),
    ):
        with refused("stale"):
            table.send(1, command)


def test_a_flip_out_of_turn_names_its_rule():
    with refused("illegal") as refusal:
        Table(SLAP).start().act(2, "flip")
    assert refusal.value.rule == "S5"


def test_a_game_action_in_the_lobby_is_refused():
    with refused("no_game"):
        Table().send(1, c.Play(0, to_builtins(Action("flip"))))
