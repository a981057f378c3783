from collections import Counter

import pytest

from slaphappy.protocol import commands as c
from tests.room.table import CRAP, SLAP, Table, refused


def crowd_of(people, game=CRAP):
    table = Table(game, 10)
    table.people += [table.join(f"Guest {number}") for number in range(11, people + 1)]
    return table


def play_a_game(table):
    """Who played it."""
    players = [player.member for player in table.start().match.players]
    table.send(table.host, c.End(table.match.number))
    return players


def line(table):
    places = {one.place: one.id for one in table.screen(table.host).table.members if one.place}
    return [places[place + 1] for place in range(len(places))]


def test_fourteen_people_play_three_whole_games_and_everyone_is_seated():
    table, games = crowd_of(14), Counter()
    table.configure(options={"target": 2})
    for _ in range(3):
        waiting = line(table)
        assert len(waiting) == 4
        games.update(player.member for player in table.start().finish().match.players)
        assert set(waiting) <= set(table.room.table.seats)
    assert sorted(games) == table.people
    assert set(games.values()) == {2, 3}
    table.check_log()


@pytest.mark.parametrize("people", range(11, 31))
def test_nobody_plays_two_games_more_than_another_nor_waits_longer_than_they_must(people):
    table, games = crowd_of(people, SLAP), Counter()
    for _ in range(9):
        games.update(play_a_game(table))
        counts = [games[member] for member in table.people]
        assert max(counts) - min(counts) <= 1
        assert max(member.waited for member in table.members.values()) <= (people - 1) // 10


def test_the_line_is_longest_wait_first_and_survives_a_restart():
    table = crowd_of(23)
    assert line(table) == list(range(11, 24))
    play_a_game(table)
    assert line(table) == [21, 22, 23, *range(1, 11)]
    table.restart()
    for member in table.people:
        table.connect(member)
    assert line(table) == [21, 22, 23, *range(1, 11)]
    assert sorted(table.room.table.seats) == list(range(11, 21))


def test_bots_make_way_first_then_the_absent_and_the_host_last():
    table = Table(CRAP, 9)
    bot = table.add_bot()
    guests = [table.join(name) for name in ("Kit", "Lou", "Max")]
    table.drop(5)
    play_a_game(table)
    assert table.room.table.seats == (1, guests[2], 3, 4, guests[1], 6, 7, 8, 9, guests[0])
    assert bot not in table.members


def test_a_guest_whose_phone_slept_through_the_end_sits_down_when_it_wakes():
    table = crowd_of(11)
    table.drop(11)
    play_a_game(table)
    assert 11 not in table.room.table.seats
    table.connect(11)
    assert 11 in table.room.table.seats
    assert line(table) == [2]


def test_a_guest_who_arrives_between_games_unseats_nobody():
    table = crowd_of(10)
    play_a_game(table)
    late = table.join()
    assert line(table) == [late]


def test_a_seat_that_is_given_up_goes_to_the_first_in_line():
    table = crowd_of(12)
    table.send(3, c.Watch(True))
    assert table.room.table.seats[-1] == 11
    assert line(table) == [12]
    table.send(3, c.Watch(False))
    assert line(table) == [3, 12]


def test_a_guest_may_step_out_of_the_line_during_a_game_but_a_player_may_not():
    table = crowd_of(12).start()
    table.send(11, c.Watch(True))
    with refused("game_running"):
        table.send(2, c.Watch(True))
    table.send(table.host, c.End(1))
    assert 12 in table.room.table.seats
    assert 11 not in (*table.room.table.seats, *line(table))


def test_the_seat_of_a_player_who_has_gone_by_the_rematch_goes_to_the_line():
    table = crowd_of(12)
    play_a_game(table)
    first, second = line(table)
    table.drop(9)
    players = play_a_game(table)
    assert (len(players), first in players, second in players, 9 in players) == (10, True, False, False)
