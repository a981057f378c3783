"""Stacking a question's cards in the order that they fell, by the marks on its words."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from slaphappy.engine.referee import UNKNOWN, Question, Word
from slaphappy.games.slap_dem_cheeks.cards import KNOWN, REGULAR

# Among the cards: someone took the pile, or the player who is asked about began to sit out.
TAKEN, SAT_OUT = "taken", "out"
# Among cards, these verbs are short for one.
SHORT = {"peek": "cheek_peek", "peak": "cheek_peek"}
MOST_CARDS = 20


class Story(NamedTuple):
    # Cards and events, oldest first.
    events: tuple[str, ...]
    understood: bool = True
    # The top card was slapped, whoever would slap has no cards, and the top card was its flipper's last.
    slapped: bool = False
    empty: bool = False
    dry: bool = False
    number: int | None = None

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(event for event in self.events if event in KNOWN)


def read(question: Question) -> Story:
    words = [Word(SHORT.get(word.text, word.text), word.marks) for word in question.words]
    named = {word.text for word in words}
    spare = cycle([fruit for fruit in REGULAR if fruit not in named] or [UNKNOWN])
    events: list[str] = []
    # Where the cards that were placed last lie, and the card that was named last.
    start, end, last = 0, 0, UNKNOWN
    for word in words:
        cards, marks = _cards(word, last, spare), word.marks
        last = word.text if word.text in KNOWN else last
        if cards and "around" in marks:
            start, end = (0, len(events)) if "bottom" in marks else (start, end)
            events[start:end] = [cards[0], *events[start:end], cards[0]]
            end += 2
        elif cards:
            places = {"bottom": 0, "under": start, "inside": max(len(events) - 1, 0)}
            start = next((place for mark, place in places.items() if mark in marks), len(events))
            events[start:start], end = cards, start + len(cards)
        events += [event for event in (TAKEN, SAT_OUT) if event in marks]
    fell = tuple(event for event in events if event in KNOWN)
    clear = 0 < len(fell) <= MOST_CARDS and UNKNOWN not in events and not _points_below(words, fell)
    slapped, empty, dry = (bool(question.marked(mark)) for mark in ("slapped", "empty", "dry"))
    return Story(tuple(events), clear, slapped, empty, dry, question.number)


def _cards(word: Word, last: str, spare: Iterator[str]) -> list[str]:
    marks = word.marks
    if "no" in marks:
        return []
    count = max((int(mark) for mark in marks if mark.isdecimal()), default=1 + ("double" in marks))
    card = word.text if word.text in KNOWN else last if "same" in marks else None
    if "sandwich" in marks:
        outside = card or next(spare)
        return [outside, next(spare), outside]
    if card:
        return [card] * count
    if "double" in marks:
        return [next(spare)] * 2
    return [next(spare) for _ in range(count)] if "other" in marks else []


def _points_below(words: list[Word], cards: tuple[str, ...]) -> bool:
    """ "Peach, peach, melon, melon: can I slap the peaches?" is neither yes nor no."""
    at = max((at for at, word in enumerate(words) if word.text in KNOWN), default=0)
    meant, before = words[at], {word.text for word in words[max(at - 3, 0) : at]}
    fresh = cards[-1] in cards[-3:-1]
    pointed = meant.text in REGULAR and "no" in meant.marks and "slap" in before
    return fresh and pointed and meant.text != cards[-1]
