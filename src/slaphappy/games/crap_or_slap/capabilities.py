"""What the game opts into: decks, chance, latecomers, spectators and jokes."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from slaphappy.engine.capabilities import Chance, Decks, Joke, Jokes, Latecomers, Sight, Spectators
from slaphappy.engine.deck import Deck
from slaphappy.engine.moves import Action, Move
from slaphappy.games.crap_or_slap import actions, cards, deal, house_rules, views
from slaphappy.games.crap_or_slap.humour.bots import Humorists
from slaphappy.games.crap_or_slap.moves import DealIn, DealOut, Options
from slaphappy.games.crap_or_slap.position import HAND_SIZE, MOCK_SEAT, Judging, Leading, Position
from slaphappy.games.crap_or_slap.stock import shuffled_discards

LAST_CALL_FOR_SPECTATORS_MS = 4000


class WrittenCards(Decks[Position, Options]):
    text_fields = frozenset({"led", "answers", "answer", "named", "text"})

    def own(self) -> Deck:
        return cards.built_in()

    def needed(self, players: int, options: Options) -> int:
        return deal.cards_needed(deal.hand_count(players), deal.target_for(players, options))

    def check_size(self, size: int, players: int, options: Options) -> None:
        deal.check_size(size, deal.hand_count(players), deal.target_for(players, options))

    def usable(self, deck: Deck, options: Options) -> Deck:
        return deal.usable(deck, options)

    def met(self, position: Position) -> Iterable[str]:
        undealt = set(position.stock[: position.undealt])
        met = (face for card, face in enumerate(position.faces) if card not in undealt)
        return (position.printed(text) for face in met for text in (face.situation, face.reaction))

    def packs(self) -> Mapping[str, Deck]:
        return {pack: cards.built_in(pack) for pack in cards.FILES if pack != cards.BOX}

    def usually_dealt(self, players: int, options: Options) -> int:
        return round(deal.hand_count(players) * (HAND_SIZE + deal.usual_turns(players, options)))

    def won(self, position: Position) -> Sequence[str]:
        answers = (pair.reaction if pair.round == 1 else pair.situation for pair in position.winning_pairs)
        return list(map(position.printed, answers))


class ShufflesAndMockHand(Chance[Position]):
    seat_name = "mock hand"

    def after(self, position: Position) -> int | None:
        return actions.STEP_MS[actions.due(position)[0]] if actions.is_left_to_chance(position) else None

    def move(self, position: Position, rng: Random) -> Move:
        if not position.stand_in or MOCK_SEAT not in actions.due(position)[1]:
            return actions.chance(position, rng)
        seen = (
            views.public(position),
            views.private(position, MOCK_SEAT),
            actions.actions(position, MOCK_SEAT),
        )
        sight = Sight(MOCK_SEAT, *seen, position.stand_in, WrittenCards().won(position))
        return actions.move_for(position, MOCK_SEAT, Humorists().choose(sight, rng), rng)


class DealingIn(Latecomers[Position]):
    def has_room(self, position: Position) -> bool:
        return house_rules.has_room(position)

    def may_enter_now(self, position: Position) -> bool:
        return isinstance(position.phase, Leading) and house_rules.has_room(position)

    def admit(self, position: Position, name: str, rng: Random) -> Move:
        return DealIn(name, shuffled_discards(house_rules.clear_seat(position), HAND_SIZE, rng))

    def admitted(self, move: Move) -> str | None:
        return move.name if isinstance(move, DealIn) else None

    def dismiss(self, position: Position, seat: int) -> Move | None:
        return DealOut(seat) if isinstance(position.phase, Leading) else None

    def dismissed(self, move: Move) -> int | None:
        return move.seat if isinstance(move, DealOut) else None


class Audience(Spectators[Position]):
    def actions(self, position: Position, guest: int) -> list[Action]:
        return actions.opinions(position, None, guest)

    def move_for(self, position: Position, guest: int, action: Action) -> Move:
        return actions.opinion_for(position, None, guest, action)

    def view(self, position: Position, guest: int) -> views.Private | None:
        return views.of_spectator(position, guest)

    def wait_ms(self, position: Position, guests: Iterable[int]) -> int:
        offered = (action for guest in guests for action in self.actions(position, guest))
        is_counting = actions.due(position)[0] == "count"
        return (
            LAST_CALL_FOR_SPECTATORS_MS if is_counting and any(one.move == "vote" for one in offered) else 0
        )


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
