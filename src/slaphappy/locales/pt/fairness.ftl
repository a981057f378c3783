suspect = { $why ->
    [lag] Hum. Só os tapas de { $name } chegam atrasados
   *[times] Hum. { $name } bate feito máquina
}
head_start_for = { $name } { $ms } ms
head_starts_offer = Umas vantagens equilibrariam o jogo: { $list }.
head_starts_needless = Ninguém precisa mais de vantagem.
even_out = Equilibrar
