# Why the server refuses something, by the refusal's code. The English is also the protocol's `message`.

refusal-bad_header = That request's { $name } header cannot be read.
refusal-bad_input = { $detail }
refusal-bad_message = That message cannot be read: { $detail }
refusal-bad_option =
    { $why ->
        [timer] A turn timer needs { $fewest } seconds at least.
       *[type] That is not an option of { $game }: { $detail }
    }
refusal-bad_origin = This request came from another site.
refusal-bad_request =
    { $why ->
        [slow] That request took too long to arrive.
        [unreadable] That request cannot be read: { $detail }
       *[broken] That request was cut short, or its encoding is broken.
    }
refusal-bad_rescue = That code is wrong, used or too old.
refusal-busy = This server has no room for another connection. Try again in a moment.
refusal-cannot_host = The host must be a person with a screen of their own.
refusal-card_empty = Write something on the card first.
refusal-card_limit = Each guest can add { $each } cards, and a room { $most }.
refusal-card_long = A card holds { $most } characters at most.
refusal-card_repeat = That card has been added already.
refusal-damaged = This room's saved game is damaged. It has been kept, and other rooms are fine.
refusal-deck_changed = This deck was saved somewhere else since you opened it.
refusal-deck_gone = The chosen decks are no longer stored. Choose them again.
refusal-decks_busy = The server is busy with other decks. Try again in a moment.
refusal-decks_full = This server has no room for another deck. Delete one, or ask whoever runs it.
refusal-family_talk = A family room has reactions, but no messages.
refusal-flood = This screen sent too much, too quickly.
refusal-game_full = This game has too few seats or cards for another player.
refusal-game_missing = This room has played a game that is no longer installed. The room has been kept.
refusal-game_running = That has to wait until this game is over.
refusal-glory_missed =
    { $cards ->
        [one] Nothing to slap! You sit out the next card.
       *[other] Nothing to slap! You sit out the next { $cards } cards.
    }
refusal-glory_sitting_out = You are still sitting out after a wrong slap.
refusal-host_only =
    { $why ->
       *[other] Only the host can do that.
        [bot] Only the host can add a bot.
        [decks] Only the host chooses the decks.
    }
refusal-internal = Something went wrong in the server. Nothing was changed.
refusal-laughs_off = The host has turned laughs off.
refusal-link_needed = From far away, a code is not enough. Ask the host for the whole link, and open that.
refusal-locked = The host has locked this room.
refusal-look_taken = Another player has that avatar.
refusal-muted =
    { $who ->
        [all] The host has turned table talk off.
       *[you] The host has muted you.
    }
refusal-name_empty = Type a name first.
refusal-name_long = A name can have { $most } characters at most.
refusal-needs_own_screen = In { $game } hands are private, so each player needs a screen.
refusal-newer = A newer version of slaphappy made this room.
refusal-newer_protocol = This server speaks an older protocol than this screen.
refusal-no_bots = { $game } has no bots.
refusal-no_deck = There is no such deck. Its owner may have deleted it.
refusal-no_game = No game is being played.
refusal-no_member = That person is no longer in the room.
refusal-no_line = That connection has ended.
refusal-no_race = There is nothing to slap in this game.
refusal-no_record = A game's record is available once that game is over.
refusal-no_room = There is no room with that code.
refusal-no_watchers_move = Spectators only watch this game.
refusal-not_first_host = Only the host whose table this is can delete it.
refusal-not_from_afar = That can be done only on the host's own computer or Wi-Fi.
refusal-not_owner = Only its owner can change this deck.
refusal-not_playing = You have no seat in this game.
refusal-not_yours = That player is on another screen.
refusal-paused = The game is paused.
refusal-replaced = This seat was opened in another tab.
refusal-room_full = This room is full: it holds { $most } players and spectators.
refusal-screen_full = One screen has room for { $most } players.
refusal-screen_only = A big screen only shows the game.
refusal-seat_taken =
    { $why ->
       *[free] That seat is not free.
        [person] That is not another person's seat.
    }
refusal-seated = You have a seat already.
refusal-stale =
    { $why ->
        [move] That is not a move now.
       *[stage] The game has moved on.
        [skip] Nobody is waiting for that player.
        [over] That game is over.
        [seats] The seats have changed meanwhile.
        [request] That request has been withdrawn.
        [started] That game has been started already.
    }
refusal-stopping = The server is stopping. The game is saved.
refusal-table_full = All { $most } seats are taken.
refusal-talk_empty = Type something first.
refusal-talk_long = A message can have { $most } characters at most.
refusal-talk_too_fast = That is a lot of talk. Wait a few seconds.
refusal-too_few = A game needs { $fewest } players. Wait for a friend, or add a bot.
refusal-store_damaged = The server's saved games are damaged, so play cannot go on. Whoever runs it must restore a backup.
refusal-too_large = That request is too large.
refusal-too_many = { $game } is for { $most } players at most.
refusal-too_many_decks = This network has stored a lot of decks. Try again in a few minutes.
refusal-too_many_rooms = No more rooms can be opened for now. Try again later.
refusal-too_many_tries = Too many tries from this network. Wait a minute, then try again.
refusal-too_slow = Too slow: that card is gone.
refusal-unavailable = The server cannot save right now, so play is paused. It will go on by itself.
refusal-unknown_token = This screen no longer has a place in the room.
refusal-wrong_password = That is not this room's password.
