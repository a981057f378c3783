"""Credit, seats and the host's role follow the person."""

import pytest

from slaphappy.protocol import commands as c
from tests.room.table import SLAP, Table, refused


def test_what_the_mock_hand_did_is_not_the_third_players():
    table = Table(people=2).start()
    table.play_until(lambda: table.public.points[2] == 1)
    won_in, told = table.public.turns, table.match.told
    cy = table.join("Cy")
    table.send(cy, c.DealMeIn())
    seen = table.screen(cy)
    (handover,) = seen.table.handovers
    assert (handover.seat, handover.was, handover.turns, handover.told) == (2, None, won_in, told)
    assert (seen.feed.told, seen.feed.news[-1].kind) == (told + 1, "dealt_in")
    table.check_log()


def test_a_bots_slaps_stay_its_own_when_its_seat_is_taken_over():
    table = Table(SLAP, 1)
    table.add_bot("hard")
    table.start(piles=(("peach", "melon", "banana"), ("peach", "cherry", "melon")))
    table.play_until(lambda: table.position.story.fastest)
    bot = table.match.players[1].name
    table.send(table.join("Cy"), c.TakeSeat(1))
    table.send(1, c.End(1))
    seen = table.screen(1)
    (handover,), (slap,) = seen.table.handovers, seen.play.result.recap.fastest
    assert (handover.was.name, slap.seat) == (bot, handover.seat)
    assert slap.flips <= handover.turns


def test_someone_whose_phone_died_is_known_by_their_name_and_can_undo_being_dealt_in():
    table = Table().start()
    table.drop(3)
    again = table.join("cy")
    assert table.screen(again).table.members[-1].namesake == 3
    table.send(again, c.DealMeIn())
    assert table.match.seat_of(again) == 3
    table.send(again, c.RequestSeat(3))
    table.send(1, c.AnswerRequest(again, allow=True))
    assert (3 in table.presence.links, again in table.members) == (True, False)
    assert [seat.free for seat in table.screen(3).table.players] == [False, False, False]
    table.finish().check_log()


def ask_for_own_seat(table, member):
    table.send(member, c.RequestSeat(2))
    table.send(1, c.AnswerRequest(member, allow=True))


@pytest.mark.parametrize("people", [2, 4])
@pytest.mark.parametrize(
    "undo",
    [
        ask_for_own_seat,
        lambda table, member: table.send(member, c.DealMeIn(wanted=False)),
        lambda table, member: table.send(1, c.Remove(member)),
    ],
    ids=["own seat", "never mind", "removed"],
)
def test_a_seat_that_a_latecomer_gives_up_is_gone_by_the_next_turn(people, undo):
    table = Table(people=people).start()
    before = table.match.players, table.public.mock, len(table.public.points)
    table.send(late := table.join(), c.DealMeIn())
    table.play_to("answer")
    undo(table, late)
    table.play_to("lead")
    assert (table.match.players, table.public.mock, len(table.public.points)) == before
    table.finish().check_log()


def test_a_later_latecomer_moves_down_with_their_cards_their_credit_and_the_lead():
    table = Table().start()
    for member in (first := table.join("Di"), second := table.join("Ed")):
        table.send(member, c.DealMeIn())
    table.play_until(lambda: table.public.active == 3)
    hand, points, turns = table.hand(second).view.hand, table.public.points[4], table.public.turns
    table.send(first, c.DealMeIn(wanted=False))
    assert (table.hand(first).seat, table.hand(second).seat, table.waiting) == (None, 3, [second])
    assert (table.hand(second).view.hand, table.public.points[3:]) == (hand, [points])
    handovers = table.screen(1).table.handovers[2:]
    assert [(one.seat, one.was.name, one.turns) for one in handovers] == [(3, "Di", turns), (4, "Ed", turns)]
    table.send(first, c.DealMeIn())
    assert table.room.table.seats == (1, 2, 3, second, first)
    table.finish().check_log()


def test_a_latecomer_who_walks_out_can_come_back_to_their_seat():
    table = Table().start()
    table.send(late := table.join(), c.DealMeIn())
    table.leave(late)
    table.play_to("answer").play_to("lead")
    assert table.match.seat_of(late) == 3


def test_a_wish_to_be_dealt_in_can_be_withdrawn():
    table = Table().start().play_to("answer")
    again = table.join("Cy")
    for undo in (c.DealMeIn(wanted=False), c.RequestSeat(3)):
        table.send(again, c.DealMeIn())
        assert table.room.table.queue == (again,)
        table.send(again, undo)
        assert table.room.table.queue == ()


def test_cards_written_under_a_second_name_go_with_their_author():
    table = Table()
    again = table.join("Cy")
    table.send(again, c.AddCard("situation", "A goat"))
    table.send(again, c.RequestSeat(3))
    table.send(1, c.AnswerRequest(again, allow=True))
    assert table.screen(3).me.cards == [("situation", "A goat")]


def test_a_host_keeps_the_role_through_their_own_pause():
    table = Table().start()
    table.send(1, c.Pause(True))
    table.drop(1)
    table.advance(600_000)
    assert table.host == 1
    table.send(2, c.Pause(False))
    assert table.host == 2


def test_a_host_who_lost_the_role_by_being_away_is_told_and_may_take_it_back():
    table = Table().start()
    table.drop(1)
    table.advance(30_000)
    table.connect(1)
    assert (table.screen(1).table.host, table.screen(1).table.owner) == (2, 1)
    with refused("host_only"):
        table.send(3, c.HandOver(3))
    table.send(1, c.HandOver(1))
    table.send(1, c.HandOver(3))
    with refused("host_only"):
        table.send(1, c.HandOver(1))
