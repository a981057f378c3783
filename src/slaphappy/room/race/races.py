"""Judging slaps, so that the fastest hand wins, not the fastest link. docs/fair-slaps.md has the scheme."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Any

from slaphappy.engine.capabilities import Race
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.race import lag, suspicion
from slaphappy.room.state import Claim, Match, Member, Room, Window
from slaphappy.room.timing import SLOW_HAND


def race_of(match: Match) -> Race[Any]:
    race = GAMES[match.game].race
    if race is None:
        raise Refused("no_race")
    return race


def is_slow_hand(race: Race[Any], position: Any, covers_chance: bool, ms: float) -> bool:
    """Whether a wrong slap was meant for the chance that this card covered, and so costs nothing."""
    return covers_chance and ms < SLOW_HAND and not race.is_winnable(position)


def fastest(claims: Sequence[Claim], rng: Random) -> Claim:
    """The lowest time wins, and a tie is broken at random: never by seat, nor by order of arrival."""
    best = min(claim.score for claim in claims)
    return rng.choice([claim for claim in claims if claim.score == best])


def open_window(draft: Draft, seat: int) -> None:
    """Cover the last card, if it is still open, with this seat's flip."""
    match = draft.match
    game, race = GAMES[match.game], race_of(match)
    # A blocked chance was not missed. All see it go by, so forgiving the next card would make a guess free.
    covers_chance = race.is_winnable(match.position)
    if match.window:
        _give_up_on_the_silent(draft, match, match.window)
        draft.play(race.close)
    draft.play(game.move_for(match.ahead, seat, Action(race.opener), draft.rng))
    links, members, timing = draft.presence.links, draft.room.table.members, draft.timing
    slowest = max(
        [links.get(member.device, 0) for player in match.players if (member := members.get(player.member))],
        default=0,
    )
    reveal(draft, min(timing.longest_lead, slowest / 2 + timing.lead_margin), covers_chance)


def reveal(draft: Draft, lead: float, covers_chance: bool) -> None:
    match, table = draft.match, draft.room.table
    game, bots = GAMES[match.game], []
    for seat, player in enumerate(match.players):
        if player.bot and game.bots and (bot := table.members.get(player.member)):
            race, view = race_of(match), game.public_view(match.position)
            if race.may_enter(match.position, seat) and (
                ms := game.bots.reaction_of(bot.character, view, bot.level, draft.rng)
            ):
                bots.append((seat, ms, bot.head_start))
    bots.sort(key=lambda bot: bot[1])
    draft.emit(
        e.Revealed(int(draft.now + lead), draft.timing.beat(table.settings.pace), covers_chance, tuple(bots))
    )


def slap(draft: Draft, sender: Member, command: c.Slap) -> None:
    member, match = draft.acting(sender, command.member), draft.room.match
    seat = match.seat_of(member.id) if match else None
    if match is None or seat is None:
        raise Refused("not_playing")
    race, window, finish = race_of(match), match.window, match.finish
    if match.paused_at:
        raise Refused("paused")

    if finish and finish.id == command.window:
        if any(claim.seat == seat for claim in finish.claims):
            return
        # Too late to win. It joins the photo finish, unless its time would seem to dispute the verdict.
        claim = _claim(draft, member, seat, finish.at, command.ms)
        if claim.score > finish.claims[0].score:
            _take_note(draft, member, finish.at, command.ms, is_good=True)
            draft.emit(e.Claimed(seat, claim.ms, claim.head_start))
            return
    if window is None or window.id != command.window:
        raise Refused("too_slow", rule=race.rule)
    if any(claim.seat == seat for claim in window.claims):
        return
    claim = _claim(draft, member, seat, window.at, command.ms)
    if not race.may_enter(match.position, seat):
        # Playing it makes the game itself say why not.
        draft.play(race.entry(seat, claim.ms))
    if is_slow_hand(race, match.position, window.covers_chance, claim.ms):
        raise Refused("too_slow", rule=race.rule)
    is_good = race.is_winnable(match.position)
    _take_note(draft, member, window.at, command.ms, is_good)
    # Only a slap that takes the lead has gained anything by being believed.
    spent = _elapsed(draft, window.at) - claim.ms - lag.free(draft, member, window.at)
    if is_good and spent > 0 and all(claim.score <= other.score for other in window.claims):
        draft.emit(e.Lagged(member.id, lag.full_again_at(draft, member, window.at, spent)))
    land(draft, claim)


