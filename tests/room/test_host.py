"""Who the host is, and what they can do."""

from math import inf

import pytest

from slaphappy.protocol import commands as c
from slaphappy.room import orders
from slaphappy.room.timing import Timing
from tests.room.table import CRAP, SLAP, Table, refused

TIMING = Timing()


def rescue(table, code="code", token="new phone"):
    table.submit(0, orders.UseRescue(code, token))
    table.plug(token)
    return table.room.member_with(token).id


@pytest.mark.parametrize("in_game", [True, False])
def test_the_role_passes_to_the_first_connected_player_after_a_wait(in_game):
    table = Table().start() if in_game else Table()
    table.drop(1, 2)
    table.advance((TIMING.host_grace if in_game else TIMING.host_grace_in_lobby) - 1)
    assert table.host == 1
    table.advance(1)
    assert table.host == 3


@pytest.mark.parametrize("in_game", [True, False])
def test_it_passes_at_once_when_the_host_leaves(in_game):
    table = Table().start() if in_game else Table()
    table.leave(1)
    assert table.host == 2


def test_a_spectator_gets_it_only_when_every_player_is_long_gone():
    table = Table(CRAP, 2).start()
    spectator = table.join()
    table.send(1, c.Pause(paused=True))
    table.drop(2)
    table.leave(1)
    table.advance(TIMING.host_grace_for_spectators - 1)
    assert table.host != spectator
    table.advance(1)
    assert table.host == spectator


def test_a_full_lobby_of_absent_people_does_not_lock_out_the_one_who_is_there():
    table = Table(CRAP, 10)
    table.drop(*table.people)
    eleventh = table.join()
    table.until(lambda: table.host == eleventh)
    table.send(eleventh, c.Remove(5))
    table.send(eleventh, c.Watch(watching=False))
    assert eleventh in table.room.table.seats


def test_no_bot_or_big_screen_gets_it_but_the_next_person_to_come_does():
    table = Table(CRAP, 1)
    table.add_bot()
    table.join(kind="screen")
    table.leave(1)
    table.advance(3_600_000)
    assert table.host not in table.members
    assert table.join() == table.host


def test_the_host_hands_the_role_to_a_person():
    table = Table()
    with refused("cannot_host"):
        table.send(1, c.HandOver(table.add_bot()))
    table.send(1, c.HandOver(3))
    assert table.host == 3


@pytest.mark.parametrize(
    "command",
    [
        c.Configure(locked=True),
        c.OrderSeats((3, 2, 1)),
        c.AddBot(),
        c.Adjust(2, head_start=500),
        c.Remove(3),
        c.Remove(2),
        c.HandOver(2),
        c.AnswerRequest(3, allow=True),
        c.Start(1),
        c.ToLobby(),
        c.Pause(paused=True),
        c.Skip(2**32, 0),
        c.LastCall(1),
        c.End(1),
        orders.SetPassword("x"),
        orders.UseMix(None),
    ],
    ids=lambda command: type(command).__name__,
)
def test_only_the_host_has_the_hosts_powers(command):
    table = Table(SLAP).start()
    with refused("host_only"):
        table.send(2, command)


def test_a_pause_stops_moves_skips_timers_and_the_clock():
    table = Table(SLAP)
    table.configure(clock_minutes=1)
    table.start().send(1, c.Pause(paused=True))
    assert table.deadline == inf
    table.advance(600_000)
    with refused("paused"):
        table.act(1, "flip")
    with refused("paused"):
        table.send(2, c.Skip(table.match.stage, 0))
    table.send(1, c.Pause(paused=False))
    assert (table.match.clock_at - table.now, table.position.flips) == (60_000, 0)
    assert table.screen(2).play.until > table.now


def test_anyone_may_end_a_long_pause():
    table = Table().start()
    table.send(1, c.Pause(paused=True))
    with refused("host_only"):
        table.send(2, c.Pause(paused=False))
    table.advance(TIMING.anyone_may)
    table.send(2, c.Pause(paused=False))
    assert table.match.paused_at is None


