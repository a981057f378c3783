laughs = { $count ->
        [0] { $count } risadas
        [one] { $count } risada
       *[other] { $count } risadas
    }
laugh_at = { $count ->
        [0] Bater na resposta { $place }, que tem { $count } risadas
        [one] Bater na resposta { $place }, que tem { $count } risada
       *[other] Bater na resposta { $place }, que tem { $count } risadas
    }
laugh_hint = Bata nas que fizerem você rir!
laughs_option = Risadas
laughs_option_hint = Qualquer um pode bater numa resposta que achar engraçada. Quem decide ainda é o juiz.
line_next_game = Você é o nº { $place } da fila e joga a próxima.
line_place = Você é o nº { $place } da fila por um lugar.
line_sitting_out = Você assiste à próxima. É o nº { $place } da fila.
line_seated = Você tem lugar na próxima partida!
line_names = Na fila: { $names }
line_badge = Nº { $place } da fila
glory = Bata pela glória!
glory_place = { $faster ->
    [0] { $ms } ms: a mão mais rápida da sala!
    [one] { $ms } ms. Uma mão foi mais rápida.
   *[other] { $ms } ms. { $faster } mãos foram mais rápidas.
}
glory_record = A mão mais rápida da sala
glory_beat_them = { $name } superou a mesa, em { $ms } ms!
talk = Papo da mesa
talk_hint = Reações e mensagens curtas. Nada fica guardado.
talk_so_far = O que foi dito
talk_write = Escreva uma mensagem
talk_send = Enviar
talk_said = { $name }: { $text }
talk_mute = Silenciar
talk_mute_them = Silenciar no papo da mesa
talk_muted = Sem voz
talk_laugh = Kkkk
talk_clap = Bravo
talk_wow = Uau
talk_groan = Aff
talk_love = Amei
talk_hurry = Anda logo
