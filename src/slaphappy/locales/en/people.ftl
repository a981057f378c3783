you = You
host = Host
bot = Bot
player = Player
shares = Shares a screen
people_watching = Watching
left = Left
away = Away
wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
gone = They have left the room.
avatar = Avatar
look_0 = Cat
look_1 = Frog
look_2 = Pig
look_3 = Cyclops
look_4 = Chicken
look_5 = Ghost
look_6 = Rabbit
look_7 = Alien
look_8 = Panda
look_9 = Octopus
look_10 = Skull
look_11 = Dog
name = Name
rename = Change name
just_watch = Just watch
level = How quick?
easy = Easy
hard = Hard
head_start = Head start
head_start_hint = Taken off each slap, so that a child or an old phone has a chance.
head_start_badge = −{ $ms } ms
ms = { $ms } ms
none = None
seat = Seat { $place } of { $count }
earlier = Move earlier
later = Move later
people_skip = Skip their move
hand_over = Make host
this_is_me = This is me, on a new device
remove = Remove
remove_cards = { $count ->
    [one] The card that they wrote goes with them.
   *[other] The { $count } cards that they wrote go with them.
}
remove_title = Remove them?
remove_text = { $name } will be out of the room. Lock it too if they should stay out.
