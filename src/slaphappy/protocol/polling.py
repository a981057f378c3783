"""The bodies that carry a socket's messages over long polling. Only the page may rely on them."""

from typing import Annotated

from msgspec import Meta, Struct


class Poll(Struct):
    """A request with no key opens a line. `n` is how many earlier ones had messages."""

    n: int = 0
    messages: Annotated[list[str], Meta(max_length=100)] = []
    close: bool = False


class Polled(Struct, omit_defaults=True):
    """`n` is how many earlier answers had messages, or said that the line is closed."""

    n: int
    messages: list[str]
    closed: bool = False
    # The key of a line that was just opened.
    line: str = ""
