tv_scan = ¡Saca el teléfono y escanea!
tv_locked = Esta sala está cerrada
tv_join_in = ¡Únete!
tv_host_starts = { $name } inicia la partida
full_screen = Pantalla completa
