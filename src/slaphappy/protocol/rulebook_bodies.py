"""A question for a rulebook, and its answer."""

from msgspec import Struct


class Asking(Struct):
    question: str
    # With a member's token, the chat knows this room's table.
    room: str | None = None


class RuleLink(Struct):
    anchor: str
    title: str
    # A house rule has no number.
    number: str | None = None


class Answered(Struct):
    answer: str
    # Where the answer comes from, and then the next likeliest rules.
    links: list[RuleLink]
    others: list[RuleLink]
