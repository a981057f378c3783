"""Slap Dem Cheeks, in the shape that the engine asks for."""

from random import Random

from slaphappy.engine.errors import IllegalMove
from slaphappy.engine.game import Game, Seating, Shapes, Wait
from slaphappy.engine.moves import Action, Move
from slaphappy.games.slap_dem_cheeks import deal, rules, specials, views
from slaphappy.games.slap_dem_cheeks.bot import SlapBots
from slaphappy.games.slap_dem_cheeks.cards import DECK
from slaphappy.games.slap_dem_cheeks.editions import EDITIONS
from slaphappy.games.slap_dem_cheeks.moves import Aim, AnyMove, Flip, Options, Paddle, Setup, Wedgie
from slaphappy.games.slap_dem_cheeks.position import Choosing, Flipping, Position
from slaphappy.games.slap_dem_cheeks.race import SlapRace

# By players: the median of `slaphappy simulate slap-dem-cheeks --games 300`, smoothed.
USUAL_FLIPS = {2: 130, 3: 250, 4: 380, 5: 460, 6: 520, 7: 600, 8: 640, 9: 680, 10: 710}
# What a flip takes on top of the beat in a room of bots, with the pauses after piles shared out.
FLIP_OVERHEAD_MS = 540
FLIP = Action("flip")


class SlapDemCheeks(Game[Position, AnyMove, Setup, Options]):
    slug = "slap-dem-cheeks"
    title = "Slap Dem Cheeks"
    shapes = Shapes(
        options=Options,
        setup=Setup,
        position=Position,
        move=AnyMove,
        views=(views.Public, views.Private, views.Recap),
        action=Aim,
    )
    rules = max(EDITIONS)
    shares_screen = True
    turns_are = "flips"
    pictured_cards = tuple(sorted(DECK, key=DECK.index))
    race = SlapRace()
    bots = SlapBots()

    def deal(self, seating: Seating[Options], rng: Random) -> Setup:
        return deal.deal(seating.players, seating.first, seating.options, rng)

    def start(self, setup: Setup) -> Position:
        return deal.start(setup)

    def play(self, position: Position, move: AnyMove) -> Position:
        return rules.play(position, move)

    def wait(self, position: Position) -> Wait:
        # A window and the wait for the next flip are one stage, so that a flip can be pressed early.
        phase, stage = position.phase, (position.flips + position.piles_won) * 2
        if isinstance(phase, Choosing):
            return Wait(stage + 1, (phase.seat,), thinking_ms=1200, patience_ms=15_000)
        return Wait(stage, (phase.seat,) if isinstance(phase, Flipping) else (), patience_ms=5000)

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
            raise IllegalMove("S5", "no_such_move")
        if action.move == "wedgie":
            return Wedgie(seat, action.choice)
        specials.check_aim(position, "paddle", seat, action.choice)
        said = isinstance(action, Aim) and action.said
        return Paddle(seat, action.choice, rng.randrange(len(position.piles[action.choice])), said)

    def public_view(self, position: Position) -> views.Public:
        return views.public(position)

    def options_in(self, position: Position, chosen: Options) -> Options:
        return Options(position.wrong_slap)

    def private_view(self, position: Position, seat: int) -> views.Private | None:
        return views.private(position, seat)

    def recap(self, position: Position) -> views.Recap:
        return views.recap(position)

    def report(self, position: Position) -> dict[str, object]:
        return {
            "piles": position.piles,
            "center": position.buried + position.face_up,
            "turn": views.turn(position),
            "winner": position.winner,
            "flips": position.flips,
            "piles_won": position.piles_won,
        }

    def minutes(self, players: int, options: Options, beat_ms: int) -> int:
        return max(1, round(USUAL_FLIPS[players] * (beat_ms + FLIP_OVERHEAD_MS) / 60_000))
