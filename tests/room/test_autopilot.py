"""Leaving, losing signal, being removed and running out of time all put a seat on autopilot."""

from math import inf

import pytest

from slaphappy.protocol import commands as c
from slaphappy.room.timing import Timing
from tests.room.table import CRAP, SLAP, Table, refused

TIMING = Timing()
NO_PATTERN = [["peach", "melon", "cherry", "banana"] * 3, ["cherry", "banana", "peach", "melon"] * 3]
WAYS_TO_GO = {
    "drops": Table.drop,
    "leaves": Table.leave,
    "is removed": lambda table, member: table.send(table.host, c.Remove(member)),
}
goes = pytest.mark.parametrize("go", WAYS_TO_GO.values(), ids=WAYS_TO_GO)


def slap_table(piles=NO_PATTERN, **settings):
    table = Table(SLAP, len(piles))
    table.configure(**settings)
    return table.start(piles=piles)


@goes
@pytest.mark.parametrize("first", [0, 1], ids=["host judges", "guest judges"])
@pytest.mark.parametrize("step", ["lead", "answer", "turn_over", "vote", "pick"])
def test_crap_or_slap_is_finished_whoever_goes_at_whatever_step(go, step, first):
    table = Table(CRAP, 3)
    table.configure(options={"target": 2, "vote": step == "vote"})
    table.start(first).play_to(step)
    go(table, table.waiting[0])
    assert table.finish().screen(table.host).play.result.winner is not None
    table.check_log()


@goes
@pytest.mark.parametrize("card", ["paddle", "wedgie"])
def test_autopilot_aims_for_a_flipper_who_goes_in_mid_choice(go, card):
    table = slap_table([[card, "melon"], ["peach"] * 4, ["cherry"] * 4])
    table.flip()
    table.until(lambda: table.public.aiming)
    go(table, 1)
    table.advance(TIMING.grace)
    assert table.public.aiming is None
    table.check_log()


@goes
def test_autopilot_flips_through_a_challenge(go):
    table = slap_table([["plus3", "melon"], ["peach", "cherry", "banana", "melon"]])
    table.flip()
    go(table, 2)
    table.until(lambda: table.position.piles_won)
    assert table.public.counts == [5, 1]


def test_a_lost_connection_gets_a_short_wait_that_everyone_can_see():
    table = Table().start(first=1)
    table.drop(2)
    assert table.screen(3).table.members[1].autopilot_at == table.now + TIMING.grace
    table.advance(TIMING.grace - 1)
    assert (table.public.step, table.screen(3).play.waiting) == ("lead", (1,))
    table.advance(1)
    assert table.public.step == "answer"


def test_someone_who_is_back_within_the_wait_loses_nothing():
    table = Table().start(first=1)
    hand = table.hand(2)
    table.drop(2)
    table.advance(TIMING.grace - 1)
    table.connect(2)
    assert (table.hand(2), table.deadline) == (hand, inf)


@pytest.mark.parametrize("go", [Table.drop, Table.leave])
def test_the_owner_gets_the_seat_back_on_return(go):
    table = Table().start()
    go(table, 2)
    table.play_until(lambda: table.position.turns == 3)
    table.connect(2)
    table.act(1, "lead")
    table.advance(600_000)
    assert table.waiting == [2, 3]
    assert not table.members[2].left


def test_time_lost_while_away_does_not_keep_a_seat_on_autopilot():
    table = Table()
    table.configure(timer_seconds=10)
    table.start()
    table.advance(9000)
    table.drop(1)
    table.until(lambda: table.public.step == "answer")
    assert table.match.naps == {}


def test_autopilot_never_slaps():
    table = slap_table([["melon", "cherry"], ["yoga_pants", "peach"]])
    table.drop(2)
    table.until(lambda: table.position.flips == 4)
    assert table.position.piles_won == 0


def test_any_command_brings_back_someone_who_had_left():
    table = Table().start()
    table.send(2, c.Leave())
    table.send(2, c.RequestSeat(0))
    assert not table.members[2].left


