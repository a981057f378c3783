"""Everything that may befall a room, at any moment. A good deal of it is refused, as it should be."""

from collections.abc import Callable

from msgspec.structs import replace

from benchmarks.chaos.guests import Guests
from harness.faults import require
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused

MOST_MEMBERS = 14


def _anyone(guests: Guests) -> int:
    """Any member, and as often as not one whom the table is waiting for."""
    room, match = guests.server.room, guests.server.room.running
    if match and match.waiting and guests.rng.random() < 0.5:
        return match.players[guests.rng.choice(match.waiting)].member
    return guests.rng.choice([*room.table.members, room.table.host])


def _token_of_anyone(guests: Guests) -> str:
    member = guests.server.room.table.members.get(_anyone(guests))
    return member.key if member else ""


def lose_signal(guests: Guests) -> None:
    guests.server.unplug(_token_of_anyone(guests))


def come_back(guests: Guests) -> None:
    for _ in range(3):
        guests.connect(_token_of_anyone(guests))


def leave(guests: Guests) -> None:
    token = _token_of_anyone(guests)
    member = guests.server.room.member_with(token)
    if member and member.id in guests.here:
        guests.send(member.id, c.Leave())
        guests.server.unplug(token)


def join_late(guests: Guests) -> None:
    if len(guests.server.room.table.members) >= MOST_MEMBERS:
        return
    rng, member = guests.rng, guests.arrive("screen" if guests.rng.random() < 0.1 else "person")
    if member:
        wishes = (c.DealMeIn(), c.TakeSeat(rng.randrange(6)), c.RequestSeat(_anyone(guests)), c.Back())
        guests.send(member.id, rng.choice(wishes))


def answer_a_request(guests: Guests) -> None:
    requests = list(guests.server.room.table.requests)
    if requests and guests.host:
        guests.send(guests.host, c.AnswerRequest(guests.rng.choice(requests), guests.rng.random() < 0.8))


def kill_the_server(guests: Guests) -> None:
    tokens = list(guests.server.sockets)
    guests.server.restart()
    guests.server.advance(guests.rng.choice((500, 30_000, 3_600_000)))
    for token in tokens:
        if guests.rng.random() < 0.9:
            guests.connect(token)


def dawdle(guests: Guests) -> None:
    guests.server.advance(guests.rng.choice((3000, 11_000, 25_000)))


def use_a_power(guests: Guests) -> None:
    """Mostly it is the host who tries."""
    rng, room = guests.rng, guests.server.room
    stage, seat = room.match.stage if room.match else 0, rng.randrange(6)
    commands = [
        c.Remove(_anyone(guests)),
        c.HandOver(_anyone(guests)),
        c.Skip(stage, rng.choice(room.match.waiting) if room.match and room.match.waiting else seat),
        c.Pause(paused=True),
        c.Pause(paused=False),
        c.Configure(locked=rng.random() < 0.3),
        c.Configure(timer_seconds=rng.choice((0, 10, 60)), pace=rng.choice(("relaxed", "normal", "frantic"))),
        c.Adjust(_anyone(guests), rng.choice(("easy", "hard")), rng.choice((0, 150, 1000))),
        c.AddBot(),
        c.ToLobby(),
    ]
    if rng.random() < 0.2:
        commands += [c.LastCall(len(room.games)), c.End(len(room.games))]
    if guests.here:
        guests.send((rng.random() < 0.8 and guests.host) or rng.choice(guests.here), rng.choice(commands))


def press_anything(guests: Guests) -> None:
    rng, match = guests.rng, guests.server.room.match
    move = rng.choice(
        ("lead", "answer", "turn_over", "pick", "vote", "like", "redraw", "flip", "paddle", "?")
    )
    commands = [
        c.Play(match.stage if match else 0, {"move": move, "choice": rng.choice((None, -1, 0, 1, 2, 999))}),
        c.Slap(match.window.id if match and match.window else 0, rng.choice((None, -5, 0, 300, 1e30))),
        c.TakeSeat(rng.randrange(11)),
        c.DealMeIn(),
        c.RequestSeat(_anyone(guests)),
        c.Watch(rng.random() < 0.4),
        c.Restyle("Ann", rng.randrange(c.LOOKS)),
        c.AddCard(rng.choice(("situation", "reaction")), f"Tonight's card {rng.randrange(50)}"),
        c.AddLocal("Kid"),
        c.Back(),
    ]
    if guests.here:
        guests.send(rng.choice(guests.here), rng.choice(commands))


def _require_no_effect(guests: Guests, by: int, command: c.Command) -> None:
    server = guests.server
    server.advance(0)
    seq = server.room.seq
    try:
        server.submit(by, command)
    except Refused:
        server.counts["refusals"] += 1
    require(server.room.seq == seq, "repeats_obeyed", f"{command}")


def repeat(guests: Guests) -> None:
    if guests.sent:
        _require_no_effect(guests, *guests.rng.choice(guests.sent))


def send_something_stale(guests: Guests) -> None:
    """A command that was meant for an earlier moment, under a new id."""
    match = guests.server.room.match
    if not guests.sent or not match:
        return
    by, command = guests.rng.choice(guests.sent)
    is_stale = isinstance(command, (c.Play, c.Skip)) and command.stage != match.stage
    if is_stale or isinstance(command, (c.Start, c.End, c.LastCall)):
        _require_no_effect(guests, by, replace(command, id=2**52 + command.id))


# Each with how likely it is.
MISCHIEF: dict[Callable[[Guests], None], float] = {
    lose_signal: 5,
    come_back: 7,
    leave: 1.5,
    join_late: 3,
    answer_a_request: 2,
    kill_the_server: 0.5,
    Guests.rescue: 0.2,
    dawdle: 2,
    use_a_power: 6,
    press_anything: 6,
    repeat: 3,
    send_something_stale: 3,
}


def strike(guests: Guests) -> None:
    guests.server.counts["mishaps"] += 1
    guests.rng.choices(list(MISCHIEF), list(MISCHIEF.values()))[0](guests)
