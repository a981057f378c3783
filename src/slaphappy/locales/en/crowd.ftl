laughs = { $count ->
    [one] { $count } laugh
   *[other] { $count } laughs
}
laugh_at = { $count ->
    [one] Slap answer { $place }, which has { $count } laugh
   *[other] Slap answer { $place }, which has { $count } laughs
}
laugh_hint = Slap any that make you laugh!
laughs_option = Laughs
laughs_option_hint = Anyone can slap an answer that makes them laugh. The judge still decides.
line_next_game = You're number { $place } in line, and play the next game.
line_place = You're number { $place } in line for a seat.
line_sitting_out = You watch the next game. You're number { $place } in line.
line_seated = You have a seat in the next game!
line_names = In line: { $names }
line_badge = Number { $place } in line
glory = Slap for glory!
glory_place = { $faster ->
    [0] { $ms } ms: the fastest in the room!
    [one] { $ms } ms. One hand was faster.
   *[other] { $ms } ms. { $faster } hands were faster.
}
glory_record = Fastest hand in the room
glory_beat_them = { $name } beat the table, in { $ms } ms!
talk = Table talk
talk_hint = Reactions and short messages. Nothing is kept.
talk_so_far = What was said
talk_write = Write a message
talk_send = Send
talk_said = { $name }: { $text }
talk_mute = Mute
talk_mute_them = Mute their table talk
talk_muted = Muted
talk_laugh = Ha ha
talk_clap = Bravo
talk_wow = Wow
talk_groan = Groan
talk_love = Love it
talk_hurry = Hurry up
