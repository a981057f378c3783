"""Setting a game up, and starting it."""

import msgspec
from msgspec.structs import asdict, replace

from slaphappy.engine.deck import LONGEST_TEXT, sameness
from slaphappy.engine.text import one_line
from slaphappy.games import game_named
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Member
from slaphappy.room.table import packs

MOST_CARDS_EACH = 30
MOST_ADDED_CARDS = 500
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
    game = game_named(settings.game if command.game is None else command.game)
    if command.options is not None:
        try:
            options = msgspec.convert(command.options, game.shapes.options)
        except msgspec.ValidationError as error:
            raise Refused("bad_option", why="type", game=game.title, detail=str(error)) from error
        game.check(options)
        changes["options"] = {**settings.options, game.slug: msgspec.to_builtins(options)}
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


def add_card(draft: Draft, sender: Member, command: c.AddCard) -> None:
    draft.require_no_game()
    text, cards = one_line(command.text), draft.room.table.cards
    if not text:
        raise Refused("card_empty")
    if len(text) > LONGEST_TEXT:
        raise Refused("card_long", most=LONGEST_TEXT)
    if any(card.half == command.half and sameness(card.text) == sameness(text) for card in cards):
        raise Refused("card_repeat")
    if len(cards) >= MOST_ADDED_CARDS or sum(card.by == sender.id for card in cards) >= MOST_CARDS_EACH:
        raise Refused("card_limit", each=MOST_CARDS_EACH, most=MOST_ADDED_CARDS)
    draft.emit(e.CardAdded(sender.id, command.half, text))


def drop_card(draft: Draft, sender: Member, command: c.DropCard) -> None:
    for index, card in enumerate(draft.room.table.cards):
        if (card.by, card.half, card.text) == (sender.id, command.half, command.text):
            draft.emit(e.CardDropped(index))
            return


def to_lobby(draft: Draft, sender: Member, command: c.ToLobby) -> None:
    draft.require_host(sender)
    draft.require_no_game()
    if draft.room.match:
        draft.emit(e.Cleared())
