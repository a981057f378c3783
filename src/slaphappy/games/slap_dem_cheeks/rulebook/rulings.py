"""Saying what the rules make of a played position, and whether that is a yes or a no."""

from collections.abc import Sequence

from slaphappy.engine.referee import Ruling, Said
from slaphappy.games.slap_dem_cheeks.cards import PATTERN_RULES, PLUS, REGULAR, pattern
from slaphappy.games.slap_dem_cheeks.moves import Options
from slaphappy.games.slap_dem_cheeks.rulebook.playing import Played, play, price
from slaphappy.games.slap_dem_cheeks.rulebook.reading import SAT_OUT, TAKEN, Story

EFFECTS = {"bouncer": "S11", "cheek_peek": "S13", "wedgie": "S14", "paddle": "S15"}
OF_A_BOUNCER = ("waiting", "spent")
OF_A_CHALLENGE = ("goes_on", "ended", "failed", "answered", "answerer_takes", "flips")
OF_A_SECOND = ("second_pays", "second_takes", "open_second")
OF_A_PRICE = ("pays", "buries", "wrong", "open_slap")


def rule(story: Story, sense: str, options: Options | None) -> Ruling:
    played = play(story.events, options, story.dry)
    if sense in OF_A_BOUNCER:
        waits = played.settled.bouncer
        says, cited = [Said("still-waiting" if waits else "is-spent")], ["S11"]
        # While it is blocking the top card, a Bouncer is both.
        verdict = (
            None if sense == "waiting" and played.open.bouncer > waits else waits == (sense == "waiting")
        )
    elif sense in (*OF_A_CHALLENGE, "open"):
        (says, cited), verdict = _what_follows(story, played), _of_a_challenge(story, sense, played)
    else:
        (says, cited), verdict = _if_slapped(story, sense, played), _of_a_slap(story, sense, played, options)
        if sense == "open_slap" and played.open.challenge and not played.good:
            effect, numbers = _effect(played)
            says, cited = [*says, *effect], [*cited, *numbers]
    return Ruling(tuple(says), tuple(cited), verdict, story.cards)


def _if_slapped(story: Story, sense: str, played: Played) -> tuple[list[Said], list[str]]:
    shape, good = pattern(played.open.face_up), played.good
    says, cited = _slap(played, story.cards, shape, good)
    if played.sitting_out:
        return [Said("is-sitting-out")], ["S9", *cited, "S20"]
    if good and sense in OF_A_SECOND:
        return [Said("is-second")], ["S8", *cited]
    if good:
        extras = (
            ("was-spent", "S11", played.spent),
            ("was-sitting-out", "S9", SAT_OUT in story.events),
            ("slap-back-in", "S20", story.empty),
            ("slap-ends-challenge", "S19", played.open.challenge),
        )
        says += [Said(message) for message, _, holds in extras if holds]
        # What the asker went out of their way to tell is what they doubt.
        told = [number for _, number, holds in extras if holds and (number != "S19" or story.slapped)]
        return says, [*told, *cited, *(number for _, number, holds in extras if holds)]
    if not shape and (story.slapped or sense in (*OF_A_PRICE, *OF_A_SECOND)):
        cited = ["S9", *cited] if sense in ("pays", "buries", "open_slap") else [*cited, "S9"]
        return [*says, Said("wrong-slap")], cited
    return says, cited


def _what_follows(story: Story, played: Played) -> tuple[list[Said], list[str]]:
    position = played.open
    shape, challenged = pattern(position.face_up), position.challenge or story.cards[-1] in PLUS
    if (shape and not challenged) or (story.slapped and (played.good or not challenged)):
        says, cited = _if_slapped(story, "slap", played)
        taken = played.good and not played.sitting_out and (story.slapped or story.events[-1] == TAKEN)
        # A pile of one card does not earn the next flip.
        if taken and len(position.face_up) > 1:
            says, cited = [says[0], Said("then-taker-flips"), *says[1:]], ["S8", *cited]
        return says, ["S19", *cited] if challenged else cited
    says, cited = _effect(played)
    if shape:
        slap, numbers = _if_slapped(story, "slap", played)
        otherwise = [Said("unless-slapped")] if played.good else []
        return [*slap, *otherwise, *says], ["S19", *numbers, *cited]
    if not challenged and story.cards[-1] in REGULAR:
        nothing, numbers = _slap(played, story.cards, None, False)
        if played.fate == "answered":
            return [Said("S18-special"), *says], ["S18", *cited]
        return [*nothing, *says], [*numbers, *cited]
    return says, cited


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


def _of_a_slap(story: Story, sense: str, played: Played, options: Options | None) -> bool | None:
    pile, good = played.open.face_up, played.good and not played.sitting_out
    shape = pattern(pile)
    blocked = bool(shape) and played.open.bouncer
    if sense in ("pays", "second_pays", "buries") and played.sitting_out:
        return None
    if sense == "buries" and shape:
        return blocked and story.number == played.open.edition.bouncer_buries
    if sense in ("pays", "second_pays"):
        # Outside a room, the price of a wrong slap depends on whose rules are played.
        cards, sits = price(options)
        return blocked if shape else None if options is None or (sits and not cards) else sits
    return {
        "slap": good,
        "wrong": not good,
        "blocked": blocked,
        "second_takes": False,
        # A pattern that may not be slapped, or is another, makes either word misleading.
        "double": None if shape == "double" and not good else shape == "double",
        "sandwich": None
        if (shape == "sandwich" and not good) or pile[-3:] == pile[-1:] * 3
        else shape == "sandwich",
    }.get(sense)


def _of_a_challenge(story: Story, sense: str, played: Played) -> bool | None:
    fate, challenge = played.fate, played.settled.challenge
    if played.open.challenge and played.good:
        if story.slapped:
            fate = "slapped"
        elif fate == "failed" or sense == "answerer_takes":
            # It hangs on whether anyone slaps.
            return None
    if fate is None or (fate == "slapped" and sense in ("answered", "answerer_takes")):
        return None
    left = challenge.flips_left if challenge and fate != "slapped" else 0
    return {
        "goes_on": fate == "on",
        "ended": fate != "on",
        "failed": fate == "failed",
        "answered": fate == "answered",
        "answerer_takes": False,
        "flips": None if story.number is None else left == story.number,
    }.get(sense)
