"""Starting a game. One check serves both the lobby's "may I?" and the start itself."""

import msgspec

from slaphappy.engine.errors import RuleError
from slaphappy.engine.game import AnyGame, Seating, new_setup
from slaphappy.games import GAMES
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room.crowd import line
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Member, Table
from slaphappy.room.table import sharing, translations
from slaphappy.room.table.presence import Presence
from slaphappy.room.table.supply import deck_size, supply_for

# From this many players, a game of races is long enough to want a clock.
CLOCK_ADVISED_FROM, ADVISED_CLOCK_MINUTES = 6, 10


def advised_clock_minutes(table: Table, game: AnyGame) -> int:
    return ADVISED_CLOCK_MINUTES if game.race and len(table.seats) >= CLOCK_ADVISED_FROM else 0


def clock_minutes(table: Table, game: AnyGame) -> int:
    settings = table.settings
    return settings.clock_minutes or (0 if settings.clock_chosen else advised_clock_minutes(table, game))


def left_out(table: Table, presence: Presence) -> tuple[int, ...]:
    """Those who played the last game and have gone since. If they come back, they are in line for a seat."""
    seated = (table.members[member] for member in table.seats)
    return tuple(one.id for one in seated if one.streak and presence.away_since(one) is not None)


def dealt_in(table: Table, presence: Presence) -> tuple[int, ...]:
    """Who would play if the game began now. The line fills the seats of those who are left out."""
    if not (gone := left_out(table, presence)):
        return table.seats
    staying = tuple(member for member in table.seats if member not in gone)
    return (*staying, *(member.id for member in line.in_line(table, presence)[: len(gone)]))


def obstacle(table: Table, presence: Presence) -> Refused | None:
    """Why this table cannot start its game."""
    game = GAMES[table.settings.game]
    seated = [table.members[member] for member in dealt_in(table, presence)]
    if len(seated) < game.players[0]:
        return Refused("too_few", fewest=game.players[0])
    if len(seated) > game.players[-1]:
        return Refused("too_many", game=game.title, most=game.players[-1])
    if refusal := sharing.obstacle(seated, game):
        return refusal
    if game.decks:
        size = deck_size(table, game, table.settings.top_up) or 0
        try:
            game.decks.check_size(size, len(seated), table.settings.options_for(game))
        except RuleError as error:
            return Refused.illegal(game, error)
    return None


def start(draft: Draft, sender: Member, command: c.Start) -> None:
    draft.require_host(sender)
    if command.after != len(draft.room.games):
        raise Refused("stale", why="started")
    draft.require_no_game()
    if refusal := obstacle(draft.room.table, draft.presence):
        raise refusal
    # As the lobby showed it, before anyone is left out.
    minutes = clock_minutes(draft.room.table, GAMES[draft.room.table.settings.game])
    if (seats := dealt_in(draft.room.table, draft.presence)) != draft.room.table.seats:
        draft.emit(e.Seated(seats))
    table = draft.room.table
    settings, seated = table.settings, [table.members[member] for member in table.seats]
    game = GAMES[settings.game]
    options = settings.options_for(game)
    first = (
        table.seats.index(settings.first)
        if settings.first in table.seats
        else draft.rng.randrange(len(seated))
    )
    names = tuple(member.name for member in seated)
    setup = new_setup(game, Seating(names, first, options, supply_for(draft, game, options)), draft.rng)
    clock_at = int(draft.now) + minutes * 60_000 if game.race and minutes else None
    said = translations.of_deal(draft.deck, setup)
    draft.emit(e.Started(game.slug, table.seats, msgspec.Raw(e.encode(setup)), clock_at, said))
    draft.emit(e.Held(int(draft.now) + draft.timing.opening))
