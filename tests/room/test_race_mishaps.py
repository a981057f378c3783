"""What has broken other slap and buzzer games."""

from math import inf, nan
from statistics import mean

import pytest
from msgspec import to_builtins

from slaphappy.protocol import commands as c
from slaphappy.room.decide import decide
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from tests.room.racing import ANN, BO, CY, FILLER, dealt, finish, kinds, on_a_double, turn_over
from tests.room.table import SLAP, Table, refused


def rematch(table, **rigged):
    table.send(table.host, c.End(table.match.number))
    table.start(**rigged)


def against_a_bot(seed=0):
    """Ann has just turned up Yoga Pants, and the bot's hand is on its way."""
    table = Table(SLAP, 1, seed=seed)
    table.add_bot("hard")
    table.start(piles=(("yoga_pants", *FILLER), tuple(FILLER))).flip()
    (planned,) = table.match.window.planned
    return table, planned.ms


@pytest.mark.parametrize("second_arrives_after", [10, 600])
def test_two_slaps_on_the_games_last_pile_make_one_winner(second_arrives_after):
    table = Table(SLAP, 2).start(piles=(("peach",), ("peach",)))
    turn_over(table, 2)
    window = table.match.window.id
    table.advance(300)
    table.slap(BO, 300)
    table.advance(second_arrives_after)
    table.slap(ANN, 300 + second_arrives_after, window)
    assert table.screen(ANN).play.result.winner == 1
    assert [member for member, _ in finish(table)] == [BO, ANN]
    assert [table.members[member].wins for member in (ANN, BO)] == [0, 1]
    table.check_log()


def test_the_last_pile_called_before_the_verdict_goes_to_the_faster_slap():
    table = on_a_double(round_trips=(0, 300, 0))
    table.advance(350)
    table.slap(ANN, 350)
    table.send(ANN, c.LastCall(1))
    table.advance(100)
    table.slap(BO, 300)
    assert table.screen(ANN).play.result.winner == 1


@pytest.mark.parametrize("how", ["drops", "leaves", "refreshes", "is_removed"])
def test_a_slapper_who_goes_before_the_verdict_still_wins(how):
    table = on_a_double()
    table.advance(300)
    table.slap(BO, 300)
    if how == "leaves":
        table.leave(BO)
    elif how == "is_removed":
        table.send(ANN, c.Remove(BO))
    else:
        table.drop(BO)
    if how == "refreshes":
        table.connect(BO)
    table.slap(ANN, 305)
    table.until(lambda: table.match.finish)
    assert finish(table) == [(BO, 300), (ANN, 305)]
    table.until(lambda: table.position.flips == 3)
    table.check_log()


def test_the_only_person_at_the_table_keeps_the_pile_through_a_refresh():
    table, _ = against_a_bot()
    table.advance(120)
    table.slap(ANN, 120)
    table.drop(ANN)
    table.connect(ANN)
    assert finish(table)[0] == (ANN, 120)


def test_a_slap_that_is_still_in_line_counts_although_its_socket_has_closed():
    table = on_a_double()
    table.advance(320)
    table.quiet(CY, 320)
    window, arrived = table.match.window.id, table.now
    table.now += 5
    table.presence.update({ANN: 0, CY: 0}, frozenset(), table.now)
    draft = Draft(table.room, table.now, table.presence, table.timing, table.rng, arrived, due_by=arrived)
    table.room = decide(draft, ANN, c.Slap(window, 320)).room
    table.send(BO, c.Slap(window, 300), arrived)
    assert finish(table) == [(BO, 300), (ANN, 320)]


def test_a_slap_left_over_from_the_last_flip_costs_nothing_and_wins_nothing():
    table = dealt("banana", "yoga_pants")
    table.flip()
    old = table.match.window.id
    table.flip()
    before = table.room
    with refused("too_slow"):
        table.slap(CY, 200, old)
    assert table.room == before


def test_a_slap_left_over_from_the_last_game_is_not_taken_for_the_same_flip_of_this_one():
    table = dealt("yoga_pants")
    table.flip()
    old = table.match.window.id
    rematch(table, piles=(("yoga_pants",), ("peach",), ("peach",)))
    table.flip()
    with refused("too_slow"):
        table.slap(BO, 200, old)
    assert table.match.window.claims == ()


def test_a_bot_slaps_at_its_own_time_and_beats_a_slower_person():
    table, ms = against_a_bot()
    table.advance(ms + 1)
    table.slap(ANN, ms + 1)
    assert finish(table) == [(BO, ms), (ANN, ms + 1)]


def test_a_bot_has_no_advantage_over_a_faster_person_on_a_slow_link():
    table, ms = against_a_bot()
    table.connect(ANN, 300)
    table.advance(ms - 1 + 150)
    table.slap(ANN, ms - 1)
    assert finish(table) == [(ANN, ms - 1), (BO, ms)]


