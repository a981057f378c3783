"""Yes or no to a question about a rule. It takes a listed claim that leaves nothing weighty out."""

import re
from collections.abc import Collection, Iterator, Sequence, Set

from slaphappy.engine.referee import PAUSE, QUERY, UNKNOWN, Facts, Question, Text
from slaphappy.rulebook.topics import Topic, Topics

ASKS = frozenset(("is", "can", "must", "should", "forbidden"))
OPEN = frozenset(("what", "which", "who", "when", "where", "why", "how", "howmany", "howlong", "whatnow"))
ALWAYS_WEIGHTY = frozenset(
    ("not", "or", "except", "only", "official", "ours", "nobody", "must", "wrong", "until")
)
TELLERS = ("i", "we", "someone", "it", UNKNOWN)
MOST_UNKNOWN = 1
_TERM = re.compile(r"\w+")
ANY_NUMBER = "#"
SLIGHT = ASKS | {"it", "i", "we", "someone", "still", "right", "rule", "count", "too", "then", "now"}
MERELY_PLAYING = SLIGHT | {
    "explain",
    "enough",
    "play",
    "game",
    "players",
    "with",
    "for",
    "only",
    "just",
    "everyone",
    "my",
    "and",
    "thereis",
    "table",
    "good",
}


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
        if clause[:2] == ["is", "official"]:
            return True
        # Some languages put the question word last.
        last = next((word for word in reversed(clause) if word != "is"), None)
        if first in OPEN or last in OPEN or {"whatnow", "howmany", "howlong", "why"}.intersection(clause):
            return False
        if (
            first == "must"
            and len(ASKS.intersection(clause)) == 1
            and clause[0] != first
            and QUERY not in words
        ):
            continue
        # "He is out" only tells.
        if clause[1:2] == ["is"] and clause[0] in TELLERS and sum(word in ASKS for word in clause) == 1:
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
    reverse = text.put("forbidden", "can")
    whose = {"official", "ours"} & {*text.words}
    if len(whose) == 1 and not reverse and not text.find("or|(?<!can )not"):
        # What is only our ruling, the printed rules do not say.
        if topic.ours or {*text.words} & {*(topic.printed_but or "").split()}:
            return "ours" in whose
        if topic.printed_but is not None and {*text.words} <= {
            *whose,
            *about,
            *MERELY_PLAYING,
            "say",
            "card",
        }:
            return "official" in whose
        if topic.printed_but is not None and "official" in whose:
            text.put("official(?: rule)?(?: say)?")
    # A number that a claim names is not just any number.
    named = {str(facts.get(term[1:])) for term in re.findall(r"\$\w+", topic.yes + " " + topic.no)}
    words = [
        ANY_NUMBER if word.isdecimal() and word not in named and ANY_NUMBER in topic.no else word
        for word in text.words
    ]
    subjects, loaded = {*topics.subjects.split()} - {*about}, {ANY_NUMBER, *topics.loaded.split()} - {*about}
    fits: list[tuple[set[str], bool]] = []
    near = fits.copy()
    for holds, claims, contrary in ((True, topic.yes, topic.no), (False, topic.no, topic.yes)):
        own, other = {*_TERM.findall(claims)}, {*_TERM.findall(contrary)}
        # A condition can spoil a yes, but seldom rescues a no, unless it is a subject that bends the rules.
        weighty = loaded if holds else loaded & (other | subjects)
        # What only this side's claims speak of cannot turn it round.
        weighty = (weighty | (subjects & other)) - (own - other) | ALWAYS_WEIGHTY
        for claim in filter(None, map(str.split, claims.split(","))):
            used = _used(claim, words, facts)
            if used:
                doubted = any(_doubts(words, used, weighty, subjects, strict=holds))
                (near if doubted else fits).append((used, holds))
    # A claim that says more overrules one that says less.
    verdicts = {holds for used, holds in fits if not any(used < more for more, _ in fits)}
    # One that says more still, but is in doubt, leaves the other side's in doubt too.
    verdicts |= {holds for used, holds in near if fits and all(len(used) > len(less) for less, _ in fits)}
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
    words: Sequence[str], used: Set[str], weighty: Set[str], subjects: Set[str], strict: bool
) -> Iterator[str]:
    """Whatever the claim leaves out that could change its verdict."""
    asking = [clause for clause in clauses(words) if not ASKS.isdisjoint(clause)]
    # "I did this, do I get that?" makes its claim in the clause that does not ask.
    if asking and used.isdisjoint(asking[-1]) and not {*asking[-1]} <= SLIGHT:
        yield from asking[-1]
    # "Can two play?" is confirmed only by a question that asks nothing more.
    if strict and asking and all(word in MERELY_PLAYING or word[0] == "@" for word in used):
        yield from {*asking[-1]} - MERELY_PLAYING
    for clause in clauses(words):
        left_out = [word for word in clause if word not in used]
        if ASKS.isdisjoint(clause[:1]) and left_out == clause:
            # Small talk beside the question proper cannot turn it round.
            yield from weighty & subjects & {*clause}
        else:
            yield from (
                word for word in left_out if word in weighty or (strict and word.isdecimal() and word != "1")
            )
            yield from left_out if left_out.count(UNKNOWN) > MOST_UNKNOWN else ()
