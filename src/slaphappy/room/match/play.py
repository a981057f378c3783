"""A game in progress: people's actions, and the host's hand on it."""

from typing import Any

import msgspec

from slaphappy.engine.deck import LONGEST_TEXT
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.race import races
from slaphappy.room.state import Match, Member
from slaphappy.room.table import people, sharing


def _read(match: Match, sent: dict[str, Any]) -> Action:
    try:
        return msgspec.convert(sent, GAMES[match.game].shapes.action)
    except msgspec.ValidationError as error:
        raise Refused("bad_message", detail=str(error)[:200]) from error


def choose(draft: Draft, sender: Member, command: c.Choose) -> None:
    match = draft.match
    seat, action = match.seat_of(draft.acting(sender, command.member).id), _read(match, command.action)
    _require_stage(match, command.stage)
    if seat is None or Action(action.move, action.choice) not in GAMES[match.game].actions(match.ahead, seat):
        raise Refused("stale", why="move")
    if len(action.text) > LONGEST_TEXT:
        raise Refused("card_long", most=LONGEST_TEXT)
    draft.emit(e.Chose(seat, msgspec.to_builtins(action)))
    # Choosing shows that they are awake, but does not undo a skip.
    if seat in match.naps and seat not in match.skipped:
        draft.emit(e.Woke(seat))


def chosen(match: Match, seat: int) -> Action | None:
    """What the seat has in mind, as long as that is on offer."""
    if seat not in match.chosen:
        return None
    action = _read(match, match.chosen[seat])
    return (
        action if Action(action.move, action.choice) in GAMES[match.game].actions(match.ahead, seat) else None
    )


def play(draft: Draft, sender: Member, command: c.Play) -> None:
    member, match = draft.acting(sender, command.member), draft.match
    game, seat = GAMES[match.game], match.seat_of(member.id)
    action = _read(match, command.action)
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
    elif after and after.stage == match.stage and sharing.is_passed_on(draft.room.table, match, after, seat):
        # So does the next to hold a phone that goes round.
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


def notice(draft: Draft, member: int, moved: bool = False) -> None:
    """Whoever acts has their seat back from autopilot."""
    match = draft.room.running
    if not match or not (match.naps or match.deeds) or (seat := match.seat_of(member)) is None:
        return
    if seat in match.naps or (moved and match.deeds.get(seat)):
        draft.emit(e.Woke(seat, moved))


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
        if not paused_at or draft.match.reader:
            draft.emit(e.Paused())
    elif paused_at:
        if sender.id != draft.match.reader:
            _require_host_or_long_wait(draft, sender, paused_at)
        play_on(draft)


def read(draft: Draft, sender: Member, command: c.Read) -> None:
    match = draft.room.running
    if match and command.reading and not match.paused_at and _plays_alone(draft, match, sender.id):
        draft.emit(e.Paused(sender.id))
    elif match and not command.reading and match.reader == sender.id:
        play_on(draft)


def _plays_alone(draft: Draft, match: Match, device: int) -> bool:
    members = (draft.room.table.members.get(player.member) for player in match.players if not player.bot)
    return {member.device for member in members if member and not member.left} == {device}


def is_still_reading(draft: Draft, match: Match) -> bool:
    return match.reader in draft.presence.links and _plays_alone(draft, match, match.reader)


def play_on(draft: Draft) -> None:
    _resume(draft, draft.match.paused_at or int(draft.now))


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
    draft.emit(e.Stopped(sender.name))
