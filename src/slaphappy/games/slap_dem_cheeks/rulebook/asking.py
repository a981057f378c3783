"""What is being asked about a position, and how a follow-up changes one."""

from collections.abc import Sequence
from typing import NamedTuple

from slaphappy.engine.referee import UNKNOWN, Text
from slaphappy.games.slap_dem_cheeks.cards import REGULAR
from slaphappy.games.slap_dem_cheeks.rulebook.ordering import SAT_OUT
from slaphappy.games.slap_dem_cheeks.rulebook.reading import Story, read

_ALWAYS = (
    ", ? i we someone my it is can should then and right still rule with for on get have thereis again"
    " say whatif"
)
_SLAPPING = (
    "any self card slap good count match double sandwich everyone anyone both all top make backin go"
    " take win pile centre first use"
)
_CHALLENGE = (
    "challenge challenger flip try left next player turn go more need must keep pile centre take win"
    " card last third second"
)
# Each kind of question, surest first: how it is told, and what else it may say.
_ASKS = (
    ("why", "why", f"why not can wrong penalty bury lose card 2 3 {_SLAPPING}"),
    (
        "open",
        "whatnow|who|howmany|what|which|how|whoseturn|explain",
        "whatnow who howmany what which how whoseturn explain answer fail end bury penalty lose"
        f" wrong {_SLAPPING} {_CHALLENGE}",
    ),
    ("blocked", "block", f"block !bouncer {_SLAPPING}"),
    ("spent", "spent", "spent !bouncer"),
    ("waiting", "waiting|!bouncer .*(?:still|count)", "waiting !bouncer count"),
    ("flips", r"(?<!different )\d (?:flip|try)", f"1 2 3 4 5 6 {_CHALLENGE}"),
    (
        "goes_on",
        r"(?:still|keep|must|again|more|need|penalty|second|third)\b.*\b(?:flip|try)"
        r"|(?:flip|try) (?:again|left|different|friend|second|third)|challenge .*still|still .*challenge",
        f"penalty slap different friend all 1 2 {_CHALLENGE}",
    ),
    (
        "pays",
        "penalty|bury|lose (?:\\d|card|any)|sitout",
        f"1 2 3 4 5 penalty bury lose card must sitout wrong hand come second slow after {_SLAPPING}",
    ),
    ("wrong", "wrong|forbidden|(?:is (?:it|i)|^,|,) slow(?!.* can)", f"wrong forbidden slow {_SLAPPING}"),
    ("failed", "fail|lose", f"fail lose {_CHALLENGE}"),
    (
        "answered",
        "answer|beat|win challenge|is (?:i|someone) good(?!.* slap)",
        f"answer beat count good {_CHALLENGE}",
    ),
    ("ended", "end|cancel|skip challenge", f"end cancel skip slap {_CHALLENGE}"),
    (
        "takes",
        "(?:take|get|win|keep) (?:pile|centre|it|card|all)|(?:pile|centre) .*my|is (?:pile|centre) someone"
        "|(?:is it |, )my(?= [,?]|$)",
        f"keep card challenger during {_SLAPPING} {_CHALLENGE}",
    ),
    ("slap", "slap|backin", f"during challenge flipper slow {_SLAPPING}"),
    ("sandwich", "sandwich", "sandwich count make good match"),
    ("double", "double", "double count make good match"),
    ("slap", "good|count|match|can|any", f"any {_SLAPPING}"),
    ("bare", ".*", "centre pile"),
)
# What the clauses that set the scene may say, whatever is asked.
_SETTING = f"{_SLAPPING} challenge during player fast hand know see want food"
_OPENERS = "is|can|should|must|why|whatnow|who|howmany|what|which|how|whoseturn"
_ASKING_OF_A_SLAP = frozenset(("is", "i", "we", "it", "right", "good", "can", "still", ",", "?"))


