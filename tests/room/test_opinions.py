"""Votes and likes, from seats and from spectators."""

from slaphappy.protocol import commands as c
from tests.room.table import Table, refused


def voting(spectator):
    table = Table(people=4)
    table.configure(options={"vote": True, "audience": True, "likes": True})
    table.start()
    return table, spectator and table.join("Eve")


def cast_votes(table):
    table.play_to("vote")
    for member in table.people:
        table.act(member, "vote")
    return table.now


def test_the_count_waits_for_no_spectator_who_is_not_there():
    table, _ = voting(spectator=False)
    cast_votes(table)
    assert table.public.step != "count"


def test_the_count_waits_for_a_spectator_until_they_have_voted():
    table, eve = voting(spectator=True)
    cast_votes(table)
    table.advance(3000)
    assert table.public.step == "count"
    table.act(eve, "vote")
    assert table.public.step != "count"


def test_everyone_sees_their_own_vote_and_nobody_elses():
    table, eve = voting(spectator=True)
    table.play_to("vote")
    table.act(1, "vote", 2)
    table.act(eve, "vote", 1)
    assert [table.hand(member).view.vote for member in (1, 2, eve)] == [2, None, 1]


def test_two_likes_in_one_instant_both_count_and_one_can_be_taken_back():
    table, eve = voting(spectator=True)
    table.play_to("vote")
    for member in (1, eve):
        table.act(member, "like", 0)
        table.act(member, "like", 2)
        assert table.hand(member).view.liked == (0, 2)
    table.act(1, "unlike", 0)
    assert (table.hand(1).view.liked, table.hand(eve).view.liked) == ((2,), (0, 2))
    with refused("illegal"):
        table.act(1, "unlike", 0)
    table.act(1, "like", 0)
    table.check_log()
    table.send(1, c.End(1))
    assert table.screen(2).play.result.ended_by == "Ann"