@pytest.mark.parametrize("left_over_from", ["flip", "game"])
def test_a_bots_slap_dies_with_its_card(left_over_from):
    table, _ = against_a_bot()
    if left_over_from == "flip":
        table.advance(100)
        table.slap(ANN, 100)
        table.until(lambda: table.position.flips == 2)
    else:
        rematch(table)
        table.flip()
    assert not table.match.window.planned
    position = table.position
    table.advance(800)
    assert table.position == position


def test_a_bots_slap_waits_through_a_pause():
    table, _ = against_a_bot()
    table.send(ANN, c.Pause(True))
    table.advance(10_000)
    table.send(ANN, c.Pause(False))
    table.advance(table.match.window.at + 100 - table.now)
    assert table.position.piles_won == 0


def test_bots_keep_their_speed_and_the_table_its_beat_over_rematches():
    table, times, beats = Table(SLAP, 1), [], []
    table.add_bot()
    for _ in range(8):
        table.start(piles=(("yoga_pants",) * 100,) * 2)
        logged = len(table.log)
        table.until(lambda: table.position.piles_won == 60)
        events = [event for entry in table.log[logged:] for event in e.decode_entry(entry).events]
        times.append(mean(event.ms for event in events if isinstance(event, e.Claimed)))
        beats += [event.beat for event in events if isinstance(event, e.Revealed)]
        table.send(ANN, c.End(table.match.number))
    assert times == pytest.approx([420] * 8, abs=40)
    assert set(beats) == {900}


def test_hammering_the_flip_button_flips_one_card_on_the_beat():
    table = dealt("peach", "banana")
    table.flip()
    shown_at, logged = table.now, len(table.log)
    press = c.Play(table.match.stage, to_builtins(table.hand(BO).actions[0]))
    for _ in range(40):
        table.send(BO, press)
        table.advance(20)
    assert len(table.log) == logged + 1
    table.until(lambda: table.position.flips == 2)
    assert table.now - shown_at == 1000
    with refused("stale"):
        table.send(BO, press)


def test_hammering_does_not_rush_a_player_who_flips_several_times_running():
    table = dealt("plus3")
    turn_over(table, 2)
    shown = {table.match.window.at}
    while table.position.flips < 4:
        table.act(BO, "flip")
        table.advance(20)
        shown.add(table.match.window.at)
    first, second, third = sorted(shown)
    assert second - first == third - second == 1080


def test_several_fingers_on_a_good_card_are_one_slap_at_the_first_time():
    table = on_a_double()
    window = table.match.window.id
    table.advance(300)
    for ms in (300, 250, 310):
        table.slap(ANN, ms)
    table.until(lambda: table.match.finish)
    table.slap(ANN, 400, window)
    assert finish(table) == [(ANN, 300)]


@pytest.mark.parametrize(("price", "left"), [("bury", 3), ("sit_out", 5), ("none", 5)])
def test_a_held_key_on_a_wrong_card_pays_once(price, left):
    table = Table(SLAP, 2)
    table.configure(options={"wrong_slap": price})
    table.start(piles=(tuple(FILLER), tuple(FILLER))).flip()
    table.slap(BO, 300)
    for ms in range(330, 600, 30):
        with refused("illegal"):
            table.slap(BO, ms)
    assert kinds(table) == ["wrong_slap"]
    assert table.public.counts[1] == left


def test_a_phone_whose_clock_stopped_in_sleep_gains_nothing_by_it():
    table = on_a_double()
    table.advance(3000)
    table.slap(BO, 120)
    assert finish(table) == [(BO, 2900)]


def test_a_hidden_tab_that_says_nothing_holds_up_neither_verdicts_nor_flips():
    table = on_a_double(round_trips=(20, 20, 20))
    table.advance(300)
    table.slap(ANN, 300)
    table.quiet(BO, 300)
    table.advance(120)
    assert finish(table) == [(ANN, 300)]
    table.until(lambda: table.position.flips == 10)


@pytest.mark.parametrize("ms", [-1, -1e300, 59_000, 1e300, inf, -inf, nan, None])
def test_a_time_that_makes_no_sense_counts_as_the_time_of_arrival(ms):
    table = on_a_double()
    table.advance(400)
    table.slap(BO, ms)
    table.slap(ANN, 390)
    table.advance(100)
    assert finish(table) == [(ANN, 390), (BO, 400)]
    table.check_log()


def test_a_window_that_was_open_at_a_restart_is_shown_and_timed_afresh():
    table = on_a_double()
    old = table.match.window.id
    table.restart()
    table.advance(20_000)
    for member in table.people:
        table.connect(member)
    with refused("too_slow"):
        table.slap(CY, 100, old)
    table.advance(table.match.window.at + 300 - table.now)
    table.slap(BO, 300)
    table.until(lambda: table.match.finish)
    assert finish(table) == [(BO, 300)]


def test_a_spectator_cannot_slap():
    table = on_a_double()
    with refused("not_playing"):
        table.slap(table.join(), 200)
