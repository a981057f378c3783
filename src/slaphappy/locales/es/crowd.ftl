laughs = { $count ->
        [one] { $count } risa
       *[other] { $count } risas
    }
laugh_at = { $count ->
        [one] Golpea la respuesta { $place }, que tiene { $count } risa
       *[other] Golpea la respuesta { $place }, que tiene { $count } risas
    }
laugh_hint = ¡Golpea las que te hagan reír!
laughs_option = Risas
laughs_option_hint = Cualquiera puede golpear una respuesta que le haga reír. Sigue decidiendo el juez.
line_next_game = Tienes el puesto { $place } en la fila y juegas la próxima.
line_place = Tienes el puesto { $place } en la fila para jugar.
line_sitting_out = La próxima te toca mirar. Tienes el puesto { $place } en la fila.
line_seated = ¡Tienes asiento en la próxima partida!
line_names = En la fila: { $names }
line_badge = Puesto { $place } en la fila
glory = ¡Golpea por la gloria!
glory_place = { $faster ->
        [0] { $ms } ms: ¡la mano más rápida de la sala!
        [one] { $ms } ms. Una mano fue más rápida.
       *[other] { $ms } ms. { $faster } manos fueron más rápidas.
    }
glory_record = La mano más rápida de la sala
glory_beat_them = ¡{ $name } le ganó a la mesa, en { $ms } ms!
talk = Charla
talk_hint = Reacciones y mensajes cortos. No se guarda nada.
talk_so_far = Lo que se dijo
talk_write = Escribe un mensaje
talk_send = Enviar
talk_said = { $name }: { $text }
talk_mute = Silenciar
talk_mute_them = Silenciar sus mensajes
talk_muted = En silencio
talk_laugh = Ja, ja
talk_clap = Bravo
talk_wow = Guau
talk_groan = Uf
talk_love = Me encanta
talk_hurry = Date prisa
