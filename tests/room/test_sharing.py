from slaphappy.protocol import commands as c
from tests.room.table import CRAP, NAMES, SLAP, Table, refused


def one_phone(people):
    table = Table(CRAP, 1)
    for name in NAMES[1:people]:
        table.send(1, c.AddLocal(name))
    return table


def test_ten_can_pass_one_phone_round_but_only_four_can_slap_on_it():
    table = one_phone(10)
    table.configure(game=SLAP)
    with refused("screen_full"):
        table.start()
    table.configure(game=CRAP)
    assert len(table.start().screen(1).hands) == 10


def test_each_holder_of_the_phone_gets_the_whole_timer():
    table = one_phone(4)
    table.configure(timer_seconds=20)
    table.start()
    for seat in range(4):
        table.advance(15_000)
        hand = table.screen(1).hands[seat]
        action = {"move": hand.actions[0].move, "choice": hand.actions[0].choice}
        table.send(1, c.Play(table.match.stage, action, hand.member))
    assert not table.match.naps
    assert table.public.step == "turn_over"


def test_from_six_players_the_clock_is_on_until_the_host_turns_it_off():
    assert Table(SLAP, 5).start().match.clock_at is None
    table = Table(SLAP, 6)
    assert table.screen(1).table.clock_minutes == table.screen(1).table.estimate_minutes == 10
    assert table.start().match.clock_at
    table = Table(SLAP, 6)
    table.configure(clock_minutes=0)
    assert table.start().match.clock_at is None
