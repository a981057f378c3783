"""What the chat can work out about this game, by the real rules and from the public view."""

from collections.abc import Sequence

from slaphappy.games.crap_or_slap import deal
from slaphappy.games.crap_or_slap.moves import TARGETS, Options
from slaphappy.games.crap_or_slap.views import Public

LOSS, PRIZE, COUNTED = "gave up", "cards|point", "answers?|reactions?|situations?|halves|piles?"
HOUSE_RULES = {
    "vote": "everyone votes",
    "audience": "spectators vote too",
    "blanks": "blank cards",
    "redraw": "a point for a new hand",
    "mild": "mild cards only",
    "likes": "likes",
}
# By the view's step. {0} is the half that is led, and {1} the half that answers.
TO_DO = {
    "lead": "You're the judge: pick a {0} from your hand, and read it out.",
    "answer": "Pick one {1} from your hand, to answer the judge's {0}.",
    "turn_over": "Turn the answers over one at a time, and read each one out.",
    "vote": "Vote for the best answer that isn't your own.",
    "pick": "Pick your favourite answer.",
}
# C10 lists this many players twice.
IN_TWO_ROWS = 5


def signs(words: Sequence[str]) -> list[str]:
    return []


def worked_out(
    words: Sequence[str],
    players: int | None,
    target: int | None,
    options: Options | None,
    view: Public | None,
) -> dict[str, str]:
    facts = {"five": ""} if players == IN_TWO_ROWS else {}
    if players is not None:
        # A latecomer changes the table's size but not its target, which the view has.
        usual = view.target if view else deal.target_for(players, options or Options())
        facts["target"] = str(usual)
        if options is not None:
            facts["at_this_table"] = ""
        target = target if target and target in TARGETS else usual
        facts["needed"] = str(deal.cards_needed(deal.hand_count(players), target))
    if target is not None and target in TARGETS:
        facts |= {"asked_target": str(target), "half": _points(target // 2)}
    return facts


def on_view(view: Public, names: Sequence[str], seat: int | None) -> dict[str, str]:
    ranked = sorted(range(len(view.points)), key=lambda each: -view.points[each])
    scores = ", ".join(f"{'you' if each == seat else names[each]} {view.points[each]}" for each in ranked)
    facts = {
        "round": str(view.round),
        f"in_round_{view.round}": "",
        "standings": f"Points: {scores}. First to {view.target} wins.",
    }
    if view.active is not None:
        facts["judge"] = "You're the judge." if view.active == seat else f"{names[view.active]} is the judge."
        halves = ("situation", "reaction") if view.round == 1 else ("reaction", "situation")
        to_do = TO_DO.get(view.step) if seat in view.owed_by else None
        facts["to_do"] = to_do.format(*halves) if to_do else "Nothing just now: it's someone else's move."
    return facts


def settings(options: Options, pace: str, clock_minutes: int, timer_seconds: int) -> dict[str, str]:
    facts = {name: "" for name in HOUSE_RULES if getattr(options, name)}
    chosen = [HOUSE_RULES[name] for name in facts]
    if options.target is not None:
        chosen.append(f"a target of {options.target}")
    if timer_seconds:
        facts["timer"] = f"{timer_seconds} seconds"
        chosen.append(f"a turn timer of {timer_seconds} seconds")
    facts["options"] = (
        f"At this table: {', '.join(chosen)}." if chosen else "This table has no house rules turned on."
    )
    return facts


def names(people: Sequence[str], view: Public) -> list[str]:
    return [*people] if view.mock is None else [*people, "The mock hand"]


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"
