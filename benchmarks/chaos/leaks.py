"""Leaks, found by non-interference: change only what is hidden, and nothing that is sent may change."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from harness.fake_server import FakeServer
from harness.faults import require
from harness.twins import CrapTwins, Twinning, swap_authors
from slaphappy.engine.moves import Move
from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.moves import Opinion, Pick
from slaphappy.games.crap_or_slap.position import Answering, Judging
from slaphappy.games.crap_or_slap.position import Position as Crap
from slaphappy.games.slap_dem_cheeks.position import Position as Slap
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import views
from slaphappy.room.decide import Decision, decide
from slaphappy.room.log.events import encode
from slaphappy.room.match.deadlines import next_step
from slaphappy.room.state import Match, Room


def _twin(room: Room, match: Match, twinning: Twinning, seat: int | None) -> Room:
    position = twinning(match.position, seat)
    ahead = position if match.ahead is match.position else twinning(match.ahead, seat)
    return replace(
        room, match=replace(match, position=position, ahead=ahead, wait=GAMES[match.game].wait(ahead))
    )


def _public(server: FakeServer, room: Room) -> bytes:
    return encode((room.seq, views.play_view(room, server.timing), views.feed_view(room.match)))


def check_views(server: FakeServer, room: Room, match: Match, twinning: Twinning) -> int:
    """Every connected screen's view, and the time of the room's next step. Gives the number of screens."""
    blind = _twin(room, match, twinning, None)
    require(_public(server, room) == _public(server, blind), "leaks", "in the public view")
    steps = next_step(server.draft(room)), next_step(server.draft(blind))
    require(steps[0][0] == steps[1][0], "leaks", "in the timing of the next step")
    if room.table is not server.room.table:
        tables = [encode(views.table_view(one, server.presence, server.timing)) for one in (room, blind)]
        require(tables[0] == tables[1], "leaks", "in the table's view")

    position, links = match.position, server.presence.links
    people = [member.id for member in room.table.members.values() if member.device in links]
    alike: views.Party = []
    for member in people:
        seat = match.seat_of(member)
        if seat is None and isinstance(twinning, CrapTwins) and isinstance(position.phase, Judging):
            # A spectator knows their own vote and likes.
            _check_hands(room, _twin(room, match, partial(twinning, guest=member), None), [(member, None)])
        elif seat is None or (isinstance(position, Slap) and seat not in position.peeking):
            alike.append((member, seat))
        else:
            _check_hands(room, _twin(room, match, twinning, seat), [(member, seat)])
    _check_hands(room, blind, alike)
    return len(links) + len(server.presence.screens)


def _check_hands(room: Room, twin: Room, party: views.Party) -> None:
    same = encode(views.hand_views(room, party)) == encode(views.hand_views(twin, party))
    require(same, "leaks", "in a private view")


def has_secret_authors(room: Room) -> bool:
    match = room.running
    phase = getattr(match.position, "phase", None) if match else None
    return isinstance(phase, (Answering, Judging)) and len(phase.answers) > 1


def check_decision(
    server: FakeServer, by: int, command: c.Command, real: Decision | Refused, moves: list[Move]
) -> None:
    """Decide again, with the same dice and the answers' authors swapped: the outcome must look the same."""
    room, match = server.room, server.room.match
    assert match
    position = swap_authors(match.position, {match.seat_of(by), *_disclosed(match.position, moves)})
    twin: Decision | Refused
    try:
        draft = server.draft(replace(room, match=replace(match, position=position, ahead=position)))
        twin = decide(draft, by, command)
    except Refused as refusal:
        twin = refusal
    require(_outcome(server, real) == _outcome(server, twin), "leaks", f"in the outcome of {command}")


def _disclosed(position: Crap, moves: list[Move]) -> set[int | None]:
    """The winner's author is shown (C5), and a voter knows which answer is their own."""
    assert isinstance(position.phase, (Answering, Judging))
    picked = [move.card for move in moves if isinstance(move, Pick)]
    winners = {laid.seat for laid in position.phase.answers if laid.card in picked}
    return winners | {move.seat for move in moves if isinstance(move, Opinion)}


def _outcome(server: FakeServer, decision: Decision | Refused) -> Any:
    if isinstance(decision, Refused):
        return decision.code, str(decision)
    match = decision.room.running
    if match is None:
        # A finished game shows everything.
        return None
    phase = match.position.phase
    to_be_read = [laid.card for laid in phase.shuffled] if isinstance(phase, Judging) else None
    return _public(server, decision.room), decision.deadline, to_be_read
