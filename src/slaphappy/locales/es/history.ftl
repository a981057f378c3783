your_tables = Tus mesas
more_tables = { $count ->
        [one] { $count } mesa más
       *[other] { $count } mesas más
    }
table_with = Con { $names }
history = Historial
history_of = Historial de la sala { $code }
history_empty = Aquí aún no terminó ninguna partida.
history_played = { $count ->
        [one] { $count } partida jugada
       *[other] { $count } partidas jugadas
    }
slap_times = Mejor golpe: { $best } ms; lo habitual, { $usual } ms
own_slaps = Tus golpes
history_jokes = Mejores chistes
history_more_jokes = { $count ->
        [one] { $count } chiste más
       *[other] { $count } chistes más
    }
history_save_deck = Guardar como mazo
history_deck_saved = ¡Guardado! Abre el mazo
history_deck_name = Lo mejor de la sala { $code }
history_games = Partidas
history_game = Partida { $number }
history_won = Ganó { $name }
history_no_winner = La terminó el anfitrión
history_record = Descargar el registro de la partida { $number }
history_kept = { $count ->
        [one] Esta mesa se guarda { $count } día desde su último uso.
       *[other] Esta mesa se guarda { $count } días desde su último uso.
    }
history_delete = Borrar esta mesa
history_delete_title = ¿Borrar esta mesa?
history_delete_text = Sus partidas, registros y chistes se pierden para siempre, y todos salen de ella.
best_moments = Mejores momentos
joke_won = Ganó el turno
joke_won_for = Con esta ganó el turno { $name }
