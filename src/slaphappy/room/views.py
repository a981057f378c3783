"""What screens are sent. A view lists what may be seen, and all else is hidden.

Times are milliseconds on the server's clock. A field that has its default value is left out of the JSON.
"""

from math import inf
from typing import Any

from msgspec import Struct

from slaphappy.engine.game import FEWEST_PLAYERS
from slaphappy.engine.moves import Action, News
from slaphappy.games import GAMES
from slaphappy.room.match.deadlines import time_limit
from slaphappy.room.state import Claim, Match, Member, Room
from slaphappy.room.table import lobby, seats
from slaphappy.room.table.presence import Presence
from slaphappy.room.table.settings import Source
from slaphappy.room.timing import Timing

# From this many players, a game of races is long enough to want a clock.
CLOCK_ADVISED_FROM, ADVISED_CLOCK_MINUTES = 6, 10
LONG_GAME_MS = 10 * 60_000
FEED_SHOWN = 8


class MemberView(Struct, omit_defaults=True):
    id: int
    name: str
    kind: str
    look: int
    device: int
    level: str
    wins: int = 0
    head_start: int = 0
    left: bool = False
    # Set while they are not connected: when autopilot takes over, or took over.
    autopilot_at: int | None = None
    # The member whose seat they ask the host for.
    requests: int | None = None
    # They wait to be dealt in.
    queued: bool = False
    cards_added: int = 0


class SeatView(Struct, omit_defaults=True):
    """A seat of the game on the table. Its member may be gone from the room."""

    member: int
    name: str
    look: int
    bot: bool = False
    # A latecomer may take it over.
    free: bool = False


class TableView(Struct):
    """The same for every screen, and sent only when it changes."""

    code: str
    host: int
    members: list[MemberView]
    # The members who play the next game, in order.
    seats: tuple[int, ...]
    # The seats of the game on the table, if there is one. The rules may play more, such as a mock hand.
    players: list[SeatView]
    games_begun: int
    # The settings, for the next game.
    game: str
    options: Any
    pace: str
    clock_minutes: int
    timer_seconds: int
    first: int
    locked: bool
    has_password: bool
    # The decks in the mix (none means the game's own), how many cards they make, and how many more C11 asks.
    decks: tuple[Source, ...]
    deck_size: int | None
    cards_missing: int
    top_up: bool
    estimate_minutes: int
    advised_clock_minutes: int
    # After this long a wait, anyone may skip or resume. After that long a game, offer the last pile.
    anyone_may_after: int
    long_game_after: int


class MeView(Struct):
    """Sent with the table, to one screen."""

    id: int
    # The cards that this member added for tonight, as (half, text).
    cards: list[tuple[str, str]]


class WindowView(Struct):
    id: int
    # When every screen turns the card, and how long it then stays on top at least.
    at: int
    beat: int


class FinishView(Struct):
    """A photo finish, winner first. Slower slaps may join it, and the winner never changes."""

    id: int
    claims: tuple[Claim, ...]


class Result(Struct):
    # None if the host ended the game.
    winner: int | None
    recap: Struct


class PlayView(Struct, omit_defaults=True):
    """The public side of the game on the table."""

    game: str
    number: int
    # Actions and skips name it.
    stage: int
    # The game's own public view.
    view: Struct
    # The seats that are waited for, from when, and when they run out of time.
    waiting: tuple[int, ...]
    since: int
    started_at: int
    until: int | None = None
    # The seats that autopilot plays although their owners may be connected.
    asleep: tuple[int, ...] = ()
    # The seat whose early flip is waiting for the beat.
    ready: int | None = None
    window: WindowView | None = None
    finish: FinishView | None = None
    clock_at: int | None = None
    paused_at: int | None = None
    can_deal_in: bool = False
    result: Result | None = None


class FeedView(Struct):
    """The latest news, oldest first, and how much this game has had, which tells a screen what is new."""

    told: int
    news: tuple[News, ...]


class HandView(Struct, omit_defaults=True):
    """One person's private side. A shared screen has several, and a spectator's has no seat."""

    member: int
    seat: int | None
    actions: list[Action]
    may_slap: bool = False
    # The game's own private view.
    view: Struct | None = None


