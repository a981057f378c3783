"""Setting a game up."""

import msgspec
from msgspec.structs import asdict, replace

from slaphappy.games import game_named
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Member
from slaphappy.room.table import family, packs

SHORTEST_TIMER = 10
CHANGEABLE_IN_PLAY = {"pace", "timer_seconds", "locked", "laughs", "talk"}


def configure(draft: Draft, sender: Member, command: c.Configure) -> None:
    draft.require_host(sender)
    changes = {field: new for field, new in asdict(command).items() if new is not None and field != "id"}
    if changes.keys() - CHANGEABLE_IN_PLAY:
        draft.require_no_game()
    if 0 < (command.timer_seconds or 0) < SHORTEST_TIMER:
        raise Refused("bad_option", why="timer", fewest=SHORTEST_TIMER)
    settings = draft.room.table.settings
    if command.family is not None:
        settings = family.switched(settings, command.family)
    game = game_named(settings.game if command.game is None else command.game)
    if command.options is not None:
        try:
            options = msgspec.convert(command.options, game.shapes.options)
        except msgspec.ValidationError as error:
            raise Refused("bad_option", why="type", game=game.title, detail=str(error)) from error
        game.check(options)
        chosen = family.own_choices(settings, game, msgspec.to_builtins(options))
        changes["options"] = {**settings.options, game.slug: chosen}
    if command.clock_minutes is not None:
        changes["clock_chosen"] = True
    if command.packs is not None:
        changes["mix"] = packs.mix_of(game, changes.pop("packs"))
    draft.emit(e.Configured(replace(settings, **changes)))
    match = draft.room.running
    if match and command.timer_seconds not in (None, settings.timer_seconds):
        # A new timer starts now, or it could have run out before anyone saw it.
        draft.emit(e.Held(max(match.since, int(draft.now))))


def adjust(draft: Draft, sender: Member, command: c.Adjust) -> None:
    draft.require_host(sender)
    draft.emit(
        e.Adjusted(draft.member(command.member).id, level=command.level, head_start=command.head_start)
    )


def set_password(draft: Draft, sender: Member, command: orders.SetPassword) -> None:
    draft.require_host(sender)
    draft.emit(e.PasswordSet(command.hashed))


def use_mix(draft: Draft, sender: Member, command: orders.UseMix) -> None:
    draft.require_host(sender)
    draft.require_no_game()
    draft.emit(e.Configured(replace(draft.room.table.settings, mix=command.mix)))


def to_lobby(draft: Draft, sender: Member, command: c.ToLobby) -> None:
    draft.require_host(sender)
    draft.require_no_game()
    if draft.room.match:
        draft.emit(e.Cleared())
