you = Tú
host = Anfitrión
bot = Bot
player = Jugador
shares = Comparte pantalla
people_watching = Mirando
left = Se fue
away = Ausente
wins = { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
gone = Salió de la sala.
avatar = Avatar
look_0 = Gato
look_1 = Rana
look_2 = Cerdo
look_3 = Cíclope
look_4 = Gallina
look_5 = Fantasma
look_6 = Conejo
look_7 = Marciano
look_8 = Panda
look_9 = Pulpo
look_10 = Calavera
look_11 = Perro
name = Nombre
rename = Cambiar nombre
just_watch = Solo mirar
level = Rapidez
easy = Fácil
hard = Difícil
head_start = Ventaja
head_start_hint = Se resta a cada golpe, para que un niño o un teléfono viejo puedan competir.
head_start_badge = −{ $ms } ms
ms = { $ms } ms
none = Ninguna
seat = Asiento { $place } de { $count }
earlier = Adelantar
later = Atrasar
people_skip = Saltar su jugada
hand_over = Hacer anfitrión
this_is_me = Soy yo, en otro dispositivo
remove = Expulsar
remove_cards = { $count ->
        [one] También se va la carta que escribió.
       *[other] También se van las { $count } cartas que escribió.
    }
remove_title = ¿Expulsar?
remove_text = { $name } saldrá de la sala. Ciérrala si no quieres que vuelva.
