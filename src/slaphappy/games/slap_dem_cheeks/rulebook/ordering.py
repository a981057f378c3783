"""Putting named cards into the order that they fell, by "on", "under", "between", "after" and the like."""

from collections.abc import Sequence

from slaphappy.engine.referee import Text
from slaphappy.games.slap_dem_cheeks.cards import KNOWN, PLUS, REGULAR
from slaphappy.games.slap_dem_cheeks.rulebook.wording import CARD, FRUIT, WHO

# Among the cards: someone took the pile, or a player began to sit out.
TAKEN, SAT_OUT = "!taken", "!sat_out"
EVENTS = (TAKEN, SAT_OUT)
# The next card lies under all those named so far.
_UNDER = "!under"
# What may stand between two cards and change nothing.
_PAUSES = {",", "?", "then", "and", "i", "we", "someone", "my", "it", "thereis", "have", "see", "come", "get"}

_SOME, _BOTH = rf"({CARD}(?:(?: and| ,)? {CARD})*?)", rf"({CARD})(?: and| ,)? ({CARD})"
_INSIDE = r"(?:is )?(?:between(?: someone| it)?|centre)"
_BETWEENS = (
    # "Peach, a banana in between, peach"
    (rf"({CARD}) (?:, |then |with )+{_SOME} {_INSIDE}(?: ,| and| then)+ ({CARD})", r"\1 \2 \3"),
    # "Two peaches with a banana in the middle"
    (rf"{_BOTH}(?: ,)? (?:with|and|,) (?:thereis )?{_SOME} {_INSIDE}(?! {CARD})", r"\1 \3 \2"),
    # "A banana between two peaches"
    (rf"{_SOME} (?:is |flip )?(?:between|during) {_BOTH}(?! {CARD})", r"\2 \1 \3"),
    # "Two peaches round a banana", which is also the order of languages that put "between" last
    (rf"{_BOTH} (?:between|around) ({CARD}(?:(?: and)? {CARD})*)", r"\1 \3 \2"),
    (rf"between {_BOTH}(?: ,)?(?: thereis| is)? ({CARD})", r"\1 \3 \2"),
    (rf"({CARD}) \1 {_SOME} between(?! {CARD})", r"\1 \2 \1"),
    # "A peach sandwich with a banana"
    (rf"({FRUIT}) sandwich (?:with |, )?{_SOME}(?: {_INSIDE})?(?= [,?]| then| is| can| slap|$)", r"\1 \2 \1"),
)
_TOOK = (
    rf"(?:{WHO}|challenger) (?:take|get|win) (?:pile|centre|it)"
    r"|(?:pile|centre) (?:is |get |have )*(?:take|win)"
)
_AND_TOOK = r"(?: ,| and)* (?:someone )?(?:take|get|win) (?:pile|centre|it)"
_PLACINGS = (
    (rf"(?:is )?(?:on )?top (?:card |1 )?(?:is |, )?({CARD})", r"then \1"),
    (rf"(?:on )?bottom (?:card )?(?:is )?({CARD})", r"then \1"),
    (rf"({CARD}) (?:is )?(?:on top|top|on it|on someone|after it|next|last|on(?= [,?]|$))(?! {CARD})", r"\1"),
    (rf"(?:on|after) (?:it|someone)(?= {CARD})", "then"),
    # "Under that a banana", and "with a banana under it"
    (
        rf"(?:(?:under|before) (?:it|someone)(?: is)?(?: ,)?|earlier(?: is)?"
        rf"|(?:(?<=, )|(?<=and )|(?<=then ))under(?: is)?(?: ,)?) ({CARD})",
        rf"{_UNDER} \1",
    ),
    (
        rf"(?:(?<=, )|(?<=with )|(?<=and )|(?<=then )|(?=bouncer))({CARD}) (?:is )?"
        rf"(?:(?:under|before)(?: it| someone)?|earlier)(?! {CARD})",
        rf"{_UNDER} \1",
    ),
    (rf"(bouncer) first(?! {CARD})", rf"{_UNDER} \1"),
    (rf"({CARD}) (?:earlier|first(?=.* {CARD}))", r"\1"),
)


def unfold_between(text: Text) -> None:
    any(text.put(pattern, instead) for pattern, instead in _BETWEENS)


