"""`slaphappy simulate`: many games between bots."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from slaphappy.simulation.plan import Plan
    from slaphappy.simulation.tally import Tally

BAR_WIDTH = 40
# Where standard error is a file or a pipe, progress is a plain line this often.
SECONDS_PER_LINE = 2


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game, by the name in its addresses.")],
    players: Annotated[int, typer.Option(metavar="N", help="How many bots play, from 2 to 10.")] = 4,
    games: Annotated[int, typer.Option(metavar="K", help="How many games they play.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same result.")] = 0,
    level: Annotated[
        str, typer.Option("--level", metavar="LEVEL", help="How well bots slap: easy, normal or hard.")
    ] = "normal",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for a script.")] = False,
) -> None:
    """Play many games between bots, on every core, and show who won and how long it took."""
    from slaphappy.simulation.cores import play_all
    from slaphappy.simulation.plan import Plan

    plan = Plan(game, players, games, seed, level.lower())
    with _progress(games) as progress:
        tally = play_all(plan.play, games, progress=progress)
    print(json.dumps(_report(plan, tally)) if as_json else "\n".join(_describe(plan, tally)))


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    told_at = monotonic()

    def tell(done: int) -> None:
        nonlocal told_at
        if monotonic() - told_at >= SECONDS_PER_LINE:
            told_at = monotonic()
            print(f"Played {done:,} of {games:,} games ({done / games:.0%})", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield tell
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(f"Playing {games:,} games", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _report(plan: "Plan", tally: "Tally") -> dict[str, object]:
    return {
        "game": plan.game,
        "players": plan.players,
        "level": plan.level,
        "seed": plan.seed,
        "games": tally.games,
        "wins": tally.wins_by_seat,
        "mean_turns": tally.mean_turns,
        "median_turns": tally.turns_at(0.5),
        "histogram": [bar._asdict() for bar in tally.histogram()],
    }


def _describe(plan: "Plan", tally: "Tally") -> Iterator[str]:
    from slaphappy.games import GAMES
    from slaphappy.simulation.playout import LAST_CALL_AFTER

    game, games = GAMES[plan.game], tally.games
    bots, turns = f"{plan.level} bots" if game.race else "bots", game.turns_are
    played = "1 game" if games == 1 else f"{games:,} games"
    yield f"{game.title}: {played} between {plan.players} {bots}, seed {plan.seed}"
    yield "\nWins"
    seats = enumerate(tally.wins_by_seat)
    unmanned = game.chance.seat_name if game.chance else ""
    yield from _bars({f"seat {seat}" if seat < plan.players else unmanned: wins for seat, wins in seats})
    yield f"\nLength in {turns}: mean {tally.mean_turns:,.1f}, median {tally.turns_at(0.5):,}"
    yield from _bars(
        {f"{low:,}" if low == high else f"{low:,}-{high:,}": count for low, high, count in tally.histogram()}
    )
    if cut_short := sum(count for length, count in tally.lengths.items() if length > LAST_CALL_AFTER):
        yield f"\nThe last pile was called after {LAST_CALL_AFTER:,} {turns} in {cut_short:,} of them."


def _bars(counts: dict[str, int]) -> Iterator[str]:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    most, total, indent = max(counts.values()), sum(counts.values()), max(map(len, counts))
    for label, count in counts.items():
        bar = block * round(BAR_WIDTH * count / most)
        yield f"  {label:>{indent}}  {count:>{len(f'{most:,}')},}  {count / total:>6.1%}  {bar}".rstrip()
