"""Reading a position out of a question: the cards in the order that they fell, and what else happened."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from slaphappy.engine.referee import Text
from slaphappy.games.slap_dem_cheeks.cards import KNOWN, PLUS, REGULAR
from slaphappy.games.slap_dem_cheeks.rulebook.ordering import SAT_OUT, order, unfold_between
from slaphappy.games.slap_dem_cheeks.rulebook.wording import CARD, FRUIT, WHO, tidy


class Story(NamedTuple):
    # Cards and events, oldest first.
    events: tuple[str, ...]
    # What is left once they are taken out, which is the question proper.
    rest: tuple[str, ...]
    understood: bool = True
    # Who played the last + card, and who flipped after it: "i", "someone", or unknown.
    challenger: str | None = None
    challenged: str | None = None
    # Who sits out, and who has no cards.
    sitter: str | None = None
    empty: str | None = None
    # A card that the question points back at: "can I slap the bananas?"
    meant: str | None = None

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(event for event in self.events if event in KNOWN)


def read(words: Sequence[str]) -> Story:
    text = Text(words)
    tidy(text)
    meant, clear = _references(text)
    waiting = _bouncer(text)
    sitter, empty = _state(text, "sitout", SAT_OUT), _state(text, "empty", "")
    clear &= _expand(text)
    unfold_between(text)
    challenger, challenged = _actors(text)
    events, rest, ordered = order(text)
    if waiting:
        events.insert(0, "bouncer")
    return Story(tuple(events), tuple(rest), clear and ordered, challenger, challenged, sitter, empty, meant)


def _references(text: Text) -> tuple[str | None, bool]:
    """Takes out cards that are named a second time, and gives the one that the question is about."""
    text.put(rf"({CARD})((?: [,?])?) \1 is (?:on )?top", r"\1\2")
    meant, clear = None, True
    # "Melon, cherry, melon, with melon on top" may name three cards or four.
    if found := text.find(rf"({CARD})(?: ,)? (?:({CARD})(?: ,)? )?({CARD})(?: ,)?( with \3 (?:is )?on top)"):
        clear = found[3] in (found[1], found[2])
        text.text = text.text.replace(found[4], "", 1)
    pointing = (
        r"(?P<verb>slap|(?:(?<=, )|(?<=\? ))is|miss)(?: on)?"
        rf"(?: it| second| third| last| top| both| 2| double)* (?P<card>{CARD})(?: double| sandwich)?"
        rf"(?!(?: ,| and| then)? (?:again )?{CARD}| on | between| twice| under)"
    )
    for found in reversed(text.all(pointing)):
        card, before, after = found["card"], Text([text.text[: found.start()]]), text.text[found.end() :]
        seen = [each[0] for each in before.all(CARD)]
        if card not in seen or card == "bouncer" or (found["verb"] == "is" and after.strip(" ?") == ""):
            continue
        several = seen.count(card) > 1 or before.find(
            rf"(?:2|3|double|same) {card}|{card} (?:twice|double|sandwich)"
        )
        # "Banana, peach, and I slapped a banana" may be a third card.
        clear &= bool(
            several or card not in REGULAR or (seen[-1] == card and before.find(r"(?:can|should) \S+$"))
        )
        if not re.search(CARD, after):
            meant = meant or card
        text.text = f"{before.text} {found['verb']}{after}".strip()
    return meant, clear


def _bouncer(text: Text) -> bool:
    """Takes out what is said of a Bouncer other than its place. Gives whether one waits from the start."""
    text.put(
        r"(?:thereis |with |and |is )?not (?:is |have |any |flip |waiting )*bouncer"
        r"(?: waiting| out| earlier)*|nobody (?:have )?flip bouncer"
        r"|bouncer (?:is |thereis )?not(?: waiting| out| thereis|(?= ,| slap|$))",
        ",",
    )
    asked = r"(?:^|(?<=[,?] ))(?:is|have) bouncer|is bouncer(?= still| spent| waiting| block)"
    if len(text.all("bouncer")) > 1:
        text.put(asked, "is !bouncer")
        text.put(r"(?<=is it )spent bouncer", "!bouncer spent")
    # "A Bouncer three cards back", "the Bouncer got used on a double"
    aside = (
        r"(?: (?:is|it|which|have|get|flip|\d|card|back|earlier|bottom|under|pile|centre|on|any|none|not"
        r"|still|spent|use|block))+"
    )
    for found in text.all(
        rf"(?<!is )(?:thereis )?bouncer({aside}(?:(?<= on) (?:double|sandwich)(?: earlier)?)?)"
        r"(?= [,?]| and| then)"
    ):
        said = Text([found[1]])
        if said.find("spent|use|block") and not said.find("not"):
            text.text = text.text.replace(
                found[0], "spent bouncer" if len(text.all("bouncer")) == 1 else "!unread", 1
            )
        elif said.find(r"not .*(?:spent|use|block)") or (said.find("back|bottom") and not said.find("not")):
            text.text = text.text.replace(found[0], "waiting bouncer", 1)
    unspent = (
        r"(?: ,| and)?(?: it| which)?(?: is| have)* (?:(?:still )?not (?:get )?(?:spent|use|block none)"
        r"|(?:still )?(?:waiting|out)|still)(?: earlier)?"
    )
    spent = r"(?: earlier| out)*(?: ,| and)?(?: it| which)?(?: is| have| get)* (?:spent|use|end)(?: earlier)?"
    text.put(rf"(?:thereis |someone flip |i flip )?bouncer{spent}(?! {CARD} {CARD} \?)|spent bouncer", ",")
    text.put(
        rf"(?:thereis |with |during |have )?(?:still )?(?:bouncer(?: earlier)?{unspent}|waiting bouncer)",
        "!waiting",
    )
    text.put(
        r"(?:, |and )(?:thereis|with) (?:still )?bouncer(?: earlier| first)?(?! between| on| centre| "
        + CARD
        + ")",
        ", !waiting",
    )
    text.put(r"(?:thereis|with) bouncer(?: earlier| first)?(?= [,?]|$)", "!waiting")
    if not text.find("!waiting"):
        return False
    before = Text([text.text[: text.text.index("!waiting")]])
    # Said after the Bouncer itself, it adds nothing.
    told = not before.find("bouncer")
    text.put("!waiting", ",")
    return told


def _state(text: Text, state: str, event: str) -> str | None:
    """Takes out "I'm sitting out" or "he has no cards", and gives who that is."""
    text.put(rf"(?:(?:{WHO}|nobody) )?(?:is )?not (?:is )?{state}|nobody (?:is )?{state}", ",")
    text.put(rf"({WHO}) wrong slap(?: earlier)?(?: ,| and| then)*(?: \1)?(?: is)? sitout", r"\1 is sitout")
    why = r"(?: (?:for|after|,)? ?wrong slap(?: earlier)?)?(?: left)?"
    found = text.find(
        rf"(?<!^is )(?<!, is )(?<!must )(?:(?P<who>{WHO}) (?:is |have |get |flip |still )*|with "
        rf"|during |and |then |^)(?:is )?{state}{why}"
    )
    if found is None:
        return None
    text.text = f"{text.text[: found.start()]} , {event} , {text.text[found.end() :]}"
    text.put(r",(?: ,)+", ",")
    return "someone" if found["who"] in ("someone", "next player") else "i"


def _expand(text: Text) -> bool:
    """Writes out "two cherries", "a peach sandwich" and "a double" card by card."""
    text.put(rf"({CARD}) (?:twice|2(?= [,?]| slap| can|$))", r"2 \1")
    text.put(rf"({CARD})((?: ,| and| then)+) (?:(?:same )?again|same)(?! {CARD}| card| flip)", r"\1\2 \1")
    text.put(
        rf"second ({FRUIT})", lambda found: found[0] if text.words.count(found[1]) > 1 else f"2 {found[1]}"
    )
    text.put(rf"(?:again|second|same)(?= {CARD})|(?<=\d )more(?= {CARD})")
    text.put(rf"({CARD}) again", r"\1")
    text.put(
        rf"(?:^|(?<=, )|(?<=then )|(?<=slap )|(?<=flip )|(?<=bouncer )|(?<=thereis ))double ({CARD})"
        rf"(?!(?: ,)? {CARD})",
        r"2 \1",
    )
    named = {each[0] for each in text.all(CARD)}
    spare = [fruit for fruit in REGULAR if fruit not in named] * 3 or [REGULAR[0]] * 3
    clear = True

    def shape(found: re.Match[str]) -> str:
        nonlocal clear
        fruit, kind = found["fruit"], found["kind"]
        before = Text([found.string[: found.start()]])
        if fruit and before.find(rf"{FRUIT}(?: ,| and| on| then)?(?: {CARD})?(?: ,| and| then)?$|between .*"):
            # "Melon, a peach double" and "melon, peach: a double?" read alike.
            clear &= fruit in before.words or not Text([found.string[found.end() :]]).find("slap")
            return found[0]
        if fruit is None and not (
            before.find(r"(?:bouncer|plus\d)(?: ,| then| and| thereis| flip| double| sandwich)*$")
            and not before.find(FRUIT)
        ):
            return found[0]
        if fruit is None and before.find(
            r"(bouncer|plus\d)(?: on| ,| then| and)? \1(?: \S+)?$|\d (?:bouncer|plus\d)(?: \S+)?$"
        ):
            return found[0]
        fruit = fruit or spare.pop(0)
        return f"{fruit} {fruit}" if kind == "double" else f"{fruit} {spare.pop(0)} {fruit}"

    text.put(
        rf"(?:(?P<fruit>{FRUIT}) )?(?P<kind>double|sandwich)(?! with| between)(?<!\d {REGULAR[0]} double)",
        lambda found: (
            found[0] if re.search(r"\d $", found.string[: found.start()]) or not spare else shape(found)
        ),
    )
    text.put(rf"([1-4]) ({CARD})", lambda found: " ".join([found[2]] * int(found[1])))
    if named & {*PLUS} and len(spare) > 2:
        text.put(r"([1-3]) (?:different )?fruit", lambda found: " ".join(spare[: int(found[1])]))
    if len(spare) > 2:
        text.put(
            r"([1-3]) (?:different )?card(?= between)|(?<=between )([1-3]) card",
            lambda found: " ".join(spare[: int(found[1] or found[2])]),
        )
    return clear


def _actors(text: Text) -> tuple[str | None, str | None]:
    """Takes out who flipped what, and gives who played the last + card and who flipped after it."""
    flipped = [
        ({"my": "i", "we": None}.get(found["who"], found["who"]), found["card"])
        for found in text.all(
            r"(?:(?P<who>i|my|we|someone) (?:is |have |then |answer (?:it )?(?:with )?)?(?:flip )?)?"
            rf"(?P<card>{CARD})"
        )
    ]
    pluses = [(who, card) for who, card in flipped if card in PLUS]
    challenger = pluses[0][0] if len(pluses) == 1 else None
    challenged = next((who for who, card in flipped if card not in PLUS and who), None)
    text.put(r"(?:(?:i|someone) )?answer (?:my |someone )?(plus\d) with", r"\1 then")
    text.put(rf"(?:(?:{WHO}|my) )?(?:is |have |then )?answer (?:it )?with(?= {CARD})", "then")
    text.put(
        rf"(?<!can )(?<!is )(?:{WHO} )?(?:have |see |then )?(?:flip )+(?:my |someone )?"
        rf"(?={CARD}(?!\S))({CARD})",
        r"\1",
    )
    text.put(
        rf"(?:(?:{WHO}|my|thereis|it is|see|flip|have|it) )+({CARD})",
        lambda found: (
            found[0]
            if re.search(r"(?:on|under|after|before) $", found.string[: found.start()])
            and found[0].startswith("it")
            else found[1]
        ),
    )
    text.put(rf"((?:on|under|after|before) it) (?:is )?({CARD})", r"\1 \2")
    return challenger, challenged
