your_tables = Suas mesas
more_tables = { $count ->
        [0] Mais { $count } mesas
        [one] Mais { $count } mesa
       *[other] Mais { $count } mesas
    }
table_with = Com { $names }
history = Histórico
history_of = Histórico da sala { $code }
history_empty = Nenhuma partida terminou aqui ainda.
history_played = { $count ->
        [0] { $count } partidas jogadas
        [one] { $count } partida jogada
       *[other] { $count } partidas jogadas
    }
slap_times = Melhor tapa: { $best } ms; em geral, { $usual } ms
own_slaps = Seus tapas
history_jokes = Melhores piadas
history_more_jokes = { $count ->
        [0] Mais { $count } piadas
        [one] Mais { $count } piada
       *[other] Mais { $count } piadas
    }
history_save_deck = Salvar como baralho
history_deck_saved = Salvo! Abrir o baralho
history_deck_name = O melhor da sala { $code }
history_games = Partidas
history_game = Partida { $number }
history_won = { $name } venceu
history_no_winner = Encerrada pelo anfitrião
history_record = Baixar o registro da partida { $number }
history_kept = { $count ->
        [0] Esta mesa fica guardada por { $count } dias após o último uso.
        [one] Esta mesa fica guardada por { $count } dia após o último uso.
       *[other] Esta mesa fica guardada por { $count } dias após o último uso.
    }
history_delete = Excluir esta mesa
history_delete_title = Excluir esta mesa?
history_delete_text = As partidas, os registros e as piadas somem para sempre, e todo mundo sai da sala.
best_moments = Melhores momentos
joke_won = Levou o ponto
joke_won_for = Deu o ponto a { $name }
