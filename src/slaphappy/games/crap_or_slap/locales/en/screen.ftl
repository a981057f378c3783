table = The table
goal = Round { $round } · First to { $target }
do_lead_situation = Your turn! Pick a situation
do_lead_reaction = Your turn! Pick a reaction
do_answer_reaction = What would you do?
do_answer_situation = When would you do that?
do_turn_over = Read them out loud!
do_vote = Vote for the best!
do_pick = Pick your favourite!
do_tie = A tie! You decide
wait_lead_situation = { $name } is picking a situation…
wait_lead_reaction = { $name } is picking a reaction…
wait_answer_reaction = Waiting for { $names }…
wait_answer_situation = Waiting for { $names }…
wait_turn_over = { $name } reads the answers…
wait_vote = Waiting for { $names } to vote…
wait_count = Last call for votes…
wait_pick = { $name } is picking a favourite…
wait_tie = A tie! { $name } decides…
wait_result = The votes are in!
wait_over = That's the game!
choose_first = Tap a card
go_lead = Play it!
go_answer = Play it!
go_turn_over = Turn one over
go_vote = Vote for it!
go_pick = That one wins!
your_hand = Your hand
you_played = You played
answers = The answers
face_down = A face-down answer
tap_to_turn = Tap to turn over
yours = Yours
votes = { $count ->
    [one] { $count } vote
   *[other] { $count } votes
}
tie_break = If it's a tie, whoever led picks among the tied.
like = Like answer { $place }
blank = Or write your own
write = Write your own, or leave this empty
redraw = New hand for a point
redraw_title = A new hand?
redraw_text = You give up one point, and swap all five cards.
redraw_yes = Swap them
scores = Scores
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
leads = Leads
owes = To move
autopilot = Autopilot
your_point = Your point!
point_for = Point for { $name }!
round_two = Round 2!
round_two_more = The cards turn round. Now the reaction comes first.
led_card = { $half }: { $text }
answer_card = Answer: { $text }
winning_pair = The winner: { $situation } { $reaction }
news_led = { $name } led a card.
news_scored = { $count ->
    [one] { $name } won a first point.
   *[other] { $name } has { $count } points.
}
news_round_two = Round 2: the reaction comes first.
news_won = { $name } wins the game!
news_reshuffled = The discards were shuffled back in.
news_tied_vote = A tied vote: { $name } decides.
news_redrew = { $name } gave up a point for a new hand.
news_dealt_in = { $name } was dealt in.
pitch = Awkward moments. Terrible ideas. The funniest answer wins.
how_lead = One of you sets the scene
how_lead_more = Read it out loud.
how_answer = The rest answer
how_answer_more = Play your funniest card, in secret.
how_pick = The favourite wins
how_pick_more = Each win is a point.
option_target = Play to
option_target_null = The usual for this table
option_target_number_set = First to { $count }
with_mock_hand = With a mock hand
own_deck_short = Play to fewer points, or allow all the cards.
option_mild = Mild cards only
option_mild_hint = For a family game.
option_vote = Everyone votes
option_vote_hint = Never for yourself. If it's a tie, whoever led picks among the tied.
option_audience = Spectators vote too
option_audience_hint = One vote each, like a player's.
option_likes = Likes
option_likes_hint = Heart the answers, and crown a crowd favourite.
option_blanks = Blank cards
option_blanks_hint = Some cards let you write your own.
option_redraw = New hand for a point
option_redraw_hint = Give up a point to swap all five cards.
option_target_number = { points }
score = { points }
mock_wins = The mock hand wins. You both lose!
best_moments = Best moments
crowd_favourite = { $count ->
    [one] Crowd favourite: { $count } like
   *[other] Crowd favourite: { $count } likes
}
dealer = Mock hand
keys = Keys: 1 to 9 choose a card, and Enter plays it or turns one over.
option_stand_in = With two players
option_stand_in_hint = A character can replace the mock hand, with a mind of its own.
option_stand_in_null = The mock hand, at random
option_stand_in_dozy = Dozy plays the third hand
option_stand_in_burp = Burp plays the third hand
option_stand_in_diva = Diva plays the third hand
option_stand_in_kaboom = Kaboom plays the third hand
option_stand_in_duchess = Duchess plays the third hand
option_stand_in_sly = Sly plays the third hand
