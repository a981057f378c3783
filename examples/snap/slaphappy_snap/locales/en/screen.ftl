pitch = Two of a kind? Slap them first!
option_short = Short game
option_short_hint = Half the cards.
how_flip = Flip
how_flip_more = Take turns. The last player with cards wins.
how_snap = Two of a kind? Snap!
how_snap_more = The fastest hand takes the pile.
snap = Snap!
pile = { $card ->
    [cat] A cat
    [dog] A dog
    [fox] A fox
    [frog] A frog
    [pig] A pig
   *[back] No card is showing
}
note_wrong = No match! That costs a card
news_snap = Snap! { $name } takes { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
news_wrong_slap = { $name } slapped wrongly
news_last_call = Last call! Most cards wins after the next snap
