"""The seeded samples that are judged blind. The bots were made without them."""

from functools import cache
from random import Random
from typing import NamedTuple

from slaphappy.engine.capabilities import Sight
from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Deck, filled, mix
from slaphappy.engine.moves import Action
from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.humour.bots import Humorists
from slaphappy.games.crap_or_slap.humour.labels import labels
from slaphappy.games.crap_or_slap.humour.reader import Reader
from slaphappy.games.crap_or_slap.position import HAND_SIZE
from slaphappy.games.crap_or_slap.views import Held, Private, Public

GAME = GAMES["crap-or-slap"]
DECKS = {**GAME.packs, "mix": mix("", GAME.packs.values())}
NAMES = ("Sam", "Priya", "Leo", "Maria", "Ken", "Zoe")
PAIRS_EACH, HANDS = 100, 300
# Take a new one after changing cards or bots in the light of a sample.
SEED = 2


class Pair(NamedTuple):
    deck: str
    situation: str
    reaction: str


class Comparison(NamedTuple):
    deck: str
    round: int
    prompt: str
    a: str
    b: str
    # Which of the two the bot played: "A" or "B".
    bots: str


def pairs() -> list[Pair]:
    rng = Random(f"pairs/{SEED}")
    drawn = [
        Pair(name, filled(situation, rng.choice(NAMES)), filled(reaction, rng.choice(NAMES)))
        for name, deck in DECKS.items()
        for situation, reaction in zip(
            rng.sample(deck.situations, PAIRS_EACH), rng.sample(deck.reactions, PAIRS_EACH), strict=True
        )
    ]
    return rng.sample(drawn, len(drawn))


def answer(
    bots: Humorists, character: Character | None, led: str, hand: list[str], round_: int, rng: Random
) -> str:
    public = Public("answer", [1], round_, 8, 0, 0, [0, 0, 0], led=led)
    private = Private([Held(card, text, text) for card, text in enumerate(hand)])
    actions = [Action("answer", card) for card in range(len(hand))]
    return hand[bots.choose(Sight(1, public, private, actions, character), rng).choice or 0]


def halves(deck: Deck, round_: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The half that is led, and the half that answers."""
    return (deck.situations, deck.reactions) if round_ == 1 else (deck.reactions, deck.situations)


@cache
def strangers_to(pack: str) -> Humorists:
    """Bots that have no label for this pack, so that it is to them as someone's own deck."""
    texts = {*DECKS[pack].situations, *DECKS[pack].reactions}
    return Humorists(Reader({text: sense for text, sense in labels().items() if text not in texts}))


def comparisons(*, labelled: bool) -> list[Comparison]:
    """Hands from each deck and of both rounds, played by each character in turn."""
    decks, found = list(DECKS if labelled else GAME.packs), []
    for number in range(HANDS):
        rng = Random(f"hands/{SEED}/{labelled}/{number}")
        deck, round_ = decks[number // 2 % len(decks)], number % 2 + 1
        bots = Humorists() if labelled else strangers_to(deck)
        leads, answers = halves(DECKS[deck], round_)
        led, hand = rng.choice(leads), rng.sample(answers, HAND_SIZE)
        played = answer(bots, rng.choice(bots.characters), led, hand, round_, rng)
        both = rng.sample([played, rng.choice([text for text in hand if text != played])], 2)
        prompt, a, b = (filled(text, rng.choice(NAMES)) for text in (led, *both))
        found.append(Comparison(deck, round_, prompt, a, b, "AB"[both.index(played)]))
    return found
