"""Setting a game up, and starting it."""

from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from slaphappy.engine.deck import LONGEST_TEXT, Deck, Supply, fingerprint, mix, sameness
from slaphappy.engine.game import AnyGame, Seating, new_setup
from slaphappy.engine.text import one_line
from slaphappy.games import GAMES, game_named
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room import orders
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Member, Table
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


def _extras(table: Table) -> Deck:
    situations = tuple(card.text for card in table.cards if card.half == "situation")
    return Deck("", situations, tuple(card.text for card in table.cards if card.half == "reaction"))


def deck_size(table: Table, game: AnyGame) -> int | None:
    """How many cards the table's choice of decks makes, before any top-up."""
    if game.decks is None:
        return None
    own, chosen, extras = game.decks.own(), table.settings.mix, _extras(table)
    usable = game.decks.usable(own, table.settings.options_for(game))
    halves = len(usable.situations), len(usable.reactions)
    if chosen:
        halves = chosen.halves if usable is own else chosen.mild_halves
    return min(halves[0] + len(extras.situations), halves[1] + len(extras.reactions))


def _freshest_first(draft: Draft, texts: tuple[str, ...]) -> tuple[str, ...]:
    seen = draft.room.seen
    return tuple(sorted(draft.rng.sample(texts, len(texts)), key=lambda text: seen.get(fingerprint(text), 0)))


def _supply(draft: Draft, game: AnyGame, options: Any) -> Supply | None:
    if game.decks is None:
        return None
    table, own = draft.room.table, game.decks.own()
    deck = packs.deck_of(game, table.settings) or draft.deck
    if deck is None:
        raise Refused("deck_gone")
    needed = game.decks.needed(len(table.seats), options)
    if table.settings.top_up and (deck := game.decks.usable(deck, options)).size < needed:
        ours = game.decks.usable(own, options)
        filler = Deck("", _freshest_first(draft, ours.situations), _freshest_first(draft, ours.reactions))
        filled = mix(deck.name, [deck, filler])
        deck = Deck(
            deck.name,
            filled.situations[: max(needed, len(deck.situations))],
            filled.reactions[: max(needed, len(deck.reactions))],
        )
    return Supply(deck, draft.room.seen, _extras(table))


def start(draft: Draft, sender: Member, command: c.Start) -> None:
    draft.require_host(sender)
    if command.after != len(draft.room.games):
        raise Refused("stale", why="started")
    draft.require_no_game()
    table = draft.room.table
    settings, seated = table.settings, [table.members[member] for member in table.seats]
    game = GAMES[settings.game]
    if len(seated) < game.players[0]:
        raise Refused("too_few", fewest=game.players[0])
    if len(seated) > game.players[-1]:
        raise Refused("too_many", game=game.title, most=game.players[-1])
    if not game.shares_screen and any(member.device != member.id for member in seated):
        raise Refused("needs_own_screen", game=game.title)
    options = settings.options_for(game)
    first = (
        table.seats.index(settings.first)
        if settings.first in table.seats
        else draft.rng.randrange(len(seated))
    )
    names = tuple(member.name for member in seated)
    setup = new_setup(game, Seating(names, first, options, _supply(draft, game, options)), draft.rng)
    clock_at = (
        int(draft.now) + settings.clock_minutes * 60_000 if game.race and settings.clock_minutes else None
    )
    draft.emit(e.Started(game.slug, table.seats, msgspec.Raw(e.encode(setup)), clock_at))
    draft.emit(e.Held(int(draft.now) + draft.timing.opening))


def to_lobby(draft: Draft, sender: Member, command: c.ToLobby) -> None:
    draft.require_host(sender)
    draft.require_no_game()
    if draft.room.match:
        draft.emit(e.Cleared())
