"""Folding a log into a room. Live play and loading take this same path."""

from struct import pack
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from slaphappy.engine.deck import fingerprint
from slaphappy.engine.game import winners
from slaphappy.games import GAMES, game_named
from slaphappy.room.log import events as e
from slaphappy.room.log.evolve_match import MATCH_EVENTS
from slaphappy.room.log.evolve_table import evolve_table
from slaphappy.room.past.ledger import past_of
from slaphappy.room.race import suspicion
from slaphappy.room.state import PER_GAME, Handover, Match, Member, Player, Reflexes, Room, Table
from slaphappy.room.table import translations
from slaphappy.room.table.settings import Settings

# More than a socket may send in one burst, which is the most that it can send again.
REMEMBERED_COMMANDS = 256
REMEMBERED_TEXTS = 20_000

T = TypeVar("T")

# What there is before a log's first entry.
UNOPENED = Room("", Table(Settings("")))


class NewerFormat(Exception):
    """A newer version of slaphappy, or of a game's rules, wrote this log."""


def apply(room: Room, entry: e.Entry) -> Room:
    for event in entry.events:
        room = evolve(room, event, entry.at)
    return seal(room, entry)


def seal(room: Room, entry: e.Entry) -> Room:
    """Count an entry whose events the room has been through."""
    recent = room.recent
    if entry.id and entry.by in room.table.members:
        ids = pack("Q", entry.id) + recent.get(entry.by, b"")
        recent = {**recent, entry.by: ids[: 8 * REMEMBERED_COMMANDS]}
    return replace(room, seq=room.seq + 1, at=entry.at, recent=recent)


def evolve(room: Room, event: e.Event, at: int) -> Room:
    if change := MATCH_EVENTS.get(type(event)):
        before = room.match
        assert before
        match = change(before, event, at)
        room = replace(room, match=match)
        return _settle(room, match) if match.over and not before.over else room
    match event:
        case e.Removed(member):
            recent = {id_: ids for id_, ids in room.recent.items() if id_ != member}
            reflexes = {id_: shown for id_, shown in room.reflexes.items() if id_ != member}
            return replace(room, table=evolve_table(room.table, event, at), recent=recent, reflexes=reflexes)
        case e.TableEvent():
            return replace(room, table=evolve_table(room.table, event, at))
        case e.Opened(version, code, game):
            if version > e.FORMAT:
                raise NewerFormat
            return Room(code, Table(Settings(game)))
        case e.Started():
            return _start(room, event, at)
        case e.SeatTaken(seat, member):
            assert room.match
            return replace(room, match=_hand_over(room.match, seat, _player(room.table.members[member])))
        case e.SeatClosed(seat):
            assert room.match
            return replace(room, match=_close_seat(room.match, seat, at))
        case e.Timed(member, ms, late):
            return _note(room, member, suspicion.after_slap(room.reflexes_of(member), ms, late))
        case e.Lagged(member, full_at):
            return _note(room, member, replace(room.reflexes_of(member), full_at=full_at))
        case e.Overdue(member, window, shown_at):
            return _note(room, member, replace(room.reflexes_of(member), overdue=window, overdue_at=shown_at))
        case e.Cleared():
            return replace(room, match=None, past=past_of(room))
    raise TypeError(f"no event is a {type(event).__name__}")


def _note(room: Room, member: int, reflexes: Reflexes) -> Room:
    return replace(room, reflexes={**room.reflexes, member: reflexes})


def _player(member: Member) -> Player:
    return Player(member.id, member.name, member.look, member.kind == "bot", member.program, member.character)


def _hand_over(match: Match, seat: int, player: Player) -> Match:
    was = match.players[seat] if seat < len(match.players) else None
    # The move that dealt a latecomer in is theirs already, and so is a card that is yet to be slapped.
    told = match.told if was else match.told - len(match.position.news)
    is_open = match.window is not None and all(claim.seat != seat for claim in match.window.claims)
    return replace(
        match,
        players=(*match.players[:seat], player, *match.players[seat + 1 :]),
        handovers=(*match.handovers, Handover(seat, was, match.position.turns - is_open, told)),
        chosen={other: action for other, action in match.chosen.items() if other != seat},
        deeds={**match.deeds, seat: ()},
    )


def _close_seat(match: Match, closed: int, at: int) -> Match:
    def moved_down(by_seat: dict[int, T]) -> dict[int, T]:
        return {seat - (seat > closed): value for seat, value in by_seat.items() if seat != closed}

    later = list(enumerate(match.players))[closed:]
    handovers = (Handover(seat, was, match.position.turns, match.told) for seat, was in later)
    return replace(
        match,
        players=match.players[:closed] + match.players[closed + 1 :],
        handovers=(*match.handovers, *handovers),
        # The move may have passed to someone else, who gets all of their time.
        since=max(match.since, at),
        skipped=tuple(moved_down(dict.fromkeys(match.skipped))),
        naps=moved_down(match.naps),
        chosen=moved_down(match.chosen),
        deeds=moved_down(match.deeds),
    )


def _start(room: Room, event: e.Started, at: int) -> Room:
    game = game_named(event.game)
    setup = msgspec.json.decode(event.setup, type=game.shapes.setup)
    if setup.rules > game.rules:
        raise NewerFormat
    position = game.start(setup)
    wait = game.wait(position)
    number = len(room.games) + 1
    match = Match(
        game=game.slug,
        number=number,
        players=tuple(_player(room.table.members[member]) for member in event.members),
        position=position,
        ahead=position,
        wait=wait,
        stage=number * PER_GAME + wait.stage,
        started_at=at,
        since=at,
        moved_at=at,
        clock_at=event.clock_at,
    )
    if room.table.settings.family:
        room = replace(room, family_games=(*room.family_games, number))
    past = past_of(room)
    said = translations.kept(room.translations, past, event.translations)
    return replace(room, match=match, games=(*room.games, room.seq + 1), past=past, translations=said)


def _after(match: Match, member: Member) -> Member:
    seat = match.seat_of(member.id)
    if seat is None:
        return replace(member, streak=0, waited=0 if member.watching else member.waited + 1)
    wins = member.wins + (seat == match.position.winner)
    return replace(member, wins=wins, played=member.played + 1, streak=member.streak + 1, waited=0)


def _settle(room: Room, match: Match) -> Room:
    """Carry a finished game into the evening: who played, won and waited, and the cards that were met."""
    game = GAMES[match.game]
    table = replace(room.table, members={id_: _after(match, one) for id_, one in room.table.members.items()})
    met = game.decks.met(match.position) if game.decks else ()
    seen = room.seen | dict.fromkeys(map(fingerprint, met), match.number)
    if len(seen) > REMEMBERED_TEXTS:
        seen = dict(sorted(seen.items(), key=lambda item: item[::-1])[-REMEMBERED_TEXTS:])
    return replace(room, table=table, seen=seen, won=winners(game, match.position, room.won))
