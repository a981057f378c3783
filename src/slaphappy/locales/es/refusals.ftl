refusal-bad_header = No se puede leer la cabecera { $name } de esa solicitud.
refusal-bad_input = { $detail }
refusal-bad_message = No se puede leer ese mensaje: { $detail }
refusal-bad_option =
    { $why ->
        [timer] El tiempo por turno debe ser de al menos { $fewest } segundos.
       *[type] Esa no es una opción de { $game }: { $detail }
    }
refusal-bad_origin = Esta solicitud vino de otro sitio.
refusal-bad_request =
    { $why ->
        [slow] Esa solicitud tardó demasiado en llegar.
        [unreadable] No se puede leer esa solicitud: { $detail }
       *[broken] Esa solicitud llegó cortada o mal codificada.
    }
refusal-bad_rescue = Ese código es incorrecto, ya se usó o caducó.
refusal-busy = Este servidor no admite otra conexión. Reintenta en un momento.
refusal-cannot_host = El anfitrión debe ser una persona con pantalla propia.
refusal-card_empty = Primero escribe algo en la carta.
refusal-card_limit = Cada invitado puede añadir { $each } cartas, y una sala, { $most }.
refusal-card_long = En una carta caben { $most } caracteres como máximo.
refusal-card_repeat = Esa carta ya se añadió.
refusal-damaged = La partida guardada de esta sala está dañada. Se conserva, y las demás salas están bien.
refusal-deck_changed = Este mazo se guardó en otro sitio desde que lo abriste.
refusal-deck_gone = Los mazos elegidos ya no están guardados. Elígelos de nuevo.
refusal-decks_busy = El servidor está ocupado con otros mazos. Reintenta en un momento.
refusal-decks_full = En este servidor no cabe otro mazo. Borra uno o habla con quien lo administra.
refusal-family_talk = En una sala familiar hay reacciones, pero no mensajes.
refusal-flood = Esta pantalla envió demasiado, demasiado rápido.
refusal-game_full = No hay asientos o cartas para otra persona en esta partida.
refusal-game_missing = Esta sala jugó a un juego que ya no está instalado. La sala se conserva.
refusal-game_running = Eso tiene que esperar a que termine la partida.
refusal-glory_missed = { $cards ->
        [one] ¡No había nada! Te pierdes la próxima carta.
       *[other] ¡No había nada! Te pierdes las próximas { $cards } cartas.
    }
refusal-glory_sitting_out = Sigues sin poder golpear por un golpe en falso.
refusal-host_only =
    { $why ->
       *[other] Solo el anfitrión puede hacer eso.
        [bot] Solo el anfitrión puede añadir un bot.
        [decks] Solo el anfitrión elige los mazos.
    }
refusal-internal = Algo falló en el servidor. No se cambió nada.
refusal-laughs_off = El anfitrión desactivó las risas.
refusal-link_needed = A distancia no basta el código. Pide al anfitrión el enlace completo y ábrelo.
refusal-locked = El anfitrión cerró esta sala.
refusal-look_taken = Otra persona tiene ese avatar.
refusal-muted =
    { $who ->
        [all] El anfitrión desactivó la charla.
       *[you] El anfitrión te silenció.
    }
refusal-name_empty = Primero escribe un nombre.
refusal-name_long = Un nombre puede tener { $most } caracteres como máximo.
refusal-needs_own_screen = En { $game } las manos son secretas, así que cada cual necesita una pantalla.
refusal-newer = Esta sala se creó con una versión más nueva de slaphappy.
refusal-newer_protocol = Este servidor usa un protocolo más antiguo que esta pantalla.
refusal-no_bots = { $game } no tiene bots.
refusal-no_deck = Ese mazo no existe. Quizá lo borró quien lo creó.
refusal-no_game = No hay ninguna partida en curso.
refusal-no_member = Esa persona ya no está en la sala.
refusal-no_line = Esa conexión terminó.
refusal-no_race = En este juego no hay nada que golpear.
refusal-no_record = El registro de una partida está disponible cuando termina.
refusal-no_room = No hay ninguna sala con ese código.
refusal-no_watchers_move = En este juego el público solo mira.
refusal-not_first_host = Solo el anfitrión al que pertenece esta mesa puede borrarla.
refusal-not_from_afar = Eso solo se puede hacer desde el equipo o el wifi del anfitrión.
refusal-not_owner = Solo quien creó este mazo puede cambiarlo.
refusal-not_playing = No tienes asiento en esta partida.
refusal-not_yours = Esa persona juega en otra pantalla.
refusal-paused = La partida está en pausa.
refusal-replaced = Este asiento se abrió en otra pestaña.
refusal-room_full = La sala está llena: caben { $most }, entre jugadores y público.
refusal-screen_full = En una pantalla caben { $most } jugadores.
refusal-screen_only = Una pantalla grande solo muestra la partida.
refusal-seat_taken =
    { $why ->
       *[free] Ese asiento no está libre.
        [person] Ese no es el asiento de otra persona.
    }
refusal-seated = Ya tienes asiento.
refusal-stale =
    { $why ->
        [move] Esa jugada no vale ahora.
       *[stage] La partida ya avanzó.
        [skip] Nadie está esperando a esa persona.
        [over] Esa partida terminó.
        [seats] Los asientos cambiaron mientras tanto.
        [request] Esa petición se retiró.
        [started] Esa partida ya empezó.
    }
refusal-stopping = El servidor se está apagando. La partida está guardada.
refusal-table_full = Los { $most } asientos están ocupados.
refusal-talk_empty = Primero escribe algo.
refusal-talk_long = Un mensaje puede tener { $most } caracteres como máximo.
refusal-talk_too_fast = Cuánta charla. Espera unos segundos.
refusal-too_few = Hacen falta { $fewest } jugadores. Espera a alguien o añade un bot.
refusal-store_damaged = Las partidas guardadas del servidor están dañadas y no se puede seguir. Quien lo administra debe restaurar una copia de seguridad.
refusal-too_large = Esa solicitud es demasiado grande.
refusal-too_many = { $game } es para { $most } jugadores como máximo.
refusal-too_many_decks = Esta red ha guardado muchos mazos. Reintenta en unos minutos.
refusal-too_many_rooms = Por ahora no se pueden abrir más salas. Reintenta más tarde.
refusal-too_many_tries = Demasiados intentos desde esta red. Espera un minuto y reintenta.
refusal-too_slow = Tarde: esa carta ya pasó.
refusal-unavailable = El servidor no puede guardar ahora y la partida está en pausa. Seguirá sola.
refusal-unknown_token = Esta pantalla ya no tiene lugar en la sala.
refusal-wrong_password = Esa no es la contraseña de esta sala.