def _elapsed(draft: Draft, revealed_at: int) -> float:
    return (draft.now if draft.arrived is None else draft.arrived) - revealed_at


def _claim(draft: Draft, member: Member, seat: int, revealed_at: int, claimed: float | None) -> Claim:
    most_lag = lag.free(draft, member, revealed_at) + lag.allowance(draft, member, revealed_at)
    return Claim(seat, lag.credit(claimed, _elapsed(draft, revealed_at), most_lag), member.head_start)


def _take_note(draft: Draft, member: Member, revealed_at: int, claimed: float | None, is_good: bool) -> None:
    """Of the time that the screen claimed, however much of it was believed."""
    ms = lag.credit(claimed, _elapsed(draft, revealed_at), most_lag=inf)
    presence, stalled = draft.presence, draft.stalled_since(revealed_at - draft.timing.longest_lead)
    its_lag, others = _elapsed(draft, revealed_at) - ms - stalled, presence.lags.get(member.id, ())
    late = suspicion.is_late(its_lag, others, presence.links.get(member.device, 0))
    draft.emit(e.Timed(member.id, ms if is_good else None, late))


def land(draft: Draft, claim: Claim) -> None:
    """A good slap waits for the verdict. Any other has no rival, and pays at once."""
    match = draft.match
    race = race_of(match)
    if race.is_winnable(match.position):
        draft.emit(e.Claimed(claim.seat, claim.ms, claim.head_start))
        return
    assert match.window
    if claim in match.window.planned:
        draft.emit(e.Missed(claim.seat))
    draft.play(race.entry(claim.seat, claim.ms))


def time_to_beat(window: Window) -> float:
    return min(claim.score for claim in window.claims)


def rivals(room: Room, match: Match, window: Window) -> list[Member]:
    """The people who could still slap this window."""
    race, members = race_of(match), room.table.members
    claimed = [claim.seat for claim in window.claims]
    return [
        member
        for seat, player in enumerate(match.players)
        if not player.bot
        and seat not in claimed
        and (member := members.get(player.member))
        and not member.left
        and race.may_enter(match.position, seat)
    ]


def verdict_at(draft: Draft, match: Match, window: Window) -> float:
    """Wait only while someone could still win."""
    best = time_to_beat(window)
    people = (
        lag.heard_by(draft, rival, window, best + rival.head_start)
        for rival in rivals(draft.room, match, window)
    )
    bots = (window.at + claim.ms for claim in window.planned if claim.score <= best)
    return max([window.at, *people, *bots])


def settled_at(draft: Draft, match: Match, window: Window) -> float:
    """When the beat is over, and every slap made within it is in, whether the card is slappable or not."""
    if not window.beat:
        return window.at
    people = (lag.heard_by(draft, rival, window, window.beat) for rival in rivals(draft.room, match, window))
    return max([window.at + window.beat, *people])


def _give_up_on_the_silent(draft: Draft, match: Match, window: Window) -> None:
    """Holding up a verdict in vain uses up an allowance, so that it cannot be done time after time."""
    best = time_to_beat(window) if window.claims else None
    for rival in rivals(draft.room, match, window):
        if lag.is_awaited(draft, rival, window, window.beat if best is None else best + rival.head_start):
            draft.emit(e.Overdue(rival.id, window.id, window.at))
            if window.claims:
                draft.emit(e.Lagged(rival.id, lag.full_again_at(draft, rival, window.at, inf)))


def judge(draft: Draft) -> None:
    match = draft.match
    assert match.window
    _give_up_on_the_silent(draft, match, match.window)
    winner = fastest(match.window.claims, draft.rng)
    draft.emit(e.Judged(winner.seat))
    draft.play(race_of(match).entry(winner.seat, winner.ms))
    _rest(draft)


def close(draft: Draft) -> None:
    stage, window = draft.match.stage, draft.match.window
    assert window
    _give_up_on_the_silent(draft, draft.match, window)
    draft.play(race_of(draft.match).close)
    if draft.room.running and draft.match.stage != stage:
        _rest(draft)


def _rest(draft: Draft) -> None:
    if draft.room.running and draft.timing.rest:
        draft.emit(e.Held(int(draft.now) + draft.timing.rest))
