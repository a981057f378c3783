"""Judging slaps, so that the fastest hand wins, not the fastest link. docs/fair-slaps.md has the scheme."""

from collections.abc import Sequence
from random import Random
from typing import Any

from slaphappy.engine.capabilities import Race
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Claim, Match, Member, Room, Window
from slaphappy.room.timing import LONGEST_ROUND_TRIP, QUICKEST_SLAP, SLACK, SLOW_HAND

# A slap cannot have taken much longer than its card has been out. Believing it would hold up the verdict.
MOST_OVERSTATED = 1000


def race_of(match: Match) -> Race[Any]:
    race = GAMES[match.game].race
    if race is None:
        raise Refused("no_race")
    return race


def credit(claimed: float | None, elapsed: float, round_trip: float) -> float:
    """The time that a slap counts as, given how long after the reveal it reached the server."""
    if claimed is None or not 0 <= claimed <= elapsed + MOST_OVERSTATED:
        claimed = elapsed
    return round(max(claimed, elapsed - min(round_trip, LONGEST_ROUND_TRIP) - SLACK, QUICKEST_SLAP), 2)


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
                ms := game.bots.reaction(view, bot.level, draft.rng)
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

    def timed(at: int) -> Claim:
        elapsed = (draft.now if draft.arrived is None else draft.arrived) - at
        return Claim(
            seat, credit(command.ms, elapsed, draft.presence.links.get(sender.id, 0)), member.head_start
        )

    if finish and finish.id == command.window:
        if any(claim.seat == seat for claim in finish.claims):
            return
        # Too late to win. It joins the photo finish, unless its time would seem to dispute the verdict.
        claim = timed(finish.at)
        if claim.score > finish.claims[0].score:
            draft.emit(e.Claimed(seat, claim.ms, claim.head_start))
            return
    if window is None or window.id != command.window:
        raise Refused("too_slow", rule=race.rule)
    if any(claim.seat == seat for claim in window.claims):
        return
    claim = timed(window.at)
    if not race.may_enter(match.position, seat):
        # Playing it makes the game itself say why not.
        draft.play(race.entry(seat, claim.ms))
    if is_slow_hand(race, match.position, window.covers_chance, claim.ms):
        raise Refused("too_slow", rule=race.rule)
    land(draft, claim)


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


def _heard_by(draft: Draft, member: Member, window: Window, ms: float) -> float:
    """When the member surely did not slap within `ms`: they said so, or it could not be credited."""
    round_trip = draft.presence.links.get(member.device)
    window_id, quiet_for = draft.presence.quiet.get(member.id, (0, 0.0))
    if round_trip is None:
        # A slap that they sent as they went may still be in line.
        return draft.presence.gone.get(member.device, 0)
    if ms < QUICKEST_SLAP or (window_id == window.id and quiet_for >= ms):
        return 0
    return window.at + ms + min(round_trip, LONGEST_ROUND_TRIP) + SLACK


def verdict_at(draft: Draft, match: Match, window: Window) -> float:
    """Wait only while someone could still win."""
    best = time_to_beat(window)
    people = (
        _heard_by(draft, rival, window, best + rival.head_start)
        for rival in rivals(draft.room, match, window)
    )
    bots = (window.at + claim.ms for claim in window.planned if claim.score <= best)
    return max([window.at, *people, *bots])


def settled_at(draft: Draft, match: Match, window: Window) -> float:
    """When the beat is over, and every slap made within it is in, whether the card is slappable or not."""
    if not window.beat:
        return window.at
    people = (_heard_by(draft, rival, window, window.beat) for rival in rivals(draft.room, match, window))
    return max([window.at + window.beat, *people])


def judge(draft: Draft) -> None:
    match = draft.match
    assert match.window
    winner = fastest(match.window.claims, draft.rng)
    draft.emit(e.Judged(winner.seat))
    draft.play(race_of(match).entry(winner.seat, winner.ms))
    _rest(draft)


def close(draft: Draft) -> None:
    stage = draft.match.stage
    draft.play(race_of(draft.match).close)
    if draft.room.running and draft.match.stage != stage:
        _rest(draft)


def _rest(draft: Draft) -> None:
    if draft.room.running and draft.timing.rest:
        draft.emit(e.Held(int(draft.now) + draft.timing.rest))
