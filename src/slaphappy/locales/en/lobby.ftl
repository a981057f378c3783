nobody_yet = Nobody can join? Help!
players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
lobby_watching = Watching: { $names }
watchers = { $count ->
    [one] { $count } person is watching
   *[other] { $count } people are watching
}
add_bot = Add a bot
add_local = Share this screen
add_passer = Pass this phone round
passing_hint = You take turns with this phone, and it hides each hand from the others.
sit_down = Take a seat
sharing = Who else is here?
sharing_hint = Up to four play at one screen, each with a corner or their own keys.
their_name = Their name
add = Add
done = Done
game = Game
options = Options
practice = Practice slap
decks = Decks
write_cards = Write a card
start = Start!
needs_two = Needs a friend or a bot
needs_friend = Needs a friend
host_starts = You're in! { $name } starts the game.
host_starts_watching = You're watching. { $name } starts the game.
left_out = { $count ->
    [one] { $names } is away, and will not be dealt in.
   *[other] { $names } are away, and will not be dealt in.
}
estimate = About { $count } min
clock_set = { $count }-minute clock
timer_set = { $count } s a move
cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
cards_added = { $count } written tonight
starts = { $name } starts
locked = Locked
top_up = Fill up from our deck
cards_missing = { $count ->
    [one] This table needs { $count } more card.
   *[other] This table needs { $count } more cards.
}
timer = Turn timer
seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
off = Off
house_rules = House rules
pace = Pace
relaxed = Relaxed
normal = Normal
frantic = Frantic
clock = Clock
clock_hint = When it runs out, the next pile is the last, and most cards wins.
head_starts_hint = Tap a player in the lobby to give a head start, or a bot to set its level.
the_table = The table
first = Who starts
chance = Leave it to chance
lock = Lock the room
lock_hint = Nobody new gets in.
password = Password
set_password = Set a password
change_password = Change the password
new_password = New password
save = Save
no_password = Remove the password
got_it = Got it!
pack_low = { $count ->
    [0] This table has seen every card.
    [one] This table has seen all but { $count } card.
   *[other] This table has seen all but { $count } cards.
}
pack_add = Add a fresh pack: { $name }
