"""The ways that input can be wrong. Each message is one line that a person can act on."""

from collections.abc import Iterable


class BadInput(Exception):
    """Anything that the user can mend. The command line prints it as one line, with no traceback."""


class UnknownGame(BadInput):
    def __init__(self, slug: str, known: Iterable[str]) -> None:
        super().__init__(f"unknown game {slug[:40]!r}: the games are {' and '.join(known)}")


class RuleError(BadInput):
    """Something that a numbered rule forbids. Its words are `illegal-REASON` in the game's catalogue."""

    def __init__(self, rule: str, reason: str, /, **params: str | int | float) -> None:
        super().__init__(f"{reason} (rule {rule})")
        self.rule, self.reason, self.params = rule, reason, params


class IllegalMove(RuleError):
    """A readable move that the rules do not allow now. The position is unchanged."""


class IllegalSetup(RuleError):
    """A deal or a table that the rules do not allow."""


class BadRecord(BadInput):
    """A record that cannot be replayed. `move` counts from 1, and is None when no move is at fault."""

    def __init__(self, reason: str, move: int | None = None) -> None:
        super().__init__(reason if move is None else f"move {move}: {reason}")
        self.move = move
