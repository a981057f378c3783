"""Crap or Slap, in the shape that the engine asks for."""

from random import Random
from types import MappingProxyType

from slaphappy.engine.deck import Supply
from slaphappy.engine.game import FEWEST_PLAYERS, Game, Seating, Shapes, Wait
from slaphappy.engine.moves import Action, Move
from slaphappy.games.crap_or_slap import actions, capabilities, cards, deal, rules, views
from slaphappy.games.crap_or_slap.actions import STEP_MS
from slaphappy.games.crap_or_slap.humour.bots import Humorists
from slaphappy.games.crap_or_slap.moves import AnyMove, Options, Setup, Shuffle, TurnOver
from slaphappy.games.crap_or_slap.position import Position

STEPS = list(STEP_MS)
# A guess at a turn between people: leading and answering, and then reading each answer aloud.
TURN_SECONDS, ANSWER_SECONDS = 35, 5


class CrapOrSlap(Game[Position, AnyMove, Setup, Options]):
    slug = "crap-or-slap"
    title = "Crap or Slap"
    shapes = Shapes(
        options=Options,
        setup=Setup,
        position=Position,
        move=AnyMove,
        views=(views.Public, views.Private, views.Recap),
    )
    passes_round = True
    # What is written on a blank card is read out at once, so no host could approve it first.
    family_options = MappingProxyType({"mild": True, "blanks": False})
    stagecraft = (Shuffle, TurnOver)
    decks = capabilities.WrittenCards()
    chance = capabilities.ShufflesAndMockHand()
    latecomers = capabilities.DealingIn()
    spectators = capabilities.Audience()
    jokes = capabilities.Pairs()
    bots = Humorists()

    def check(self, options: Options) -> None:
        deal.target_for(FEWEST_PLAYERS, options)

    def deal(self, seating: Seating[Options], rng: Random) -> Setup:
        supply = seating.supply or Supply(cards.built_in(), {})
        return deal.deal(seating.players, seating.first, seating.options, supply, rng)

    def start(self, setup: Setup) -> Position:
        return deal.start(setup)

    def play(self, position: Position, move: AnyMove) -> Position:
        return rules.play(position, move)

    def wait(self, position: Position) -> Wait:
        step, seats = actions.due(position)
        people = tuple(seat for seat in seats if not position.is_mock(seat))
        return Wait(position.turns * len(STEPS) + STEPS.index(step), people, STEP_MS[step])

    def actions(self, position: Position, seat: int) -> list[Action]:
        return actions.actions(position, seat)

    def move_for(self, position: Position, seat: int, action: Action, rng: Random) -> Move:
        return actions.move_for(position, seat, action, rng)

    def public_view(self, position: Position) -> views.Public:
        return views.public(position)

    def private_view(self, position: Position, seat: int) -> views.Private:
        return views.private(position, seat)

    def wording(self, position: Position, seat: int, action: Action) -> str:
        return actions.wording(position, seat, action)

    def recap(self, position: Position) -> views.Recap:
        return views.recap(position)

    def report(self, position: Position) -> dict[str, object]:
        return {
            "hands": position.hands,
            "won": position.won,
            "stock": position.stock,
            "discards": position.discards,
            "round": position.round,
            "turn": position.active if position.winner is None else None,
            "winner": position.winner,
            "turns": position.turns,
        }

    def minutes(self, players: int, options: Options, beat_ms: int) -> int:
        hands, turns = deal.hand_count(players), deal.usual_turns(players, options)
        return max(1, round(turns * (TURN_SECONDS + ANSWER_SECONDS * (hands - 1)) / 60))
