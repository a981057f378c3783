"""The cards that people write for tonight. The host may remove any, and in a family room approves each."""

from slaphappy.engine.deck import LONGEST_TEXT, Deck, sameness
from slaphappy.engine.text import one_line
from slaphappy.protocol import commands as c
from slaphappy.protocol.refusals import Refused
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import AddedCard, Member, Table

MOST_CARDS_EACH = 30
MOST_ADDED_CARDS = 500


def add_card(draft: Draft, sender: Member, command: c.AddCard) -> None:
    draft.require_no_game()
    text, cards = one_line(command.text), draft.room.table.cards
    if not text:
        raise Refused("card_empty")
    if len(text) > LONGEST_TEXT:
        raise Refused("card_long", most=LONGEST_TEXT)
    if any(card.half == command.half and sameness(card.text) == sameness(text) for card in cards):
        raise Refused("card_repeat")
    if len(cards) >= MOST_ADDED_CARDS or sum(card.by == sender.id for card in cards) >= MOST_CARDS_EACH:
        raise Refused("card_limit", each=MOST_CARDS_EACH, most=MOST_ADDED_CARDS)
    draft.emit(e.CardAdded(sender.id, command.half, text))
    if sender.id == draft.room.table.host and draft.room.table.settings.family:
        draft.emit(e.CardApproved(len(cards)))


def drop_card(draft: Draft, sender: Member, command: c.DropCard) -> None:
    table = draft.room.table
    for index, card in enumerate(table.cards):
        if (card.half, card.text) == (command.half, command.text) and sender.id in (card.by, table.host):
            draft.emit(e.CardDropped(index))
            return


def approve_card(draft: Draft, sender: Member, command: c.ApproveCard) -> None:
    draft.require_host(sender)
    for index, card in enumerate(draft.room.table.cards):
        if (card.half, card.text, card.approved) == (command.half, command.text, False):
            draft.emit(e.CardApproved(index))


def is_waiting(table: Table, card: AddedCard) -> bool:
    return table.settings.family and not card.approved


def playable(table: Table) -> Deck:
    cards = [card for card in table.cards if not is_waiting(table, card)]
    situations = tuple(card.text for card in cards if card.half == "situation")
    return Deck("", situations, tuple(card.text for card in cards if card.half == "reaction"))
