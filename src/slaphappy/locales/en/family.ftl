family = Family
family_room = Family room
family_hint = Family is on: mild cards, tame words, and you approve the cards that guests write.
guests_cards = Guests' cards
cards_to_approve = { $count ->
    [one] Check { $count } card
   *[other] Check { $count } cards
}
cards_waiting = { $count ->
    [one] { $count } card waits for the host
   *[other] { $count } cards wait for the host
}
written_by = From { $name }
written_hint = Only you see these. A card is dealt once you approve it.
written_none = No guest's card is left.
approve = Approve
approve_card = Approve: { $text }
approved = Approved
remove_card = Remove: { $text }
