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
    # "It's gone melon, peach", "still sitting out from before", "I add a peach", "I was quickest"
    (
        rf"^it is spent(?= {CARD})|(?<=sitout )(?:before|earlier)|nobody (?:have )?reorder",
        ",",
    ),
    (rf"add(?= (?:again )?{CARD})", "flip"),
    (rf"({CARD}) is already(?= and| ,)", r"\1"),
    (r"(i|someone) is (?:fast|first)(?= [,?]| and|$)", r"\1 slap first"),
    (rf"(slap {CARD}(?:(?: ,| and| then| on)? {CARD})+) wrong(?= ,)", r"\1"),
    (rf"before {CARD} is (?:end|use|trigger|play)", ""),
    (rf"^under top ({CARD}) thereis", r"top is \1 , under it"),
    (r"(?:none|not (?:double|sandwich|match|slap))(?: have| is| can slap| come)* because(?= [,?])", ","),
    (rf"({CARD}) {WHO} (?:just )?(?:flip|play) (?:come|go|is)(?= on)", r"\1"),
    (r"(?<=wedgie) , (?:someone|_|i) bury \d(?: card)?(?= ,)", ""),
    (r"(plus\d) (?:is |get )+answer(?: with)?", r"\1 then"),
    (r"just|already|too|players|game|immediately|table|turn(?= [,?]|$)|(?:for )?forever|fast(?= [,?])", ""),
    (r"(?:(?<=pile )|(?<=centre ))someone(?= my)|(?<=_ )someone(?= empty| sitout)", "is"),
    # "Played over a peach, which was on a melon"
    (rf"({FRUIT})(?: get| is| play| flip| go| come)* end(?= (?:my |someone )?{CARD})", r"\1 on"),
    (rf"({CARD})(?: ,)? which is (?:on|end)(?= {CARD})", r"\1 on"),
    (rf"({FRUIT}) _(?= on {FRUIT})", r"\1"),
    (rf"({FRUIT}) plus(?= {FRUIT})", r"\1 and"),
    (rf"({FRUIT}) (?:go with|match)(?= {FRUIT})", r"match \1"),
    # "His flips were", "I flip mine and it's a peach", "I've done a banana"
    (
        rf"(?:flip (?:my|someone) and it is|(?<!second )(?<!first )(?<!last )flip is|have end)(?= {CARD})",
        "flip",
    ),
    (rf"(?:^|(?<=then )|(?<=and )|(?<=, ))(i|someone|_) is(?= {CARD})", r"\1 flip"),
    (rf"({CARD}) (?:have|is|get) (?:play|flip)(?= on)", r"\1"),
    (rf"(?:{WHO}|everyone) (?:left|leave) it", "nobody slap"),
    (r"(?<=bouncer is still )_(?= and| [,?])", "waiting"),
    # "Got there first", "got in before me"
    (r"get (?:(?:my|someone) hand )?(?:(?:on )?it )?(?:first|before (?:i|someone))|is take it", "slap first"),
    (rf"(?<=someone )is(?= {CARD}(?: ,)? {CARD})", "flip"),
    (rf"({CARD}) (?:it|which) (?:come|is|go|flip)(?= on)", r"\1"),
    (r"(?:with|and) none between|[2-5] different fruit(?= , \S+ \S+ \S)", ""),
    # "Bo played a banana and so did I"
    (rf"(?:(?<=^_ )|(?<=^someone ))play ({CARD}) and is i(?= ,)", r"\1 \1"),
    (rf"({CARD}) right(?= under| on| after| before)", r"\1"),
    (r"(?:which|it) (?:is|get) block(?= , then)", ""),
    (r"should (count|slap) should not it", r"\1 ?"),
    (rf"^(is .*{CARD} (?:still )?count) during (plus\d)", r"\2 , \1"),
    (rf"({CARD}) (?:on )?(?:my )?first (?:go|try|flip)(?= [,?]| and)", r"\1"),
    # "The card just played is a melon, and the one before was a peach"
    (rf"^card (?:flip|play) is(?= {CARD})", "top is"),
    (rf"(?:1|card) (?:before|earlier)(?: it)? is(?= {CARD})|earlier (?:card|1) is", "under it"),
    (
        r"bouncer (?:get |is )?(?:bury|spent) on (?:many )?\S+(?: double| sandwich)?(?= earlier)",
        "bouncer spent",
    ),
    # One who asks this plays by the house rule of sitting out.
    (
        r"(i|someone) (?:wrong slap|slap wrong)(?: \d card)?(?: earlier)?(?: ,| and)* nobody (?:have )?"
        r"(?:take|win) pile(?: because)?",
        r"\1 is sitout ,",
    ),
    # "The one who is flipping", "slap the last one", "my hand is underneath", "hit with a +2"
    (r"(?:someone|player) (?:is|who) flip(?= slap)", "flipper"),
    (r"slap (?:(?:last|top) (?:1|card)|(?:my )?_ out)(?= [,?]|$)|slap slap", "slap"),
    (r"(?:my|i) hand is (?:under|first|(?:on )?bottom)", "i slap first"),
    (r"(?:get )?slap with(?= plus\d)", "get"),
    (r"(?:i|someone) (?:must is|must|have|get) \d (?:flip|try) for(?= (?:my |someone )?plus\d)", ""),
    (r"(plus\d) challenge(?= [,?]| someone| i| and| then)", r"\1"),
    (r"(?:_|fresh|next) (?:pile|centre)(?: is| go| start)?(?: with)?", "then"),
    (rf"({CARD}) after(?= [,?]|$)", r"\1"),
    (r"steal (?=pile|centre)(\S+)", r"take \1"),
    (r"(i|someone) can (pile|centre)", r"\1 get \2"),
    (r"must flip (\d)(?: card| time)?", r"get \1 flip"),
    # Told between the cards, these are past. After the last card they are what is asked about.
    (rf"(?:but )?(?:i|we) is slow(?=(?: and| ,).* {CARD})", ","),
    (
        r"(?<!is )bouncer(?: is| out| earlier| but| and| it| ,)* (?:block|end) (?:last )?(?:double|sandwich)"
        rf"(?: earlier)?(?=.* {CARD})",
        "bouncer spent",
    ),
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
    (r"my (?:someone|friend|age)|friend|someone someone(?= plus\d)", "someone"),
    (rf"wrong(?= (?:flip|play) (?:my )?{CARD})|which(?= nobody slap)|instead (?:i|someone|challenger)", ""),
    # "Peach, melon, peach (peach on top)" is three cards.
    (rf"(({FRUIT})(?: ,)? {CARD}(?: ,)? \2) , \2 on top", r"\1"),
    (r"(?:my|someone) card is(?= \S+ [,?])", lambda found: "i flip" if "my" in found[0] else "someone flip"),
    (r"bouncer (?:_ |\d )?(?:turn |flip |card )?earlier", "bouncer earlier"),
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
    (
        rf"on (?:centre|pile)(?= [,?]| and| then| {CARD}|$)|(?:centre|pile) (?:is|have|go|show)(?= {CARD})",
        ",",
    ),
    (r"^(?:centre|pile)", ","),
    (rf"({CARD}) (?:card|show(?= and| then))", r"\1"),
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
    (rf"i is flipper(?: (?:second|last|top)(?: 1| card| {CARD})?)?|both(?= slap)", ""),
    (rf"bouncer block(?= .*{CARD} .*{CARD})", "bouncer then"),
    (rf"({CARD}) (?:is |on )*bottom(?= (?:, |and |then )*{CARD} (?:is )?(?:centre|between))", r"\1"),
    # "The one under it is", "the top two cards are both cherries", "the last three were"
    (r"(?:1|card) (under|before) (?:it )?is", r"\1 it"),
    (rf"(?:top|last|next) 2(?: card)? is (?:both |2 )?({CARD})(?!(?: ,| and| then)? {CARD})", r"2 \1"),
    (r"(?:top|last) [2-5](?: card)? (?:is|go|flip)", ","),
    (rf"({CARD}) on top , ({CARD}) under it , ({CARD}) under it", r"\3 \2 \1"),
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


# All that a remark may hold if it is to say nothing of the pile or of who may slap it.
_IDLE = (
    "(?:_|i|we|my|someone|everyone|is|have|say|know|want|see|all|both|and|with|for|right|still|it|then"
    "|fast|time|age|food|outside|device|manners|wager|help|same|player|make|need|always|now|is go)"
)
_REMARKS = (
    # Others' doings: "and everyone is screaming". "I am ..." could be a word for sitting out.
    rf"(?:^|(?<=[,?] )|and )(?:my )?(?:someone|everyone|we|age)(?: {_IDLE})* (?:_|say|food|outside|device)"
    rf"(?: (?!it){_IDLE})*?(?= [,?]|$| and)",
    # An opening that is over before the cards begin
    rf"^(?!is |i is _)(?:{_IDLE} )+[,?](?<!^_ ,)",
)


def tidy(text: Text) -> None:
    for pattern, instead in _REWRITES:
        text.put(pattern, instead)
    for remark in _REMARKS:
        text.put(remark, ",")
