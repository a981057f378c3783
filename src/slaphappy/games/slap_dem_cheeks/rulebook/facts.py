"""What the chat can work out about this game, by the real rules and from the public view."""

from collections.abc import Sequence
from itertools import pairwise

from slaphappy.games.slap_dem_cheeks.cards import DECK, PLUS, REGULAR, SPECIAL, pattern
from slaphappy.games.slap_dem_cheeks.moves import Options
from slaphappy.games.slap_dem_cheeks.views import Public

LOSS, PRIZE = "bur(?:y|ied|n|ned|nt)", "pile|stack|middle|centre|cards"
COUNTED = "flips?|tries|chances|piles?"
# By the one word that names each card.
CARD_WORDS = {
    **{card + ending: card for card in (*REGULAR, *SPECIAL, *PLUS) for ending in ("", "s", "es")},
    **dict.fromkeys(("peek", "peeks", "peak", "peaks"), "cheek_peek"),
    **dict.fromkeys(("watermelon", "watermelons"), "melon"),
    "cherries": "cherry",
    "yoga": "yoga_pants",
}
# These make a question about more than the cards that it lists in order.
NOT_A_LIST = frozenset(("2", "3", "between", "around", "or", "many", "with", "pair", "both", "same", "not"))
# And these leave it asking only whether they can be slapped.
ROUND_A_LIST = frozenset(
    ("a", "can", "cheek", "count", "does", "i", "is", "it", "slap", "that", "then", "we")
)
WRONG_SLAP = {
    "half_pile": "a wrong slap buries half as many cards as the pile holds and sits you out",
    "bury": "a wrong slap buries 2 cards and sits you out",
    "sit_out": "a wrong slap only sits you out",
    "none": "wrong slaps are free",
}


def title(card: str) -> str:
    return f"+{PLUS[card]}" if card in PLUS else card.replace("_", " ").title()


def signs(words: Sequence[str]) -> list[str]:
    cards = _cards_named(words)
    found = ["two_pluses"] if sum(card in PLUS for card in cards) > 1 else []
    if any(word == "2" and after in CARD_WORDS for word, after in pairwise(words)):
        cards += cards[-1:]
    if len(cards) > 2 and cards[-1] in cards[:-2]:
        found.append("apart")
    elif len(cards) > 1 and cards[-1] == cards[-2]:
        found.append("same_fruit" if cards[-1] in REGULAR else "same_special")
    elif len(cards) > 1 and cards[-1] in REGULAR:
        found.append("no_match")
    if len(cards) > 1 and all(word in CARD_WORDS or word in ROUND_A_LIST for word in words):
        found.append(f"list_of_{min(len(cards), 3)}")
    return found


def worked_out(
    words: Sequence[str],
    players: int | None,
    target: int | None,
    options: Options | None,
    view: Public | None,
) -> dict[str, str]:
    cards, facts = _cards_named(words), {}
    if players is not None:
        each, spare = divmod(len(DECK), players)
        extra = f", and one more for the first {spare if spare > 1 else 'player'}" if spare else ""
        facts["share"] = f"{each} each{extra}"
    if len(set(cards)) == 1 and cards[0] in DECK:
        facts["copies"] = f"{DECK.count(cards[0])} {title(cards[0])} cards"
        if flips := PLUS.get(cards[0]):
            facts |= {"plus": str(flips), "tries": "1 flip" if flips == 1 else f"{flips} flips"}
    if cards[-1:] == ("yoga_pants",):
        facts["yoga_on_top"] = ""
    if len(cards) > 1 and NOT_A_LIST.isdisjoint(words):
        facts["verdict"] = _verdict(cards)
        if "bouncer" in cards and pattern(cards):
            facts["blocked"] = ""
    return facts


def on_view(view: Public, names: Sequence[str], seat: int | None) -> dict[str, str]:
    ranked = sorted(range(len(view.counts)), key=lambda each: -view.counts[each])
    counts = ", ".join(f"{'you' if each == seat else names[each]} {view.counts[each]}" for each in ranked)
    holding = {
        "sitting_out": seat in view.sitting_out,
        "not_sitting_out": seat is not None and seat not in view.sitting_out,
        "last_pile": view.last_pile and view.turn is not None,
    }
    return {name: "" for name, holds in holding.items() if holds} | {
        "standings": f"Cards held: {counts}. The centre has {view.centre}.",
        "bouncer": "A Bouncer is waiting right now." if view.bouncer else "No Bouncer is waiting right now.",
    }


def settings(options: Options, pace: str, clock_minutes: int, timer_seconds: int) -> dict[str, str]:
    clock = f"a {clock_minutes}-minute clock" if clock_minutes else "no clock"
    price = WRONG_SLAP[options.wrong_slap]
    return ({"clock": f"{clock_minutes}-minute"} if clock_minutes else {"no_clock": ""}) | {
        f"wrong_slap_{options.wrong_slap}": "",
        "pace": pace,
        "options": f"At this table {price}, the pace is {pace}, and there's {clock}.",
    }


def names(people: Sequence[str], view: Public) -> list[str]:
    return [*people]


def _cards_named(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(CARD_WORDS[word] for word in words if word in CARD_WORDS)


def _verdict(cards: tuple[str, ...]) -> str:
    listed, found = ", ".join(map(title, cards[-5:])), pattern(cards)
    if found is None:
        return f"{listed} is no slap. You need the same fruit twice, in a row or with just one card between."
    what = "Yoga Pants, which is a slap by itself" if found == "yoga_pants" else f"a {found}"
    if "bouncer" in cards:
        return f"{listed} ends in {what}, but the Bouncer blocks it: slap it and you bury 3 cards."
    exact = len(cards) == {"double": 2, "sandwich": 3}.get(found)
    return f"{listed} {'is' if exact else 'ends in'} {what}. Slap it!"
