"""What the chat can work out about this game, by the real rules and from the public view."""

from collections.abc import Sequence

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.referee import FOLLOWS, UNREAD, Facts, Question, Ruling, Said, Scene
from slaphappy.games.slap_dem_cheeks.cards import DECK, KNOWN, PLUS, REGULAR, SPECIAL
from slaphappy.games.slap_dem_cheeks.rulebook import playing, rulings
from slaphappy.games.slap_dem_cheeks.rulebook.reading import MOST_CARDS, Story, read


def facts(question: Question, scene: Scene) -> Facts:
    (cards, sits), start = playing.price(scene.options), playing.start(scene.options)
    price = (
        "half" if start.wrong_slap == "half_pile" else "buries" if cards else "sits-out" if sits else "free"
    )
    found: dict[str, int | str | Said | list[Said]] = {
        "deck": len(DECK),
        "each_fruit": DECK.count(REGULAR[0]),
        "each_other": DECK.count(SPECIAL[0]),
        "blocked": start.edition.bouncer_buries,
        "wedgied": start.edition.wedgie_buries,
        "price": Said(f"price-{price}", {"cards": cards}),
    }
    players = question.players or len(scene.names)
    if FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        found |= {"players": players, "share": len(DECK) // players, "spare": len(DECK) % players}
        found |= {} if found["spare"] else {"each": found["share"]}
    named = _named(question)
    if len({*named}) == 1:
        found |= {"copies": DECK.count(named[0])} | ({"plus": PLUS[named[0]]} if named[0] in PLUS else {})
    if named[-1:] == ["yoga_pants"]:
        found["yoga_on_top"] = ""
    if scene.options is not None:
        found |= {"pace": Said(f"pace-{scene.pace}"), "minutes": scene.clock_minutes}
        found |= {"clock": scene.clock_minutes} if scene.clock_minutes else {"no_clock": ""}
        found |= {"priced": ""} if sits else {"nobody_sits_out": ""}
    return found | _on_view(scene) if scene.view else found


def rule(question: Question, sense: str, scene: Scene) -> Ruling:
    story = read(question)
    cards = tuple(card for card in story.cards if card in DECK)[-MOST_CARDS:]
    if story.understood and sense != UNREAD and cards == story.cards:
        return rulings.rule(story, sense, scene.options)
    listed = {"cards": " ".join(cards)}
    offers = (Said("ask-slap", listed), Said("ask-next", listed)) if cards else ()
    return Ruling(rules=("S6", "S7"), cards=cards, offers=offers)


def what_if(cards: Sequence[str], scene: Scene) -> list[Ruling]:
    steps = []
    for end in range(1, len(cards) + 1):
        story = Story(tuple(cards[:end]))
        slap, then = (rulings.rule(story, sense, scene.options) for sense in ("slap", "open"))
        says = [
            Said("step-slap" if slap.verdict else "step-no-slap"),
            *slap.says,
            *(said for said in then.says if said not in slap.says),
        ]
        steps.append(Ruling(tuple(says), (*slap.rules, *then.rules), slap.verdict, story.cards))
    return steps


def name(seat: int, scene: Scene) -> str | Said:
    return scene.names[seat]


def _named(question: Question) -> list[str]:
    """The cards of the last question that has any."""
    parts = " ".join(word.text for word in question.words).split(FOLLOWS)
    named = ([word for word in part.split() if word in KNOWN] for part in reversed(parts))
    return next(filter(None, named), [])


def _on_view(scene: Scene) -> dict[str, int | str | Said | list[Said]]:
    view, seat = scene.view, scene.seat
    ranked = sorted(range(len(view.counts)), key=lambda each: -view.counts[each])
    holding = {
        "sitting_out": seat in view.sitting_out,
        "not_sitting_out": seat is not None and seat not in view.sitting_out,
        "last_pile": view.last_pile and view.turn is not None,
        "bouncer_waiting" if view.bouncer else "no_bouncer": True,
    }
    found: dict[str, int | str | Said | list[Said]] = {fact: "" for fact, holds in holding.items() if holds}
    found["standings"] = [Said("share", {"name": scene.names[at], "count": view.counts[at]}) for at in ranked]
    return found | {"centre": view.centre}
