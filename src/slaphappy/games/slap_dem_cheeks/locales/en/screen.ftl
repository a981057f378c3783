card_peach = Peach
card_banana = Banana
card_cherry = Cherry
card_melon = Melon
card_bouncer = Bouncer
card_yoga_pants = Yoga Pants
card_cheek_peek = Cheek Peek
card_wedgie = Wedgie
card_paddle = Paddle
card_plus1 = Plus 1
card_plus2 = Plus 2
card_plus3 = Plus 3
players = Players
pile = The pile, top card first: { $cards }
pile_empty = The pile is empty
in_pile = Pile: { $count }
sign_bouncer = Bouncer! Don't slap
sign_challenge = { $count ->
    [one] { $count } flip left
   *[other] { $count } flips left
}
sign_challenge_spent = No flips left
sign_last_pile = Last pile!
seat_turn = their turn
seat_out = Sits out
seat_owes = Owes { $count }
seat_suspect = Fishy
seat_away = Away
seat_peeking = Peeking
seat_wrong = Wrong!
seat_blocked = Blocked!
seat_wedgie = Wedgie!
seat_paddle = Paddled!
seat_forgot = Forgot!
your_turn = Your turn
your_challenge = { $count ->
    [one] { $count } flip to find a + or special
   *[other] { $count } flips to find a + or special
}
flipping = Ready…
flipping_soon = Your card is next
their_turn = { $name } flips
their_aim = { $name } aims the { $card }
your_aim = Pick a player
watch = Watch the pile
over = Game over
winner = { $name } wins!
winner_by_last_pile = Last pile! { $name } wins with the most cards
your_card_is = Your next card: { $card }
peek = Hold to peek
card_then_turn = { $card }. { $turn }
slap_for = Slap for { $name }
hint = Double or sandwich? Slap here!
hint_key = Double or sandwich? Click here or hit
hint_yoga_pants = Yoga Pants! Slap now!
hint_bouncer = Hands off: the Bouncer is watching
hint_no_slap = { $card }: nothing to slap
lesson_bouncer = Bouncer: whoever slaps the next match buries cards.
lesson_yoga_pants = Yoga Pants: the first to slap takes the pile.
lesson_cheek_peek = Cheek Peek: its player sees their own next card.
lesson_wedgie = Wedgie: its player makes someone bury 2 cards.
lesson_paddle = Paddle: its player says the words and steals a card.
lesson_plus = { $count ->
    [one] +{ $count }: the next player has { $count } flip to find a + or special, or loses the pile.
   *[other] +{ $count }: the next player has { $count } flips to find a + or special, or loses the pile.
}
hint_no_cards = No cards? Slap your way back in!
key_space = Space
note_wrong = Wrong slap!
note_wrong_buried = { $count ->
    [one] Wrong slap! Bury { $count } card
   *[other] Wrong slap! Bury { $count } cards
}
note_owes = Wrong slap! You owe { $count } from your next pile
note_blocked = Blocked by the Bouncer!
note_blocked_buried = Blocked by the Bouncer! Bury { $count }
note_sitting_out = You sit out until the pile is taken
note_wedgied = { $count ->
    [one] Wedgie! You bury { $count } card
   *[other] Wedgie! You bury { $count } cards
}
note_paddled = Paddled! You lose a card
note_forgot = You forgot to say the words!
took_double = Double!
took_sandwich = Sandwich!
took_yoga_pants = Yoga Pants!
took_challenge_won = Challenge won!
took_unchallenged = No contest!
took_all_in_centre = Last card!
takes = { $count ->
    [one] takes { $count } card
   *[other] takes { $count } cards
}
head_start = −{ $ms } head start
aim_wedgie = Who gets the Wedgie?
aim_wedgie_how = They bury 2 cards.
aim_paddle = Who gets the Paddle?
aim_paddle_how = Say the words, then take a card.
aim_paddle_said = Now pick whose card to take.
aim_phrase = Gimme Dat Ass
aim_phrase-family = Gimme Dat Card
aim_seconds = { $count } s
practice_start = Tap to try a slap
practice_wait = Wait for the card to turn…
practice_now = Slap it!
practice_early = Too soon! Tap to try again
practice_time = { $ms } ms. Tap to go again
practice_best = Your best: { $ms } ms
practice_about = Slaps are timed on your own screen, so the fastest hand wins and not the fastest Wi-Fi.
news_double = { $count ->
    [one] Double! { $name } takes { $count } card
   *[other] Double! { $name } takes { $count } cards
}
news_sandwich = { $count ->
    [one] Sandwich! { $name } takes { $count } card
   *[other] Sandwich! { $name } takes { $count } cards
}
news_yoga_pants = { $count ->
    [one] Yoga Pants! { $name } takes { $count } card
   *[other] Yoga Pants! { $name } takes { $count } cards
}
news_wrong_slap = { $name } slapped wrongly and buries { $count }
news_wrong_slap_free = { $name } slapped wrongly
news_owes = { $name } is out of cards, and owes { $count }
news_paid_up = { $name } pays back { $count }
news_blocked_slap = The Bouncer blocks { $name }, who buries { $count }
news_blocked_slap_free = The Bouncer blocks { $name }
news_bouncer = A Bouncer guards the next chance to slap
news_bouncer_spent = The Bouncer has gone
news_cheek_peek = { $name } peeks at their next card
news_wedgie = { $name } gives { $other } a Wedgie: bury { $count }
news_paddle = “Gimme Dat Ass!” { $name } takes a card from { $other }
news_paddle-family = “Gimme Dat Card!” { $name } takes a card from { $other }
news_paddle_forgotten = { $name } forgot the words, so { $other } keeps the card
news_no_target = { $name } has nobody to aim at
news_challenge = { $count ->
    [one] { $name } challenges { $other }: { $count } flip
   *[other] { $name } challenges { $other }: { $count } flips
}
news_challenge_answered = { $name } answers the challenge
news_challenge_won = { $name } wins the challenge and takes { $count }
news_unchallenged = Nobody can answer, so { $name } takes { $count }
news_all_in_centre = Every card is in the centre, so { $name } takes them
news_last_pile = Last pile! Most cards wins once it is taken
news_tie = A tie for the lead: one more pile
news_won = { $rule ->
    [S22] That was the last pile: { $name } wins with the most cards!
   *[other] { $name } wins!
}
pitch = Flip cards. Spot a match. The fastest hand takes the pile.
how_flip = Flip
how_flip_more = Take turns. Win all the cards.
how_double = Same fruit? SLAP!
how_double_more = The fastest hand takes the pile.
how_sandwich = One between? SLAP!
how_sandwich_more = A sandwich counts too.
option_wrong_slap = A wrong slap
option_wrong_slap_half_pile = Half the pile
option_wrong_slap_half_pile_hint = Costs half as many cards as the pile holds, now or from your next win, and no slapping until it is taken.
option_wrong_slap_bury = Bury 2
option_wrong_slap_bury_hint = Costs two cards, and no slapping until the pile is taken.
option_wrong_slap_bury_set = Wrong slaps bury 2
option_wrong_slap_sit_out = Sit out
option_wrong_slap_sit_out_hint = No slapping until the pile is taken.
option_wrong_slap_sit_out_set = Wrong slaps only sit out
option_wrong_slap_none = Free
option_wrong_slap_none_hint = As printed. Tapping every card pays.
option_wrong_slap_none_set = Wrong slaps are free
first_hint = Best butt goes first.
first_hint-family = Best smile goes first.
chart = Who held the cards
chart_described = Each player's share of the cards, in their colour, from the deal to the end
totals = { $flips }, { $piles }
flips = { $count ->
    [one] { $count } flip
   *[other] { $count } flips
}
piles = { $count ->
    [one] { $count } pile
   *[other] { $count } piles
}
fastest = Fastest slaps
fast_slap = { $pattern } · { $time }
pattern_double = Double
pattern_sandwich = Sandwich
pattern_yoga_pants = Yoga Pants
last_call = Last pile
deed_flip = Autopilot flipped for you.
deed_wedgie = Autopilot chose who got your Wedgie.
deed_paddle = Autopilot chose who got your Paddle.
last_call_title = Make this pile the last?
last_call_text = When it is taken, most cards wins. This cannot be undone.

# Wherever the rulebook or its chat has one of these, a family room reads the variant. Each is plain text.
phrase_1 = Gimme Dat Ass
phrase_1-family = Gimme Dat Card
phrase_2 = best butt
phrase_2-family = best smile
phrase_3 = Best butt
phrase_3-family = Best smile