class Ask(NamedTuple):
    kind: str
    # Whom it asks about, and who is said to have slapped: "i" or "someone".
    about: str | None = None
    slapper: str | None = None
    # The pattern that a question about a slap calls it, if it does.
    called: str | None = None
    # Someone else got there first.
    beaten: bool = False
    # Neither yes nor no would be clear: it has a "not" or an "or", or asks who is right.
    two_sided: bool = False
    number: int | None = None


def ask_of(rest: Sequence[str]) -> Ask | None:
    """None if any of it is not understood."""
    text = Text(rest)
    # Winning and losing are the other way round for whoever set the challenge.
    if (setter := text.find("(i|someone) is challenger")) and not text.find("slap"):
        text.put(setter[0])
        text.put(f"is {setter[1]}", "is challenger")
    text.put(r"(?<=double )not(?= \?)|(?<=sandwich )not(?= \?)|(?<=slap )not(?= \?)", "right")
    text.put(r"beat (?:challenger|someone) it", "take pile")
    # "Is it spoilt, or can I slap?" is answered by whether one can.
    text.put(r"(?:(?<=[,?] )|^)(?:(?![,?])\S+ )+or(?= can (?:i|we) slap)|or(?= \?$|$)|is i _ or")
    text.put(r"can (i|we) (still )?(?:have it|go)(?= \?$|$)", r"can \1 \2slap")
    text.put("explain(?= double| sandwich| slap)", "count")
    text.put(r"is it _(?= (?:i|we) can slap)|(?<=[,?] )go(?= \?$)", "can i slap")
    text.put(r"(?<=flip )my(?= (?:second|third|last) card)")
    text.put("who slap (?:it )?first(?= get| take| win)", "is anyone can slap and")
    text.put(r"have(?= (?:i|someone) (?:lose|fail|win))", "is")
    text.put(r"(?<=can i slap )_|(?<=can we slap )_|or (?:too )?between|(?:it is )?none right , or")
    # "They say I messed up, did I?"
    text.put(r"(?:everyone|someone) (?:is )?say (?:it )?i (?:is )?wrong , is i(?= \?$|$)", "is it wrong")
    quarrel = text.put(
        r"someone say(?: ,)?(?: (?:it|is|not|can|i|wrong|count|slap|double|sandwich|good|must|bury|\d))*"
    )
    if not quarrel and text.find("someone slap"):
        text.put("is someone right", "is it good")
    two_sided = text.put(r"is someone right|who is right", "whatnow") | text.put("or(?: not)?") or (
        quarrel and not text.find("is|can|should")
    )
    two_sided |= text.put(r"(is|can|should)( i| it| we)? not|not (count|slap|double|sandwich)", r"\1\2\3")
    # A complaint, such as "it said I was wrong", asks nothing.
    two_sided |= bool(
        text.find("must slap")
        or (text.find("wrong|penalty|bury|lose") and not text.find(r"is|can|should|must|\?"))
    )
    text.put(r"(?<=\S )must(?= slap)")
    # The clause that asks tells the kind of question, and those before it only set the scene.
    clauses = text.text.replace("?", "? ,").split(",")
    at = max((at for at, clause in enumerate(clauses) if Text([clause]).find(_OPENERS)), default=0)
    scene, asked = Text([",".join(clauses[:at])]), Text([",".join(clauses[at:])])
    if asked.find("is (?:i|someone) good") and text.find("slap"):
        asked.put("(?:i|someone) good", "it good")
    if _ASKING_OF_A_SLAP.issuperset(asked.words) and text.find("slap"):
        asked.text += " slap"
    # "The first double" is not the one on top.
    if text.find("first (?:double|sandwich|match|1)"):
        return None
    kind, _, allowed = next(each for each in _ASKS if asked.find(each[1]) or each[0] == "bare")
    # An open question gets no yes or no, so an unknown word in it cannot turn the answer round.
    unread = {*asked.words, *({*scene.words} - {*_SETTING.split()})} - {*_ALWAYS.split(), *allowed.split()}
    if unread - ({UNKNOWN} if kind == "open" else set()) or scene.find(
        "(?<!is )(?:i|someone) (?:take|win|get it|get pile)"
    ):
        return None
    # With no word for it, only the plainest of questions is taken to be about a slap.
    if kind in ("slap", "bare") and not text.find("slap|backin|double|sandwich"):
        if not {*asked.words} <= {
            *_ASKING_OF_A_SLAP,
            "any",
            "count",
            "match",
            "then",
            "and",
            "whatif",
            "rule",
        }:
            return None
        two_sided |= kind == "bare" and bool(text.find("is"))
    slappers = [
        found[1] for found in text.all(r"(?<!can )(?<!should )(?<!is )(i|we|someone)(?: both| all)? slap")
    ]
    subjects = [found[1] for found in text.all(r"(?:is|can|should|must) (i|we|someone|anyone|challenger)")]
    subjects += ["challenger"] if text.find("challenger (?:still )?(?:get|take|win)") else []
    subjects = subjects or [found[1] for found in text.all(r"(i|someone) (?:get|take|win) (?:it|pile|all)")]
    about = subjects[-1].replace("we", "i") if subjects else "i" if text.find("my") else None
    slapper = slappers[-1].replace("we", "i") if slappers else None
    beaten = bool(text.find(r"someone (?:slap|is)(?: it)? first|second|slap .*slow")) and about == "i"
    called = [name for name in ("double", "sandwich") if name in text.words]
    return Ask(
        kind,
        about,
        slapper,
        called[0] if len(called) == 1 else None,
        beaten,
        two_sided or len(called) > 1,
        int(number[0]) if (number := asked.find(r"\d")) else None,
    )


