"""A question for a rulebook, and its answer."""

from typing import Literal

from msgspec import Struct


class Asking(Struct):
    question: str
    # With a member's token, the chat knows this room's table.
    room: str | None = None
    # The last question, or the last answer's `after`, which a follow-up builds on.
    after: str | None = None
    language: str = "en"


class WhatIf(Struct):
    # In the order that they fell.
    cards: list[str]
    room: str | None = None
    language: str = "en"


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
    # None if the question is not one for yes or no, or the chat is unsure.
    verdict: Literal["yes", "no"] | None = None
    # Questions that the asker may have meant. There are some only when the chat is unsure.
    suggestions: list[str] = []
    # The cards of a described position as they were understood, the top one last.
    cards: list[str] = []
    # What to send as `after` with the next question.
    after: str = ""


class Suggested(Struct):
    suggestions: list[str]


class Rulings(Struct):
    # One for each card.
    steps: list[Answered]
