"""What each event does to the game in progress."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from msgspec.structs import replace

from slaphappy.engine.capabilities import Joke
from slaphappy.engine.game import Wait
from slaphappy.games import GAMES
from slaphappy.protocol.views import Deed
from slaphappy.room.log import events as e
from slaphappy.room.past.moments import Moment, noted
from slaphappy.room.past.times import Times
from slaphappy.room.state import PER_GAME, Claim, Finish, Match, Window

# Enough for the rules chat to look back on while someone types a question.
FEED_LENGTH = 48
DEEDS_KEPT = 8


def played(match: Match, event: e.Played, at: int) -> Match:
    game = GAMES[match.game]
    race, move = game.race, game.move_decoder.decode(event.move)
    foreseen = race is not None and match.ahead is not match.position and move == race.close
    position = match.ahead if foreseen else game.play(match.position, move)
    if game.jokes and (won := game.jokes.just_won(position)):
        match = _with_winning_joke(match, *won)
    is_open = race is not None and race.is_open(position)
    ahead = race.ahead(position) if race and is_open else position
    match = replace(
        match,
        position=position,
        ahead=ahead,
        wait=game.wait(ahead),
        moved_at=at,
        over=position.winner is not None,
        window=match.window if is_open else None,
    )
    stage = match.number * PER_GAME + match.wait.stage
    if stage != match.stage:
        match = replace(match, stage=stage, since=at, skipped=(), ready=None, chosen={})
    if news := position.news:
        match = replace(match, feed=(match.feed + news)[-FEED_LENGTH:], told=match.told + len(news))
    return match


def _with_winning_joke(match: Match, joke: Joke, seat: int) -> Match:
    by = match.players[seat].name if seat < len(match.players) else ""
    moment = Moment(match.number, match.position.turns, *joke, won=True, by=by)
    return replace(match, moments=noted(match.moments, moment))


def laughed(match: Match, event: e.Laughed, at: int) -> Match:
    moments = (Moment(match.number, event.turn, *joke) for joke in event.jokes)
    return replace(match, moments=reduce(noted, moments, match.moments))


def resumed(match: Match, event: e.Resumed, at: int) -> Match:
    clock_at = match.clock_at and match.clock_at + event.after
    started_at = match.started_at + event.after
    match = replace(match, paused_at=None, reader=0)
    return replace(match, since=at, moved_at=at, clock_at=clock_at, started_at=started_at)


def skipped(match: Match, event: e.Skipped, at: int) -> Match:
    naps = {**match.naps, event.seat: match.naps.get(event.seat, 0) + 1}
    return replace(match, skipped=(*match.skipped, event.seat), naps=naps)


def woke(match: Match, event: e.Woke, at: int) -> Match:
    naps = {seat: count for seat, count in match.naps.items() if seat != event.seat}
    if event.moved:
        match = replace(match, deeds={**match.deeds, event.seat: ()})
    return replace(match, skipped=tuple(seat for seat in match.skipped if seat != event.seat), naps=naps)


def piloted(match: Match, event: e.Piloted, at: int) -> Match:
    deed = Deed(match.deeds_done + 1, event.move, event.text, event.chosen)
    deeds = (*match.deeds.get(event.seat, ()), deed)[-DEEDS_KEPT:]
    return replace(match, deeds={**match.deeds, event.seat: deeds}, deeds_done=deed.number)


def revealed(match: Match, event: e.Revealed, at: int) -> Match:
    planned = tuple(Claim(*bot) for bot in event.bots) if event.bots else ()
    window = Window(
        match.number * PER_GAME + match.windows + 1, event.at, event.beat, event.covers_chance, planned
    )
    return replace(match, windows=match.windows + 1, window=window, finish=None, since=event.at + event.beat)


def claimed(match: Match, event: e.Claimed, at: int) -> Match:
    claim = Claim(event.seat, event.ms, event.head_start)
    if not (player := match.players[claim.seat]).bot:
        times = Times.of(claim.ms).plus(match.times.get(player.member))
        match = replace(match, times={**match.times, player.member: times})
    if window := match.window:
        window = replace(_unplanned(window, claim.seat), claims=(*window.claims, claim))
        return replace(match, window=window)
    assert match.finish
    return replace(match, finish=_ranked(match.finish, match.finish.claims[0], [*match.finish.claims, claim]))


def missed(match: Match, event: e.Missed, at: int) -> Match:
    assert match.window
    return replace(match, window=_unplanned(match.window, event.seat))


def judged(match: Match, event: e.Judged, at: int) -> Match:
    window = match.window
    assert window
    winner = next(claim for claim in window.claims if claim.seat == event.winner)
    # A bot whose hand was already on its way is in the picture too.
    claims = [*window.claims, *(claim for claim in window.planned if claim.score >= winner.score)]
    return replace(match, finish=_ranked(Finish(window.id, window.at, ()), winner, claims))


def _unplanned(window: Window, seat: int) -> Window:
    return replace(window, planned=tuple(claim for claim in window.planned if claim.seat != seat))


def _ranked(finish: Finish, winner: Claim, claims: list[Claim]) -> Finish:
    return replace(finish, claims=tuple(sorted(claims, key=lambda claim: (claim != winner, claim.score))))


MATCH_EVENTS: dict[type, Callable[[Match, Any, int], Match]] = {
    e.Played: played,
    e.Stopped: lambda match, event, at: replace(
        match, over=True, window=None, wait=Wait(0, ()), paused_at=None, reader=0, ended_by=event.by
    ),
    e.Paused: lambda match, event, at: replace(match, paused_at=match.paused_at or at, reader=event.reader),
    e.Resumed: resumed,
    e.Held: lambda match, event, at: replace(match, since=event.until),
    e.Skipped: skipped,
    e.Woke: woke,
    e.Chose: lambda match, event, at: replace(match, chosen={**match.chosen, event.seat: event.action}),
    e.Piloted: piloted,
    e.Readied: lambda match, event, at: replace(match, ready=event.seat),
    e.Revealed: revealed,
    e.Claimed: claimed,
    e.Missed: missed,
    e.Judged: judged,
    e.Laughed: laughed,
}
