tv_scan = Pegue o celular e escaneie!
tv_locked = Esta sala está trancada
tv_join_in = Vem jogar!
tv_host_starts = { $name } começa a partida
full_screen = Tela cheia
