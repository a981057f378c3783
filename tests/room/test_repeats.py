from slaphappy.protocol import commands as c
from slaphappy.room.decide import decide
from slaphappy.room.draft import Draft
from tests.room.table import SLAP, Table


def test_a_deadline_that_falls_due_with_a_repeated_command_is_not_stored_under_its_id():
    table = Table(SLAP, 2).start()
    command = c.Adjust(table.host, head_start=50, id=7)
    table.send(table.host, command)
    draft = Draft(table.room, table.deadline, table.presence, table.timing, table.rng)
    entry = decide(draft, table.host, command).entry
    assert (entry.by, entry.id) == (0, 0)
