from slaphappy.protocol import commands as c
from tests.room.table import SLAP, Table


def alone_with_bots():
    table = Table(SLAP, 1)
    table.add_bot()
    return table.start(first=1)


def test_the_game_holds_while_its_only_person_reads():
    table = alone_with_bots()
    table.send(1, c.Read(True))
    table.advance(40_000)
    assert table.position.flips == 0
    table.send(1, c.Read(False))
    table.advance(10_000)
    assert table.position.flips


def test_play_goes_on_while_one_of_two_people_reads():
    table = Table(SLAP, 2).start()
    table.send(1, c.Read(True))
    assert not table.match.paused_at


def test_closing_the_rules_does_not_end_the_hosts_own_pause():
    table = alone_with_bots()
    for command in (c.Read(True), c.Pause(True), c.Read(False)):
        table.send(1, command)
    assert table.match.paused_at


def test_the_hold_ends_when_someone_else_sits_down_or_is_left_watching_alone():
    for then in (lambda table, late: table.send(late, c.TakeSeat(1)), lambda table, late: table.drop(1)):
        table = alone_with_bots()
        table.send(1, c.Read(True))
        then(table, table.join())
        table.advance(1)
        assert not table.match.paused_at
