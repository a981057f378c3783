"""Are the cards funny, do the bots play the better card, and can a player learn a judge?"""

import argparse
import json
from math import sqrt
from random import Random
from statistics import fmean, quantiles

from benchmarks.kit import docs, machine, page
from benchmarks.taste import judging, samples, tables
from slaphappy.games.crap_or_slap.humour.liking import TASTES

PAGE = machine.ROOT / "docs/packs-and-bots.md"
TURNS_EACH, GAMES, EVENINGS_EACH = (200, 60, 3) if machine.QUICK else (1000, 400, 25)


def share(outcomes: list[bool]) -> str:
    """With its 95 % interval."""
    mean = fmean(outcomes)
    return f"{mean:.2f} ± {1.96 * sqrt(mean * (1 - mean) / len(outcomes)):.2f}"


def cards(verdicts: list[list[str]]) -> dict[str, dict[str, float]]:
    judged = list(zip(samples.pairs(), verdicts, strict=True))
    return {
        deck: {
            question: round(fmean(int(marks[at]) for pair, marks in judged if pair.deck == deck), 2)
            for at, question in enumerate(("sense", "funny"))
        }
        for deck in samples.DECKS
    }


def preferences(verdicts: list[list[str]], *, labelled: bool) -> list[bool]:
    hands = samples.comparisons(labelled=labelled)
    return [hand.bots == better for hand, (better,) in zip(hands, verdicts, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--docs", action="store_true", help=f"rewrite the figures in docs/{PAGE.name}")
    to_docs = parser.parse_args().docs
    verdicts = {name: judging.verdicts(name, sheet) for name, sheet in judging.sheets().items()}
    pairs, rng = cards(verdicts["pairs"]), Random(0)
    preferred = preferences(verdicts["hands"], labelled=True)
    unlabelled = preferences(verdicts["own"], labelled=False)
    by_judge = {
        judge: [tables.turn_won(judge, deck, rng) for deck in samples.DECKS for _ in range(TURNS_EACH)]
        for judge in TASTES
    }
    learnable = [won for turns in by_judge.values() for won in turns]
    seconds: list[float] = []
    alone = {
        habit: [tables.game_won(habit, rng, seconds) for _ in range(GAMES)]
        for habit in (tables.first_card, tables.to_taste, tables.well)
    }
    own = {
        learns: [
            won
            for pack in samples.GAME.packs
            for _ in range(EVENINGS_EACH)
            for won in tables.own_deck_evening(pack, learns, rng, seconds)
        ]
        for learns in (False, True)
    }
    slow_move_ms = 1000 * quantiles(seconds, n=1000)[-1]
    names = {deck: samples.DECKS[deck].name or "All four mixed" for deck in pairs}
    parts = [
        page.table(
            ("Random pairs from", "Make sense (aim 0.80)", "Funny (aim 0.50)"),
            *((names[deck], f"{of['sense']:.2f}", f"{of['funny']:.2f}") for deck, of in pairs.items()),
        ),
        page.table(
            ("Share of", "Measured", "Chance", "Aim"),
            ("Hands where the bot's answer is preferred", share(preferred), "0.50", "0.70"),
            ("The same, with no labels for the deck", share(unlabelled), "0.50", ""),
            ("Turns won by knowing the judge's taste", share(learnable), "0.25", "0.50"),
            *((f"… when {judge.title()} judges", share(won), "0.25", "") for judge, won in by_judge.items()),
            ("Games won alone by tapping the first card", share(alone[tables.first_card]), "0.25", ""),
            ("… by playing to the judge's taste", share(alone[tables.to_taste]), "0.25", ""),
            ("… and knowing a good card too", share(alone[tables.well]), "0.25", ""),
            ("Turns a bot wins with a table's own deck, by words", share(own[False]), "0.25", ""),
            ("… by words and what has won", share(own[True]), "0.25", ""),
        ),
        f"A bot's move takes {1000 * fmean(seconds):.2f} ms of CPU on average, and 999 in 1,000 take under "
        f"{slow_move_ms:.1f} ms. {machine.describe().replace(' Server and load are on separate cores.', '')}",
    ]
    if to_docs:
        docs.rewrite(PAGE, "bench-taste", "\n\n".join(parts))
    figures = {
        "preferred": round(fmean(preferred), 3),
        "learnable": round(fmean(learnable), 3),
        "preferred_unlabelled": round(fmean(unlabelled), 3),
        "own_deck_turns": round(fmean(own[True]), 3),
        "pairs": pairs,
        "slow_move_ms": round(slow_move_ms, 2),
    }
    print(*parts, json.dumps(figures), sep="\n\n")


if __name__ == "__main__":
    main()
