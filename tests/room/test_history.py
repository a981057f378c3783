"""The log, snapshots and records all lead to the live state."""

import json

import pytest

from slaphappy.engine import record
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.room.log import events, history
from slaphappy.room.log.evolve import UNOPENED, NewerFormat, apply
from tests.room.table import CRAP, SLAP, Table

HOUSE_RULES = dict.fromkeys(("vote", "audience", "blanks", "redraw", "mild", "likes"), True)


@pytest.mark.parametrize("game", [CRAP, SLAP])
def test_at_every_step_a_snapshot_equals_the_room(game):
    table = Table(game)
    table.add_bot()
    table.configure(options={**HOUSE_RULES, "target": 2}, clock_minutes=1)

    def is_over():
        assert history.from_snapshot(history.snapshot(table.room)) == table.room
        return table.match.over

    table.start().play_until(is_over)
    table.check_log()


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: b"?" + data[1:]])
def test_a_damaged_or_foreign_snapshot_is_ignored(damage):
    assert history.from_snapshot(damage(history.snapshot(Table().start().room))) is None


def test_a_log_from_a_newer_version_is_not_guessed_at():
    with pytest.raises(NewerFormat):
        apply(UNOPENED, events.Entry(0, [events.Opened(events.FORMAT + 1, "BCDFG", CRAP)]))


def test_a_game_with_every_house_rule_and_much_coming_and_going_replays():
    table = Table(CRAP, 4)
    table.configure(options={**HOUSE_RULES, "target": 4})
    table.start(blank_cards=tuple(range(150)))
    late, spectator = table.join(), table.join("Fan")
    table.act(1, "lead", min(table.position.hands[0]), text="Written in")
    table.send(late, c.DealMeIn())
    table.play_to("vote").act(spectator, "like")
    table.act(spectator, "vote")
    table.play_to("lead").act(table.public.last.seat + 1, "redraw")
    table.leave(2)
    table.send(spectator, c.TakeSeat(1))
    table.send(1, c.Remove(3))
    table.finish().check_log()
    moves = json.loads(table.record(1))["moves"]
    kinds = {move["move"] for move in moves}
    assert kinds == {"lead", "answer", "like", "vote", "count", "pick", "redraw", "deal_in"}
    assert moves[0]["written"] == "Written in"


def test_a_plain_games_record_has_only_the_plain_moves():
    table = Table().start().finish()
    assert {move["move"] for move in json.loads(table.record(1))["moves"]} == {"lead", "answer", "pick"}


def test_each_game_of_the_evening_has_its_own_record():
    table = Table().start().finish()
    first = table.record(1)
    table.configure(game=SLAP, clock_minutes=1)
    table.start().finish()
    assert table.record(1) == first
    assert record.replay(table.record(2), GAMES).game.slug == SLAP
