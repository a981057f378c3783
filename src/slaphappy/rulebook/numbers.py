"""The size of the table that a question speaks of: "nine of us", or "me, my wife and two bots"."""

from collections.abc import Sequence

from slaphappy.engine.referee import TABLE_SIZE, Question, Text

_N = r"(\d{1,3})"
_ONE = r"(?:i|(?:my )?(?:someone|friend|_))"
# A bare number counts people only if its clause ends there.
_BARE = (
    r"(?= (?:[,?]|and|but|now|then|total|only|i|we|is|can|what\w*|how\w*|who|when|which|add|it|play)(?!\S)|$)"
)


def question_of(words: Sequence[str], before: int | None = None) -> Question:
    """`before` is the size that an earlier question spoke of, which this one may add to or take from."""
    text = Text(words)
    text.put("duo", "2 player")
    text.put(rf"(?<=^i )or(?= {_ONE})", "and")
    text.put(rf"{_N} (?:more|different|good) (player|friend|bot)", r"add \1 \2")
    text.put("third player", "3 player")
    text.put(r"again (?:player |friend )?add|(?:add )?again (?:player|friend)(?= add|$| \?)", "add 1")
    # Bots that the table's size already counts.
    text.put(rf"including {_N} (?:is )?bot|{_N} (?:player |including )?is bot|{_N} player bot(?! \d)")
    bots = _take(text, rf"{_N} bot(?! (?:have|is on|reach|get) \d)|bot {_N}(?! player)", "+bots")
    if bots is None and text.put(r"(?<=and )bot|(?<=with )bot|(?<=add )bot|again bot", "+bots"):
        bots = 1
    more = _take(text, rf"(?:add|again) {_N}(?: player| friend)?|{_N} (?:player |friend |more )*add", "+more")
    gone = _take(
        text, rf"{_N} (?:player |friend )?(?:leave|left|less)(?= [,?a-z]|$)(?! card)", "+gone", guard=True
    )
    people = _people(text, before is not None, bots is not None)
    # "It was nine of us but two left, so it's seven" has done its own sum.
    if gone and people and text.put(rf"(?:it is|we is|thereis|now) {people - gone}", ""):
        people, gone = people - gone, None
    if people is None and (before is None or (bots, more, gone) == (None, None, None)):
        return Question(tuple(words))
    text.put(r"(?:(?:and|with|add|but|,) )*\+(?:bots|more|gone)", TABLE_SIZE)
    text.put(rf"{TABLE_SIZE}(?: {TABLE_SIZE})+", TABLE_SIZE)
    size = (people or before or 0) + (bots or 0) + (more or 0) - (gone or 0)
    return Question(tuple(text.words), size)


def _people(text: Text, expected: bool, with_bots: bool) -> int | None:
    others = (
        rf"(?:i (?:and|with) (?:my )?{_N}(?: (?:player|friend|someone|age)|{_BARE})|{_N} friend(?: and i)?)"
    )
    if (count := _take(text, others, TABLE_SIZE)) is not None:
        return count + 1
    for pattern in (
        rf"{_N} (?:th )?player(?! slap| (?:have|is on|reach) \d)",
        r"(?:we is|we have|thereis|with|for|between|table|player|player is|we) "
        rf"(?:only |just |now )*{_N}{_BARE}",
        rf"(?<=^is ){_N}(?= (?:enough|toomany)(?: play| for game)?(?: \?)?$)",
        rf"(?:(?<=can )|(?<=if )){_N}(?= play(?!\S))",
        rf"^{_N} (?:table|play(?= [,?]| and))",
        rf"(?:(?<=^and )|(?<=whatabout )|^){_N}(?= \?$|$)" if expected else "(?!)",
    ):
        if (count := _take(text, pattern, TABLE_SIZE)) is not None:
            return count
    ends = r"(?= (?:\+bots|play|only|can|how\w*|what\w*|and|with|[,?])(?!\S)|$)"
    listed = text.find(rf"{_ONE}(?:(?: ,)? {_ONE})*? {'(?:and|,)' if with_bots else 'and'} {_ONE}{ends}")
    if listed and "i" in listed[0].split():
        text.text = text.text.replace(listed[0], TABLE_SIZE, 1)
        return len(Text([listed[0]]).all(_ONE))
    if with_bots and text.put(r"i(?= (?:and|with|or) \+bots)", TABLE_SIZE):
        return 1
    return None


def _take(text: Text, pattern: str, instead: str, guard: bool = False) -> int | None:
    """The last number that the pattern finds. A guarded one counts only where people are spoken of."""
    found = text.all(pattern)
    if not found or (guard and not text.find(r"player|friend|leave|we is \d+")):
        return None
    text.put(pattern, instead)
    return int(next(group for group in found[-1].groups() if group))
