suspect = { $why ->
        [lag] Hm. Bei { $name } kommen nur die Klatscher spät an
       *[times] Hm. { $name } klatscht wie eine Maschine
    }
head_start_for = { $name } { $ms } ms
head_starts_offer = Mit Vorsprung wäre es fairer: { $list }.
head_starts_needless = Niemand braucht mehr einen Vorsprung.
even_out = Ausgleichen
