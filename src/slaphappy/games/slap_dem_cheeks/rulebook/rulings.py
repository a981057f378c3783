"""Playing a described position by the real rules, and saying what they make of it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from slaphappy.engine.referee import Ruling, Said
from slaphappy.games.slap_dem_cheeks import centre, deal, rules
from slaphappy.games.slap_dem_cheeks.cards import PATTERN_RULES, PLUS, REGULAR, pattern
from slaphappy.games.slap_dem_cheeks.editions import EDITIONS
from slaphappy.games.slap_dem_cheeks.moves import Close, Flip, Options, Paddle, Recorded, Setup, Slap, Wedgie
from slaphappy.games.slap_dem_cheeks.position import Choosing, Position, Window
from slaphappy.games.slap_dem_cheeks.rulebook.asking import Ask
from slaphappy.games.slap_dem_cheeks.rulebook.ordering import SAT_OUT, TAKEN
from slaphappy.games.slap_dem_cheeks.rulebook.reading import Story

SEATS = 3
# Enough that nobody runs out unless the question says so.
PILE = (REGULAR[0],) * 250
EFFECTS = {"bouncer": "S11", "cheek_peek": "S13", "wedgie": "S14", "paddle": "S15"}


class Played(NamedTuple):
    # With the last card on top and not yet settled, and once nobody has slapped it.
    open: Position
    settled: Position
    # The last + card, whether a Bouncer was used up on the way, and whether the pile was taken.
    plus: str | None
    spent: bool
    taken: bool
    sitting_out: bool


@cache
def start(options: Options | None) -> Position:
    players, recorded = ("",) * SEATS, Recorded(options.wrong_slap if options else None)
    return deal.start(
        Setup(rules=max(EDITIONS), players=players, first=0, options=recorded, piles=(PILE,) * SEATS)
    )


@cache
def price(options: Options | None) -> tuple[int, bool]:
    """The fewest cards that a wrong slap costs, and whether it sits you out."""
    after = rules.play(rules.play(start(options), Flip(0)), Slap(1))
    return len(PILE) - len(after.piles[1]), 1 in after.sitting_out


def play(events: Sequence[str], options: Options | None, runs_out: bool = False) -> Played:
    """With `runs_out`, the last card is its flipper's last."""
    position, plus, spent, sitting = start(options), None, False, False
    last = max(at for at, event in enumerate(events) if event not in (TAKEN, SAT_OUT))
    for at, event in enumerate(events):
        piles_won = position.piles_won
        if event == SAT_OUT:
            sitting = True
        elif event == TAKEN:
            position, sitting = _taken(position), sitting and bool(position.face_up)
        else:
            waited, position = position.bouncer, _settle(position)
            spent |= waited and not position.bouncer
            seat = position.phase.seat  # type: ignore[union-attr]
            pile = (event,) if runs_out and at == last else (event, *PILE)
            position = rules.play(replace(position, piles=position.with_pile(seat, pile)), Flip(seat))
            plus = event if event in PLUS else plus
        sitting &= position.piles_won == piles_won
    return Played(position, rules.play(position, Close()), plus, spent, position.piles_won > 0, sitting)


def _settle(position: Position) -> Position:
    if isinstance(position.phase, Window):
        position = rules.play(position, Close())
    if isinstance(phase := position.phase, Choosing):
        seat, target = phase.seat, position.targets(phase.seat)[0]
        return rules.play(
            position, Wedgie(seat, target) if phase.card == "wedgie" else Paddle(seat, target, 0, True)
        )
    return position


def _taken(position: Position) -> Position:
    """Someone slapped, or is said to have taken the pile. A slap that was not good takes nothing."""
    if isinstance(position.phase, Window) and position.phase.pattern:
        return rules.play(position, Slap(0)) if 0 not in position.phase.slapped else position
    position = _settle(position)
    return centre.take_pile(position, 0, "taken", "S8") if position.face_up else position


