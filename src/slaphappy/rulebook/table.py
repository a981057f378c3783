"""What the chat knows of a table. It holds only what every screen may see, so no answer can leak a secret."""

from typing import Any

from msgspec import Struct

from slaphappy.engine.moves import News


class Table(Struct, frozen=True):
    # By seat. In the lobby, those who will play.
    names: tuple[str, ...]
    options: Any
    pace: str = "normal"
    clock_minutes: int = 0
    timer_seconds: int = 0
    # The game's own public view, once it has begun.
    view: Any = None
    over: bool = False
    paused: bool = False
    waiting: tuple[int, ...] = ()
    # Oldest first.
    feed: tuple[News, ...] = ()
    # The asker's seat. A spectator has none, and nor has a screen that several people share.
    seat: int | None = None
