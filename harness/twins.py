"""Twins: positions that differ from the real one in all that a viewer may not know, and in nothing else.

What is hidden is written here from the rules, without a look at the views that are checked against it.
"""

from collections.abc import Callable, Collection
from typing import Any

from msgspec.structs import replace
from slaphappy_snap.rules import Position as Snap

from slaphappy.games.crap_or_slap.moves import Face
from slaphappy.games.crap_or_slap.position import Answering, Judging, Laid
from slaphappy.games.crap_or_slap.position import Position as Crap
from slaphappy.games.slap_dem_cheeks.cards import KNOWN
from slaphappy.games.slap_dem_cheeks.position import Position as Slap

# From a position and the viewer's seat, which is None for a spectator.
Twinning = Callable[[Any, int | None], Any]

_KINDS = sorted(KNOWN)
_OTHER_KIND = dict(zip(_KINDS, _KINDS[1:] + _KINDS[:1], strict=True)).__getitem__


def twinning_for(position: Crap | Slap | Snap) -> Twinning:
    if isinstance(position, Snap):
        return snap_twin
    return CrapTwins(position.faces) if isinstance(position, Crap) else slap_twin


def snap_twin(position: Snap, seat: int | None) -> Snap:
    """Every face-down card is a unicorn."""
    paid, *piles = (("unicorn",) * len(pile) for pile in (position.paid, *position.piles))
    return replace(position, piles=tuple(piles), paid=paid)


def slap_twin(position: Slap, seat: int | None) -> Slap:
    """Every face-down card is of another kind, but for the top card of a viewer who may peek (S13)."""
    piles = [tuple(map(_OTHER_KIND, pile)) for pile in position.piles]
    if seat is not None and seat in position.peeking:
        piles[seat] = position.piles[seat][:1] + piles[seat][1:]
    return replace(position, piles=tuple(piles), buried=tuple(map(_OTHER_KIND, position.buried)))


def swap_authors(position: Crap, known: Collection[int | None]) -> Crap:
    """The same seats answered in the same order, but each that is not `known` played the next one's card."""
    phase = position.phase
    if not isinstance(phase, (Answering, Judging)):
        return position
    secret = [laid for laid in phase.answers if laid.seat not in known]
    by_seat = {
        laid.seat: replace(other, seat=laid.seat)
        for laid, other in zip(secret, secret[1:] + secret[:1], strict=True)
    }
    phase = replace(phase, answers=tuple(by_seat.get(laid.seat, laid) for laid in phase.answers))
    if isinstance(phase, Judging):
        by_card = {laid.card: laid for laid in phase.answers}
        phase = replace(phase, shuffled=tuple(by_card[laid.card] for laid in phase.shuffled))
    return replace(position, phase=phase)


class CrapTwins:
    """Gives each card two more numbers: a decoy, with other texts, and an alias, which reads the same."""

    def __init__(self, faces: tuple[Face, ...]) -> None:
        size = len(faces)
        self._faces = (
            *faces,
            *(Face(f"decoy {card}", f"{card} decoy") for card in range(size)),
            *faces[::-1],
        )
        # Both run backwards, so that an order by number changes too.
        self._decoy = tuple(range(2 * size - 1, size - 1, -1)).__getitem__
        self._alias = tuple(range(3 * size - 1, 2 * size - 1, -1)).__getitem__
        self._real: Crap | None = None
        self._blind: Crap

    def __call__(self, position: Crap, seat: int | None, guest: int | None = None) -> Crap:
        if position is not self._real:
            self._real, self._blind = position, self._hide_piles(position)
        hands = self._blind.hands
        if seat is not None:
            hands = (*hands[:seat], position.hands[seat], *hands[seat + 1 :])
        return swap_authors(
            replace(self._blind, hands=hands, phase=self._hide_table(position, seat, guest)), [seat]
        )

    def _hide_piles(self, position: Crap) -> Crap:
        favourite = position.crowd_favourite
        return replace(
            position,
            faces=self._faces,
            hands=tuple(tuple(map(self._decoy, hand)) for hand in position.hands),
            stock=tuple(map(self._decoy, position.stock)),
            discards=tuple(map(self._decoy, position.discards)),
            crowd_favourite=favourite and replace(favourite, seat=favourite.seat + 1),
        )

    def _hide_table(self, position: Crap, seat: int | None, guest: int | None) -> object:
        phase = position.phase
        if not isinstance(phase, (Answering, Judging)):
            return phase
        face_up = phase.shuffled[: phase.turned] if isinstance(phase, Judging) else ()
        twin = {
            laid.card: Laid(laid.seat, self._alias(laid.card), laid.written)
            if laid.seat == seat or laid in face_up
            else Laid(laid.seat, self._decoy(laid.card))
            for laid in phase.answers
        }
        if isinstance(phase, Answering):
            return replace(phase, answers=tuple(twin.values()))
        # Of others' votes only the tally is ever shown, once it is counted. Nobody sees another's likes.
        own = [vote for vote in phase.votes if (vote.seat, vote.guest) == (seat, guest)]
        others = [vote for vote in phase.votes if vote not in own]
        chosen = [twin[vote.card if phase.counted else face_up[0].card].card for vote in others]
        ballots = [
            *zip(others, chosen[1:] + chosen[:1], strict=True),
            *((one, twin[one.card].card) for one in own),
        ]
        return replace(
            phase,
            answers=tuple(twin.values()),
            shuffled=tuple(twin[laid.card] for laid in phase.shuffled),
            votes=tuple(replace(vote, card=card) for vote, card in ballots),
            likes=tuple(
                replace(like, card=twin[like.card].card)
                for like in phase.likes
                if (like.seat, like.guest) == (seat, guest)
            ),
        )
