"""Adding a finished game to the table's past. That waits until it leaves the table, as slaps may yet come."""

from msgspec.structs import replace

from slaphappy.engine.deck import sameness
from slaphappy.room.past import moments
from slaphappy.room.past.shapes import Past, PastGame, Person
from slaphappy.room.past.times import Times
from slaphappy.room.state import Match, Room

# Each snapshot holds these. An older game still counts for its players, and still has its record.
GAMES_LISTED = 100
PEOPLE_KEPT = 150
JOKES_KEPT = 50


def past_of(room: Room) -> Past:
    """The past, with the game on the table if that is over."""
    past, match = room.past, room.match
    if match is None or not match.over:
        return past
    return Past(
        (*past.games, _summary(match))[-GAMES_LISTED:],
        _people(room, match)[-PEOPLE_KEPT:],
        moments.best((*past.jokes, *match.moments), JOKES_KEPT),
        last_times(room),
    )


def last_times(room: Room) -> dict[int, Times]:
    """Each member's times in the latest finished game in which anyone slapped."""
    match = room.match
    return match.times if match and match.over and match.times else room.past.last_times


def has_finished_a_game(room: Room) -> bool:
    return len(room.games) > bool(room.running)


def _summary(match: Match) -> PastGame:
    names, seat = tuple(player.name for player in match.players), match.position.winner
    winner = None if seat is None else names[seat] if seat < len(names) else ""
    minutes = max(1, round((match.moved_at - match.started_at) / 60_000))
    return PastGame(match.number, match.game, match.moved_at, minutes, names, winner)


def _people(room: Room, match: Match) -> tuple[Person, ...]:
    people = {person.member: person for person in room.past.people}
    played = {player.member: player for player in (*match.replaced, *match.players) if not player.bot}
    here = played.keys() | room.table.members.keys()
    seat = match.position.winner
    winner = match.players[seat].member if seat is not None and seat < len(match.players) else None
    for member, player in played.items():
        # Someone who left, and has joined again under the same name, is the same person.
        namesakes = (
            id_
            for id_, one in people.items()
            if id_ not in here and sameness(one.name) == sameness(player.name)
        )
        known = member if member in people else next(namesakes, member)
        was, times = people.pop(known, Person(member, "", 0)), match.times.get(member)
        people[member] = replace(
            was,
            member=member,
            name=player.name,
            look=player.look,
            games=was.games + 1,
            wins=was.wins + (member == winner),
            times=times.plus(was.times) if times else was.times,
        )
    return tuple(people.values())