def rule(story: Story, ask: Ask, options: Options | None) -> Ruling | None:
    """None if the question does not fit the position."""
    slapping = ask.kind in ("slap", "wrong", "pays", "blocked", "why", "double", "sandwich") or bool(
        ask.slapper
    )
    slapping |= "slap" in story.rest and ask.kind in ("takes", "open")
    played = play(
        story.events, options, runs_out=bool(story.empty) and not slapping and story.empty != story.challenger
    )
    position, cards = played.open, story.cards
    shape = pattern(position.face_up)
    good = rules.play(position, Slap(0)).piles_won > position.piles_won
    barred = played.sitting_out and story.sitter == (ask.about or ask.slapper or story.sitter)
    challenged = position.challenge is not None or cards[-1] in PLUS
    if story.meant and story.meant != cards[-1] and shape:
        return None
    slapping |= (ask.kind == "takes" and not challenged) or (
        ask.kind == "bare" and (bool(shape) or not played.plus)
    )
    says, cited = _slap(played, cards, shape, good) if slapping or shape else ([], [])
    if shape and position.challenge and not slapping:
        cited = ["S19", *cited]
    if barred and slapping:
        says, cited = [Said("is-sitting-out")], ["S9", *cited, "S20"]
    elif good and slapping:
        extras = (
            ("was-spent", "S11", played.spent),
            ("slap-ends-challenge", "S19", position.challenge),
            ("slap-back-in", "S20", story.empty),
        )
        says += [Said(message) for message, _, holds in extras if holds]
        cited = [
            *(["S11"] if played.spent else []),
            *cited,
            *(number for _, number, holds in extras if holds),
        ]
    elif not shape and (ask.slapper or ask.kind in ("pays", "wrong")):
        says, cited = [*says, Said("wrong-slap")], [*cited, "S9"]
    if ask.beaten and good:
        says, cited = [Said("is-second")], ["S8", *cited]
    if ask.kind in ("spent", "waiting"):
        says, cited = [*says, Said("still-waiting" if played.settled.bouncer else "is-spent")], ["S11"]
    elif (
        ask.slapper
        and good
        and position.challenge
        and (ask.kind in ("goes_on", "failed", "answered", "ended") or ask.about == "challenger")
    ):
        cited = ["S19", *cited]
    elif not (slapping and ask.kind not in ("open", "bare")) and not (shape and not challenged):
        effect, numbers = _effect(played)
        if not says and not challenged and cards[-1] in REGULAR:
            says, cited = _slap(played, cards, shape, good)
        says, cited = [*says, *([Said("unless-slapped")] if shape else []), *effect], [*cited, *numbers]
    verdict = _verdict(story, ask, played, good and not barred, options)
    return Ruling(tuple(says), tuple(cited), None if ask.two_sided else verdict, cards)


def _slap(
    played: Played, cards: Sequence[str], shape: str | None, good: bool
) -> tuple[list[Said], list[str]]:
    """What there is to slap, or why there is nothing."""
    pile, top = played.open.face_up, {"card": cards[-1]}
    if shape:
        return [Said(f"is-{shape}" if good else "is-blocked", top)], [
            *([] if good else ["S11"]),
            PATTERN_RULES[shape],
        ]
    if cards[-1] not in REGULAR and cards[-1] in cards[-3:-1]:
        return [Said("is-unmatched-special")], ["S6", "S7"] if cards[-1] == cards[-2] else ["S7", "S6"]
    if len(pile) == 1 and len(cards) > 1:
        failed = [Said("then-failed", {"card": played.plus})] if played.plus else []
        return [*failed, Said("is-gone", top)], ["S17", "S8"] if failed else ["S8"]
    if pile[-1] in REGULAR and pile[-4:-3] == pile[-1:] and pile[-2] == pile[-3]:
        return [Said("is-too-far"), Said("is-covered", top)], ["S7", "S8"]
    if covered := next(filter(None, (pattern(pile[:end]) for end in range(len(pile) - 1, 0, -1))), None):
        return [Said("is-covered", top)], ["S8", PATTERN_RULES[covered]]
    if pile[-1] not in REGULAR:
        return [Said("is-special", top)], ["S6", EFFECTS.get(pile[-1], "S16"), "S12"]
    if pile[-1] in pile[:-1]:
        return [Said("is-too-far")], ["S7"]
    return ([Said("is-odd-ends")], ["S7", "S6"]) if len(pile) > 2 else ([Said("is-nothing")], ["S6", "S7"])


