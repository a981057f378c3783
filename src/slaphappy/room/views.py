"""What screens are sent. A view lists what may be seen, and all else is hidden."""

from collections import Counter
from math import inf

from msgspec import inspect
from msgspec.structs import astuple

from slaphappy.engine.game import AnyGame
from slaphappy.games import GAMES
from slaphappy.protocol.bodies import GameInfo, OptionInfo
from slaphappy.protocol.views import (
    ClaimView,
    DeckView,
    FeedView,
    FinishView,
    HandoverView,
    HandView,
    HeadStart,
    MemberView,
    MeView,
    Obstacle,
    PlayView,
    Result,
    SeatView,
    Suspect,
    TableView,
    WindowView,
    WrittenCard,
)
from slaphappy.room.crowd import laughs, line
from slaphappy.room.match.deadlines import time_limit
from slaphappy.room.match.play import chosen
from slaphappy.room.past import views as past
from slaphappy.room.race import head_starts
from slaphappy.room.state import Match, Member, Player, Room
from slaphappy.room.table import packs, seats, starting, supply, written
from slaphappy.room.table.presence import Presence
from slaphappy.room.timing import Timing

LONG_GAME_MS = 10 * 60_000
FEED_SHOWN = 8


def game_info(game: AnyGame) -> GameInfo:
    fields = getattr(inspect.type_info(game.shapes.options), "fields", ())
    return GameInfo(
        game.slug,
        game.title,
        game.rules,
        game.players[0],
        game.players[-1],
        race=game.race is not None,
        decks=game.decks is not None,
        latecomers=game.latecomers is not None,
        bots=game.bots is not None,
        shares_screen=game.shares_screen,
        rulebook=game.has_rulebook,
        options=[_option_info(game, field) for field in fields],
        passes_round=game.passes_round,
        jokes=game.jokes is not None,
        characters=game.bots.characters if game.bots else (),
        packs={pack: deck.name for pack, deck in game.packs.items() if pack != game.slug},
    )


def _option_info(game: AnyGame, field: inspect.Field) -> OptionInfo:
    extra = getattr(field.type, "extra", None) or {}
    choices = extra.get("choices") or getattr(field.type, "values", None)
    listed, fixed = extra.get("listed", True), field.name in game.family_options
    return OptionInfo(field.name, field.default, choices and list(choices), extra.get("needs"), listed, fixed)


def table_view(room: Room, presence: Presence, timing: Timing) -> TableView:
    table, settings, match = room.table, room.table.settings, room.match
    game = GAMES[settings.game]
    left_out = () if room.running else starting.left_out(table, presence)
    obstacle = None if room.running else starting.obstacle(table, presence)
    players = min(
        max(game.players[0], len(table.seats if room.running else starting.dealt_in(table, presence))),
        game.players[-1],
    )
    options, size = settings.options_for(game), supply.deck_size(table, game)
    minutes = game.minutes(players, options, timing.beat(settings.pace))
    places = {member.id: place for place, member in enumerate(line.in_line(table, presence), 1)}
    added = Counter(card.by for card in table.cards)
    waiting = Counter(card.by for card in table.cards if written.is_waiting(table, card))
    clock = starting.clock_minutes(table, game)
    return TableView(
        code=room.code,
        host=table.host,
        members=[
            _member_view(room, one, presence, timing, places.get(one.id, 0), added[one.id], waiting[one.id])
            for one in table.members.values()
        ],
        seats=table.seats,
        players=[_seat_view(one, seats.is_free(table, match, seat)) for seat, one in enumerate(match.players)]
        if match
        else [],
        games_begun=len(room.games),
        game=game.slug,
        options=options,
        pace=settings.pace,
        clock_minutes=clock,
        timer_seconds=settings.timer_seconds,
        first=settings.first if settings.first in table.seats else 0,
        locked=settings.locked,
        has_password=bool(table.password),
        decks=[DeckView(deck.id, deck.name) for deck in settings.mix.sources] if settings.mix else [],
        deck_size=size,
        cards_missing=max(0, game.decks.needed(players, options) - (size or 0)) if game.decks else 0,
        top_up=settings.top_up,
        estimate_minutes=min(minutes, clock or minutes) if game.race else minutes,
        advised_clock_minutes=starting.advised_clock_minutes(table, game),
        anyone_may_after=timing.anyone_may,
        long_game_after=LONG_GAME_MS,
        head_starts=[HeadStart(*each) for each in head_starts.offered(room).items()] if game.race else [],
        laughs=settings.laughs,
        talk=settings.talk,
        family=settings.family,
        next_pack=packs.offer(room, game, players),
        obstacle=Obstacle(obstacle.code, str(obstacle), obstacle.params) if obstacle else None,
        left_out=left_out,
        owner=table.owner,
        handovers=[
            HandoverView(one.seat, _seat_view(one.was) if one.was else None, one.turns, one.told)
            for one in (match.handovers if match else ())
        ],
    )


