"""What the chat can work out about this game, by the real rules and from the public view."""

from collections.abc import Sequence

from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.engine.referee import Facts, Question, Ruling, Said, Scene, Text
from slaphappy.games.slap_dem_cheeks.cards import DECK, KNOWN, PLUS, REGULAR, SPECIAL
from slaphappy.games.slap_dem_cheeks.rulebook import rulings
from slaphappy.games.slap_dem_cheeks.rulebook.asking import Ask, ask_of, followed
from slaphappy.games.slap_dem_cheeks.rulebook.reading import Story, read
from slaphappy.games.slap_dem_cheeks.rulebook.wording import CARD

# S2: the printed rules name only these regular kinds.
PRINTED_FRUIT = REGULAR[:2]
# A question that names cards and has one of these is about the box, lunch, or the end of the game.
ELSEWHERE = (
    "deck|deal|kind|official|ours|shop|total|special|^(?!.*slap).*(?:food|outside)"
    "|nobody have (?:any )?card|everyone (?:is )?empty"
)


def facts(question: Question, scene: Scene) -> Facts:
    (cards, sits), start = rulings.price(scene.options), rulings.start(scene.options)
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
        "buries" if cards else "keeps": "",
        "priced" if cards or sits else "free": "",
    }
    players = question.players or len(scene.names)
    if FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        found |= {"players": players, "share": len(DECK) // players, "spare": len(DECK) % players}
    named = [word for word in question.words if word in KNOWN]
    if len({*named}) == 1:
        found[f"named_{_kind(named[0])}"] = ""
        found |= {"copies": DECK.count(named[0])} | ({"plus": PLUS[named[0]]} if named[0] in PLUS else {})
    if named and {*named} <= {*REGULAR}:
        found["named_printed" if {*named} <= {*PRINTED_FRUIT} else "named_ours"] = ""
    if named[-1:] == ["yoga_pants"]:
        found["yoga_on_top"] = ""
    if scene.options is not None:
        found |= {"pace": Said(f"pace-{scene.pace}"), "minutes": scene.clock_minutes}
        found |= {"clock": scene.clock_minutes} if scene.clock_minutes else {"no_clock": ""}
        found |= {} if sits else {"nobody_sits_out": ""}
    return found | _on_view(scene) if scene.view else found


def rule(questions: Sequence[Question], scene: Scene) -> Ruling | None:
    story: Story | None = None
    for question in questions:
        leans = (
            story is not None
            and story.cards
            and (
                len(question.words) < 6
                or question.words[0] in ("and", "but", "then", "whatif", "whatabout", "if", "too")
            )
        )
        story = (followed(story, question.words) if story and leans else None) or read(question.words)
    words = Text([word for question in questions for word in question.words])
    if (
        story is None
        or not story.cards
        or not {*story.cards} <= {*DECK}
        or Text(questions[-1].words).find(ELSEWHERE)
    ):
        return None
    if Text(questions[-1].words).find(rf"bury (?:\d |many |my )*{CARD}"):
        return None
    cards, ask, slap = story.cards, ask_of(story.rest), "slap" in story.rest
    fruit = sum(card in REGULAR for card in cards) if words.find("|".join(REGULAR)) else 0
    if ask and story.understood:
        # Special cards by themselves make a question about their rules, unless it asks whether to slap them.
        if len(cards) == 1:
            a_position = (
                slap and ask.kind in ("slap", "wrong", "takes") and not ask.called and cards[0] != "bouncer"
            )
            a_position &= cards[0] not in REGULAR or bool(words.find("1|only|just|alone|first|self"))
            a_position &= cards[0] not in PLUS or not words.find("try|flip|during|challenge|last|after|when")
        elif ask.kind in ("open", "why"):
            a_position = any(card in REGULAR for card in cards) or (
                cards[0] in PLUS and "what" not in story.rest
            )
        else:
            a_position = bool(fruit or slap or ask.kind != "slap" or "can" not in story.rest)
        if not a_position:
            return None
        if ruling := rulings.rule(story, ask, scene.options):
            return ruling
    if (
        not fruit
        or len(cards) < 2
        or not (slap or (fruit > 1 and not Text(story.rest).find("why|howmany|thereis|except")))
    ):
        return None
    listed = {"cards": " ".join(cards)}
    return Ruling(
        rules=("S6", "S7"), cards=cards, offers=(Said("ask-slap", listed), Said("ask-next", listed))
    )


def what_if(cards: Sequence[str], scene: Scene) -> list[Ruling]:
    steps = []
    for end in range(1, len(cards) + 1):
        story = Story(tuple(cards[:end]), ())
        slap, then = (rulings.rule(story, Ask(kind), scene.options) for kind in ("slap", "open"))
        assert slap and then
        says = [
            Said("step-slap" if slap.verdict else "step-no-slap"),
            *slap.says,
            *(said for said in then.says if said not in slap.says),
        ]
        steps.append(Ruling(tuple(says), (*slap.rules, *then.rules), slap.verdict, story.cards))
    return steps


def name(seat: int, scene: Scene) -> str | Said:
    return scene.names[seat]


def _kind(card: str) -> str:
    return "fruit" if card in REGULAR else "special" if card in SPECIAL else card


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