def table_view(room: Room, presence: Presence, timing: Timing) -> TableView:
    table, settings, match = room.table, room.table.settings, room.match
    game, players = GAMES[settings.game], max(FEWEST_PLAYERS, len(table.seats))
    options, size = settings.options_for(game), lobby.deck_size(table, game)
    minutes = game.minutes(players, options, timing.beat(settings.pace))
    return TableView(
        code=room.code,
        host=table.host,
        members=[_member_view(room, member, presence, timing) for member in table.members.values()],
        seats=table.seats,
        players=[
            SeatView(player.member, player.name, player.look, player.bot, seats.is_free(table, match, seat))
            for seat, player in enumerate(match.players)
        ]
        if match
        else [],
        games_begun=len(room.games),
        game=game.slug,
        options=options,
        pace=settings.pace,
        clock_minutes=settings.clock_minutes,
        timer_seconds=settings.timer_seconds,
        first=settings.first if settings.first in table.seats else 0,
        locked=settings.locked,
        has_password=bool(table.password),
        decks=settings.mix.sources if settings.mix else (),
        deck_size=size,
        cards_missing=0 if size is None else game.cards_missing(players, options, size),
        top_up=settings.top_up,
        estimate_minutes=min(minutes, settings.clock_minutes or minutes) if game.race else minutes,
        advised_clock_minutes=ADVISED_CLOCK_MINUTES if game.race and players >= CLOCK_ADVISED_FROM else 0,
        anyone_may_after=timing.anyone_may,
        long_game_after=LONG_GAME_MS,
    )


def _member_view(room: Room, member: Member, presence: Presence, timing: Timing) -> MemberView:
    table, away_since = room.table, presence.away_since(member)
    return MemberView(
        member.id,
        member.name,
        member.kind,
        member.look,
        member.device,
        member.level,
        member.wins,
        member.head_start,
        member.left,
        None if away_since is None else int(away_since + timing.grace),
        table.requests.get(member.id),
        member.id in table.queue,
        sum(card.by == member.id for card in table.cards),
    )


def me_view(room: Room, member: int) -> MeView:
    return MeView(member, [(card.half, card.text) for card in room.table.cards if card.by == member])


def play_view(room: Room, timing: Timing) -> PlayView | None:
    match = room.match
    if match is None:
        return None
    game, position, window, finish = GAMES[match.game], match.position, match.window, match.finish
    until = time_limit(room, match, timing) if match.waiting else inf
    return PlayView(
        match.game,
        match.number,
        match.stage,
        game.public_view(position),
        match.waiting,
        match.since,
        match.started_at,
        None if until == inf else int(until),
        tuple(filter(match.is_asleep, match.naps)) if match.naps else (),
        match.ready,
        WindowView(window.id, window.at, window.beat) if window else None,
        FinishView(finish.id, finish.claims) if finish else None,
        match.clock_at,
        match.paused_at,
        not match.over and game.can_admit(position),
        Result(game.winner(position), game.recap(position)) if match.over else None,
    )


def feed_view(match: Match | None) -> FeedView:
    return FeedView(match.told, match.feed[-FEED_SHOWN:]) if match else FeedView(0, ())


Party = list[tuple[int, int | None]]


def party(room: Room, device: int) -> Party:
    """The people at one screen, each with their seat. A big screen has none."""
    match = room.match
    people = [
        member.id
        for member in room.table.members.values()
        if member.device == device and member.kind == "person"
    ]
    return [(member, match.seat_of(member) if match else None) for member in people]


def hand_views(room: Room, people: Party) -> list[HandView]:
    match = room.match
    if match is None or match.over:
        return []
    game, position, window = GAMES[match.game], match.position, match.window
    race = game.race if window else None
    hands = []
    for member, seat in people:
        if seat is None:
            hands.append(HandView(member, None, game.guest_actions(position, member)))
        else:
            actions, private = game.actions(match.ahead, seat), game.private_view(position, seat)
            may_slap = race is not None and race.may_enter(position, seat)
            hands.append(HandView(member, seat, actions, may_slap, private))
    return hands