def order(text: Text) -> tuple[list[str], list[str], bool]:
    """The events in order, the words round them, and whether every word between them was understood."""
    _mark_takings(text)
    first = rf"^(?:(?!{CARD})\S+ )*(?:top (?:card |1 )?(?:is |, )?{CARD}|{CARD} (?:is )?(?:on )?top)"
    top_first, downwards = bool(text.find(first)), text.put("topdown")
    for pattern, instead in _PLACINGS:
        text.put(pattern, instead)
    words = text.words
    places = [at for at, word in enumerate(words) if word in KNOWN]
    if not places:
        return (
            [word for word in words if word in EVENTS],
            [word for word in words if word not in EVENTS],
            True,
        )
    head, tail = words[: places[0]], words[places[-1] + 1 :]
    events, understood = _stacked(words, places)
    marks = words[places[0] :].count(_UNDER)
    if downwards or (top_first and marks == 1 and len(places) > 2):
        events = [words[place] for place in reversed(places)]
        understood &= TAKEN not in words
    elif top_first and len(places) > 1:
        understood &= marks == len(places) - 1 or "on" in words[places[0] : places[-1]]
    events += [SAT_OUT] if SAT_OUT in tail or (SAT_OUT in words and SAT_OUT not in events) else []
    while head and head[-1] in (_UNDER, "then", "on", "after", "during", "and", "is", "with"):
        # "Is peach, peach a double?" asks across its cards.
        if head.pop() == "is" and not {*head} - {",", "then"}:
            tail = [",", "is", *tail]
    return events, [word for word in (*head, ",", *tail) if word not in EVENTS], understood


def _mark_takings(text: Text) -> None:
    # In "there was a Bouncer and I slapped cherry, cherry" the slap comes last.
    no_fruit_yet = rf"^((?:(?!{FRUIT}|yoga_pants)\S+ )*?{CARD}(?: ,| and| then)*)"
    text.put(rf"{no_fruit_yet} ((?:is |can |should )?{WHO} slap)(?: on)? ({CARD}.*)", r"\2 \1 , \3")
    if first := text.find(CARD):
        head, cards = Text([text.text[: first.start()]]), Text([text.text[first.start() :]])
        slapped = rf"someone slap(?: it| someone| first)*(?:{_AND_TOOK})?|i slap(?: it)?{_AND_TOOK}"
        cards.put(rf"(?:{slapped}|{_TOOK})(?=.* {CARD}(?!\S))", TAKEN)
        head.put(rf"(?<!is )(?<!can )(?:{_TOOK})", TAKEN)
        text.text = f"{head.text} {cards.text}".strip()


def _stacked(words: Sequence[str], places: Sequence[int]) -> tuple[list[str], bool]:
    events = [word for word in words[: places[0]] if word in EVENTS]
    understood, at = True, len(events)
    for last, place in zip([places[0] - 1, *places], places, strict=False):
        gap, card = [word for word in words[last + 1 : place] if word not in ("is", "with")], words[place]
        if gap in (["on"], ["after"], ["during"]):
            start = _beneath(events, at, card, touching=gap == ["on"])
            # "A peach, and I put a banana on the peach" names the peach twice.
            if card in events[:start] and (card in PLUS or events[start - 1] == card):
                continue
            at = start
        elif _UNDER in gap:
            understood &= {*gap} <= {*_PAUSES, _UNDER}
            at = 0
        elif gap:
            # A question among the cards may be about those before it.
            understood &= not Text(words[last + 1 : place]).find(r"[,?] is")
            events += [word for word in gap if word in EVENTS]
            understood &= {*gap} <= {*_PAUSES, *EVENTS} or gap in (["under"], ["before"], [",", "on"])
            at = len(events)
        events.insert(at, card)
        at += 1
    return events, understood


def _beneath(events: Sequence[str], end: int, card: str, touching: bool) -> int:
    """Where a card goes that those just named are "on" or "after"."""
    start = end - 1
    whole_run = card not in REGULAR and events[start] not in PLUS and (card in PLUS or not touching)
    while start and (events[start - 1] == events[start] or (whole_run and events[start - 1] in REGULAR)):
        start -= 1
    return start
