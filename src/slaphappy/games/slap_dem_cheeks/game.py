"""Slap Dem Cheeks, in the shape that the engine asks for."""

from collections.abc import Sequence
from random import Random
from typing import Any

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.game import Game, Supply
from slaphappy.engine.moves import Action, Move, News
from slaphappy.games.slap_dem_cheeks import bot, deal, rules, specials, views
from slaphappy.games.slap_dem_cheeks.moves import AnyMove, Flip, Options, Paddle, Setup, Wedgie
from slaphappy.games.slap_dem_cheeks.position import Choosing, Flipping, Over, Position
from slaphappy.games.slap_dem_cheeks.race import FLIP, SlapRace

# By players: the median of `slaphappy simulate slap-dem-cheeks --games 2000`, to the nearest 10.
USUAL_FLIPS = {2: 130, 3: 270, 4: 440, 5: 630, 6: 840, 7: 1110, 8: 1360, 9: 1680, 10: 1960}
# What a flip takes on top of the beat in a room of bots, with the pauses after piles shared out.
FLIP_OVERHEAD_MS = 540


class SlapDemCheeks(Game[Position]):
    slug = "slap-dem-cheeks"
    title = "Slap Dem Cheeks"
    options_type = Options
    setup_type = Setup
    position_type = Position
    move_type = AnyMove
    race = SlapRace()
    shares_screen = True

    def deal(
        self, players: Sequence[str], first: int, options: Options, supply: Supply | None, rng: Random
    ) -> Setup:
        return deal.deal(players, first, options, rng)

    def start(self, setup: Setup) -> Position:
        return deal.start(setup)

    def play(self, position: Position, move: AnyMove) -> Position:
        return rules.play(position, move)

    def news(self, position: Position) -> tuple[News, ...]:
        return position.news

    def winner(self, position: Position) -> int | None:
        return position.phase.winner if isinstance(position.phase, Over) else None

    def turns(self, position: Position) -> int:
        return position.flips

    def hands(self, position: Position) -> int:
        return len(position.piles)

    def report(self, position: Position) -> dict[str, Any]:
        return {
            "piles": position.piles,
            "center": position.buried + position.face_up,
            "turn": views.turn(position),
            "winner": self.winner(position),
            "flips": position.flips,
            "piles_won": position.piles_won,
        }

    def stage(self, position: Position) -> int:
        # A window and the wait for the next flip are one stage, so that a flip can be pressed early.
        return (position.flips + position.piles_won) * 2 + isinstance(position.phase, Choosing)

    def waiting(self, position: Position) -> tuple[int, ...]:
        return (position.phase.seat,) if isinstance(position.phase, (Flipping, Choosing)) else ()

    def actions(self, position: Position, seat: int) -> list[Action]:
        phase = position.phase
        if isinstance(phase, Flipping):
            return [FLIP] if phase.seat == seat else []
        if isinstance(phase, Choosing) and phase.seat == seat:
            return specials.aims(position, phase)
        return []

    def move_for(self, position: Position, seat: int, action: Action, rng: Random) -> Move:
        if action.move == "flip":
            return Flip(seat)
        if action.move not in specials.AIMED or action.choice is None:
            raise IllegalMove("S5", "That is not a move in this game.")
        if action.move == "wedgie":
            return Wedgie(seat, action.choice)
        specials.check_aim(position, "paddle", seat, action.choice)
        return Paddle(seat, action.choice, rng.randrange(len(position.piles[action.choice])), action.said)

    def public_view(self, position: Position) -> views.Public:
        return views.public(position)

    def private_view(self, position: Position, seat: int) -> views.Private | None:
        return views.private(position, seat)

    def recap(self, position: Position) -> views.Recap:
        return views.recap(position)

    def bot_action(self, view: views.Public, actions: Sequence[Action], rng: Random) -> Action:
        return bot.choose(view, actions, rng)

    def thinking_ms(self, position: Position) -> int:
        return 1200 if isinstance(position.phase, Choosing) else 0

    def patience_ms(self, position: Position) -> int:
        return 15_000 if isinstance(position.phase, Choosing) else 5000

    def minutes(self, players: int, options: Options, beat_ms: int) -> int:
        return max(1, round(USUAL_FLIPS[players] * (beat_ms + FLIP_OVERHEAD_MS) / 60_000))
