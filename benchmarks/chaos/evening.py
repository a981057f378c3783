"""One room's evening. Each game is a storm of mischief, then a calm in which one person must finish it."""

import traceback
from collections import Counter
from math import inf
from typing import NamedTuple

from benchmarks.chaos import mischief
from benchmarks.chaos.guests import Guests
from harness.faults import Fault, require
from harness.options import random_options
from slaphappy.engine.deck import Deck
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.room import orders
from slaphappy.room.state import Match
from slaphappy.room.table.settings import Mix
from slaphappy.room.table.starting import dealt_in

GAMES_AN_EVENING = 5
LONGEST_STORM = 300
# A game that is not over after this many steps of calm counts as stalled.
LONGEST_CALM = 20_000
# A host who is there takes the offer of the last pile after this many steps of calm.
LAST_PILE_AFTER = 40
SMALL_DECK = Deck("Small", tuple(f"If {n}" for n in range(40)), tuple(f"Then {n}" for n in range(40)))


class Outcome(NamedTuple):
    seed: int
    counts: Counter[str]
    # What went wrong, which ends the evening.
    fault: str = ""


def play_evening(seed: int) -> Outcome:
    guests = Guests(seed)
    counts = guests.server.counts
    try:
        _open_room(guests)
        for _ in range(GAMES_AN_EVENING):
            _start_game(guests)
            _storm(guests)
            _calm(guests)
            _close_game(guests)
        guests.server.check_log()
    except Fault as fault:
        counts[fault.kind] += 1
        return Outcome(seed, counts, str(fault))
    except Exception:
        # The server would close the room, so its people could not finish.
        counts.update(("crashes", "stalled"))
        return Outcome(seed, counts, traceback.format_exc())
    return Outcome(seed, counts)


def _open_room(guests: Guests) -> None:
    token = guests.token()
    guests.send(0, orders.Open("BCDFG", guests.rng.choice(list(GAMES)), "Host", token))
    guests.connect(token)
    guests.server.deck = SMALL_DECK


def _wait_for_a_host(guests: Guests) -> int:
    if not guests.here and not guests.arrive():
        guests.rescue()
    for _ in range(10):
        if guests.host or guests.server.deadline == inf:
            break
        guests.server.tick()
    require(guests.host, "stalled", "nobody who is there becomes the host")
    return guests.server.room.table.host


def _start_game(guests: Guests) -> None:
    rng, server = guests.rng, guests.server
    for _ in range(rng.randrange(8)):
        mischief.strike(guests)
    host, slug = _wait_for_a_host(guests), rng.choice(list(GAMES))
    guests.send(host, c.Configure(game=slug, locked=False))
    _fill_seats(guests, host, rng.choice((2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10)), GAMES[slug].shares_screen)
    options = random_options(GAMES[slug], rng)
    if "target" in options:
        # A game to 20 would take most of the run.
        options["target"] = rng.choice((None, 2, 4))
    clock, timer = rng.choice((0, 0, 1, 10)), rng.choice((0, 0, 10, 60))
    guests.send(host, c.Configure(options=options, clock_minutes=clock, timer_seconds=timer, top_up=True))
    guests.send(host, orders.UseMix(Mix((), "small", (40, 40), (40, 40)) if rng.random() < 0.3 else None))
    require(guests.send(host, c.Start(len(server.room.games))), "stalled", "the host cannot start a game")
    server.counts.update(("games", slug))


def _fill_seats(guests: Guests, host: int, players: int, may_share: bool) -> None:
    server = guests.server
    for member in list(server.room.table.members.values()):
        table = server.room.table
        too_many = len(table.seats) > players or member.id not in table.seats
        shares = member.device != member.id
        if member.id != host and ((too_many and guests.rng.random() < 0.8) or (shares and not may_share)):
            guests.send(host, c.Remove(member.id))
    # The lobby leaves out those who have gone since the last game, and asks for a friend or a bot instead.
    while len(dealt_in(server.room.table, server.presence)) < players:
        if guests.rng.random() < 0.25:
            guests.send(host, c.AddBot())
        else:
            guests.arrive()


def _storm(guests: Guests) -> None:
    rng, server = guests.rng, guests.server
    wildness = rng.choice((0.05, 0.2, 0.4))
    for _ in range(rng.randrange(LONGEST_STORM)):
        match, here = server.room.running, guests.here
        if match is None:
            return
        if rng.random() < wildness or not here or match.paused_at:
            mischief.strike(guests)
            continue
        waited_for = [member for seat in match.waiting if (member := match.players[seat].member) in here]
        device = rng.choice(waited_for if waited_for and rng.random() < 0.7 else here)
        if not guests.take_a_turn(device, fumbles=0.05):
            guests.wait_a_little()


def _calm(guests: Guests) -> None:
    """One person, who may be a spectator, pays attention. The rest go, or stay and do nothing."""
    rng, server = guests.rng, guests.server
    if not server.room.running:
        return
    if not guests.here and not guests.arrive():
        guests.rescue()
    survivor, exodus = rng.choice(guests.here), rng.choice((0.3, 1))
    for member in guests.here:
        if member != survivor and rng.random() < exodus:
            server.unplug(server.room.table.members[member].key)
    for step in range(LONGEST_CALM):
        match = server.room.running
        if match is None:
            server.counts["finished_by_one_person"] += 1
            return
        race = GAMES[match.game].race
        if race and step > LAST_PILE_AFTER and guests.host and not race.is_last_call(match.position):
            guests.send(guests.host, c.LastCall(match.number))
        elif guests.take_a_turn(survivor, fumbles=0):
            continue
        elif server.deadline < inf:
            server.tick()
        else:
            _get_things_moving(guests, survivor, match)
    raise Fault("stalled", "the game does not end")


def _get_things_moving(guests: Guests, survivor: int, match: Match) -> None:
    """End a pause, or skip someone who is there. Anyone who is not there is the room's to deal with."""
    members = guests.server.room.table.members
    idle = [
        seat
        for seat in match.waiting
        if (member := members.get(match.players[seat].member)) and member.device in guests.here
    ]
    require(match.paused_at or idle, "stalled", f"nothing is due, and seats {match.waiting} are not there")
    guests.server.advance(max(0, match.since - guests.server.now) + guests.server.timing.anyone_may)
    command = c.Pause(paused=False) if match.paused_at else c.Skip(match.stage, idle[0])
    require(guests.send(survivor, command), "stalled", f"{command} is refused after a long wait")


def _close_game(guests: Guests) -> None:
    server, match = guests.server, guests.server.room.match
    if match:
        server.check_record(match)
        server.counts["ended_by_host"] += match.position.winner is None
    for member in list(server.room.table.members.values()):
        if member.key and guests.rng.random() < 0.6:
            guests.connect(member.key)
