"""The many ways of saying one thing about a position, each brought down to one."""

import re
from collections.abc import Callable

from slaphappy.engine.referee import Text
from slaphappy.games.slap_dem_cheeks.cards import KNOWN, REGULAR

FRUIT = f"(?:{'|'.join(REGULAR)})"
CARD = f"(?:{'|'.join(sorted(KNOWN))})"
WHO = "(?:i|we|someone|friend|my someone|my friend|next player)"

_DOES = "flip|play|go|slap|say|have|get|take|can|must|is sitout|is empty|and i"
_FLIPPED = rf"(?= (?:i |someone )?(?:flip )?{CARD})"
_UNSLAPPED = (
    rf"(?:(?:nobody|(?:{WHO}|everyone) (?:is |have )?not|not anyone) (?:is |have )?(?:slap|see)"
    rf"|(?:(?:{WHO}|everyone|it|is|all|both|get) )*miss)"
    rf"(?: it| someone| double| sandwich|(?P<what> (?:2 )?(?P<card>{CARD})(?: double| sandwich)?)"
    rf"(?! {CARD}))?"
)


def _unslapped(found: re.Match[str]) -> str:
    """In "nobody slapped the peaches", they are new cards only if they were not named before."""
    named = not found["card"] or found["card"] in found.string[: found.start()].split()
    return "," if named else f", {found['what']} ,"


