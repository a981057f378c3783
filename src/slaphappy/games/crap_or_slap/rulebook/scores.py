"""Reading a score out of a question, and playing its last point by the real rules."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.referee import Question, Ruling, Said, Scene, Text
from slaphappy.games.crap_or_slap import deal, rules
from slaphappy.games.crap_or_slap.moves import TARGETS, Options, Pick, Setup
from slaphappy.games.crap_or_slap.position import HAND_SIZE, Judging, Laid, Position

# C10 lists this many players twice.
IN_TWO_ROWS = 5

_WHO = r"i|my|we|someone|friend|mock|bot|nobody|anyone|everyone|most|judge|_"
_TARGET = (
    r"(?:(?:host )?(?:choose|setup|make|go) (?:it |target |for )?(\d+)|target (?:is |setup |now )?(\d+)"
    r"|(\d+) (?:point |card )?towin|game (\d+))"
)
_SCORE = (
    r"(?:(?:have|on|get|reach|can|win|with|take|point|most|is|and|but|,) "
    r"(?:only |just |already |now |my |someone |is )*)?"
    r"(?P<points>\d+)(?: th)?(?: point| card| win)?"
)
# The questions that a score can settle, surest first.
_ASKS = (
    ("more", r"howmany .*(?:more|left|still|need|must|until|towin)|howmany"),
    ("side", r"(?:which|what) .*(?:half|side|round|lead|answer)|judge .*(?:half|side)"),
    ("open", r"whatnow|who|when|what|which|why|how"),
    ("draw", r"draw"),
    ("round1", r"still .*round1|round1 .*still"),
    ("round2", r"round2|swap|halfway|round1 .*end|end .*round1|round .*(?:end|different)"),
    ("round1", r"round1"),
    ("on", r"(?:still|keep) (?:game|play)|still(?= \?$|$)"),
    ("lost", r"lose"),
    ("won", r"win|towin|end|enough|beat|game"),
)
# What else such a question may say.
_HARMLESS = (
    "i my we someone friend mock bot anyone everyone both most judge it is can should must need thereis "
    "have get reach take win towin end enough game play players point card and but , ? if whatif "
    "whatabout then now just already still only for with on th total right table more left until round "
    "round1 round2 swap halfway half side lead answer howmany what which who when why how whatnow say go "
    "start different make count explain lose beat draw each all keep turn last earlier come time "
    "immediately setup target use too because rule good stock instead top fast know want see food next "
)


class Table(NamedTuple):
    players: int
    target: int
    # It is the asker's own table, with its options.
    here: bool


def table_of(players: int | None, scene: Scene) -> Table | None:
    here = scene.options is not None and players in (None, len(scene.names))
    size = len(scene.names) if here else players
    if size is None or not FEWEST_PLAYERS <= size <= MOST_PLAYERS:
        return None
    # A latecomer changes the table's size but not its target, which the view has.
    if here and scene.view:
        return Table(size, scene.view.target, here)
    return Table(size, deal.target_for(size, scene.options if here else Options()), here)


def stated_target(words: Sequence[str]) -> int | None:
    found = Text(words).find(_TARGET)
    target = int(next(filter(None, found.groups()))) if found else None
    return target if target in TARGETS else None


class _Told(NamedTuple):
    players: int | None
    target: int | None
    # Whose each score is, and the score.
    scores: tuple[tuple[str, int], ...]
    ask: str | None
    # Whom the question is about, if it says.
    about: str | None
    understood: bool


def rule(questions: Sequence[Question], scene: Scene) -> Ruling | None:
    told = _read(questions[0])
    for question in questions[1:]:
        new = _read(question, follows=bool(told.scores))
        adds = bool(new.players or new.target or new.scores) or (new.ask is not None and bool(told.scores))
        if new.understood and adds and not (new.players and new.scores and new.ask):
            new = _Told(
                new.players or told.players,
                new.target or (None if new.players else told.target),
                new.scores or told.scores,
                new.ask or told.ask,
                new.about if new.ask else None,
                told.understood,
            )
        told = new
    if not told.scores or told.ask is None or any(points > TARGETS[-1] for _, points in told.scores):
        return None
    with_mock = any(who == "mock" for who, _ in told.scores)
    table = table_of(told.players or (FEWEST_PLAYERS if with_mock else None), scene)
    target = told.target or (table.target if table else None)
    best = max(points for _, points in told.scores)
    if target is None:
        return None
    # Among several scores, one past the target that is nobody's was some other number.
    stray = len(told.scores) > 1 and any(who == "anyone" and points > target for who, points in told.scores)
    if stray or not told.understood:
        known = {"players": table.players if table else 4, "points": best}
        return Ruling(rules=("C10", "C8"), offers=(Said("ask-won", known), Said("ask-round", known)))
    return _ruling(told, table, target)


def _read(question: Question, follows: bool = False) -> _Told:
    text = Text(question.words)
    target = None
    # "Is it 6 to win?" asks for the target, and "is 6 enough to win?" gives a score.
    if not text.find(rf"^(?:players ,? ?)?is (?:it |we )?{_TARGET}(?! (?:and|,) .*\d)") and (
        target := stated_target(text.words)
    ):
        text.put(_TARGET, ",")
    text.put(
        r"_(?= (?:just |already |only )?(?:have|is|get|reach|must|on|win|say|need|someone|\d+)(?!\S))",
        "someone",
    )
    text.put(
        r"nobody (?:have|is on|is|reach|get) (?:reach |can )?(\d+)(?: point| card)?",
        lambda found: f"most have {int(found[1]) - 1} !at_most",
    )
    text.put(r"nobody (?:have|is on|is|reach|get) more(?= \d)", "most have")
    text.put(r"judge (?:just )?(?:choose|favourite) (?:my|someone)(?: card| answer)?", "my card choose")
    text.put(r"lose (?:stock|mock)(?: card)?", "lose")
    text.put(
        r"(?:is|can) (?:i|someone) (?:need|must) (?:again|\d+ more)|can (?:i|someone|we) (?:still )?win",
        "howmany more",
    )
    text.put(r"before (?:we|i|someone)(?= [,?]|$)")
    if text.find("point is (?:i|someone|_) \\d+"):
        text.put(r"(i|someone|_)(?= \d+)", lambda found: f", {found[1].replace('_', 'someone')} have")
    # Small talk that touches no number, before the question proper.
    text.put(
        r"(?<!\d )(?<!i )(?<!not )_(?! \d)(?! point)(?! card)"
        r"(?=.* [,?] (?:is|can|should|howmany|what|which) )"
    )
    # "Made it to 3" is a score, and "made it 8" a target.
    text.put(r"(i|someone) make it(?= \d)", r"\1 reach")
    text.put(r"(?:take|say) win with(?= \d)(.*) is someone right", r"have\1 is someone win")
    text.put(r"(?<=[1-4] )situation card", "point")
    text.put(r"^is(?= ,)|(?:top \d |\d )?(?:is )?tie(?= on| \d)")
    text.put(r"reveal(?= round2)|is it(?= i win)", "is")
    text.put(r"(?<=we )on reaction", "round2")
    text.put(r"it player|\d (?:player|bot)(?= have| is on| reach| get)|(?<=, )1(?= have)", "someone")
    text.put(r"someone someone(?= (?:already |only |just )?on)", "someone is")
    text.put(r"(?:option|official|_) rule|before mock|(?:^|(?<=, ))_(?: table)?(?= ,)")
    text.put(r"(?:swap |reveal |go |start )?(?:lead )?reaction first|lead (?:with )?reaction", "round2")
    text.put(r"(\d+)( point| card)? first", r"\1\2")
    at_most = text.put("!at_most")
    one_more = text.put(
        r"(?:if|whatif|and|then) (?:my|someone) (?:card |answer )?(?:get |is )?(?:choose|win)(?: now| next)?"
        r"|(?:if|whatif|and|then) (?:i|someone) (?:just )?(?:win|get|point) "
        r"(?:it(?: turn| round)?|next(?: 1| turn| point)?|again(?: point)?)"
        r"|(?:and|then) (?:just )?(?:win|get|point) again(?: point| card)?",
        ",",
    )
    text.put(r"must(?= \d)|(?:(?<=^i )|(?<= i )|(?<=someone )|(?<=mock ))is(?= \d)", "reach")
    text.put(r"when(?= (?:i|someone|anyone|we|mock) (?:have|get|reach|is on))", "if")
    text.put(r"(?:top|first) point|favourite point|favourite", "most")
    text.put(r"(?<=point )is (?=\d)", "")
    scores: list[tuple[str, int]] = []
    hand = text.find(
        r"hand|deal|draw (?:back )?\d+|stock|discard|answer \d+|play \d+"
        r"|\d+ (?:answer|reaction|situation|round)"
    )
    scored = text.find(
        r"(?:have|on|get|reach|can|win|point|most)(?: is| only| just| already| my| someone)* \d+"
        r"|\d+ (?:th|point|enough)|\d+ card (?:enough|win|towin)"
    )
    if (scored and not (hand and not text.find("point|win|th"))) or follows:
        for found in text.all(_SCORE):
            owners = Text([text.text[: found.start("points")]]).all(_WHO)
            owner = next(
                (each[0] for each in reversed(owners) if each[0] != "my" or len(owners) == 1), "anyone"
            )
            scores.append(
                (
                    {"my": "i", "we": "i", "friend": "someone", "bot": "someone"}.get(owner, owner),
                    int(found["points"]),
                )
            )
        text.put(_SCORE, ",")
    if one_more and len(scores) == 1:
        scores = [(scores[0][0], scores[0][1] + 1)]
    text.put(r"players game|game players|last turn")
    ask = next((name for name, pattern in _ASKS if text.find(pattern)), None)
    subject = text.all(
        r"(?:is|have|howmany (?:more |point |card )*(?:is )?) ?(i|we|everyone|someone|mock)"
        r"|(i|we|everyone|someone|mock)(?: both| just)* (?:win|lose|need)"
    )
    about = next(filter(None, subject[-1].groups())).replace("everyone", "we") if subject else None
    understood = {*text.words} <= {*_HARMLESS.split()} and (not one_more or len(scores) == 1)
    # "Nobody has 8 yet" says who has not won, but not how far they have got.
    understood &= not at_most or ask in ("won", "on")

    understood &= not text.find(r"say .*is someone right|is it \d")
    return _Told(question.players, target, tuple(scores), ask, about, understood)


def _ruling(told: _Told, table: Table | None, target: int) -> Ruling:
    leader, best = max(told.scores, key=lambda score: score[1])
    own = [points for who, points in told.scores if who == told.about]
    points = max(own) if own and told.ask in ("more", "won") and best < target else best
    position = _after_scoring(min(best, target), target)
    over, pair = position.winner is not None, table is not None and table.players == FEWEST_PLAYERS
    known = {"target": target, "half": target // 2, "points": points, "more": target - points}
    if told.target or table is None:
        basis = Said("plays-to-given", known)
    else:
        five = table.players == IN_TWO_ROWS and not table.here
        basis = Said("plays-to-five" if five else "plays-to", known | {"players": table.players})
    winning = "C13" if pair else "C10"
    if told.ask in ("round1", "round2", "side") and not over:
        verdict = None if told.ask == "side" else (position.round == 2) == (told.ask == "round2")
        cited = ("C9", "C8") if told.ask == "side" and position.round == 2 else ("C8", "C9")
        return Ruling((basis, Said(f"score-round-{position.round}", known)), (*cited, winning), verdict)
    outcome = "short" if not over else "mock-wins" if leader == "mock" else "wins"
    says = [basis, Said(f"score-{outcome}", known)]
    if told.ask == "open" and not over:
        says.insert(1, Said(f"score-round-{position.round}", known))
        if best == target // 2:
            return Ruling(tuple(says), ("C8", "C9", winning))
    # With one score and no owner, or one owner and no subject, they are the same player.
    theirs = told.about is None or leader in ("anyone", "most") or leader == told.about
    theirs |= told.about == "we" and leader != "mock"
    verdicts = {
        "won": over and theirs,
        "lost": over and (not theirs or (leader == "mock" and told.about != "mock")),
        "on": not over,
        "draw": not over,
    }
    vague = told.ask == "lost" and over and (told.about in (None, "we") and leader != "mock")
    return Ruling(tuple(says), (winning, "C10", "C8"), None if vague else verdicts.get(told.ask or ""))


def _after_scoring(points: int, target: int) -> Position:
    """A table of three, once the pick that gives seat 1 this many points is made."""
    cards = range(deal.cards_needed(3, target) + 3 * points)
    hands = tuple(tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(3))
    setup = Setup(
        players=("", "", ""),
        first=0,
        options=Options(target),
        hands=hands,
        stock=tuple(cards[3 * HAND_SIZE :]),
    )
    position = deal.start(setup)
    for _ in range(points):
        led, *answers = (Laid(seat, hand[0]) for seat, hand in enumerate(position.hands))
        judging = Judging(led, tuple(answers), shuffled=tuple(answers), turned=len(answers))
        ready = replace(position, active=0, phase=judging, hands=tuple(hand[1:] for hand in position.hands))
        position = rules.play(ready, Pick(0, answers[0].card))
    return position
