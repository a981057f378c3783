from slaphappy.protocol import commands as c
from slaphappy.room.decide import decide
from slaphappy.room.draft import Draft
from slaphappy.server.config import Limits
from tests.room.table import SLAP, Table


def test_a_deadline_that_falls_due_with_a_repeated_command_is_not_stored_under_its_id():
    table = Table(SLAP, 2).start()
    command = c.Adjust(table.host, head_start=50, id=7)
    table.send(table.host, command)
    draft = Draft(table.room, table.deadline, table.presence, table.timing, table.rng)
    entry = decide(draft, table.host, command).entry
    assert (entry.by, entry.id) == (0, 0)


def test_a_whole_burst_of_commands_sent_again_counts_once_even_after_a_restart():
    table = Table(SLAP, 2)
    burst = [
        c.AddBot(id=1),
        *(c.Restyle(f"Ann {n}", id=n) for n in range(2, int(Limits().messages.burst) + 1)),
    ]
    for _ in range(2):
        for command in burst:
            table.send(table.host, command)
        table.restart()
    assert len(table.members) == 3


def test_a_command_that_changed_nothing_changes_nothing_when_it_comes_again():
    table = Table(SLAP, 2).start()
    for command in [c.Pause(paused=False, id=1), c.Pause(paused=True, id=2)] * 2:
        table.send(table.host, command)
    assert table.match.paused_at