# In order: each is a pattern and what takes its place.
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # An earlier game is not in the pile, and "did I miss it?" is no small talk.
    (r"last game|(?:^|(?<=[,?] ))is (?:i|we) miss", "!unread"),
    (r"because (?:thereis )?bouncer", ", thereis bouncer"),
    (rf"({CARD}) {WHO} (?:just )?(?:flip|play) (?:come|go|is)(?= on)", r"\1"),
    (r"(?<=wedgie) , (?:someone|_|i) bury \d(?: card)?(?= ,)", ""),
    (r"(plus\d) (?:is |get )+answer(?: with)?", r"\1 then"),
    (r"just|already|too|players|game|immediately|table|turn(?= [,?]|$)", ""),
    # Small talk about other people, before any card: "my uncle is furious,"
    (
        r"^(?:(?:my )?(?:someone|friend)|we|everyone)(?: is| have| all| and| i| say| _| table)* _"
        r"(?: _)* [,?]",
        ",",
    ),
    (r"before (?:anyone|everyone|we) (?:can )?_|\d (?:flip|turn|card)(?= earlier)", ""),
    (r"(?:player|someone) (?:before|after|next) i|next player(?= flip| play)", "someone"),
    (rf"({CARD}) someone(?= still| waiting| spent| use| out| on| not| come)", r"\1 is"),
    # An unknown word that does something is a name.
    (r"_ someone|(?:my )?(?:someone|friend) _(?= flip| play| slap| say)", "someone"),
    (rf"_(?= (?:{_DOES})(?!\S))|^_(?= plus\d)|(?<=i and )_", "someone"),
    # "Raf bunged a peach", but not "peach, quince, peach"
    (rf"(?:^|(?<=then )|(?<=and )|(?<=but ))_(?= (?:again |\d )?(?:many )?{CARD})", "someone flip"),
    (rf"(i|someone) _(?= (?:again |\d )?(?:many )?{CARD})", r"\1 flip"),
    (r"(?:and |but )?someone is _(?= [,?]|$)", ""),
    (r"nobody _ it", "nobody slap"),
    (r"my (?:someone|friend)|friend", "someone"),
    # "The peaches match", of peaches that were named already
    (rf"(({FRUIT}) .*\2 .*)(?<!slap )(?<!\d )(?<!then )many \2(?= match| is same)", r"\1"),
    (
        r"because (?:someone|it) is (?:all |both )?(?:fruit|same|match)|only flip fruit|only [2-5] card pile",
        ",",
    ),
    (r"penalty(?= plus\d)|(?<=^i is )\d flip(?= plus\d)", ""),
    (rf"({CARD}) on (?:my|someone) (?:first|second|third|last) (?:flip|try) (plus\d)", r"\2 then \1"),
    (r"slap wrong", "wrong slap"),
    (r"\d player(?= slap)", "we"),
    (rf"only(?= flip (?:\d |many )*{CARD})", ""),
    (rf"({CARD}) (?:show|back|play(?= on i))", r"\1"),
    (r"(plus\d) make", r"\1 then"),
    (rf"((?:{CARD} )+)(?:is |get )+block bouncer", r"bouncer \1"),
    (r"bouncer spent (?:on )?(?:last )?(?:double|sandwich)", "bouncer spent"),
    # In a challenge, to hit a special card is to flip one.
    (rf"(plus\d (?:\S+ )?{WHO}) slap(?= (?!{FRUIT}){CARD})", r"\1 flip"),
    # "A peach was on top, but then Bo flipped"
    (rf"({CARD}) (?:is )?on top(?=(?: ,| but| and| then| now)+ (?:{WHO}|_) (?:just )?(?:flip|play))", r"\1"),
    (r"(?<=can )player|(?<=is )player", "anyone"),
    # "The pile goes", "on the pile"
    (rf"on (?:centre|pile)(?= [,?]| {CARD}|$)|(?:centre|pile) (?:is|have|go|show)(?= {CARD})", ","),
    (r"^(?:centre|pile)", ","),
    (rf"({CARD}) card", r"\1"),
    # Languages that put the count after the card, or the verb last.
    (rf"({CARD}) ([2-4])(?: card| inarow)+", r"\2 \1"),
    (rf"({WHO}|challenger) (pile|centre) (take|get|win)((?: can| is)+)", r"\4 \1 \3 \2"),
    # "Two peaches", "a sandwich of peaches", "back to back peaches"
    (r"(\d|both)(?: more| same| inarow)? many", r"\1"),
    (rf"(({FRUIT}) .*(?:sandwich|double)) many \2", r"\1"),
    (rf"sandwich many ({FRUIT})|many ({FRUIT}) sandwich", r"\1\2 sandwich"),
    (rf"(?:double many|inarow(?: many)?|many) ({FRUIT})(?: double)?", r"2 \1"),
    # "Won on a challenge", "(blocked)", "a +1 from Maria", "showing"
    (r"(?:(?<=take )|(?<=win ))(?:on|during) challenge|, block(?= ,)|(?<=plus\d )_(?= ,)|show(?= [,?])", ""),
    (r"(?:card|it|pile) order (?:is|go)|^card (?:is|go)(?: order)?|order (?:is|go)", ","),
    (r"i is flipper(?: (?:second|last|top)(?: 1| card)?)?|both(?= slap)", ""),
    (rf"bouncer block(?= .*{CARD} .*{CARD})", "bouncer then"),
    (rf"({CARD}) (?:is |on )*bottom(?= (?:, |and |then )*{CARD} (?:is )?(?:centre|between))", r"\1"),
    # "The one under it is", "the top two cards are both cherries", "the last three were"
    (r"(?:1|card) (under|before) (?:it )?is", r"\1 it"),
    (rf"(?:top|last|next) 2(?: card)? is (?:both |2 )?({CARD})(?!(?: ,| and| then)? {CARD})", r"2 \1"),
    (r"(?:top|last) [2-5](?: card)? (?:is|go)", ","),
    # "Put down", "got a peach", "a peach came up"
    (rf"play|(?:go|come|get|have|turn)(?= (?:again |\d |my |double )?{CARD})", "flip"),
    (rf"({CARD}) (?:is |get )?(?:come|flip(?! (?:again |\d )?{CARD})|go)(?: out)?(?! (?:\d|left))", r"\1"),
    # "Covered by a melon", "a melon covered it"
    (rf"cover (?:it )?with|(?:(?:is |get |it )+|(?<=someone ))cover(?= (?:again )?{CARD})", "then"),
    (rf"({CARD}) cover(?: it)?(?! {CARD})", r"\1 on it"),
    (rf"({CARD}) cover(?= {CARD})", r"\1 then"),
    # A chance that went by unslapped is just cards.
    (_UNSLAPPED, _unslapped),
    (r"not (?:double|sandwich|match)(?: or (?:double|sandwich|between|yoga_pants))* (?:because|now)", ","),
    (r"not challenge|before (?:anyone|my hand) (?:can )?(?:slap|come|get)(?: it)?", ","),
    (r"before (?:someone|challenger) (?:can )?(?:take|get) (?:pile|centre|it)", ","),
    (r"before (?:i|we) (?:can )?slap", ", i slap ,"),
    # "Only one card down, a peach", "my last card was a +1"
    (rf"(?:only )?(?:1 card|first card|first flip)(?: pile| centre| ,| and| it| is)*(?= {CARD})", "flip"),
    (r"my last card is", "i flip"),
    (r"someone last card is", "someone flip"),
    (rf"({CARD}) (?:is )?(?:only|first) card|({CARD}) (?:alone|self)", r"\1\2"),
    # "On my second flip I got", "the next card was", "first"
    (
        r"(?:on |for )?(?:my |someone )?(?:first|second|third|last|next) (?:flip|try|card|1)"
        rf"(?: is)?{_FLIPPED}",
        "then",
    ),
    (rf"(?:next|last)(?: card| 1)?(?: is)?(?= {CARD})|(?:next|last) card is|first{_FLIPPED}", "then"),
    (r"now(?: it is| thereis)?|then (?:it is|thereis)", "then"),
    (rf"but|because|if|whatabout|when(?= (?:i|someone|thereis|it|\d|{CARD})(?!\S))", ","),
    # The longest challenge stands for one whose card is not named.
    (r"(?:during|on) (?:my |someone )?challenge", "during plus3"),
    # "Peach, two other cards, peach"
    (rf"({FRUIT})(?: ,| then)+ (?:different |any |random )*card(?=(?: ,| then| and)+ \1)", r"\1 , 1 card"),
    (
        rf"({FRUIT})(?: ,| then)+ ([1-3]) (?:different |any |random )*card(?: ,| then| and)+ \1",
        r"2 \1 with \2 card between",
    ),
    (r"(?:again|second|next)(?= double| sandwich)", ""),
    # "A +3 on me"
    (r"(?:on|with) (?:i|someone)(?= [,?]| and| then| i| flip|$)|inarow", ""),
)


def tidy(text: Text) -> None:
    for pattern, instead in _REWRITES:
        text.put(pattern, instead)