def test_a_skip_has_autopilot_make_that_one_move():
    table = Table().start()
    table.act(1, "lead")
    with refused("stale"):
        table.send(1, c.Skip(table.match.stage, 0))
    table.send(1, c.Skip(table.match.stage, 2))
    table.advance(60_000)
    assert table.waiting == [2]
    table.act(2, "answer")
    assert table.screen(1).play.asleep == ()


def test_anyone_may_skip_an_idle_host_after_a_long_wait():
    table = Table().start()
    table.advance(TIMING.opening + TIMING.anyone_may)
    table.send(3, c.Skip(table.match.stage, 0))
    assert table.public.step == "answer"


def test_a_locked_room_takes_nobody_new_but_its_people_come_back():
    table = Table()
    table.configure(locked=True)
    with refused("locked"):
        table.join()
    table.submit(0, orders.Join("Bo", table.members[2].key))
    table.configure(locked=False)
    assert table.join() == 4


@pytest.mark.parametrize("by_clock", [True, False])
def test_the_host_or_the_clock_calls_the_last_pile(by_clock):
    table = Table(SLAP, 2)
    table.configure(clock_minutes=1)
    table.start(piles=[["peach", "cherry"] * 40 + ["plus1"], ["melon", "banana"] * 45])
    if by_clock:
        table.advance(59_999)
        assert not table.public.last_pile
        table.advance(1)
    else:
        table.send(1, c.LastCall(1))
    assert table.public.last_pile
    assert table.finish().screen(1).play.result.winner == 0


def test_crap_or_slap_has_no_last_pile():
    with refused("no_race"):
        Table().start().send(1, c.LastCall(1))


@pytest.mark.parametrize("game", [CRAP, SLAP])
def test_the_host_ends_a_game_with_no_winner_even_during_a_pause(game):
    table = Table(game).start()
    table.send(1, c.Pause(paused=True))
    table.send(1, c.End(1))
    table.advance(0)
    play = table.screen(2).play
    assert (play.result.winner, play.paused_at, table.deadline) == (None, None, inf)
    assert [member.wins for member in table.members.values()] == [0, 0, 0]
    table.check_log()


# Rescue codes


def test_a_rescue_code_gives_the_host_their_seat_and_role_back_once():
    table = Table().start()
    old_token = table.members[1].key
    table.drop(1)
    table.until(lambda: table.host == 2)
    table.submit(0, orders.IssueRescue("code"))
    assert rescue(table) == table.host == 1
    assert table.room.member_with(old_token) is None
    with refused("bad_rescue"):
        rescue(table, token="another phone")


@pytest.mark.parametrize(("code", "wait"), [("guess", 0), ("", 0), ("code", TIMING.rescue_code_lasts + 1)])
def test_a_wrong_or_old_code_does_nothing(code, wait):
    table = Table()
    table.submit(0, orders.IssueRescue("code"))
    table.advance(wait)
    with refused("bad_rescue"):
        rescue(table, code)


def test_once_the_first_host_has_left_for_good_a_code_is_for_their_heir():
    table = Table().start()
    table.leave(1)
    table.finish().submit(0, orders.IssueRescue("code"))
    assert rescue(table) == 2


def test_a_code_opens_a_locked_room_that_has_no_host_left():
    table = Table(CRAP, 1)
    table.configure(locked=True)
    table.leave(1)
    table.submit(0, orders.IssueRescue("code"))
    assert rescue(table) == table.host


def test_a_stand_in_cannot_give_the_role_away_for_good():
    table = Table()
    table.drop(1)
    table.until(lambda: table.host == 2)
    for member in (2, 3):
        table.send(2, c.HandOver(member))
    assert (table.host, table.room.table.owner) == (3, 1)
