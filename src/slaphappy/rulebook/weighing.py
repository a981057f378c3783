"""What each reading of a question would be answered with, and how far the likely ones agree."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from slaphappy.engine.referee import Question, Ruling
from slaphappy.rulebook.model import Label
from slaphappy.rulebook.topics import POSITION, UNCOVERED, Topics
from slaphappy.rulebook.understanding import SLIM, Reading

MOST_LABELS = 5


class Outcome(NamedTuple):
    chance: float
    topic: str
    question: Question
    ruling: Ruling
    # How many questions it took in.
    used: int

    @property
    def gist(self) -> str:
        """Outcomes with one gist give much the same answer."""
        if self.topic == POSITION and not self.ruling.says:
            return POSITION
        return UNCOVERED[0] if self.topic in UNCOVERED else next(iter(self.ruling.rules), self.topic)


class Weighed(NamedTuple):
    # Of the likeliest gist, the likeliest outcome of each topic.
    outcomes: list[Outcome]
    # The chances of that gist, of the first outcome's yes or no, and that there is a yes or no at all.
    of_gist: float
    of_verdict: float
    of_any_verdict: float
    # Every topic's chance, the likeliest first.
    topics: dict[str, float]


def weigh(
    readings: Sequence[Reading], topics: Topics, settle: Callable[[Label, Question], Ruling]
) -> Weighed:
    outcomes: list[Outcome] = []
    ranked: defaultdict[str, float] = defaultdict(float)
    for reading in readings:
        labels = sorted(reading.chances.labels.items(), key=lambda each: -each[1])
        for place, (label, chance) in enumerate(labels):
            ranked[label.topic] += chance * reading.chance
            if place == 0 or (place < MOST_LABELS and chance * reading.chance >= SLIM):
                marks = topics.marks_of(label.topic)
                ruling = settle(label, question := reading.question(marks))
                # A mark that may be wrong matters only if the answer hangs on it.
                for doubt, other in reading.doubts(marks):
                    chance *= 1 if _same(ruling, settle(label, other)) else 1 - doubt
                outcomes.append(Outcome(chance * reading.chance, label.topic, question, ruling, reading.used))

    def total(alike: Callable[[Outcome], bool]) -> float:
        return sum(each.chance for each in outcomes if alike(each))

    def support(outcome: Outcome) -> float:
        cites = outcome.ruling.rules
        return total(
            lambda each: each.gist == outcome.gist or (bool(each.ruling.says) and each.gist in cites)
        )

    def standing(outcome: Outcome) -> tuple[float, ...]:
        akin = [each for each in outcomes if each.gist == outcome.gist]
        shared = (akin, [each for each in akin if each.topic == outcome.topic])
        agreed = total(lambda each: each.ruling.verdict == outcome.ruling.verdict)
        return (*(sum(each.chance for each in group) for group in shared), agreed, outcome.chance)

    best, *rest = sorted(outcomes, key=standing, reverse=True)
    others = {
        each.topic: each for each in reversed(rest) if each.gist == best.gist and each.topic != best.topic
    }
    verdict = total(lambda each: each.ruling.verdict == best.ruling.verdict)
    return Weighed(
        [best, *reversed(others.values())],
        support(best),
        verdict,
        total(lambda each: each.ruling.verdict is not None),
        dict(sorted(ranked.items(), key=lambda each: -each[1])),
    )


def _same(one: Ruling, other: Ruling) -> bool:
    if one.verdict is None:
        return (one.verdict, one.says) == (other.verdict, other.says)
    return (one.verdict, one.rules[:1]) == (other.verdict, other.rules[:1])
