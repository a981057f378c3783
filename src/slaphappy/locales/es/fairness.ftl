suspect = { $why ->
        [lag] Mmm. Solo los golpes de { $name } llegan tarde
       *[times] Mmm. { $name } golpea como una máquina
    }
head_start_for = { $name } { $ms } ms
head_starts_offer = Estas ventajas igualarían las cosas: { $list }.
head_starts_needless = Ya nadie necesita ventaja.
even_out = Igualar
