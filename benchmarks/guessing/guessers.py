"""Ways to tap without looking. When they do not guess, they play like the bots that they face."""

from collections.abc import Callable
from random import Random

from slaphappy.games.slap_dem_cheeks import bot
from slaphappy.games.slap_dem_cheeks.cards import REGULAR, pattern
from slaphappy.games.slap_dem_cheeks.views import Public
from slaphappy.room.timing import QUICKEST_SLAP
from slaphappy.simulation.playout import Hand

SEAT = 0


def honest(view: Public, rng: Random) -> float | None:
    return bot.SlapBots().reaction(view, "normal", rng)


def clumsy(view: Public, rng: Random) -> float | None:
    """Slaps a plain card twice as often as the others."""
    return honest(view, rng) or (None if pattern(view.top) else honest(view, rng))


def guessing_when(tempted: Callable[[Public], bool]) -> Hand:
    """A blind tap comes as early as counts: it beats every eye, and is free after a missed chance."""
    return lambda view, rng: QUICKEST_SLAP if tempted(view) else honest(view, rng)


def on_different_fruit(view: Public) -> bool:
    """Half the fruit would make a double or a sandwich. The new card, last in `top`, is not looked at."""
    before = view.top[:-1]
    return len(before) == 2 and before[0] != before[1] and all(card in REGULAR for card in before)


def on_piles_of(cards: int) -> Callable[[Public], bool]:
    return lambda view: view.centre > cards and not view.bouncer and on_different_fruit(view)


def with_nothing_to_lose(view: Public) -> bool:
    return view.counts[SEAT] < 3 and not (view.owed and view.owed[SEAT]) and on_piles_of(5)(view)


def after_missed_chances() -> Callable[[Public], bool]:
    """Only where a wrong slap is forgiven as a slow hand."""
    chance_at = -1

    def tempted(view: Public) -> bool:
        nonlocal chance_at
        covers_chance = view.flips == chance_at + 1 and len(view.top) > 1
        if pattern(view.top) and not view.bouncer:
            chance_at = view.flips
        return covers_chance

    return tempted


# Each makes the hand for one game.
GUESSERS: dict[str, Callable[[], Hand]] = {
    "honest": lambda: honest,
    "clumsy": lambda: clumsy,
    "every_card": lambda: guessing_when(lambda view: True),
    "different_fruit": lambda: guessing_when(on_different_fruit),
    "big_piles": lambda: guessing_when(on_piles_of(7)),
    "huge_piles": lambda: guessing_when(on_piles_of(14)),
    "nothing_to_lose": lambda: guessing_when(with_nothing_to_lose),
    "missed_chances": lambda: guessing_when(after_missed_chances()),
}
MUST_LOSE = ("every_card", "different_fruit")
