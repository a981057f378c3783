"""Who sits where: in the lobby, as a latecomer, and from a new device."""

from hmac import compare_digest

from slaphappy.engine.moves import Move
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.crowd import line
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Match, Member, Table
from slaphappy.room.table import people


def order_seats(draft: Draft, sender: Member, command: c.OrderSeats) -> None:
    draft.require_host(sender)
    draft.require_no_game()
    if sorted(command.seats) != sorted(draft.room.table.seats):
        raise Refused("stale", why="seats")
    draft.emit(e.Seated(command.seats))


def watch(draft: Draft, sender: Member, command: c.Watch) -> None:
    """Whoever stops watching joins the line, which moves up by itself."""
    seats = draft.room.table.seats
    if sender.id in seats:
        draft.require_no_game()
        if command.watching:
            draft.emit(e.Seated(tuple(member for member in seats if member != sender.id)))
    elif not command.watching and not sender.watching:
        people.require_free_seat(draft)
    draft.emit(e.Adjusted(sender.id, watching=command.watching))


def reseat(draft: Draft) -> None:
    """After a game: those who walked out are gone, and those who were waiting sit down."""
    for member in [member for member in draft.room.table.members.values() if member.left]:
        draft.emit(e.Removed(member.id))
    line.move_up(draft)
    if draft.room.table.queue:
        draft.emit(e.Queued(()))


def is_free(table: Table, match: Match, seat: int) -> bool:
    """Whether anyone may take the seat over: a bot has it, or its owner left or was removed."""
    owner = table.members.get(match.players[seat].member)
    return owner is None or owner.left or owner.kind == "bot"


def _require_spectator(draft: Draft, sender: Member) -> None:
    if draft.match.seat_of(sender.id) is not None:
        raise Refused("seated")


def take_seat(draft: Draft, sender: Member, command: c.TakeSeat) -> None:
    _require_spectator(draft, sender)
    match, table = draft.match, draft.room.table
    if command.seat >= len(match.players) or not is_free(table, match, command.seat):
        raise Refused("seat_taken")
    if match.players[command.seat].bot and match.players[command.seat].member in table.members:
        draft.emit(e.Removed(match.players[command.seat].member))
    if match.window and any(claim.seat == command.seat for claim in match.window.planned):
        draft.emit(e.Missed(command.seat))
    _sit(draft, command.seat, sender.id)


def _sit(draft: Draft, seat: int, member: int) -> None:
    draft.emit(e.SeatTaken(seat, member))
    draft.emit(e.Woke(seat))
    table = draft.room.table
    seated = (*table.seats, member)
    draft.emit(e.Seated(tuple(player.member for player in draft.match.players if player.member in seated)))
    _leave_queue(draft, member)
    if member in table.requests:
        draft.emit(e.SeatRequested(member, 0))


def _leave_queue(draft: Draft, member: int) -> None:
    if member in (queue := draft.room.table.queue):
        draft.emit(e.Queued(tuple(other for other in queue if other != member)))


def can_deal_in(match: Match) -> bool:
    latecomers = GAMES[match.game].latecomers
    return latecomers is not None and not match.over and latecomers.has_room(match.position)


def deal_me_in(draft: Draft, sender: Member, command: c.DealMeIn) -> None:
    match, queue = draft.match, draft.room.table.queue
    if not command.wanted and match.seat_of(sender.id) in _added_seats(match):
        # The deal overtook their change of mind.
        draft.emit(e.Seated(tuple(member for member in draft.room.table.seats if member != sender.id)))
        return
    _require_spectator(draft, sender)
    if not command.wanted:
        _leave_queue(draft, sender.id)
        return
    if not can_deal_in(match):
        raise Refused("game_full")
    if sender.id not in queue:
        draft.emit(e.Queued((*queue, sender.id)))


def admit(draft: Draft) -> None:
    """Deal in the first latecomer. Once there is no room, the others wait for the next game."""
    match = draft.match
    latecomers, member = GAMES[match.game].latecomers, draft.member(draft.room.table.queue[0])
    assert latecomers
    draft.play(latecomers.admit(match.position, member.name, draft.rng))
    _sit(draft, len(match.players), member.id)
    if draft.room.table.queue and not can_deal_in(draft.match):
        draft.emit(e.Queued(()))


def _added_seats(match: Match) -> range:
    """The seats that were dealt in play, which are always the last."""
    count = len(match.players)
    return range(min((one.seat for one in match.handovers if one.was is None), default=count), count)


def dismissal(table: Table, match: Match) -> tuple[int, Move] | None:
    """A seat that was added for someone who has given it up, with the move that can now take it away."""
    if match.handovers and (latecomers := GAMES[match.game].latecomers):
        for seat in _added_seats(match):
            is_spare = match.players[seat].member not in table.seats
            if is_spare and (move := latecomers.dismiss(match.position, seat)):
                return seat, move
    return None


def dismiss(draft: Draft, seat: int, move: Move) -> None:
    draft.play(move)
    draft.emit(e.SeatClosed(seat))


def _began_the_game(match: Match | None, member: int) -> bool:
    """A latecomer's seat may be a mistake, which they can undo by asking for their own."""
    seat = match.seat_of(member) if match else None
    return match is not None and seat is not None and all(one.seat != seat for one in match.handovers)


def request_seat(draft: Draft, sender: Member, command: c.RequestSeat) -> None:
    if command.member:
        if _began_the_game(draft.room.running, sender.id):
            raise Refused("seated")
        if draft.member(command.member).kind != "person" or command.member == sender.id:
            raise Refused("seat_taken", why="person")
        _leave_queue(draft, sender.id)
    draft.emit(e.SeatRequested(sender.id, command.member))


def answer_request(draft: Draft, sender: Member, command: c.AnswerRequest) -> None:
    draft.require_host(sender)
    asker, wanted = draft.member(command.member), draft.room.table.requests.get(command.member)
    if wanted is None:
        raise Refused("stale", why="request")
    if not command.allow or _began_the_game(draft.room.running, asker.id):
        draft.emit(e.SeatRequested(asker.id, 0))
        return
    # The new device becomes the member, and the old one's token stops working.
    draft.emit(e.Adjusted(wanted, key=asker.key, device=wanted))
    people.welcome_back(draft, wanted)
    if draft.room.table.host == asker.id:
        draft.emit(e.HostPassed(wanted, for_good=draft.room.table.owner == asker.id))
    written = [card for card in draft.room.table.cards if card.by == asker.id]
    people.drop(draft, asker.id)
    for card in written:
        draft.emit(e.CardAdded(wanted, card.half, card.text))
        if card.approved:
            draft.emit(e.CardApproved(len(draft.room.table.cards) - 1))


def issue_rescue(draft: Draft, command: orders.IssueRescue) -> None:
    draft.emit(e.RescueSet(command.key, int(draft.now) + draft.timing.rescue_code_lasts))


def use_rescue(draft: Draft, command: orders.UseRescue) -> None:
    table = draft.room.table
    if draft.room.member_with(command.key):
        return
    if (
        not table.rescue
        or draft.now > table.rescue.until
        or not compare_digest(table.rescue.key, command.code_key)
    ):
        raise Refused("bad_rescue")
    draft.emit(e.RescueSet(""))
    if table.owner in table.members:
        member = table.owner
        draft.emit(e.Adjusted(member, key=command.key))
        people.welcome_back(draft, member)
    else:
        member = people.add_member(draft, "Host", "person", command.key)
    draft.emit(e.HostPassed(member, for_good=True))
