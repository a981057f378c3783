"""Making sense of a text: from its label, or else from the labelled texts that share its words."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from statistics import fmean

from slaphappy.games.crap_or_slap.humour.labels import Sense, labels

# A word counts as if it had also been in this many average texts, so that a rare one says little.
DOUBT = 4
# How far the words must raise a taste's or a topic's chance for the text to have it.
TASTE_FROM, TOPIC_FROM = 0.1, 0.5
# A word in more of the labelled texts than this is filler.
FILLER_SHARE = 0.02
# A line to say aloud gets more laughs.
SPEECH = 0.4

_QUOTE = re.compile('["“„«「]')
_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|e|s)$")


@lru_cache(maxsize=1024)
def _stems(text: str) -> frozenset[str]:
    return frozenset(_ENDING.sub("", word) for word in _WORD.findall(text.casefold()))


class Reader:
    def __init__(self, known: Mapping[str, Sense]) -> None:
        self.known = known
        senses: dict[str, list[Sense]] = defaultdict(list)
        for text, sense in known.items():
            for word in _stems(text):
                senses[word].append(sense)
        self._filler = {word for word, found in senses.items() if len(found) > FILLER_SHARE * len(known)}
        self._usual = fmean(sense.quality for sense in known.values())
        self._tastes = frozenset[str]().union(*(sense.tastes for sense in known.values()))
        tags = Counter(tag for sense in known.values() for tag in sense.tastes | sense.topics)
        # For each word, how far it moves a text's quality, and the chance of each tag that it makes likelier.
        self._quality: dict[str, float] = {}
        self._hints: dict[str, dict[str, float]] = {}
        for word, found in senses.items():
            weight = len(found) + DOUBT
            self._quality[word] = sum(sense.quality - self._usual for sense in found) / weight
            counts = Counter(tag for sense in found for tag in sense.tastes | sense.topics)
            lifts = {tag: (n - len(found) * tags[tag] / len(known)) / weight for tag, n in counts.items()}
            self._hints[word] = {tag: lift for tag, lift in lifts.items() if lift > 0}

    def words(self, text: str) -> frozenset[str]:
        return _stems(text) - self._filler

    def sense(self, text: str) -> Sense:
        return self.known.get(text) or self._guess(text)

    def _guess(self, text: str) -> Sense:
        # Sorted, as a sum of floats depends on their order, and a set's order on the process.
        shift = sum(self._quality.get(word, 0) for word in sorted(_stems(text)))
        hints: dict[str, float] = defaultdict(float)
        for word in sorted(self.words(text)):
            for tag, lift in self._hints.get(word, {}).items():
                hints[tag] += lift
        lift, taste = max((hints[taste], taste) for taste in self._tastes)
        return Sense(
            # Words are weak evidence, and a long text has no more of it than a short one.
            self._usual + max(-1, min(1, shift / 2)) + SPEECH * bool(_QUOTE.search(text)),
            frozenset([taste] if lift >= TASTE_FROM else []),
            frozenset(tag for tag, lift in hints.items() if lift >= TOPIC_FROM) - self._tastes,
        )


@cache
def our_reader() -> Reader:
    return Reader(labels())
