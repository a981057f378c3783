"""What screens are sent of the past."""

from slaphappy.protocol.history_bodies import History, PastGameView, PersonView
from slaphappy.protocol.views import MomentView, TimesView
from slaphappy.room.past import moments
from slaphappy.room.past.ledger import past_of
from slaphappy.room.past.moments import Moment
from slaphappy.room.past.shapes import Person
from slaphappy.room.past.times import Times
from slaphappy.room.state import Match, Room

BEST_MOMENTS = 5


def _times_view(member: int, times: Times) -> TimesView:
    return TimesView(member, times.best, times.usual, times.count)


def _moment_view(moment: Moment) -> MomentView:
    return MomentView(moment.situation, moment.reaction, moment.laughs, moment.won, moment.by)


def times_in(match: Match) -> list[TimesView]:
    return [_times_view(member, times) for member, times in match.times.items()]


def best_moments(match: Match) -> list[MomentView]:
    return list(map(_moment_view, moments.best(match.moments, BEST_MOMENTS)))


def _person_view(room: Room, person: Person) -> PersonView:
    now = room.table.members.get(person.member, person)
    times = _times_view(person.member, person.times) if person.times else None
    return PersonView(person.member, now.name, now.look, person.games, person.wins, times)


def history(room: Room, member: int, kept_days: float) -> History:
    past = past_of(room)
    people = sorted(past.people, key=lambda person: (-person.wins, -person.games, person.member))
    jokes = [joke for joke in past.jokes if joke.game in room.family_games or not room.table.settings.family]
    return History(
        code=room.code,
        games_over=len(room.games) - bool(room.running),
        games=[
            PastGameView(one.number, one.game, one.ended_at, one.minutes, one.players, one.winner)
            for one in reversed(past.games)
        ],
        people=[_person_view(room, person) for person in people],
        jokes=[*map(_moment_view, jokes)],
        kept_days=kept_days,
        may_delete=member == room.table.owner,
        mild=all(joke.game in room.family_games for joke in jokes),
    )
