"""A follow-up, such as "and with two players?", made whole from the question before it."""

from slaphappy.engine.referee import PAUSE, QUERY, TABLE_SIZE, Question
from slaphappy.rulebook.claims import ASKS, OPEN
from slaphappy.rulebook.topics import Topics

LEAD_INS = frozenset(("and", "but", "then", "whatabout", "whatif", "if", "with", "too", "not", "for"))
ASKING = ASKS | OPEN | {"explain"}


def leans(topics: Topics, question: Question) -> bool:
    """Whether it is worded as if it needed the question before."""
    words = [word for word in question.words if word not in (PAUSE, QUERY)]
    if not words or words[0] in LEAD_INS or ASKING.isdisjoint(words):
        return len(words) < 12
    if words[0] == "is" and words[1:] == subjects(topics, question):
        return True
    return not subjects(topics, question) and bool({"it", "someone", "too", "instead", "then"} & {*words})


def joined(topics: Topics, before: Question, question: Question) -> Question:
    earlier, named = subjects(topics, before), subjects(topics, question)
    new = [word for word in question.words if word != "whatabout"]
    new = new[1:] if new[:1] == ["and"] else new
    plain = {*new} - LEAD_INS - {PAUSE, QUERY, "is", "it", "i", "card", "instead", "too", "_"}
    if "then" in new and plain <= OPEN:
        kept, new = [word for word in before.words if word not in ("first", "start")], ["next"]
    elif named and plain <= {*named, *filter(str.isdecimal, plain)} and "whatif" not in new:
        # "And the other card?" asks the same of another subject.
        rivals = _rivals(topics, earlier, named)
        kept = [word for word in before.words if word not in rivals]
    elif plain <= {TABLE_SIZE, "only", "just", "thereis", "we", "have", "play"}:
        kept, new = [word for word in before.words if word != TABLE_SIZE], [TABLE_SIZE]
    elif ASKING.isdisjoint(new) and "whatif" not in new and "if" not in new:
        kept = [word for word in before.words if not (word.isdecimal() and any(map(str.isdecimal, new)))]
        # After "who can...?", "myself?" asks for yes or no.
        kept = kept[1:] if kept[:2] == ["who", "can"] else kept
    elif ASKING.isdisjoint({*new} - {"is"}) and OPEN.isdisjoint(before.words):
        # "What if he had none?" keeps a yes-or-no question, but not whom it was about.
        kept = [word for word in before.words if word not in ("self", "anyone", QUERY)]
        new = ["if" if word == "whatif" else word for word in new]
    else:
        rest = [word for word in before.words if word not in ASKING | {QUERY, PAUSE}]
        kept = earlier if earlier and len(plain) > 1 else rest
        return Question((*new, PAUSE, *kept), question.players or before.players)
    return Question((*(word for word in kept if word != QUERY), *new), question.players or before.players)


def subjects(topics: Topics, question: Question) -> list[str]:
    return [word for word in question.words if topics.general(word) in topics.subjects.split()]


def _rivals(topics: Topics, earlier: list[str], named: list[str]) -> set[str]:
    """The earlier subjects that the new ones stand in for: those of their kind, or else the last."""
    kinds = [{*members.split()} for name, members in topics.kinds.items() if name != "game"]
    new = set(map(topics.general, named))
    akin = new.union(*(kind for kind in kinds if kind & new))
    return {word for word in earlier if topics.general(word) in akin} or {*earlier[-1:]}