def test_whoever_walked_out_is_gone_once_the_game_is_over():
    table = Table().start()
    table.leave(2)
    assert list(table.finish().members) == [1, 3]


def test_leaving_the_lobby_frees_the_seat_and_the_token():
    table = Table()
    token = table.members[2].key
    table.leave(2)
    assert (table.room.table.seats, table.room.member_with(token)) == ((1, 3), None)


# Nobody there


@pytest.mark.parametrize("game", [CRAP, SLAP])
def test_with_nobody_connected_the_game_waits_even_with_bots_and_a_big_screen(game):
    table = Table(game, 2)
    table.add_bot()
    table.join(kind="screen")
    table.start(first=2).drop(1, 2)
    room = table.room
    table.advance(86_400_000)
    assert table.room is room


def test_the_first_one_back_gives_the_others_their_full_wait():
    table = Table().start(first=1)
    table.restart()
    table.advance(3_600_000)
    table.connect(3)
    table.advance(TIMING.grace - 1)
    assert (table.public.step, table.host) == ("lead", 1)


@pytest.mark.parametrize("newcomer", [False, True])
def test_the_clock_stands_still_while_the_game_waits(newcomer):
    table = slap_table(clock_minutes=10)
    table.flip()
    table.drop(1, 2)
    table.advance(3_600_000)
    if newcomer:
        table.join()
    table.connect(1)
    assert 599_000 < table.match.clock_at - table.now <= 600_000


def test_an_open_card_is_shown_and_timed_afresh_after_a_restart():
    table = slap_table()
    table.flip()
    before = table.match.window
    table.restart()
    table.connect(1)
    assert table.match.window.id != before.id
    assert table.match.window.at == table.now + TIMING.lead_after_break


# Timers


def test_with_no_timer_a_connected_player_takes_as_long_as_they_like():
    table = Table().start()
    assert (table.deadline, table.screen(2).play.until) == (inf, None)


def test_a_turn_timer_plays_for_those_who_run_out_of_time():
    table = Table()
    table.configure(timer_seconds=30)
    table.start().act(1, "lead")
    table.act(2, "answer")
    assert table.screen(2).play.until == table.now + 30_000
    table.advance(29_999)
    assert table.waiting == [3]
    table.advance(1)
    assert table.public.step == "turn_over"


def test_a_judge_gets_the_timer_afresh_for_each_answer():
    table = Table(CRAP, 4)
    table.configure(timer_seconds=10)
    table.start().play_to("turn_over")
    for _ in range(3):
        table.advance(9000)
        table.act(1, "turn_over")
    assert (table.public.step, table.match.naps) == ("pick", {})


def test_a_judge_who_comes_back_in_mid_reading_gets_time_to_go_on():
    table = Table(CRAP, 10)
    table.configure(timer_seconds=10)
    table.start(first=1).play_to("turn_over").drop(2)
    table.until(lambda: len(table.public.answers) == 5)
    table.connect(2)
    table.advance(9000)
    assert len(table.public.answers) == 5


def test_a_timer_set_in_mid_turn_starts_then():
    table = Table().start()
    table.advance(120_000)
    table.configure(timer_seconds=30)
    assert table.screen(1).play.until == table.now + 30_000


def test_an_idle_players_card_flips_itself():
    table = slap_table()
    table.advance(table.screen(1).play.until - table.now - 1)
    assert table.position.flips == 0
    table.advance(1)
    assert table.position.flips == 1


@pytest.mark.parametrize("wake", [lambda table: table.send(1, c.Back()), lambda table: table.slap(1, 300)])
def test_after_two_naps_in_a_row_autopilot_stays_until_the_player_stirs(wake):
    table = slap_table()
    table.until(lambda: table.position.flips == 4)
    assert 0 in table.screen(2).play.asleep
    assert table.deadline - table.now < 2000
    wake(table)
    assert 0 not in table.screen(2).play.asleep


def test_a_removed_player_can_do_nothing_more():
    table = Table().start(first=1)
    table.send(1, c.Remove(2))
    with refused("no_member"):
        table.send(2, c.Back())
    assert table.screen(1).table.players[1].name == "Bo"
