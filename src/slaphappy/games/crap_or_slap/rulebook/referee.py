"""What the chat can work out about this game, by the real rules and from the public view."""

from collections.abc import Sequence

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.referee import Facts, Question, Ruling, Said, Scene
from slaphappy.games.crap_or_slap import deal
from slaphappy.games.crap_or_slap.moves import TARGETS, Options
from slaphappy.games.crap_or_slap.position import HAND_SIZE
from slaphappy.games.crap_or_slap.rulebook import scores

# C1. The rules play with any deck, so they do not hold this number.
IN_THE_BOX = 250
HOUSE_RULES = ("vote", "audience", "blanks", "redraw", "mild", "likes", "stand_in")
STEPS = ("lead", "answer", "turn_over", "vote", "pick")


def facts(question: Question, scene: Scene) -> Facts:
    options = scene.options or Options()
    found: dict[str, int | str | Said | list[Said]] = {
        "box": IN_THE_BOX,
        "hand": HAND_SIZE,
        "per_blank": deal.CARDS_PER_BLANK,
        "margin": deal.cards_needed(1, 0),
        "lowest": TARGETS[0],
        "highest": TARGETS[-1],
        "pair_target": deal.target_for(FEWEST_PLAYERS, Options()),
    }
    for size, players in (("small", 3), ("medium", 6), ("large", MOST_PLAYERS)):
        found[size] = target = deal.target_for(players, Options())
        found[f"half_{size}"] = target // 2
    found |= {name if getattr(options, name) else f"no_{name}": "" for name in HOUSE_RULES}
    if table := scores.table_of(question.players, scene):
        found |= {
            "target": table.target,
            "goal": table.target,
            "half": table.target // 2,
            "players": table.players,
        }
        found["answers"] = deal.hand_count(table.players) - 1
        found["needed"] = deal.cards_needed(deal.hand_count(table.players), table.target)
        found["this_table" if table.here else "five" if table.players == scores.IN_TWO_ROWS else "other"] = ""
        found["pair" if table.players == FEWEST_PLAYERS else "crowd"] = ""
    if goal := scores.stated_target(question):
        found |= {"goal": goal, "half": goal // 2}
    if scene.options is not None:
        found |= _settings(scene)
    return found | _on_view(scene) if scene.view else found


def rule(question: Question, sense: str, scene: Scene) -> Ruling:
    return scores.rule(question, sense, scene)


def what_if(cards: Sequence[str], scene: Scene) -> list[Ruling]:
    return []


def name(seat: int, scene: Scene) -> str | Said:
    return scene.names[seat] if seat < len(scene.names) else Said("mock-hand")


def _settings(scene: Scene) -> dict[str, int | str | Said | list[Said]]:
    chosen = [Said(f"option-{rule}") for rule in HOUSE_RULES if getattr(scene.options, rule)]
    counted = {"target": scene.options.target, "timer": scene.timer_seconds}
    chosen += [Said(f"option-{option}", {"count": count}) for option, count in counted.items() if count]
    found: dict[str, int | str | Said | list[Said]] = {"options": chosen, "timer": scene.timer_seconds}
    return {fact: value for fact, value in found.items() if value}


def _on_view(scene: Scene) -> dict[str, int | str | Said | list[Said]]:
    view = scene.view
    ranked = sorted(range(len(view.points)), key=lambda seat: -view.points[seat])
    found: dict[str, int | str | Said | list[Said]] = {
        "round": view.round,
        f"in_round_{view.round}": "",
        "standings": [
            Said("share", {"name": name(seat, scene), "count": view.points[seat]}) for seat in ranked
        ],
    }
    if view.active is not None:
        mine = view.active == scene.seat
        found["judge"] = (
            Said("judge-is-you") if mine else Said("judge-is", {"name": name(view.active, scene)})
        )
        found["to_do"] = Said(
            f"to-do-{view.step if scene.seat in view.owed_by and view.step in STEPS else 'nothing'}"
        )
    return found
