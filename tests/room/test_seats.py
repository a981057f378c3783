"""Latecomers, spectators, shared screens and a seat on another device."""

import pytest
from msgspec import to_builtins

from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.room import orders
from slaphappy.room.table.people import MOST_MEMBERS
from tests.room.table import CRAP, SLAP, Table, refused


def texts(held):
    return [text for card in held for text in (card.situation, card.reaction)]


def test_a_second_tab_makes_no_second_player():
    table = Table()
    table.submit(0, orders.Join("Bo again", table.members[2].key))
    assert [member.name for member in table.members.values()] == ["Ann", "Bo", "Cy"]


def test_nobody_gets_a_seat_by_typing_its_name():
    table = Table().start()
    table.drop(2)
    table.advance(60_000)
    impostor = table.join("Bo")
    assert (table.members[impostor].name, table.hand(impostor).seat) == ("Bo 2", None)
    with refused("seat_taken"):
        table.send(impostor, c.TakeSeat(1))


def test_with_the_hosts_approval_a_seat_moves_to_another_device():
    table = Table().start()
    hand, old_token = table.hand(2), table.members[2].key
    table.drop(2)
    asker = table.join("Bo")
    new_token = table.members[asker].key
    table.send(asker, c.RequestSeat(2))
    assert (table.screen(1).table.members[-1].requests, table.hand(asker).view) == (2, None)
    table.send(1, c.AnswerRequest(asker, allow=True))
    assert (table.room.member_with(new_token).id, table.room.member_with(old_token)) == (2, None)
    assert (table.hand(2), list(table.members)) == (hand, [1, 2, 3])
    assert table.screen(1).table.members[1].autopilot_at is None
    table.check_log()


@pytest.mark.parametrize(
    "end_it",
    [
        lambda table: table.send(1, c.AnswerRequest(4, allow=False)),
        lambda table: table.send(4, c.RequestSeat(0)),
        lambda table: table.send(1, c.Remove(2)),
    ],
    ids=["refused", "withdrawn", "owner removed"],
)
def test_a_request_that_has_ended_cannot_be_approved(end_it):
    table = Table().start()
    table.send(table.join(), c.RequestSeat(2))
    end_it(table)
    with refused("stale"):
        table.send(1, c.AnswerRequest(4, allow=True))


def test_a_player_cannot_ask_for_a_second_seat():
    with refused("seated"):
        Table().start().send(2, c.RequestSeat(3))


def test_a_host_alone_with_bots_whose_phone_died_can_let_themself_back_in():
    table = Table(CRAP, 1)
    table.add_bot()
    table.start().drop(1)
    asker = table.join("Ann")
    table.send(asker, c.RequestSeat(1))
    table.until(lambda: table.host == asker)
    table.send(asker, c.AnswerRequest(asker, allow=True))
    assert (table.host, table.hand(1).seat) == (1, 0)


@pytest.mark.parametrize("kind", ["person", "screen"])
def test_a_latecomer_or_a_big_screen_sees_at_once_what_is_public_and_no_more(kind):
    table = Table().start().play_to("turn_over")
    table.act(1, "turn_over")
    watcher = table.join(kind=kind)
    sent = table.sent_to(watcher).replace('\\"', '"')
    assert table.screen(watcher).play == table.screen(1).play
    shown = {text for text in texts(table.position.faces) if f'"{text}"' in sent}
    assert shown == {table.public.led, *table.public.answers}
    assert len(shown) == 2


def test_spectators_and_big_screens_cannot_play():
    table = Table(SLAP).start()
    spectator, screen = table.join(), table.join(kind="screen")
    with refused("illegal"):
        table.act(spectator, "flip")
    with refused("not_yours"):
        table.send(spectator, c.Play(table.match.stage, to_builtins(Action("flip")), member=1))
    with refused("screen_only"):
        table.send(screen, c.TakeSeat(0))


