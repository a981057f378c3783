"""A second count of one game's cards and score, kept from its moves alone."""

from typing import Any, Protocol

from slaphappy_snap.rules import Position as Snap

from harness.faults import require
from slaphappy.engine.moves import Move
from slaphappy.games.crap_or_slap.moves import Answer, DealIn, DealOut, Lead, Pick, Redraw
from slaphappy.games.crap_or_slap.position import MOCK_SEAT, Answering, Judging
from slaphappy.games.crap_or_slap.position import Position as Crap
from slaphappy.games.slap_dem_cheeks.cards import DECK
from slaphappy.games.slap_dem_cheeks.moves import Flip
from slaphappy.games.slap_dem_cheeks.position import Position as Slap


class Ledger(Protocol):
    def check(self, moves: list[Move], position: Any) -> None: ...


class CrapLedger:
    def __init__(self, start: Crap) -> None:
        self._cards = list(range(len(start.faces)))
        self._has_mock_hand = start.mock_hand
        self._points = [0] * start.seats
        # Who played which card, while a turn has yet to be scored.
        self._authors: dict[int, int] = {}

    def check(self, moves: list[Move], position: Crap) -> None:
        for move in moves:
            self._enter(move)
        points = self._points
        require(points == list(map(len, position.won)), "double_scores", f"the picks give {points}")

        cards = [*position.stock, *position.discards]
        for pile in (*position.hands, *position.won):
            cards += pile
        if isinstance(position.phase, (Answering, Judging)):
            cards += [laid.card for laid in (position.phase.led, *position.phase.answers)]
        require(sorted(cards) == self._cards, "misplaced_cards", "the cards are not those that were dealt")

    def _enter(self, move: Move) -> None:
        match move:
            case Lead():
                require(not self._authors, "double_scores", "a turn was never scored")
            case Answer(seat, card):
                self._authors[card] = seat
            case Pick(_, card):
                require(card in self._authors, "double_scores", "a turn was picked twice")
                self._points[self._authors[card]] += 1
                self._authors = {}
            case Redraw(seat):
                self._points[seat] -= 1
            case DealIn() if self._has_mock_hand:
                self._points[MOCK_SEAT], self._has_mock_hand = 0, False
            case DealIn():
                self._points.append(0)
            case DealOut() if len(self._points) == MOCK_SEAT + 1:
                self._points[MOCK_SEAT], self._has_mock_hand = 0, True
            case DealOut(seat):
                del self._points[seat]


class SlapLedger:
    def __init__(self) -> None:
        self._cards = sorted(DECK)
        self._piles_won = 0
        # The flips that could still have won a pile.
        self._chances = 0

    def check(self, moves: list[Move], position: Slap) -> None:
        self._chances += sum(isinstance(move, Flip) for move in moves)
        if taken := position.piles_won - self._piles_won:
            require(0 < taken <= self._chances, "double_scores", "a pile was taken twice")
            self._piles_won, self._chances = position.piles_won, len(position.face_up)
        self._chances = min(self._chances, 1)

        cards = [*position.buried, *position.face_up]
        for pile in position.piles:
            cards += pile
        require(sorted(cards) == self._cards, "misplaced_cards", "the cards are not those that were dealt")


class SnapLedger:
    def __init__(self, start: Snap) -> None:
        self._cards = sorted(card for pile in start.piles for card in pile)

    def check(self, moves: list[Move], position: Snap) -> None:
        cards = [card for pile in (position.paid, position.shown, *position.piles) for card in pile]
        require(sorted(cards) == self._cards, "misplaced_cards", "the cards are not those that were dealt")


def ledger_for(start: Crap | Slap | Snap) -> Ledger:
    if isinstance(start, Snap):
        return SnapLedger(start)
    return CrapLedger(start) if isinstance(start, Crap) else SlapLedger()
