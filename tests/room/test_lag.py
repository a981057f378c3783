"""Each player's allowance of lag, dead phones, the server's own stalls, and marking a doctored client."""

import pytest
from msgspec.structs import replace

from harness.honest_hands import false_marks
from slaphappy.protocol import commands as c
from slaphappy.room.race import suspicion
from slaphappy.room.state import Reflexes
from slaphappy.room.timing import SLACK, Timing
from tests.room.racing import ANN, BO, CY, dealt, finish, on_a_double, turn_over
from tests.room.table import SLAP, Table

TIMING = Timing()


def until(table, ms):
    table.advance((table.match.window or table.match.finish).at + ms - table.now)


def contest(table, arrives):
    """Ann slaps at 400 ms, and Cy not at all. Bo's slap at 300 ms is held up on its way."""
    window = table.match.window
    until(table, 400)
    table.slap(ANN, 400)
    table.quiet(CY, 400)
    table.advance(window.at + arrives - table.now)
    if table.match.window:
        table.slap(BO, 300)
        table.until(lambda: not table.match.window)
    return finish(table)[0][0]


def next_double(table):
    turn_over(table, 2)
    return table


def peaches(timing=TIMING):
    table = Table(SLAP, 3, timing=timing).start(piles=(("peach",) * 60,) * 3)
    return next_double(table)


def test_a_slap_that_one_resent_packet_held_up_still_wins():
    table = on_a_double(timing=TIMING)
    assert contest(table, arrives=850) == BO
    assert finish(table)[0] == (BO, 300)
    table.check_log()


def test_the_allowance_runs_out_and_comes_back_slowly():
    table = peaches(replace(TIMING, patience=1000))
    assert [contest(table, arrives=1100), contest(next_double(table), arrives=1100)] == [BO, ANN]
    table.advance(TIMING.allowance / TIMING.allowance_refill)
    assert contest(next_double(table), arrives=1100) == BO


def test_a_late_slap_that_loses_anyway_costs_no_allowance():
    table = on_a_double(timing=TIMING)
    until(table, 300)
    table.slap(ANN, 300)
    until(table, 900)
    table.slap(BO, 400)
    assert table.room.reflexes_of(BO).full_at == 0


def test_the_verdict_waits_for_a_silent_phone_only_while_its_allowance_could_make_it_the_winner():
    table = on_a_double(timing=TIMING, round_trips=(0, 20, 0))
    until(table, 400)
    table.slap(ANN, 400)
    table.quiet(CY, 400)
    assert table.deadline - table.match.window.at == 400 + 20 + SLACK + TIMING.allowance
    table.quiet(BO, 400)
    assert finish(table) == [(ANN, 400)]


def time_on_top(table):
    """Of the card that has just been shown, if only Cy stays silent and the next flip is ready."""
    window = table.match.window
    table.act(table.waiting[0], "flip")
    until(table, window.beat - 1)
    for member in (ANN, BO):
        table.quiet(member, window.beat)
    table.until(lambda: table.match.window.id != window.id)
    waited = table.now - window.at - window.beat
    until(table, 0)
    return round(waited)


def test_a_dead_phone_holds_up_one_card_and_is_waited_for_again_once_it_speaks():
    table = dealt("peach", "banana", "cherry", "melon", "peach", timing=TIMING)
    table.presence.heard[CY] = table.now - 1
    turn_over(table)
    assert [time_on_top(table) for _ in range(3)] == [SLACK + TIMING.allowance, 0, 0]
    table.presence.heard[CY] = table.now
    assert time_on_top(table) == SLACK


def test_a_screen_that_never_answers_holds_up_one_verdict():
    table, waits = peaches(), []
    for _ in range(2):
        until(table, 400)
        table.slap(ANN, 400)
        table.quiet(CY, 400)
        waits.append(table.deadline - table.now)
        table.until(lambda: not table.match.window)
        next_double(table)
    assert waits[0] == SLACK + TIMING.allowance
    assert waits[1] < 2 * SLACK


def test_time_for_which_the_server_stood_still_counts_against_no_one():
    table = on_a_double()
    table.stalled = 700
    assert contest(table, arrives=1050) == BO
    assert (table.room.reflexes_of(BO).full_at, table.room.reflexes_of(BO).latest) == (0, ((300, False),))


@pytest.mark.parametrize(
    ("claims", "why"),
    [(lambda ms: 100, "times"), (lambda ms: ms - 130, "lag"), (lambda ms: ms, None)],
    ids=["claims the floor", "shaves a little", "honest"],
)
def test_a_doctored_client_is_marked_for_the_table_within_ten_slaps(claims, why):
    table = peaches()
    for turn in range(10):
        ms = 350 + 23 * turn
        until(table, ms)
        table.slap(BO, claims(ms))
        table.until(lambda: not table.match.window)
        next_double(table)
    assert [(one.seat, one.why) for one in table.screen(ANN).play.suspects] == ([(1, why)] if why else [])
    table.check_log()


def after(slaps):
    reflexes = Reflexes()
    for ms in slaps:
        reflexes = suspicion.after_slap(reflexes, ms, late=False)
    return reflexes.suspect


def test_a_hand_that_never_varies_is_no_human_one():
    assert after([250, 251, 249] * 3) == "times"


def test_lucky_guesses_among_wrong_slaps_are_no_mark():
    assert after([100, 100, None] * 30) == ""


def test_a_mark_goes_once_the_times_are_human_again():
    assert [after([100] * 10 + [300 + 40 * n for n in range(count)]) for count in (4, 5)] == ["times", ""]


def test_a_slow_phone_whose_reports_all_lag_is_not_late():
    assert not suspicion.is_late(260, (250, 230, 270, 240), round_trip=10)
    assert suspicion.is_late(260, (30, 40, 500, 35, 30), round_trip=10)


def test_honest_players_on_crowded_links_are_not_marked():
    assert false_marks(games=30) == 0


def test_one_tap_gives_head_starts_from_the_last_games_times():
    table = peaches()
    for _ in range(3):
        for member, ms in ((ANN, 300), (BO, 330), (CY, 640)):
            until(table, ms)
            table.slap(member, ms, window=(table.match.window or table.match.finish).id)
        next_double(table)
    assert table.screen(ANN).table.head_starts == []
    table.send(ANN, c.End(1))
    assert [one.ms for one in table.screen(ANN).table.head_starts] == [0, 0, 340]
    table.send(ANN, c.EvenOut())
    assert [member.head_start for member in table.members.values()] == [0, 0, 340]
    assert table.screen(ANN).table.head_starts == []
