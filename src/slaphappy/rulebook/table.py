"""What the chat knows of a table. It holds only what every screen may see, so no answer can leak a secret."""

from slaphappy.engine.moves import News
from slaphappy.engine.referee import Scene


class Table(Scene, frozen=True):
    over: bool = False
    paused: bool = False
    waiting: tuple[int, ...] = ()
    # Oldest first.
    feed: tuple[News, ...] = ()
    # Those whose seats have changed hands, whom the feed calls seats -1, -2 and so on. "" is the rules' own.
    earlier: tuple[str, ...] = ()
