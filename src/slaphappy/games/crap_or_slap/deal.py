"""The deal (C1, C2), the target (C10), the smallest deck (C11) and the mock hand's seat (C12)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log, sqrt
from random import Random

from slaphappy.engine.deck import PLAYER, Deck, Supply, Wording, filled, fingerprint, sameness
from slaphappy.engine.errors import IllegalSetup
from slaphappy.engine.game import FEWEST_PLAYERS, MOST_PLAYERS
from slaphappy.games.crap_or_slap.moves import TARGETS, Face, Options, Setup
from slaphappy.games.crap_or_slap.position import HAND_SIZE, Position

CARDS_PER_BLANK = 8


def hand_count(players: int) -> int:
    return max(players, 3)


def target_for(players: int, options: Options) -> int:
    if options.target is None:
        return 8 if players <= 4 else 6 if players <= 7 else 4
    if options.target not in TARGETS:
        raise IllegalSetup("C10", "bad_target", target=options.target)
    return options.target


def cards_needed(hands: int, target: int) -> int:
    return hands * (target + 4)


def usual_turns(players: int, options: Options) -> float:
    """Fitted to games with random picks, to within 5 %. The more hands, the more the winner outruns them."""
    hands = hand_count(players)
    return hands * (sqrt(target_for(players, options)) + 0.32 - 0.7 * sqrt(log(hands))) ** 2


def usable(deck: Deck, options: Options) -> Deck:
    return deck.mild if options.mild else deck


def deal(players: Sequence[str], first: int, options: Options, supply: Supply, rng: Random) -> Setup:
    _check_players(len(players))
    hands, target = hand_count(len(players)), target_for(len(players), options)
    deck = usable(supply.deck, options)
    # A huge deck brings only what the longest game at a full table could draw.
    most, extras, seen = MOST_PLAYERS * (HAND_SIZE + MOST_PLAYERS * target), supply.extras, supply.seen
    halves = (
        _freshest(deck.situations, extras.situations, seen, most, rng),
        _freshest(deck.reactions, extras.reactions, seen, most, rng),
    )
    size = min(map(len, halves))
    check_size(size, hands, target)
    # Written cards are in a hand by the second turn, unless there are more than the hands can hold.
    early = max(hands * (HAND_SIZE + 1), len(extras.situations), len(extras.reactions))
    situations, reactions = (_in_order(half[:size], early, seen, rng) for half in halves)
    dealt = [_face(*texts, players, rng) for texts in zip(situations, reactions, strict=True)]
    # If the last unmet cards all went to the first seats, a familiar answer would hint at its author.
    dealt[: hands * HAND_SIZE] = rng.sample(dealt[: hands * HAND_SIZE], hands * HAND_SIZE)
    # The numbers are shuffled too, so that none tells which hand it was dealt to.
    order = rng.sample(range(size), size)
    return Setup(
        players=tuple(players),
        first=first,
        options=options,
        hands=tuple(tuple(order[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(hands)),
        stock=tuple(order[hands * HAND_SIZE :]),
        faces=tuple(face for _, face in sorted(zip(order, dealt, strict=True))),
        blank_cards=tuple(sorted(rng.sample(order, size // CARDS_PER_BLANK))) if options.blanks else (),
    )


def _freshest(
    texts: Sequence[str], extras: Sequence[str], seen: Mapping[int, int], most: int, rng: Random
) -> list[str]:
    """What the guests wrote, then texts that the table has never met, then those that it met longest ago."""
    added = set(map(sameness, extras))
    # Among this many there are enough unmet ones, if the deck has them, however large it is.
    drawn = [
        text for text in rng.sample(texts, min(len(texts), most + len(seen))) if sameness(text) not in added
    ]
    written = rng.sample(extras, len(extras))
    return [*_unmet_first(written, seen), *_unmet_first(drawn, seen)][:most]


def _unmet_first(texts: list[str], seen: Mapping[int, int]) -> list[str]:
    return sorted(texts, key=lambda text: seen.get(fingerprint(text), 0))


def _in_order(texts: list[str], early: int, seen: Mapping[int, int], rng: Random) -> list[str]:
    """Written texts are spread among the first `early`, so that they do not all share the same cards."""
    return _unmet_first(rng.sample(texts[:early], len(texts[:early])) + texts[early:], seen)


def _face(situation: str, reaction: str, players: Sequence[str], rng: Random) -> Face:
    """Anyone may be named, the holder too, or a name would tell who did not play the card."""
    names_someone = PLAYER.search(situation) or PLAYER.search(reaction)
    return Face(situation, reaction, rng.choice(players) if names_someone else "")


def start(setup: Setup) -> Position:
    players, options = len(setup.players), setup.options or Options()
    _check_players(players)
    hands, target = hand_count(players), target_for(players, options)
    if len(setup.hands) != hands:
        rule = "C12" if hands != players else "C2"
        raise IllegalSetup(rule, "hand_count", players=players, needed=hands, hands=len(setup.hands))
    for seat, hand in enumerate(setup.hands):
        if len(hand) != HAND_SIZE:
            raise IllegalSetup("C2", "short_hand", seat=seat, cards=len(hand), needed=HAND_SIZE)
    cards = Counter(card for pile in (*setup.hands, setup.stock) for card in pile)
    card, copies = cards.most_common(1)[0]
    if copies > 1:
        raise IllegalSetup("C1", "card_twice", card=card)
    check_size(len(cards), hands, target)
    if not 0 <= setup.first < players:
        raise IllegalSetup("C2", "first_seat", last=players - 1, first=setup.first)
    return Position(
        hands=setup.hands,
        won=((),) * hands,
        stock=setup.stock,
        active=setup.first,
        target=target,
        mock_hand=hands != players,
        options=options,
        faces=tuple(map(_with_name, setup.faces)),
        blank_cards=frozenset(setup.blank_cards if options.blanks else ()),
        undealt=len(setup.stock),
        named={
            filled(text, face.name): Wording(text, face.name)
            for face in setup.faces
            if face.name
            for text in (face.situation, face.reaction)
            if PLAYER.search(text)
        },
    )


def _with_name(face: Face) -> Face:
    return Face(filled(face.situation, face.name), filled(face.reaction, face.name)) if face.name else face


def _check_players(count: int) -> None:
    if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise IllegalSetup("C2", "player_count", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, players=count)


def check_size(size: int, hands: int, target: int) -> None:
    needed = cards_needed(hands, target)
    if size < needed:
        raise IllegalSetup(
            "C11",
            "small_deck",
            cards=size,
            hands=hands,
            target=target,
            missing=needed - size,
        )
