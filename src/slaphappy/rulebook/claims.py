"""Yes or no to a question about a rule. It takes a listed claim that leaves nothing weighty out."""

import re
from collections.abc import Collection, Iterator, Sequence

from slaphappy.engine.referee import PAUSE, QUERY, UNKNOWN, Facts, Question, Text
from slaphappy.rulebook.topics import Topic, Topics

ASKS = frozenset(("is", "can", "must", "should", "forbidden"))
OPEN = frozenset(("what", "which", "who", "when", "where", "why", "how", "howmany", "howlong", "whatnow"))
ALWAYS_WEIGHTY = frozenset(("not", "or", "except", "only", "official", "ours", "nobody", "must"))
MOST_UNKNOWN = 1
_TERM = re.compile(r"\w+")
ANY_NUMBER = "#"
SLIGHT = ASKS | {"it", "i", "we", "someone", "still", "right", "rule", "count", "too", "then", "now"}


def clauses(words: Sequence[str]) -> list[list[str]]:
    found: list[list[str]] = [[]]
    for word in words:
        if word in (PAUSE, QUERY, "but", "because"):
            found.append([])
        else:
            found[-1].append(word)
    return [clause for clause in found if clause]


def is_yes_or_no(words: Sequence[str]) -> bool:
    """ "Can I slap when I'm out" is, and "when can I slap" is not."""
    for clause in reversed(clauses(words)):
        first = next((word for word in clause if word in ASKS or word in OPEN), None)
        if first in OPEN or {"whatnow", "howmany", "howlong", "why"}.intersection(clause):
            return False
        if (
            first == "must"
            and len(ASKS.intersection(clause)) == 1
            and clause[0] != first
            and QUERY not in words
        ):
            continue
        if first:
            return "whatif" not in clause[:1] or clause[-1] == "good" or len(ASKS.intersection(clause)) > 1
    return "whatif" not in words and (
        QUERY in words or "any" in words[:1] or words[-1:] in (("right",), ("good",))
    )


def verdict(
    topics: Topics, topic: Topic, about: Collection[str], question: Question, facts: Facts
) -> bool | None:
    if not is_yes_or_no(question.words):
        return None
    text = Text([topics.general(word) for word in question.words])
    # Agreeing with a denial, or with one side of a quarrel, could be either word.
    if text.find(r"is (?:someone|i|who) right|(?:^|(?<=, ))(?:is|can|should) not") or (
        text.find("not") and text.find(r"right(?: \?)?$")
    ):
        return None
    text.put(r"is (?:it |i )?wrong(?= \?$|$)", "forbidden")
    text.put(r"is (?:it )?(?:still )?good|good(?= \?$|$)", "can")
    text.put("can not", "not")
    reverse = text.put("forbidden", "can")
    # What is asked of the printed rules and is only our ruling, they do not say.
    if (
        topic.ours
        and not reverse
        and not text.find("not|or")
        and len(whose := {"official", "ours"} & {*text.words})
    ):
        return None if len(whose) > 1 else "ours" in whose
    # A number that a claim names is not just any number.
    named = {str(facts.get(term[1:])) for term in re.findall(r"\$\w+", topic.yes + " " + topic.no)}
    words = [
        ANY_NUMBER if word.isdecimal() and word not in named and ANY_NUMBER in topic.no else word
        for word in text.words
    ]
    weighty = {ANY_NUMBER, *topics.loaded.split(), *topics.subjects.split()} - set(about)
    fits = []
    for holds, claims, contrary in ((True, topic.yes, topic.no), (False, topic.no, topic.yes)):
        # What only one side's claims speak of cannot turn that side round.
        doubtful = weighty - ({*_TERM.findall(claims)} - {*_TERM.findall(contrary)} - ALWAYS_WEIGHTY)
        for claim in filter(None, map(str.split, claims.split(","))):
            used = _used(claim, words, facts)
            if used and not any(_doubts(words, used, doubtful, topics.subjects.split())):
                fits.append((used, holds))
    # A claim that says more overrules one that says less.
    verdicts = {holds for used, holds in fits if not any(used < more for more, _ in fits)}
    if len(verdicts) != 1 or (reverse and not all("can" in used for used, _ in fits)):
        return None
    return verdicts.pop() != reverse


def _used(claim: Sequence[str], words: Sequence[str], facts: Facts) -> set[str]:
    """The words and facts by which a question makes the claim, or none if it does not."""
    used: set[str] = set()
    for term in claim:
        if not (
            found := {word for choice in term.split("|") for word in _matches(choice, words, facts)} - used
        ):
            return set()
        used |= found
    return used


def _matches(term: str, words: Sequence[str], facts: Facts) -> list[str]:
    if term.startswith("@"):
        return [term] if term[1:] in facts else []
    meant = str(facts.get(term[1:])) if term.startswith("$") else term
    return [meant] if meant in words else []


def _doubts(
    words: Sequence[str], used: Collection[str], weighty: Collection[str], subjects: Collection[str]
) -> Iterator[str]:
    """Whatever the claim leaves out that could change its verdict."""
    asking = [clause for clause in clauses(words) if not ASKS.isdisjoint(clause)]
    # "I answered with a special card, do I get the pile?" makes its claim in the clause that does not ask.
    if asking and not any(word in used for word in asking[-1]) and not {*asking[-1]} <= SLIGHT:
        yield from asking[-1]
    for clause in clauses(words):
        # Small talk before the question proper cannot turn it round.
        if ASKS.isdisjoint(clause[:1]) and not any(word in used for word in clause):
            yield from (word for word in clause if word in weighty and word in subjects)
            continue
        yield from (
            word
            for word in clause
            if word not in used and (word in weighty or (word.isdecimal() and word != "1"))
        )
        if clause.count(UNKNOWN) > MOST_UNKNOWN:
            yield UNKNOWN
