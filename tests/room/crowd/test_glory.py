from slaphappy.protocol.commands import Glory
from slaphappy.protocol.messages import Hand
from slaphappy.room.crowd.glory import Glories
from tests.room.racing import ANN, BO, dealt, on_a_double, turn_over
from tests.room.table import refused


def slap(glories, table, member, ms, window=None):
    window = window or table.match.window.id
    glories.hear(window, member, glories.time(table.room, member, Glory(window, ms), table.now, 0))


def test_a_watchers_slap_is_shown_only_after_the_verdict_and_takes_nothing():
    table, glories = on_a_double(), Glories()
    watcher = table.join()
    table.advance(200)
    slap(glories, table, watcher, 200)
    assert glories.view(table.match) is None
    table.advance(100)
    table.slap(BO, 300)
    table.until(lambda: table.match.finish)
    assert table.match.finish.claims[0].seat == 1
    assert glories.view(table.match).watchers == [Hand(watcher, 200)]
    assert glories.view(table.match).record == Hand(watcher, 200)


def test_a_slower_watcher_is_timed_after_the_verdict_and_the_player_keeps_the_record():
    table, glories = on_a_double(), Glories()
    watcher, window = table.join(), table.match.window
    table.advance(250)
    table.slap(BO, 250)
    table.until(lambda: table.match.finish)
    table.advance(window.at + 700 - table.now)
    slap(glories, table, watcher, 1, window.id)
    assert glories.view(table.match).watchers[0].ms > 250
    assert glories.view(table.match).record == Hand(BO, 250)


def test_slapping_every_card_wins_no_glory():
    table, glories = dealt("cherry", "peach", "peach"), Glories()
    watcher = table.join()
    for refusal in ("glory_missed", "glory_missed", "glory_sitting_out"):
        turn_over(table)
        with refused(refusal):
            slap(glories, table, watcher, 100)


def test_a_player_cannot_slap_for_glory_nor_anyone_at_an_old_card():
    table = on_a_double()
    with refused("seated"):
        slap(Glories(), table, ANN, 200)
    with refused("too_slow"):
        slap(Glories(), table, table.join(), 200, table.match.window.id - 1)
