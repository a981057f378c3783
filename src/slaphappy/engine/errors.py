"""The ways that input can be wrong. Each message is one line that a person can act on."""


class BadInput(Exception):
    """Anything that the user can mend. The command line prints it as one line, with no traceback."""


class RuleError(BadInput):
    """Something that a numbered rule forbids."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})"


class IllegalMove(RuleError):
    """A readable move that the rules do not allow now. The position is unchanged."""


class IllegalSetup(RuleError):
    """A deal or a table that the rules do not allow."""


class BadRecord(BadInput):
    """A record that cannot be replayed. `move` counts from 1, and is None when no move is at fault."""

    def __init__(self, reason: str, move: int | None = None) -> None:
        super().__init__(reason if move is None else f"move {move}: {reason}")
        self.move = move
