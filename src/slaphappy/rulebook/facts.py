"""The facts that turn a general answer into a direct one, from the question's numbers and from the table."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.rulebook import numbers, sources
from slaphappy.rulebook.table import Table

# A fact that merely holds, such as `too_many`, has an empty text.
Facts = dict[str, str]


class GameFacts(Protocol):
    """A game's rulebook/facts.py."""

    # Patterns of the game's own words: for a loss, for what is gained, and for what is counted.
    LOSS: str
    PRIZE: str
    COUNTED: str

    def signs(self, words: Sequence[str]) -> list[str]:
        """Hints at the rule that single words do not give."""

    def worked_out(
        self, words: Sequence[str], players: int | None, target: int | None, options: Any, view: Any
    ) -> Facts:
        """What the rules make of a question's numbers. The last two are given if it is about this table."""

    def on_view(self, view: Any, names: Sequence[str], seat: int | None) -> Facts: ...

    def settings(self, options: Any, pace: str, clock_minutes: int, timer_seconds: int) -> Facts: ...

    def names(self, people: Sequence[str], view: Any) -> list[str]:
        """By seat, counting any that the rules play themselves."""


def facts_of(game: str) -> GameFacts:
    return cast(GameFacts, import_module(f"{sources.package_of(game)}.rulebook.facts"))


def gather(game: GameFacts, words: Sequence[str], table: Table | None) -> Facts:
    facts: Facts = {}
    asked = numbers.table_size(words, game.COUNTED)
    players, options, view = asked, None, None
    if table is not None:
        facts |= game.settings(table.options, table.pace, table.clock_minutes, table.timer_seconds)
        if asked in (None, len(table.names)):
            players, options, view = len(table.names), table.options, table.view
        if table.view is not None:
            names = game.names(table.names, table.view)
            facts |= game.on_view(table.view, names, table.seat) | {"waiting": _waiting(table, names)}
    if asked is not None:
        facts["asked_players"] = str(asked)
        if not FEWEST_PLAYERS <= asked <= MOST_PLAYERS:
            facts["too_few" if asked < FEWEST_PLAYERS else "too_many"] = ""
    if players is None or not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        return facts | game.worked_out(words, None, numbers.target(words), None, None)
    return (
        facts
        | {"players": str(players)}
        | game.worked_out(words, players, numbers.target(words), options, view)
    )


def _waiting(table: Table, names: Sequence[str]) -> str:
    if table.over:
        return "The game is over."
    if table.paused:
        return "The game is paused."
    awaited = ["you" if seat == table.seat else names[seat] for seat in table.waiting]
    if not awaited:
        return "Nobody is being waited for just now."
    listed = " and ".join(filter(None, (", ".join(awaited[:-1]), awaited[-1])))
    return "It's your move." if awaited == ["you"] else f"We're waiting for {listed}."
