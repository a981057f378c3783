card_peach = Durazno
card_banana = Banana
card_cherry = Cereza
card_melon = Melón
card_bouncer = Portero
card_yoga_pants = Mallas
card_cheek_peek = Vistazo
card_wedgie = Calzón Chino
card_paddle = Paleta
card_plus1 = Más 1
card_plus2 = Más 2
card_plus3 = Más 3
players = Jugadores
pile = El montón, desde arriba: { $cards }
pile_empty = El montón está vacío
in_pile = Montón: { $count }
sign_bouncer = ¡Portero! No golpees
sign_challenge = { $count ->
        [one] Queda { $count } intento
       *[other] Quedan { $count } intentos
    }
sign_challenge_spent = Sin intentos
sign_last_pile = ¡Último montón!
seat_turn = le toca
seat_out = Castigo
seat_owes = Debe { $count }
seat_suspect = Qué raro
seat_away = Ausente
seat_peeking = Espiando
seat_wrong = ¡Falló!
seat_blocked = ¡Bloqueo!
seat_wedgie = ¡Calzón!
seat_paddle = ¡Paletazo!
seat_forgot = ¡Lo olvidó!
your_turn = Te toca
your_challenge = { $count ->
        [one] { $count } intento para sacar + o especial
       *[other] { $count } intentos para sacar + o especial
    }
flipping = Atención…
flipping_soon = Ya sale tu carta
their_turn = Voltea { $name }
their_aim = { $name } apunta con { $card }
your_aim = Elige a alguien
watch = Mira el montón
over = Fin de la partida
winner = ¡Gana { $name }!
winner_by_last_pile = ¡Último montón! Gana { $name } por tener más cartas
your_card_is = Tu próxima carta: { $card }
peek = Mantén para ver
card_then_turn = { $card }. { $turn }
slap_for = Golpe de { $name }
hint = ¿Doble o sándwich? ¡Golpea aquí!
hint_key = ¿Doble o sándwich? Haz clic o pulsa
hint_yoga_pants = ¡Mallas! ¡Golpea ya!
hint_bouncer = Manos quietas: el Portero vigila
hint_no_slap = { $card }: no se golpea
lesson_bouncer = Portero: quien golpee la próxima combinación entierra cartas.
lesson_yoga_pants = Mallas: el primer golpe se lleva el montón.
lesson_cheek_peek = Vistazo: quien lo saca ve su próxima carta.
lesson_wedgie = Calzón Chino: quien lo saca hace que alguien entierre 2 cartas.
lesson_paddle = Paleta: quien la saca dice la frase y roba una carta.
lesson_plus = { $count ->
        [one] +{ $count }: quien sigue tiene { $count } intento para sacar + o especial, o pierde el montón.
       *[other] +{ $count }: quien sigue tiene { $count } intentos para sacar + o especial, o pierde el montón.
    }
hint_no_cards = ¿Sin cartas? ¡Vuelve de un golpe!
key_space = Espacio
note_wrong = ¡Golpe en falso!
note_wrong_buried = { $count ->
        [one] ¡En falso! Entierras { $count } carta
       *[other] ¡En falso! Entierras { $count } cartas
    }
note_owes = ¡En falso! Debes { $count } de tu próximo montón
note_blocked = ¡Te frenó el Portero!
note_blocked_buried = ¡Te frenó el Portero! Entierras { $count }
note_sitting_out = No golpeas hasta que se lleven el montón
note_wedgied = { $count ->
        [one] ¡Calzón Chino! Entierras { $count } carta
       *[other] ¡Calzón Chino! Entierras { $count } cartas
    }
note_paddled = ¡Paletazo! Pierdes una carta
note_forgot = ¡Olvidaste decir la frase!
took_double = ¡Doble!
took_sandwich = ¡Sándwich!
took_yoga_pants = ¡Mallas!
took_challenge_won = ¡Reto ganado!
took_unchallenged = ¡Sin rival!
took_all_in_centre = ¡Última carta!
takes = { $count ->
        [one] se lleva { $count } carta
       *[other] se lleva { $count } cartas
    }
head_start = −{ $ms } de ventaja
aim_wedgie = ¿Para quién es el Calzón Chino?
aim_wedgie_how = Entierra 2 cartas.
aim_paddle = ¿Para quién es la Paleta?
aim_paddle_how = Di la frase y luego roba una carta.
aim_paddle_said = Ahora elige a quién robarle.
aim_phrase = Dame ese culo
aim_phrase-family = Dame esa carta
aim_seconds = { $count } s
practice_start = Toca para probar un golpe
practice_wait = Espera a que gire la carta…
practice_now = ¡Golpea!
practice_early = ¡Muy pronto! Toca para repetir
practice_time = { $ms } ms. Toca para repetir
practice_best = Tu récord: { $ms } ms
practice_about = Los golpes se miden en tu pantalla: gana la mano más rápida, no el wifi más rápido.
news_double = { $count ->
        [one] ¡Doble! { $name } se lleva { $count } carta
       *[other] ¡Doble! { $name } se lleva { $count } cartas
    }
