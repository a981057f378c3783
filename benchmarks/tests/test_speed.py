"""The loads of the speed benchmarks, against the real server."""

import asyncio

import pytest

from benchmarks.kit import flat_out, page
from benchmarks.load.phones import Table, Tally
from harness.server import FLAT_OUT
from tests.server.running import running_server


@pytest.mark.parametrize("people", [4, 12])
async def test_tables_play_exactly_the_flips_that_are_counted(tmp_path, people):
    with running_server(tmp_path, timing=FLAT_OUT) as server:
        tables = await flat_out.open_tables([[server.port]] * 2, people)
        moves = await asyncio.wait_for(flat_out.play(tables, 60, spread=20), 120)
        runners = [
            await asyncio.to_thread(server.call, server.context.rooms.get(t.booking.code)) for t in tables
        ]
        assert [runner.room.match.position.flips for runner in runners] == [50, 60]
        assert moves == 110
        for table in tables:
            table.close()


@pytest.mark.parametrize(("seat", "later_by", "wrong"), [(0, 0, 0), (1, 0, 1), (0, 5, 1)])
def test_a_verdict_is_right_only_for_the_fastest_hand_at_its_own_time(seat, later_by, wrong):
    table = Table(tally := Tally())
    times = table.reactions(7, {"top": ["peach", "peach"]})
    winner = sorted(times, key=times.get)[seat]
    for _ in table.phones:
        table.check({"id": 7, "claims": [{"seat": winner, "ms": times[winner] + later_by}]})
    assert (tally.verdicts, tally.wrong_verdicts) == (1, wrong)


def test_a_command_is_timed_until_the_last_screen_has_its_view():
    table = Table(tally := Tally())
    table.await_screens(seq=5, sent_at=100)
    for now, phone in enumerate(table.phones, 101):
        phone.seq = 5
        table.shown(now)
    assert tally.waits_ms == [4]


def test_a_table_is_markdown_with_its_figures_to_the_right():
    assert page.table(["Name", "µs"], ["a", "100"]) == "| Name |  µs |\n| ---- | --: |\n| a    | 100 |"
