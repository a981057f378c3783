"""Snap, in the shape that slaphappy asks for."""

from random import Random

from msgspec import Struct

from slaphappy import plugin
from slaphappy.plugin import Action, Bots, Game, IllegalMove, IllegalSetup, Level, Race, Seating, Shapes, Wait
from slaphappy_snap import rules
from slaphappy_snap.rules import AnyMove, Position

REACTION_MS = {"easy": 750, "normal": 500, "hard": 350}


class Options(Struct, frozen=True):
    short: bool = False


class Setup(plugin.Setup, frozen=True, kw_only=True):
    piles: tuple[tuple[str, ...], ...]


class Public(Struct, frozen=True):
    counts: list[int]
    # The top two cards at most, with the top one last.
    top: tuple[str, ...]
    centre: int


class Slapping(Race[Position]):
    opener, close, last_call, rule = "flip", rules.Close(), rules.LastCall(), "N2"

    def is_open(self, position: Position) -> bool:
        return position.is_open

    def may_enter(self, position: Position, seat: int) -> bool:
        return position.may_slap(seat)

    def entry(self, seat: int, ms: float) -> rules.Slap:
        return rules.Slap(seat)

    def is_winnable(self, position: Position) -> bool:
        return position.is_open and rules.is_snap(position.shown)

    def ahead(self, position: Position) -> Position:
        closed = rules.play(position, self.close)
        return closed if closed.winner is None else position

    def is_last_call(self, position: Position) -> bool:
        return position.last_call


class SnapBots(Bots[Public, None]):
    def reaction(self, view: Public, level: Level, rng: Random) -> int | None:
        urge = 0.9 if rules.is_snap(view.top) else 0.02
        return round(REACTION_MS[level] * rng.uniform(0.75, 1.25)) if rng.random() < urge else None


class Snap(Game[Position, AnyMove, Setup, Options]):
    slug, title = "snap", "Snap"
    shapes = Shapes(options=Options, setup=Setup, position=Position, move=AnyMove, views=(Public,))
    race, bots = Slapping(), SnapBots()

    def deal(self, seating: Seating[Options], rng: Random) -> Setup:
        deck, seats = rules.ANIMALS * (4 if seating.options.short else 8), len(seating.players)
        cards = tuple(rng.sample(deck, len(deck)))
        piles = tuple(cards[seat::seats] for seat in range(seats))
        return Setup(players=seating.players, first=seating.first, piles=piles)

    def start(self, setup: Setup) -> Position:
        if not (0 <= setup.first < len(setup.piles) == len(setup.players) and all(setup.piles)):
            raise IllegalSetup("N1", "bad_deal")
        return Position(setup.piles, setup.first)

    def play(self, position: Position, move: AnyMove) -> Position:
        return rules.play(position, move)

    def wait(self, position: Position) -> Wait:
        flips_next = not position.is_open and position.winner is None
        # Taking the pile begins a fresh wait, as a flip does.
        stage = position.turns * 2 + (not position.shown)
        return Wait(stage, (position.turn,) if flips_next else (), patience_ms=5000)

    def actions(self, position: Position, seat: int) -> list[Action]:
        return [Action("flip")] if seat in self.wait(position).seats else []

    def move_for(self, position: Position, seat: int, action: Action, rng: Random) -> rules.Flip:
        if action.move != "flip":
            raise IllegalMove("N1", "not_now")
        return rules.Flip(seat)

    def public_view(self, position: Position) -> Public:
        centre = len(position.paid + position.shown)
        return Public(list(map(len, position.piles)), position.shown[-2:], centre)

    def report(self, position: Position) -> dict[str, object]:
        centre = position.paid + position.shown
        return {"piles": position.piles, "center": centre, "winner": position.winner, "flips": position.turns}

    def minutes(self, players: int, options: Options, beat_ms: int) -> int:
        return 2 if options.short else 5
