tv_scan = Grab your phone and scan!
tv_locked = This room is locked
tv_join_in = Join in!
tv_host_starts = { $name } starts the game
full_screen = Full screen