@pytest.mark.parametrize("game", [CRAP, SLAP])
@pytest.mark.parametrize("owner", ["bot", "left", "removed"])
def test_a_latecomer_takes_over_a_bots_or_an_abandoned_seat(game, owner):
    table = Table(game, 2)
    third = table.add_bot() if owner == "bot" else table.join("Cy")
    table.start()
    if owner == "left":
        table.leave(third)
    elif owner == "removed":
        table.send(1, c.Remove(third))
    late, later = table.join(), table.join()
    assert [player.free for player in table.screen(late).table.players] == [False, False, True]
    table.send(late, c.TakeSeat(2))
    assert (table.hand(late).seat, table.room.table.seats) == (2, (1, 2, late))
    with refused("seat_taken"):
        table.send(later, c.TakeSeat(2))
    table.check_log()


def test_someone_who_left_and_lost_their_seat_comes_back_as_a_spectator():
    table = Table().start()
    table.leave(2)
    table.send(table.join(), c.TakeSeat(1))
    table.connect(2)
    assert (table.hand(2).seat, table.hand(2).view) == (None, None)


@pytest.mark.parametrize("seat", [0, 2, 99])
def test_a_persons_seat_and_the_mock_hands_cannot_be_taken(seat):
    table = Table(CRAP, 2).start()
    with refused("seat_taken"):
        table.send(table.join(), c.TakeSeat(seat))


@pytest.mark.parametrize("people", [2, 4])
def test_a_latecomer_is_dealt_in_at_the_next_turn_with_the_target_unchanged(people):
    table = Table(CRAP, people).start().play_to("answer")
    late = table.join()
    table.send(late, c.DealMeIn())
    table.send(late, c.DealMeIn())
    assert table.hand(late).seat is None
    table.play_to("lead")
    assert (table.hand(late).seat, len(table.hand(late).view.hand)) == (people, 5)
    assert (table.public.target, len(table.public.points), table.public.mock) == (8, people + 1, None)
    table.finish().check_log()


def test_when_the_last_seat_goes_the_rest_of_the_queue_keeps_watching():
    table = Table(CRAP, 9).start().play_to("answer")
    for late in (table.join(), table.join()):
        table.send(late, c.DealMeIn())
    table.play_to("lead")
    assert (len(table.match.players), table.room.table.queue) == (10, ())
    assert not table.screen(late).play.can_deal_in


def test_nobody_is_dealt_into_the_slap_game():
    table = Table(SLAP).start()
    with refused("game_full"):
        table.send(table.join(), c.DealMeIn())


def test_spectators_sit_down_for_the_next_game_unless_they_would_rather_watch():
    table = Table()
    table.send(3, c.Watch(watching=True))
    late = table.start().join()
    table.send(1, c.End(1))
    assert table.room.table.seats == (1, 2, late)


def test_the_eleventh_person_watches():
    table = Table(CRAP, 10)
    eleventh = table.join()
    with refused("table_full"):
        table.send(eleventh, c.Watch(watching=False))
    with refused("table_full"):
        table.add_bot()


def test_in_a_full_room_a_spectator_who_has_gone_makes_way():
    table = Table(CRAP, 10)
    screens = [table.join(kind="screen") for _ in range(MOST_MEMBERS - 10)]
    table.drop(2)
    table.advance(60_000)
    with refused("room_full"):
        table.join()
    table.drop(screens[7])
    table.advance(60_000)
    table.join()
    assert (screens[7] in table.members, 2 in table.members) == (False, True)


def test_nobody_joins_as_a_bot():
    with refused("host_only"):
        Table().join(kind="bot")


def test_people_at_one_screen_play_leave_and_return_together():
    table = Table(SLAP, 2)
    table.send(2, c.AddLocal("Kid"))
    table.start(first=2).flip()
    assert [hand.member for hand in table.screen(2).hands] == [2, 3]
    table.leave(2)
    assert table.members[3].left
    asker = table.join()
    table.send(asker, c.RequestSeat(2))
    table.send(1, c.AnswerRequest(asker, allow=True))
    assert not table.members[3].left


def test_private_hands_need_a_screen_each_unless_the_game_passes_one_round(monkeypatch):
    monkeypatch.setattr(GAMES[CRAP], "passes_round", False)
    table = Table()
    table.send(2, c.AddLocal("Kid"))
    with refused("needs_own_screen"):
        table.start()
