"""The room's one way in: (state, command, time) → (state, events, deadline)."""

from collections.abc import Callable
from typing import Any, NamedTuple

from slaphappy.engine.errors import BadInput, RuleError
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.crowd import laughs, talk
from slaphappy.room.draft import Draft
from slaphappy.room.log.events import Entry
from slaphappy.room.log.evolve import seal
from slaphappy.room.match import play
from slaphappy.room.match.deadlines import next_step
from slaphappy.room.race import head_starts, races
from slaphappy.room.state import Member, Room
from slaphappy.room.table import lobby, people, seats, starting, written

# Bots with no time to think could play a whole game in one decision, and hold up every other room.
MOST_STEPS = 32

FROM_MEMBERS: dict[type, Callable[[Draft, Member, Any], None]] = {
    c.Play: play.play,
    c.Choose: play.choose,
    c.Slap: races.slap,
    c.Back: play.back,
    c.Read: play.read,
    c.Leave: people.leave,
    c.Restyle: people.restyle,
    c.Watch: seats.watch,
    c.AddLocal: people.add_local,
    c.TakeSeat: seats.take_seat,
    c.DealMeIn: seats.deal_me_in,
    c.RequestSeat: seats.request_seat,
    c.AddCard: written.add_card,
    c.DropCard: written.drop_card,
    c.ApproveCard: written.approve_card,
    c.Configure: lobby.configure,
    c.OrderSeats: seats.order_seats,
    c.AddBot: people.add_bot,
    c.Adjust: lobby.adjust,
    c.EvenOut: head_starts.even_out,
    c.Remove: people.remove,
    c.Mute: talk.mute,
    c.HandOver: people.hand_over,
    c.AnswerRequest: seats.answer_request,
    c.Start: starting.start,
    c.ToLobby: lobby.to_lobby,
    c.Pause: play.pause,
    c.Skip: play.skip,
    c.LastCall: play.last_call,
    c.End: play.end,
    orders.SetPassword: lobby.set_password,
    orders.UseMix: lobby.use_mix,
}
FROM_THE_SERVER: dict[type, Callable[[Draft, Any], None]] = {
    orders.Open: people.open_room,
    orders.Join: people.join,
    orders.IssueRescue: seats.issue_rescue,
    orders.UseRescue: seats.use_rescue,
    orders.Wake: play.wake,
    orders.Tick: lambda draft, command: None,
}


class Decision(NamedTuple):
    room: Room
    # What must be committed before `room` is true. None if nothing happened.
    entry: Entry | None
    # When to `Tick`, unless something else happens first. It may be infinite.
    deadline: float


def decide(draft: Draft, by: int, command: c.Command) -> Decision:
    """Carry out a command from member `by` (0 is the server), then all that is due. Or raise Refused."""
    if command.id and draft.room.has_obeyed(by, command.id):
        # It counts once. Whatever else is due now is not its doing, and is not stored under its id.
        by, command = 0, orders.Tick()
    was_running = draft.room.running
    try:
        _obey(draft, by, command)
    except Refused:
        raise
    except RuleError as error:
        game = GAMES[
            was_running.game
            if was_running
            else getattr(command, "game", None) or draft.room.table.settings.game
        ]
        raise Refused.illegal(game, error) from error
    except BadInput as error:
        raise Refused("bad_input", detail=str(error)) from error

    deadline, act = next_step(draft)
    for _ in range(MOST_STEPS):
        if deadline > draft.now or deadline > draft.due_by:
            break
        act(draft)
        deadline, act = next_step(draft)
    if was_running:
        laughs.bank(draft, was_running)
    if was_running and not draft.room.running:
        seats.reseat(draft)
        deadline = draft.now
    # A command that changes nothing is remembered too, as it could change something if it came again.
    if not draft.events and not (by and command.id):
        return Decision(draft.room, None, deadline)
    entry = Entry(int(draft.now), draft.events, by, command.id)
    return Decision(seal(draft.room, entry), entry, deadline)


def _obey(draft: Draft, by: int, command: c.Command) -> None:
    if not by:
        FROM_THE_SERVER[type(command)](draft, command)
        return
    sender = draft.member(by)
    if sender.kind == "screen":
        raise Refused("screen_only")
    if sender.left and not isinstance(command, (c.Leave, c.Read)):
        people.welcome_back(draft, by)
        sender = draft.member(by)
    if isinstance(command, (c.Play, c.Slap)):
        play.notice(draft, draft.acting(sender, command.member).id, moved=True)
    FROM_MEMBERS[type(command)](draft, sender, command)
