"""Finding the written questions most like a new one, by runs of characters, which suit any script."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import hypot, log

import regex

from slaphappy.rulebook.lexicon import fold


def plain(text: str) -> str:
    return " ".join(regex.findall(r"[\p{L}\p{N}+]+", fold(text.casefold()).replace("'", "").replace("’", "")))


def _runs(text: str) -> set[str]:
    padded = f" {plain(text)} "
    return {padded[at : at + size] for size in (2, 3, 4) for at in range(len(padded) - size + 1)}


class Likeness:
    def __init__(self, questions: Iterable[tuple[str, str]]) -> None:
        """Each is a question and its topic."""
        runs = [(_runs(text), topic) for text, topic in questions]
        counts = Counter(run for each, _ in runs for run in each)
        self._rarest = log(1 + len(runs))
        self._rarity = {run: log(1 + len(runs) / count) for run, count in counts.items()}
        self._topics = [topic for _, topic in runs]
        self._holders: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, (each, _) in enumerate(runs):
            for run, weight in self._vector(each).items():
                self._holders[run].append((index, weight))

    def _vector(self, runs: set[str]) -> dict[str, float]:
        weights = {run: self._rarity.get(run, self._rarest) for run in runs}
        length = hypot(*weights.values())
        return {run: weight / length for run, weight in weights.items()}

    def of(self, text: str) -> dict[str, float]:
        """By topic, how like its nearest question is, from 0 to 1."""
        cosines: defaultdict[int, float] = defaultdict(float)
        for run, weight in self._vector(_runs(text)).items():
            for index, other in self._holders.get(run, ()):
                cosines[index] += weight * other
        return {self._topics[index]: cosines[index] for index in sorted(cosines, key=cosines.__getitem__)}