news_sandwich = { $count ->
        [one] ¡Sándwich! { $name } se lleva { $count } carta
       *[other] ¡Sándwich! { $name } se lleva { $count } cartas
    }
news_yoga_pants = { $count ->
        [one] ¡Mallas! { $name } se lleva { $count } carta
       *[other] ¡Mallas! { $name } se lleva { $count } cartas
    }
news_wrong_slap = { $name } golpeó en falso y entierra { $count }
news_wrong_slap_free = { $name } golpeó en falso
news_owes = { $name } no tiene cartas y debe { $count }
news_paid_up = { $name } paga { $count }
news_blocked_slap = El Portero frena a { $name }, que entierra { $count }
news_blocked_slap_free = El Portero frena a { $name }
news_bouncer = Un Portero vigila la próxima ocasión de golpear
news_bouncer_spent = El Portero se fue
news_cheek_peek = { $name } espía su próxima carta
news_wedgie = Calzón Chino de { $name } para { $other }, que entierra { $count }
news_paddle = «¡Dame ese culo!» { $name } le roba una carta a { $other }
news_paddle-family = «¡Dame esa carta!» { $name } le roba una carta a { $other }
news_paddle_forgotten = { $name } olvidó la frase y { $other } conserva la carta
news_no_target = { $name } no tiene a quién apuntar
news_challenge = { $count ->
        [one] { $name } reta a { $other }: { $count } intento
       *[other] { $name } reta a { $other }: { $count } intentos
    }
news_challenge_answered = { $name } supera el reto
news_challenge_won = { $name } gana el reto y se lleva { $count }
news_unchallenged = Nadie puede responder y { $name } se lleva { $count }
news_all_in_centre = Todas las cartas están en el centro y se las lleva { $name }
news_last_pile = ¡Último montón! Después gana quien tenga más cartas
news_tie = Empate en cabeza: un montón más
news_won = { $rule ->
        [S22] Era el último montón: ¡gana { $name } por tener más cartas!
       *[other] ¡Gana { $name }!
    }
pitch = Voltea cartas. Busca parejas. La mano más rápida se lleva el montón.
how_flip = Voltea
how_flip_more = Por turnos. Gana todas las cartas.
how_double = ¿Misma fruta? ¡GOLPEA!
how_double_more = La mano más rápida se lleva el montón.
how_sandwich = ¿Una en medio? ¡GOLPEA!
how_sandwich_more = El sándwich también vale.
option_wrong_slap = Golpe en falso
option_wrong_slap_half_pile = Medio montón
option_wrong_slap_half_pile_hint = Cuesta la mitad de las cartas que tenga el montón, ahora o del próximo que ganes, y no golpeas hasta que se lo lleven.
option_wrong_slap_bury = Enterrar 2
option_wrong_slap_bury_hint = Cuesta dos cartas, y no golpeas hasta que se lleven el montón.
option_wrong_slap_bury_set = Fallar entierra 2
option_wrong_slap_sit_out = Sin golpear
option_wrong_slap_sit_out_hint = No golpeas hasta que se lleven el montón.
option_wrong_slap_sit_out_set = Fallar solo deja sin golpear
option_wrong_slap_none = Gratis
option_wrong_slap_none_hint = Como en la caja. Conviene golpearlo todo.
option_wrong_slap_none_set = Fallar es gratis
first_hint = Empieza el mejor trasero.
first_hint-family = Empieza la mejor sonrisa.
chart = Quién tuvo las cartas
chart_described = La parte de las cartas de cada cual, en su color, del reparto al final
totals = { $flips }, { $piles }
flips = { $count ->
        [one] { $count } carta volteada
       *[other] { $count } cartas volteadas
    }
piles = { $count ->
        [one] { $count } montón
       *[other] { $count } montones
    }
fastest = Golpes más rápidos
fast_slap = { $pattern } · { $time }
pattern_double = Doble
pattern_sandwich = Sándwich
pattern_yoga_pants = Mallas
last_call = Último montón
deed_flip = El piloto automático volteó por ti.
deed_wedgie = El piloto automático eligió la víctima de tu Calzón Chino.
deed_paddle = El piloto automático eligió la víctima de tu Paleta.
last_call_title = ¿Que este montón sea el último?
last_call_text = Cuando se lo lleven, gana quien tenga más cartas. No se puede deshacer.
phrase_1 = Dame ese culo
phrase_1-family = Dame esa carta
phrase_2 = el mejor trasero
phrase_2-family = la mejor sonrisa
phrase_3 = El mejor trasero
phrase_3-family = La mejor sonrisa
