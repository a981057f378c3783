suspect = { $why ->
    [lag] Hmm. Only the slaps of { $name } arrive late
   *[times] Hmm. { $name } slaps like a machine
}
head_start_for = { $name } { $ms } ms
head_starts_offer = Head starts would even things out: { $list }.
head_starts_needless = Nobody needs a head start any more.
even_out = Even it out