def followed(story: Story, words: Sequence[str]) -> Story | None:
    """The position once a follow-up has changed it. None if the follow-up is about something else."""
    text, new = Text(words), read([word for word in words if word not in ("instead", "whatif", "too")])
    events, cards = list(story.events), new.cards
    rest = Text(new.rest)
    rest.put(
        r"(?:and|then|between|centre|last|first|top|card|1|it|is|next|on|after|come|flip|thereis|i"
        r"|someone|,|\?)"
    )
    changed = story._replace(
        rest=new.rest if rest.words else story.rest,
        meant=None,
        understood=story.understood and new.understood,
    )
    if text.find(
        r"not (?:thereis |is |have |any )*bouncer|bouncer (?:is |have |get |already )*(?:spent|use)"
    ):
        events = [event for event in events if event != "bouncer"]
    elif text.find("not (?:is )?sitout"):
        events, changed = [event for event in events if event != SAT_OUT], changed._replace(sitter=None)
    elif text.find("instead") and len(cards) == 2 and cards[1] in events and events.count(cards[1]) == 1:
        events[events.index(cards[1])] = cards[0]
    elif len(cards) > 1 and text.find(r"^(?:and |whatif |if )*then") and not text.find("instead"):
        events += cards
    elif len(cards) > 1:
        return new._replace(rest=new.rest if rest.words else story.rest)
    elif cards and text.find("between|centre") and len(events) in (2, 3):
        events[1:-1] = cards
        changed = changed._replace(understood=story.understood, rest=story.rest)
    elif (cards and text.find("first|earlier|before|under|waiting|out")) or (
        cards == ("bouncer",) and not text.find("then|next|on|after|instead|last")
    ):
        events.insert(0, cards[0])
    elif cards and text.find("instead|last"):
        events[-1:] = cards
    elif cards and text.find("then|next|on|top|after|again|cover"):
        events += cards
    elif cards:
        # "And a Wedgie?" swaps a lone card, but could go anywhere in a longer story.
        if len(story.cards) == 1:
            events = [cards[0] if event in story.cards else event for event in events]
        elif cards[0] in REGULAR and not rest.words:
            return changed._replace(understood=False)
        else:
            return None
    elif not (new.sitter or new.empty or rest.words):
        return None
    events += [SAT_OUT] if new.sitter else []
    return changed._replace(
        events=tuple(events), sitter=new.sitter or changed.sitter, empty=new.empty or story.empty
    )