def _effect(played: Played) -> tuple[list[Said], list[str]]:
    """What the top card does if nobody takes the pile with a slap."""
    top, after = played.open.face_up[-1], played.settled
    says, cited = [], []
    if any(news.kind == "challenge_answered" for news in after.news):
        says, cited = [Said("then-answered", {"card": top})], ["S18"]
    if after.piles_won > played.open.piles_won:
        return [Said("then-failed", {"card": played.plus or top})], ["S17"]
    if after.challenge:
        message = "then-challenge" if top in PLUS else "then-flips-left"
        return [*says, Said(message, {"card": top, "flips": after.challenge.flips_left})], [*cited, "S16"]
    if top in EFFECTS:
        return [*says, Said(f"then-{top}")], [*cited, EFFECTS[top]]
    return [*says, Said("then-next")], [*cited, "S5"]


def _verdict(story: Story, ask: Ask, played: Played, good: bool, options: Options | None) -> bool | None:
    position, after = played.open, played.settled
    shape, slapped = pattern(position.face_up), bool(ask.slapper) and good
    in_challenge = position.challenge is not None
    failed = in_challenge and not slapped and after.piles_won > position.piles_won
    answered = in_challenge and not slapped and any(news.kind == "challenge_answered" for news in after.news)
    if ask.kind == "slap" or (
        ask.kind == "bare" and (shape or not played.plus) and "whatif" not in story.rest
    ):
        # Someone else's slap may have taken the pile, and a misnamed pattern makes either word misleading.
        others = ask.slapper == "someone" and ask.about == "i"
        return None if others or (good and ask.called not in (None, shape)) else good
    if ask.kind == "flips":
        return (
            after.challenge.flips_left == ask.number
            if position.face_up[-1] in PLUS and after.challenge
            else None
        )
    if ask.kind == "pays" and ask.number:
        return ask.number == position.edition.bouncer_buries if shape and not good else None
    if ask.kind == "pays":
        if good or shape:
            return (
                None
                if played.sitting_out or not (ask.slapper or ask.beaten or "slap" in story.rest)
                else not good
            )
        # Outside a room it depends on whose rules are played.
        cards, sits = price(options)
        paid = sits if "sitout" in story.rest else bool(cards) or (sits and "penalty" in story.rest)
        return paid if options is not None and "slap" in story.rest else None
    if ask.kind == "takes":
        if ask.slapper or "slap" in story.rest or not (in_challenge or position.face_up[-1] in PLUS):
            if ask.beaten or (ask.slapper and ask.about and ask.slapper != ask.about):
                return False if good else None
            return good if ask.slapper or {"slap", "can"} & {*story.rest} or not shape else None
        if shape:
            return None
        challenger = story.challenger or {"i": "someone", "someone": None}.get(story.challenged or "")
        known = ask.about == "challenger" or (
            challenger and ask.about and "i" in (challenger, story.challenged, ask.about)
        )
        return (ask.about in ("challenger", challenger) if known else None) if failed else False
    # For whoever set a challenge, winning and losing are the other way round.
    set_it = ask.about == "challenger" or (ask.about is not None and ask.about == story.challenger)
    set_it &= ask.about != "someone" or story.challenged == "i"
    of_challenge = {
        "goes_on": not (failed or answered or slapped),
        "failed": None if slapped else answered if set_it else failed,
        "answered": None if slapped else failed if set_it else answered,
        "ended": failed or answered or slapped,
    }
    # A + card ends one challenge and sets another, and the next player's is the new one.
    if position.face_up[-1] in PLUS and "next" in story.rest and ask.kind == "goes_on":
        return True
    if ask.kind in of_challenge:
        return of_challenge[ask.kind] if in_challenge else None
    return {
        "wrong": not good,
        "blocked": bool(shape) and position.bouncer,
        "spent": not after.bouncer,
        "waiting": after.bouncer if not (shape and position.bouncer) else None,
        "double": shape == "double",
        "sandwich": shape == "sandwich"
        or (None if len({*position.face_up[-3:]}) == 1 and len(position.face_up) > 2 else False),
    }.get(ask.kind)
