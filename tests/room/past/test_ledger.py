from functools import reduce

from slaphappy.protocol import commands as c
from slaphappy.room.log import history
from slaphappy.room.past import ledger, views
from slaphappy.room.past.times import Times
from tests.room.racing import ANN, BO, CY, on_a_double
from tests.room.table import CRAP, Table


def remembered(table):
    return views.history(table.room, table.host, 365)


def end(table):
    table.send(table.host, c.End(table.match.number))


def test_the_usual_time_is_the_median_which_one_slow_slap_does_not_move():
    times = reduce(Times.plus, map(Times.of, [412.5, 301.2, 9000, 388, 420]))
    assert (times.best, times.usual, times.count) == (301.2, 410, 5)
    assert Times.of(303).usual == 303


def test_a_losing_slap_counts_towards_its_owners_times():
    table = on_a_double()
    table.advance(320)
    table.slap(BO, 300)
    table.slap(CY, 320)
    table.until(lambda: table.match.finish)
    end(table)
    assert [(one.member, one.best) for one in table.screen(ANN).play.result.times] == [(BO, 300), (CY, 320)]
    assert ledger.last_times(table.start().room)[CY].usual == 320
    assert [one.times and one.times.best for one in remembered(table).people] == [None, 300, 320]
    table.check_log()


def test_whoever_takes_over_a_seat_takes_none_of_its_slaps():
    table = on_a_double()
    table.advance(300)
    table.slap(BO, 300)
    table.until(lambda: table.match.finish)
    table.leave(BO)
    table.send(table.join("Di"), c.TakeSeat(1))
    end(table)
    times = {one.name: one.times and one.times.best for one in remembered(table).people}
    assert times == {"Ann": None, "Bo": 300, "Cy": None, "Di": None}


def test_someone_who_leaves_and_comes_back_under_their_name_keeps_their_games():
    table = Table(CRAP, 3)
    end(table.start())
    table.leave(BO)
    table.join("bo")
    table.send(CY, c.Restyle(name="Cyril"))
    end(table.start())
    assert {one.name: one.games for one in remembered(table).people} == {"Ann": 2, "bo": 2, "Cyril": 2}


def test_games_of_every_kind_are_listed_newest_first_with_their_winners():
    table, winners = Table(CRAP, 3), []
    table.start().finish()
    winners.append(table.match.players[table.position.winner].name)
    table.configure(game="snap", options={"short": True})
    table.add_bot()
    table.start().finish()
    winners.append(table.match.players[table.position.winner].name)
    end(table.start())
    table.start().restart()
    past = remembered(table)
    assert [(one.number, one.game, one.winner) for one in past.games] == [
        (3, "snap", None),
        (2, "snap", winners[1]),
        (1, CRAP, winners[0]),
    ]
    assert (past.people[0].name, past.people[0].games, len(past.people)) == (winners[0], 3, 3)
    assert past.jokes
    assert all(joke.won and joke.by for joke in past.jokes)


def test_the_past_stops_growing(monkeypatch):
    monkeypatch.setattr(ledger, "GAMES_LISTED", 5)
    table, sizes = Table("snap", 3), []
    for _ in range(30):
        end(table.start())
        sizes.append(len(history.snapshot(table.room)))
    assert sizes[29] - sizes[9] < 20 * 8, "only the number of each game's first entry is added"
    assert (remembered(table).games_over, remembered(table).people[0].games) == (30, 30)
