"""Crap or Slap, in the shape that the engine asks for."""

from collections.abc import Iterable, Sequence
from math import log, sqrt
from random import Random
from typing import Any

from slaphappy.engine.deck import Deck
from slaphappy.engine.game import Game, Supply
from slaphappy.engine.moves import Action, Move, News
from slaphappy.games.crap_or_slap import actions, cards, deal, house_rules, rules, views
from slaphappy.games.crap_or_slap.moves import AnyMove, DealIn, Options, Setup, Shuffle, TurnOver
from slaphappy.games.crap_or_slap.position import HAND_SIZE, Leading, Over, Position
from slaphappy.games.crap_or_slap.stock import shuffled_discards

# Each step of a turn, with how long a bot or chance leaves people to read the one before.
STEP_MS = {
    "lead": 4000,
    "answer": 700,
    "shuffle": 0,
    "turn_over": 3000,
    "vote": 700,
    "count": 0,
    "pick": 3000,
    "reshuffle": 0,
    "over": 0,
}
STEPS = list(STEP_MS)
LAST_CALL_FOR_SPECTATORS_MS = 4000
# A guess at a turn between people: leading and answering, and then reading each answer aloud.
TURN_SECONDS, ANSWER_SECONDS = 35, 5


class CrapOrSlap(Game[Position]):
    slug = "crap-or-slap"
    title = "Crap or Slap"
    options_type = Options
    setup_type = Setup
    position_type = Position
    move_type = AnyMove
    stagecraft = (Shuffle, TurnOver)

    def deck(self) -> Deck:
        return cards.built_in()

    def cards_missing(self, players: int, options: Options, size: int) -> int:
        return max(0, deal.cards_needed(deal.hand_count(players), deal.target_for(players, options)) - size)

    def usable(self, deck: Deck, options: Options) -> Deck:
        return deal.usable(deck, options)

    def deal(
        self, players: Sequence[str], first: int, options: Options, supply: Supply | None, rng: Random
    ) -> Setup:
        return deal.deal(players, first, options, supply or Supply(self.deck(), {}), rng)

    def start(self, setup: Setup) -> Position:
        return deal.start(setup)

    def play(self, position: Position, move: AnyMove) -> Position:
        return rules.play(position, move)

    def news(self, position: Position) -> tuple[News, ...]:
        return position.news

    def winner(self, position: Position) -> int | None:
        return position.phase.winner if isinstance(position.phase, Over) else None

    def turns(self, position: Position) -> int:
        return position.turns

    def hands(self, position: Position) -> int:
        return len(position.hands)

    def report(self, position: Position) -> dict[str, Any]:
        winner = self.winner(position)
        return {
            "hands": position.hands,
            "won": position.won,
            "stock": position.stock,
            "discards": position.discards,
            "round": position.round,
            "turn": position.active if winner is None else None,
            "winner": winner,
            "turns": position.turns,
        }

    def seat_names(self, players: Sequence[str], position: Position) -> list[str]:
        others = range(len(players), len(position.hands))
        return [*players, *("The mock hand" if position.mock_hand else f"Seat {seat}" for seat in others)]

    def texts_met(self, position: Position) -> Iterable[str]:
        undealt = set(position.stock[: position.undealt])
        met = (face for card, face in enumerate(position.faces) if card not in undealt)
        return (text for face in met for text in (face.situation, face.reaction))

    def stage(self, position: Position) -> int:
        return position.turns * len(STEPS) + STEPS.index(actions.due(position)[0])

    def waiting(self, position: Position) -> tuple[int, ...]:
        return tuple(seat for seat in actions.due(position)[1] if not position.is_mock(seat))

    def actions(self, position: Position, seat: int) -> list[Action]:
        return actions.actions(position, seat)

    def move_for(self, position: Position, seat: int, action: Action, rng: Random) -> Move:
        return actions.move_for(position, seat, action, rng)

    def guest_actions(self, position: Position, guest: int) -> list[Action]:
        return actions.opinions(position, None, guest)

    def guest_move_for(self, position: Position, guest: int, action: Action) -> Move:
        return actions.opinion_for(position, None, guest, action)

    def chance_after(self, position: Position) -> int | None:
        if not actions.is_left_to_chance(position):
            return None
        if position.options.audience and actions.due(position)[0] == "count":
            return LAST_CALL_FOR_SPECTATORS_MS
        return self.thinking_ms(position)

    def chance(self, position: Position, rng: Random) -> Move:
        return actions.chance(position, rng)

    def can_admit(self, position: Position) -> bool:
        return house_rules.has_room(position)

    def admits_now(self, position: Position) -> bool:
        return isinstance(position.phase, Leading) and house_rules.has_room(position)

    def admit(self, position: Position, name: str, rng: Random) -> Move:
        return DealIn(name, shuffled_discards(house_rules.clear_seat(position), HAND_SIZE, rng))

    def admitted(self, move: Move) -> str | None:
        return move.name if isinstance(move, DealIn) else None

    def public_view(self, position: Position) -> views.Public:
        return views.public(position)

    def private_view(self, position: Position, seat: int) -> views.Private:
        return views.private(position, seat)

    def recap(self, position: Position) -> views.Recap:
        return views.Recap(position.winning_pairs, position.crowd_favourite)

    def bot_action(self, view: views.Public, actions: Sequence[Action], rng: Random) -> Action:
        """At random, and never a like or a redraw."""
        return rng.choice([action for action in actions if action.move == view.step])

    def thinking_ms(self, position: Position) -> int:
        return STEP_MS[actions.due(position)[0]]

    def minutes(self, players: int, options: Options, beat_ms: int) -> int:
        hands, target = deal.hand_count(players), deal.target_for(players, options)
        # Fitted to games with random picks, to within 5 %. The more hands, the more the winner outruns them.
        turns = hands * (sqrt(target) + 0.32 - 0.7 * sqrt(log(hands))) ** 2
        return max(1, round(turns * (TURN_SECONDS + ANSWER_SECONDS * (hands - 1)) / 60))
