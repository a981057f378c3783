from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.commands import Laugh
from slaphappy.room.crowd import laughs
from tests.room.table import CRAP, Table, refused


def laugh(table, place, *members):
    turn = table.screen(table.host).play.laughing
    laughs.check(table.room, Laugh(turn, place))
    for member in members:
        table.presence.laughter.hear(turn, place, member)


def moments(table):
    return table.screen(table.host).play.result.moments


def test_the_best_moments_are_the_few_with_most_laughs_and_name_only_winners():
    table = Table(CRAP, 4).start().play_to("pick")
    led, answers = table.public.led, table.public.answers
    laugh(table, 0, 1, 2)
    laugh(table, 2, 1, 2, 3, 4, 4)
    table.act(table.waiting[0], "pick", 0)
    winner = table.match.players[table.public.last.seat].name
    table.finish().restart()
    best = moments(table)
    assert [(one.situation, one.reaction, one.laughs, one.by) for one in best[:2]] == [
        (led, answers[2], 4, ""),
        (led, answers[0], 2, winner),
    ]
    assert [(one.laughs, one.won) for one in best[2:]] == [(0, True)] * 3
    table.check_log()


def test_laughs_are_stored_once_and_only_as_totals():
    table = Table(CRAP, 3).start().play_to("pick")
    stored = len(table.log)
    laugh(table, 1, 1, 2, 3)
    table.advance(100)
    assert len(table.log) == stored
    table.finish()
    assert b"".join(table.log).count(b'"Laughed"') == 1


def test_in_round_two_a_joke_still_reads_situation_first():
    table = Table(CRAP, 3).start()
    table.play_until(lambda: table.public.round == 2 and table.public.step == "pick")
    joke = GAMES[CRAP].jokes.face_up(table.position)[1]
    assert joke == (table.public.answers[1], table.public.led)


def test_laughs_count_when_the_host_ends_the_game_in_mid_turn():
    table = Table(CRAP, 3).start().play_to("pick")
    laugh(table, 1, 3)
    table.send(table.host, c.End(1))
    assert [(one.laughs, one.won) for one in moments(table)] == [(1, False)]


def test_only_a_joke_that_is_face_up_now_can_be_slapped():
    table = Table(CRAP, 3).start().play_to("turn_over")
    assert table.screen(1).play.laughing is None
    table.act(table.waiting[0])
    turn = table.screen(1).play.laughing
    for wrong in (Laugh(turn, 1), Laugh(turn + 1, 0)):
        with refused("stale"):
            laughs.check(table.room, wrong)
    table.configure(laughs=False)
    assert table.screen(1).play.laughing is None
    with refused("laughs_off"):
        laughs.check(table.room, Laugh(turn, 0))


def test_a_latecomer_is_not_credited_with_the_mock_hands_joke():
    table = Table(CRAP, 2).start()
    table.play_until(lambda: table.public.points[2] == 1)
    pair = table.public.last
    table.send(table.join("Cy"), c.DealMeIn())
    table.play_until(lambda: len(table.match.players) == 3)
    table.send(table.host, c.End(1))
    assert [(one.won, one.by) for one in moments(table) if one.reaction == pair.reaction] == [(True, "")]
