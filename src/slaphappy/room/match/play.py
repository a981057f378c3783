"""A game in progress: people's actions, and the host's hand on it."""

import msgspec

from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.race import races
from slaphappy.room.state import Match, Member
from slaphappy.room.table import people


def play(draft: Draft, sender: Member, command: c.Play) -> None:
    member, match = draft.acting(sender, command.member), draft.match
    game, seat = GAMES[match.game], match.seat_of(member.id)
    try:
        action = msgspec.convert(command.action, game.shapes.action)
    except msgspec.ValidationError as error:
        raise Refused("bad_message", detail=str(error)[:200]) from error
    _require_stage(match, command.stage)
    _require_unpaused(match)
    if seat is None:
        if game.spectators is None:
            raise Refused("illegal", message=str(Refused("no_watchers_move")), reason="no_watchers_move")
        draft.play(game.spectators.move_for(match.position, member.id, action))
    elif not game.race or action.move != game.race.opener:
        act(draft, seat, action)
    elif Action(action.move, action.choice) in game.actions(match.ahead, seat):
        _press_flip(draft, match, seat)
    else:
        # It is not their turn, or not yet. Playing it makes the game itself say which.
        game.play(match.ahead, game.move_for(match.ahead, seat, action, draft.rng))
        raise Refused("stale", why="move")


def act(draft: Draft, seat: int, action: Action) -> None:
    match = draft.match
    draft.play(GAMES[match.game].move_for(match.position, seat, action, draft.rng))
    after = draft.room.running
    if after and after.stage == match.stage and after.waiting == match.waiting == (seat,):
        # A seat that is working through several steps gets the timer afresh for each.
        draft.emit(e.Held(int(draft.now)))


def _press_flip(draft: Draft, match: Match, seat: int) -> None:
    """A flip pressed early waits, and resets nothing."""
    if match.windows == 0 or (match.since <= draft.now and _may_cover(draft, match)):
        races.open_window(draft, seat)
    elif match.ready != seat:
        draft.emit(e.Readied(seat))


def _may_cover(draft: Draft, match: Match) -> bool:
    """Whether the last card is done with: no slap is in or on its way, and no effect waits on it."""
    window = match.window
    return window is None or (
        not window.claims
        and not window.planned
        and not races.race_of(match).closes_itself(match.position, match.ahead)
        and races.settled_at(draft, match, window) <= min(draft.now, draft.due_by)
    )


def _require_stage(match: Match, stage: int) -> None:
    if stage != match.stage:
        raise Refused("stale")


def _require_unpaused(match: Match) -> None:
    if match.paused_at:
        raise Refused("paused")


def notice(draft: Draft, member: int) -> None:
    """Whoever acts has their seat back from autopilot."""
    match = draft.room.running
    if match and match.naps and (seat := match.seat_of(member)) in match.naps:
        draft.emit(e.Woke(seat))


def back(draft: Draft, sender: Member, command: c.Back) -> None:
    for member in people.at_screen(draft, sender.id):
        notice(draft, member.id)


def _require_host_or_long_wait(draft: Draft, sender: Member, since: float) -> None:
    if draft.now - since < draft.timing.anyone_may:
        draft.require_host(sender)


def skip(draft: Draft, sender: Member, command: c.Skip) -> None:
    match = draft.match
    _require_stage(match, command.stage)
    _require_unpaused(match)
    _require_host_or_long_wait(draft, sender, match.since)
    if command.seat not in match.waiting:
        raise Refused("stale", why="skip")
    if command.seat not in match.skipped:
        draft.emit(e.Skipped(command.seat))


def pause(draft: Draft, sender: Member, command: c.Pause) -> None:
    paused_at = draft.match.paused_at
    if command.paused:
        draft.require_host(sender)
        if not paused_at:
            draft.emit(e.Paused())
    elif paused_at:
        _require_host_or_long_wait(draft, sender, paused_at)
        _resume(draft, paused_at)


def wake(draft: Draft, command: orders.Wake) -> None:
    match = draft.room.running
    if match and not match.paused_at:
        _resume(draft, match.moved_at)


def _resume(draft: Draft, stopped_at: int) -> None:
    draft.emit(e.Resumed(max(0, int(draft.now) - stopped_at)))
    match = draft.match
    if match.window:
        races.reveal(draft, draft.timing.lead_after_break, covers_chance=False)
    elif GAMES[match.game].race:
        draft.emit(e.Held(int(draft.now) + draft.timing.lead_after_break))


def _require_game(draft: Draft, sender: Member, number: int) -> Match:
    draft.require_host(sender)
    if draft.match.number != number:
        raise Refused("stale", why="over")
    return draft.match


def last_call(draft: Draft, sender: Member, command: c.LastCall) -> None:
    draft.play(races.race_of(_require_game(draft, sender, command.game)).last_call)


def end(draft: Draft, sender: Member, command: c.End) -> None:
    _require_game(draft, sender, command.game)
    draft.emit(e.Stopped())
