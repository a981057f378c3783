"""Players with simple habits against the characters, to see what knowing them is worth."""

from collections.abc import Callable
from random import Random
from time import process_time

from benchmarks.taste.samples import DECKS, GAME, halves, strangers_to
from slaphappy.engine.capabilities import Sight
from slaphappy.engine.cast import Character
from slaphappy.engine.deck import Deck, Supply
from slaphappy.engine.game import Seating, autopilot, new_setup, winners
from slaphappy.engine.moves import Action
from slaphappy.games.crap_or_slap import views
from slaphappy.games.crap_or_slap.humour.bots import Humorists
from slaphappy.games.crap_or_slap.humour.labels import labels
from slaphappy.games.crap_or_slap.humour.liking import TASTES
from slaphappy.games.crap_or_slap.position import HAND_SIZE, Position
from slaphappy.games.crap_or_slap.views import Private, Public

OWN_DECK, GAMES_AN_EVENING = 80, 4

# Chooses a text from a hand, knowing who judges.
Habit = Callable[[list[str], Character, Random], str]


def first_card(hand: list[str], judge: Character, rng: Random) -> str:
    return hand[0]


def _appeal(text: str, judge: Character) -> int:
    tastes = labels()[text].tastes
    return 1 if TASTES[judge].loves in tastes else -(TASTES[judge].hates in tastes)


def to_taste(hand: list[str], judge: Character, rng: Random) -> str:
    """Knows what the judge loves and hates, and nothing of how good a card is, or how it fits."""
    return max(hand, key=lambda text: (_appeal(text, judge), rng.random()))


def well(hand: list[str], judge: Character, rng: Random) -> str:
    """Knows the judge's taste, and a good card from a poor one."""
    return max(hand, key=lambda text: (_appeal(text, judge), labels()[text].quality, rng.random()))


def turn_won(judge: Character, deck: str, rng: Random) -> bool:
    """One turn from a fresh hand, against three players who play at random."""
    round_ = rng.choice((1, 2))
    leads, answers = halves(DECKS[deck], round_)
    drawn = rng.sample(answers, HAND_SIZE + 3)
    mine = to_taste(drawn[:HAND_SIZE], judge, rng)
    table = tuple(rng.sample([mine, *drawn[HAND_SIZE:]], 4))
    public = Public("pick", [0], round_, 6, 0, 0, [0] * 5, led=rng.choice(leads), answers=table)
    sight = Sight(0, public, Private([]), [Action("pick", place) for place in range(4)], judge)
    return table[Humorists().choose(sight, rng).choice or 0] == mine


def _deal(deck: Deck, players: int, rng: Random) -> Position:
    seating = Seating(("Sam",) * players, rng.randrange(players), GAME.shapes.options(), Supply(deck, {}))
    position: Position = GAME.start(new_setup(GAME, seating, rng))
    return position


def _play(position: Position, act: Callable[[Position, int], Action], rng: Random) -> Position:
    assert GAME.chance
    while position.winner is None:
        if seats := GAME.wait(position).seats:
            move = GAME.move_for(position, seats[0], act(position, seats[0]), rng)
        else:
            move = GAME.chance.move(position, rng)
        position = GAME.play(position, move)
    return position


def _answers(position: Position, seat: int) -> dict[str, int]:
    """The live half of each card in the hand."""
    faces = {card: position.faces[card] for card in position.hands[seat]}
    return {
        position.printed(f.reaction if position.round == 1 else f.situation): card
        for card, f in faces.items()
    }


def game_won(habit: Habit, rng: Random, seconds: list[float]) -> bool:
    """A whole game with the box, alone against three characters. The lone player judges at random."""
    cast = rng.sample(list(TASTES), 3)

    def act(position: Position, seat: int) -> Action:
        actions = GAME.actions(position, seat)
        if seat:
            began = process_time()
            action = autopilot(GAME, position, seat, rng, cast[seat - 1])
            seconds.append(process_time() - began)
            return action
        if actions[0].move != "answer":
            return rng.choice(actions)
        hand = _answers(position, seat)
        return Action("answer", hand[habit(list(hand), cast[position.active - 1], rng)])

    return _play(_deal(DECKS[GAME.slug], 4, rng), act, rng).winner == 0


def own_deck_evening(pack: str, learns: bool, rng: Random, seconds: list[float]) -> list[bool]:
    """Whether a bot won each turn that it answered, with a small deck that it has no labels for.

    Four others answer at random. They judge as a character does, with the labels and one taste between them.
    """
    stranger, taste = strangers_to(pack), rng.choice(list(TASTES))
    situations, reactions = (tuple(rng.sample(half, OWN_DECK)) for half in halves(DECKS[pack], 1))
    deck = Deck("", situations, reactions)
    earlier: tuple[str, ...] = ()
    turns = []

    def act(position: Position, seat: int) -> Action:
        actions = GAME.actions(position, seat)
        if actions[0].move == "pick":
            return autopilot(GAME, position, seat, rng, taste)
        if seat:
            return rng.choice(actions)
        began = process_time()
        won = winners(GAME, position, earlier) if learns else ()
        sight = Sight(0, views.public(position), views.private(position, 0), actions, won=won)
        action = stranger.choose(sight, rng)
        seconds.append(process_time() - began)
        return action

    for _ in range(GAMES_AN_EVENING):
        start = _deal(deck, 5, rng)
        end = _play(start, act, rng)
        earlier = winners(GAME, end, earlier)
        turns += [pair.seat == 0 for turn, pair in enumerate(end.winning_pairs) if (start.active + turn) % 5]
    return turns
