refusal-bad_header = Não dá para ler o cabeçalho { $name } desse pedido.
refusal-bad_input = { $detail }
refusal-bad_message = Não dá para ler essa mensagem: { $detail }
refusal-bad_option =
    { $why ->
        [timer] O tempo por jogada é de no mínimo { $fewest } segundos.
       *[type] Isso não é uma opção de { $game }: { $detail }
    }
refusal-bad_origin = Este pedido veio de outro site.
refusal-bad_request =
    { $why ->
        [slow] Esse pedido demorou demais para chegar.
        [unreadable] Não dá para ler esse pedido: { $detail }
       *[broken] Esse pedido veio cortado, ou com a codificação quebrada.
    }
refusal-bad_rescue = Esse código está errado, já foi usado ou venceu.
refusal-busy = Não cabe mais uma conexão neste servidor. Tente daqui a pouco.
refusal-cannot_host = O anfitrião precisa ser uma pessoa com tela própria.
refusal-card_empty = Escreva algo na carta primeiro.
refusal-card_limit = Cada pessoa pode criar { $each } cartas, e a sala, { $most }.
refusal-card_long = Uma carta tem no máximo { $most } caracteres.
refusal-card_repeat = Essa carta já foi adicionada.
refusal-damaged = A partida salva desta sala está danificada. Ela foi guardada, e as outras salas estão bem.
refusal-deck_changed = Este baralho foi salvo em outro lugar depois que você abriu.
refusal-deck_gone = Os baralhos escolhidos não estão mais guardados. Escolha de novo.
refusal-decks_busy = O servidor está ocupado com outros baralhos. Tente daqui a pouco.
refusal-decks_full = Não cabe mais um baralho neste servidor. Exclua um, ou fale com quem cuida dele.
refusal-family_talk = Sala família tem reações, mas não mensagens.
refusal-flood = Esta tela enviou coisa demais, rápido demais.
refusal-game_full = Faltam lugares ou cartas para mais um jogador nesta partida.
refusal-game_missing = Esta sala usava um jogo que não está mais instalado. A sala foi guardada.
refusal-game_running = Isso só depois que a partida acabar.
refusal-glory_missed = { $cards ->
        [one] Não era para bater! Você fica fora da próxima carta.
       *[other] Não era para bater! Você fica fora das próximas { $cards } cartas.
    }
refusal-glory_sitting_out = Você ainda está de castigo pelo tapa errado.
refusal-host_only =
    { $why ->
       *[other] Só o anfitrião pode fazer isso.
        [bot] Só o anfitrião pode pôr um bot.
        [decks] Só o anfitrião escolhe os baralhos.
    }
refusal-internal = Algo deu errado no servidor. Nada foi alterado.
refusal-laughs_off = O anfitrião desligou as risadas.
refusal-link_needed = De longe, só o código não basta. Peça o link inteiro ao anfitrião e abra por ele.
refusal-locked = O anfitrião trancou esta sala.
refusal-look_taken = Alguém já está com esse avatar.
refusal-muted =
    { $who ->
        [all] O anfitrião desligou o papo da mesa.
       *[you] O anfitrião silenciou você.
    }
refusal-name_empty = Digite um nome primeiro.
refusal-name_long = O nome tem no máximo { $most } caracteres.
refusal-needs_own_screen = Em { $game } as mãos são secretas, então cada um precisa de uma tela.
refusal-newer = Esta sala foi criada por uma versão mais nova do slaphappy.
refusal-newer_protocol = Este servidor usa um protocolo mais antigo que o desta tela.
refusal-no_bots = { $game } não tem bots.
refusal-no_deck = Esse baralho não existe. Quem criou pode ter excluído.
refusal-no_game = Não há partida em andamento.
refusal-no_member = Essa pessoa não está mais na sala.
refusal-no_line = Essa conexão terminou.
refusal-no_race = Neste jogo não há no que bater.
refusal-no_record = O registro fica disponível quando a partida acaba.
refusal-no_room = Não há sala com esse código.
refusal-no_watchers_move = Neste jogo a plateia só assiste.
refusal-not_first_host = Só o anfitrião dono da mesa pode excluí-la.
refusal-not_from_afar = Isso só dá para fazer no computador ou no Wi-Fi do anfitrião.
refusal-not_owner = Só o dono pode mudar este baralho.
refusal-not_playing = Você não tem lugar nesta partida.
refusal-not_yours = Essa pessoa está em outra tela.
refusal-paused = A partida está pausada.
refusal-replaced = Este lugar foi aberto em outra aba.
refusal-room_full = Sala lotada: cabem { $most } pessoas, entre jogadores e plateia.
refusal-screen_full = Numa tela cabem { $most } jogadores.
refusal-screen_only = O telão só mostra o jogo.
refusal-seat_taken =
    { $why ->
       *[free] Esse lugar não está livre.
        [person] Esse lugar não é de outra pessoa.
    }
refusal-seated = Você já tem um lugar.
refusal-stale =
    { $why ->
        [move] Essa jogada não vale agora.
       *[stage] O jogo já andou.
        [skip] Ninguém está esperando essa pessoa.
        [over] Essa partida acabou.
        [seats] Os lugares mudaram nesse meio-tempo.
        [request] Esse pedido foi retirado.
        [started] Essa partida já começou.
    }
refusal-stopping = O servidor está parando. A partida está salva.
refusal-table_full = Os { $most } lugares estão ocupados.
refusal-talk_empty = Digite algo primeiro.
refusal-talk_long = A mensagem tem no máximo { $most } caracteres.
refusal-talk_too_fast = Quanto papo! Espere uns segundos.
refusal-too_few = A partida precisa de { $fewest } jogadores. Espere alguém, ou ponha um bot.
refusal-store_damaged = As partidas salvas no servidor estão danificadas, e o jogo não pode seguir. Quem cuida dele precisa restaurar um backup.
refusal-too_large = Esse pedido é grande demais.
refusal-too_many = { $game } é para no máximo { $most } jogadores.
refusal-too_many_decks = Esta rede já guardou muitos baralhos. Tente daqui a uns minutos.
refusal-too_many_rooms = Por enquanto não dá para abrir mais salas. Tente mais tarde.
refusal-too_many_tries = Tentativas demais desta rede. Espere um minuto e tente de novo.
refusal-too_slow = Demorou: essa carta já foi.
refusal-unavailable = O servidor não consegue salvar agora, então o jogo pausou. Ele volta sozinho.
refusal-unknown_token = Esta tela não tem mais lugar na sala.
refusal-wrong_password = Essa não é a senha da sala.
