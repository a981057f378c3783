your_tables = Your tables
more_tables = { $count ->
    [one] { $count } more table
   *[other] { $count } more tables
}
table_with = With { $names }
history = History
history_of = History of room { $code }
history_empty = No game has been finished here yet.
history_played = { $count ->
    [one] { $count } game played
   *[other] { $count } games played
}
slap_times = Best slap { $best } ms, usually { $usual } ms
own_slaps = Your slaps
history_jokes = Best jokes
history_more_jokes = { $count ->
    [one] { $count } more joke
   *[other] { $count } more jokes
}
history_save_deck = Save as a deck
history_deck_saved = Saved! Open the deck
history_deck_name = The best of room { $code }
history_games = Games
history_game = Game { $number }
history_won = { $name } won
history_no_winner = Ended by the host
history_record = Download the record of game { $number }
history_kept = { $count ->
    [one] This table is kept for { $count } day after it was last used.
   *[other] This table is kept for { $count } days after it was last used.
}
history_delete = Delete this table
history_delete_title = Delete this table?
history_delete_text = Its games, records and jokes are gone for good, and everyone at it is sent home.
best_moments = Best moments
joke_won = Won the turn
joke_won_for = Won the turn for { $name }
