"""What the room does next by itself, and when. It follows from the state, so no timer can be left over."""

from collections.abc import Callable
from functools import partial
from math import inf

from slaphappy.engine.errors import BadInput
from slaphappy.engine.game import AnyGame, autopilot
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.room.crowd import line
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.match import play
from slaphappy.room.race import races
from slaphappy.room.state import Match, Room, Window
from slaphappy.room.table import people, seats
from slaphappy.room.timing import Timing

Step = tuple[float, Callable[[Draft], None]]
NEVER: Step = (inf, lambda draft: None)


def next_step(draft: Draft) -> Step:
    room, presence = draft.room, draft.presence
    match = room.running
    if match and match.reader and presence.links and not play.is_still_reading(draft, match):
        return 0, play.play_on
    if match and match.paused_at:
        match = None
    if not presence.links:
        # With nobody connected the game waits, but a slapper who has just dropped out still gets the verdict.
        window = match.window if match and presence.gone else None
        return _window_step(draft, match, window) if match and window and window.claims else NEVER

    if not room.running and line.can_move_up(draft):
        return 0, line.move_up
    step = _match_step(draft, match) if match else NEVER
    passes_at = people.host_passes_at(draft)
    return step if passes_at is None or step[0] < passes_at else (passes_at, people.pass_host)


def _match_step(draft: Draft, match: Match) -> Step:
    game, position = GAMES[match.game], match.position
    if spare := seats.dismissal(draft.room.table, match):
        return 0, lambda draft: seats.dismiss(draft, *spare)
    if draft.room.table.queue and game.latecomers and game.latecomers.may_enter_now(position):
        return 0, seats.admit
    step = _window_step(draft, match, match.window) if match.window else _turn_step(draft, game, match)
    if match.clock_at and match.clock_at < step[0] and game.race and not game.race.is_last_call(position):
        return match.clock_at, _call_time
    return step


def _window_step(draft: Draft, match: Match, window: Window) -> Step:
    if window.claims:
        step: Step = races.verdict_at(draft, match, window), races.judge
    elif races.race_of(match).closes_itself(match.position, match.ahead):
        step = races.settled_at(draft, match, window), races.close
    else:
        when, act = _turn_step(draft, GAMES[match.game], match)
        step = max(when, races.settled_at(draft, match, window)), act
    if window.planned and window.at + window.planned[0].ms <= step[0]:
        return window.at + window.planned[0].ms, partial(races.land, claim=window.planned[0])
    return step


def _turn_step(draft: Draft, game: AnyGame, match: Match) -> Step:
    if match.ready is not None and match.ready in match.waiting:
        return match.since, partial(races.open_window, seat=match.ready)
    calm_from = max(match.since, match.moved_at)
    soonest = NEVER
    for seat in match.waiting:
        step = _seat_step(draft, match, seat, calm_from)
        if step[0] < soonest[0]:
            soonest = step
    delay = game.chance.after(match.position) if game.chance else None
    if delay is not None and game.spectators:
        guests = (member for member in draft.presence.links if match.seat_of(member) is None)
        delay = max(delay, game.spectators.wait_ms(match.position, guests))
    if delay is not None and (when := calm_from + delay * draft.timing.thinking if delay else 0) < soonest[0]:
        return when, _play_chance
    return soonest


def _seat_step(draft: Draft, match: Match, seat: int, calm_from: float) -> Step:
    """One mechanism covers bots, leaving, losing signal, being removed and running out of time: autopilot."""
    member, timing = draft.room.table.members.get(match.players[seat].member), draft.timing
    if member is None or member.left or member.kind == "bot" or match.is_asleep(seat):
        takes_over = 0.0
    else:
        away_since = draft.presence.away_since(member)
        out_of_time = time_limit(draft.room, match, timing)
        if away_since is None:
            return out_of_time, partial(_run_out_of_time, seat=seat)
        # Time lost while away is no nap, or they would come back to find their seat still on autopilot.
        takes_over = min(away_since + timing.grace, out_of_time)
    thought = calm_from + match.wait.thinking_ms * timing.thinking
    return max(takes_over, thought), partial(_autopilot, seat=seat)


def time_limit(room: Room, match: Match, timing: Timing) -> float:
    """When the people who are waited for run out of time."""
    patience = match.wait.patience_ms or room.table.settings.timer_seconds * 1000
    return match.since + patience * timing.patience if patience else inf


def _run_out_of_time(draft: Draft, seat: int) -> None:
    draft.emit(e.Skipped(seat))


def _playable_choice(draft: Draft, game: AnyGame, seat: int) -> Action | None:
    """Only the rules know whether what was typed may be played, and it must not stall the table."""
    action, position = play.chosen(draft.match, seat), draft.match.ahead
    if action is None:
        return None
    try:
        game.play(position, game.move_for(position, seat, action, draft.rng))
    except BadInput:
        return None
    return action


def _autopilot(draft: Draft, seat: int) -> None:
    match = draft.match
    game = GAMES[match.game]
    player, chosen = match.players[seat], _playable_choice(draft, game, seat)
    action = chosen or autopilot(game, match.ahead, seat, draft.rng, player.character, draft.room.won)
    if not player.bot and player.member in draft.room.table.members:
        draft.emit(e.Piloted(seat, action.move, game.wording(match.ahead, seat, action), chosen is not None))
    if game.race and action.move == game.race.opener:
        races.open_window(draft, seat)
    else:
        play.act(draft, seat, action)


def _play_chance(draft: Draft) -> None:
    chance = GAMES[draft.match.game].chance
    assert chance
    draft.play(chance.move(draft.match.position, draft.rng))


def _call_time(draft: Draft) -> None:
    draft.play(races.race_of(draft.match).last_call)
