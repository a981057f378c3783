"""What the game opts into: decks, chance, latecomers, spectators, jokes and bots."""

from collections.abc import Iterable
from random import Random

from slaphappy.engine.capabilities import Bots, Chance, Decks, Joke, Jokes, Latecomers, Sight, Spectators
from slaphappy.engine.deck import Deck
from slaphappy.engine.moves import Action, Move
from slaphappy.games.crap_or_slap import actions, cards, deal, house_rules, views
from slaphappy.games.crap_or_slap.moves import DealIn, Options
from slaphappy.games.crap_or_slap.position import HAND_SIZE, Judging, Leading, Position
from slaphappy.games.crap_or_slap.stock import shuffled_discards

LAST_CALL_FOR_SPECTATORS_MS = 4000


class WrittenCards(Decks[Position, Options]):
    def own(self) -> Deck:
        return cards.built_in()

    def needed(self, players: int, options: Options) -> int:
        return deal.cards_needed(deal.hand_count(players), deal.target_for(players, options))

    def usable(self, deck: Deck, options: Options) -> Deck:
        return deal.usable(deck, options)

    def met(self, position: Position) -> Iterable[str]:
        undealt = set(position.stock[: position.undealt])
        met = (face for card, face in enumerate(position.faces) if card not in undealt)
        return (text for face in met for text in (face.situation, face.reaction))


class ShufflesAndMockHand(Chance[Position]):
    seat_name = "mock hand"

    def after(self, position: Position) -> int | None:
        if not actions.is_left_to_chance(position):
            return None
        step = actions.due(position)[0]
        waits_for_votes = position.options.audience and step == "count"
        return LAST_CALL_FOR_SPECTATORS_MS if waits_for_votes else actions.STEP_MS[step]

    def move(self, position: Position, rng: Random) -> Move:
        return actions.chance(position, rng)


class DealingIn(Latecomers[Position]):
    def has_room(self, position: Position) -> bool:
        return house_rules.has_room(position)

    def may_enter_now(self, position: Position) -> bool:
        return isinstance(position.phase, Leading) and house_rules.has_room(position)

    def admit(self, position: Position, name: str, rng: Random) -> Move:
        return DealIn(name, shuffled_discards(house_rules.clear_seat(position), HAND_SIZE, rng))

    def admitted(self, move: Move) -> str | None:
        return move.name if isinstance(move, DealIn) else None


class Audience(Spectators[Position]):
    def actions(self, position: Position, guest: int) -> list[Action]:
        return actions.opinions(position, None, guest)

    def move_for(self, position: Position, guest: int, action: Action) -> Move:
        return actions.opinion_for(position, None, guest, action)


class Pairs(Jokes[Position]):
    def face_up(self, position: Position) -> list[Joke]:
        phase = position.phase
        if not isinstance(phase, Judging):
            return []
        return [Joke(*position.halves(phase.led, laid)) for laid in phase.shuffled[: phase.turned]]

    def just_won(self, position: Position) -> tuple[Joke, int] | None:
        if all(news.kind != "scored" for news in position.news):
            return None
        pair = position.winning_pairs[-1]
        return Joke(pair.situation, pair.reaction), pair.seat


class RandomBots(Bots[views.Public, views.Private]):
    def choose(self, sight: Sight[views.Public, views.Private], rng: Random) -> Action:
        """Never a like or a redraw."""
        return rng.choice([action for action in sight.actions if action.move == sight.public.step])
