"""What carries a screen's messages: whole, in order, and in both directions."""

from abc import ABC, abstractmethod

# A close waits for the other end to read, which it may never do.
LINGER_SECONDS = 2


class Line(ABC):
    # False from the moment that either end begins to close it.
    is_open = True
    # The bytes that were written and that the other end has yet to take.
    unread = 0

    @abstractmethod
    async def receive(self) -> bytes | None:
        """The next message, which is empty if it is only a sign of life, or None once the line is closed."""

    @abstractmethod
    def write(self, message: bytes) -> None:
        """Never waits, so a slow reader holds up nobody."""

    @abstractmethod
    def probe(self) -> None:
        """Draw a sign of life, even from a hidden tab, whose timers hardly run."""

    @abstractmethod
    def close(self) -> None:
        """Deliver what was written, if that can be done soon, and hang up."""

    @abstractmethod
    def abort(self) -> None:
        """Hang up at once."""