def _seat_view(player: Player, free: bool = False) -> SeatView:
    return SeatView(
        player.member, player.name, player.look, player.bot, free, player.program, player.character
    )


def _member_view(
    room: Room,
    member: Member,
    presence: Presence,
    timing: Timing,
    place: int,
    cards_added: int,
    cards_waiting: int,
) -> MemberView:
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
        cards_added,
        member.program,
        watching=member.watching,
        place=place,
        muted=member.muted,
        cards_waiting=cards_waiting,
        namesake=member.namesake if member.namesake in table.members else 0,
        character=member.character,
    )


def me_view(room: Room, member: int) -> MeView:
    table = room.table
    shown = [card for card in table.cards if member in (card.by, table.host)]
    return MeView(
        member,
        [(card.half, card.text) for card in shown if card.by == member],
        [WrittenCard(card.by, card.half, card.text, written.is_waiting(table, card)) for card in shown],
    )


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
        FinishView(finish.id, [ClaimView(*astuple(claim)) for claim in finish.claims]) if finish else None,
        match.clock_at,
        match.paused_at,
        seats.can_deal_in(match),
        Result(
            position.winner,
            game.recap(position),
            past.times_in(match),
            past.best_moments(match),
            ended_by=match.ended_by,
        )
        if match.over
        else None,
        reader=match.reader,
        laughing=laughs.open_turn(room),
        suspects=[
            Suspect(seat, why)
            for seat, player in enumerate(match.players)
            if (why := room.reflexes_of(player.member).suspect)
        ],
    )


def feed_view(match: Match | None) -> FeedView:
    return FeedView(match.told, match.feed[-FEED_SHOWN:]) if match else FeedView(0, ())


Party = list[tuple[int, int | None]]


def parties(room: Room) -> dict[int, Party]:
    """By device, the people at each screen, each with their seat. A big screen has none."""
    match, found = room.match, dict[int, Party]()
    for member in room.table.members.values():
        if member.kind == "person":
            found.setdefault(member.device, []).append(
                (member.id, match.seat_of(member.id) if match else None)
            )
    return found


def party(room: Room, device: int) -> Party:
    return parties(room).get(device, [])


def hand_views(room: Room, people: Party) -> list[HandView]:
    match = room.match
    if match is None or match.over:
        return []
    game, position, window = GAMES[match.game], match.position, match.window
    race = game.race if window else None
    hands = []
    for member, seat in people:
        if seat is None:
            crowd = game.spectators
            actions = crowd.actions(position, member) if crowd else []
            hands.append(HandView(member, None, actions, view=crowd and crowd.view(position, member)))
        else:
            actions, private = game.actions(match.ahead, seat), game.private_view(position, seat)
            may_slap = race is not None and race.may_enter(position, seat)
            hands.append(
                HandView(
                    member, seat, actions, may_slap, private, chosen(match, seat), match.deeds.get(seat, ())
                )
            )
    return hands
