"""The bodies that carry a socket's messages over long polling. Only the page may rely on them."""

from typing import Annotated

from msgspec import Meta, Struct


class Poll(Struct):
    """A request with no key opens a line. Those with its key are numbered from 0."""

    n: int = 0
    messages: Annotated[list[str], Meta(max_length=100)] = []
    close: bool = False


class Polled(Struct, omit_defaults=True):
    """Answers are numbered from 0 too, in the order that they are given."""

    n: int
    messages: list[str]
    closed: bool = False
    # The key of a line that was just opened.
    line: str = ""
