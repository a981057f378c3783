"""Coming and going: joining, leaving, being removed, and who is the host."""

from collections import Counter
from math import inf

from slaphappy.engine.capabilities import Level
from slaphappy.engine.cast import Character, name_of
from slaphappy.engine.game import MOST_PLAYERS
from slaphappy.games import game_named
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.protocol.views import Kind
from slaphappy.room import orders
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Member
from slaphappy.room.table import names, sharing

# Players, spectators and big screens together.
MOST_MEMBERS = 150


def open_room(draft: Draft, command: orders.Open) -> None:
    draft.emit(e.Opened(e.FORMAT, command.code, game_named(command.game).slug))
    if command.password:
        draft.emit(e.PasswordSet(command.password))
    draft.emit(
        e.HostPassed(add_member(draft, names.clean(command.name), "person", command.key), for_good=True)
    )


def join(draft: Draft, command: orders.Join) -> None:
    if draft.room.member_with(command.key):
        return
    if command.kind == "bot":
        raise Refused("host_only", why="bot")
    if draft.room.table.settings.locked:
        raise Refused("locked")
    name = names.clean(command.name) if command.kind == "person" else ""
    member = add_member(draft, name, command.kind, command.key, program=command.program)
    members = draft.room.table.members
    if members[member].name != name:
        for other in members.values():
            if other.kind == "person" and names.look_alike(name, other.name):
                draft.emit(e.Adjusted(member, namesake=other.id))
                break


def add_member(
    draft: Draft,
    name: str,
    kind: Kind,
    key: str = "",
    device: int = 0,
    level: Level = "normal",
    program: bool = False,
    character: Character | None = None,
) -> int:
    _make_room(draft)
    table = draft.room.table
    member = table.last_id + 1
    worn = Counter(other.look for other in table.members.values() if other.kind != "screen")
    look = min(range(c.LOOKS), key=lambda look: (worn[look], draft.rng.random()))
    draft.emit(
        e.Joined(
            member, name and _unique(draft, name, member), kind, look, key, device, level, program, character
        )
    )
    if kind != "screen" and not draft.room.running and len(table.seats) < MOST_PLAYERS:
        draft.emit(e.Seated((*table.seats, member)))
    return member


def _unique(draft: Draft, name: str, member: int) -> str:
    taken = [other.name for other in draft.room.table.members.values() if other.id != member]
    if match := draft.room.running:
        taken += [player.name for player in match.players if player.member != member]
    return names.told_apart(name, taken)


def _make_room(draft: Draft) -> None:
    """In a full room, the spectator who has been away longest makes way, best one who wrote no cards."""
    table = draft.room.table
    if len(table.members) < MOST_MEMBERS:
        return
    away = {
        member.id: since
        for member in table.members.values()
        if member.id not in (*table.seats, table.host, table.owner)
        and (since := draft.presence.away_since(member)) is not None
        and draft.now - since > draft.timing.grace
    }
    if not away:
        raise Refused("room_full", most=MOST_MEMBERS)
    authors = {card.by for card in table.cards}
    drop(draft, min(away, key=lambda member: (member in authors, away[member])))


def require_free_seat(draft: Draft) -> None:
    draft.require_no_game()
    if len(draft.room.table.seats) >= MOST_PLAYERS:
        raise Refused("table_full", most=MOST_PLAYERS)


def add_local(draft: Draft, sender: Member, command: c.AddLocal) -> None:
    require_free_seat(draft)
    most = sharing.most_at_one_screen(game_named(draft.room.table.settings.game))
    if len(at_screen(draft, sender.id)) >= most:
        raise Refused("screen_full", most=most)
    add_member(draft, names.clean(command.name), "person", device=sender.id)


def add_bot(draft: Draft, sender: Member, command: c.AddBot) -> None:
    draft.require_host(sender)
    require_free_seat(draft)
    if (game := game_named(draft.room.table.settings.game)).bots is None:
        raise Refused("no_bots", game=game.title)
    taken = {member.name for member in draft.room.table.members.values()}
    name = name_of(command.character) if command.character else min(names.BOT_NAMES, key=taken.__contains__)
    add_member(draft, name, "bot", level=command.level, character=command.character)


def restyle(draft: Draft, sender: Member, command: c.Restyle) -> None:
    draft.require_no_game()
    name = None if command.name is None else _unique(draft, names.clean(command.name), sender.id)
    table = draft.room.table
    if any(table.members[member].look == command.look for member in table.seats if member != sender.id):
        raise Refused("look_taken")
    draft.emit(e.Adjusted(sender.id, name=name, look=command.look))


def at_screen(draft: Draft, member: int) -> list[Member]:
    """The member, and all who use their screen."""
    return [other for other in draft.room.table.members.values() if member in (other.id, other.device)]


def drop(draft: Draft, member: int) -> None:
    for other in at_screen(draft, member):
        draft.emit(e.Removed(other.id))


def leave(draft: Draft, sender: Member, command: c.Leave) -> None:
    match, party = draft.room.running, at_screen(draft, sender.id)
    if not match or all(match.seat_of(member.id) is None for member in party):
        drop(draft, sender.id)
    elif not sender.left:
        for member in party:
            draft.emit(e.Adjusted(member.id, left=True))


def welcome_back(draft: Draft, device: int) -> None:
    for member in at_screen(draft, device):
        if member.left:
            draft.emit(e.Adjusted(member.id, left=False))


def remove(draft: Draft, sender: Member, command: c.Remove) -> None:
    member = draft.member(command.member)
    if member.device != sender.id or member.id == sender.id:
        draft.require_host(sender)
    drop(draft, member.id)


def hand_over(draft: Draft, sender: Member, command: c.HandOver) -> None:
    # Whoever lost the role only by being away may take it back.
    if not sender.id == command.member == draft.room.table.owner:
        draft.require_host(sender)
    if not draft.member(command.member).can_host:
        raise Refused("cannot_host")
    # A stand-in can pass on only what they have.
    draft.emit(e.HostPassed(command.member, for_good=sender.id == draft.room.table.owner))


def host_passes_at(draft: Draft) -> float | None:
    """When the role passes to `heir`, if the host stays away."""
    table = draft.room.table
    host = table.members.get(table.host)
    since = -inf if host is None or host.left else draft.presence.away_since(host)
    if since is None or (member := heir(draft)) is None:
        return None
    if since > -inf:
        # A pause is when a host steps out. If they never return, anyone may end it, and then the role passes.
        if draft.room.running and draft.match.paused_at:
            return None
        # A rescued host has the role before their new device connects, and must get the time to.
        since = max(since, table.host_since)
    timing = draft.timing
    passes_at = since + (timing.host_grace if draft.room.running else timing.host_grace_in_lobby)
    if member in table.seats:
        return passes_at
    # A spectator could let themself into anyone's seat, so the players get longer to come back.
    players = (table.members[seated] for seated in table.seats)
    gone = (draft.presence.away_since(player) or 0 for player in players if player.can_host)
    return max(passes_at, max(gone, default=-inf) + timing.host_grace_for_spectators)


def heir(draft: Draft) -> int | None:
    """The first connected person, by seat, or else the spectator who came first."""
    table, links = draft.room.table, draft.presence.links
    in_line = (*table.seats, *table.members)
    return next((member for member in in_line if member in links and table.members[member].can_host), None)


def pass_host(draft: Draft) -> None:
    member = heir(draft)
    assert member is not None
    draft.emit(e.HostPassed(member, for_good=draft.room.table.owner not in draft.room.table.members))
