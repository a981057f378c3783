suspect = { $why ->
    [lag] Hum. { $name } rame, mais seulement au moment de taper
   *[times] Hum. { $name } tape comme une machine
}
head_start_for = { $name } { $ms } ms
head_starts_offer = Un peu d’avance équilibrerait le jeu : { $list }.
head_starts_needless = Plus personne n’a besoin d’avance.
even_out = Équilibrer
