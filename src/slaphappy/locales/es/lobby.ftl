nobody_yet = ¿Nadie puede entrar? ¡Ayuda!
players = { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
lobby_watching = Mirando: { $names }
watchers = { $count ->
        [one] { $count } persona está mirando
       *[other] { $count } personas están mirando
    }
add_bot = Añadir bot
add_local = Varios en esta pantalla
add_passer = Turnarse este teléfono
passing_hint = Se usa por turnos, y cada mano queda oculta a los demás.
sit_down = Sentarme
sharing = ¿Quién más está?
sharing_hint = Hasta cuatro juegan en una pantalla, cada cual con su esquina o sus teclas.
their_name = Su nombre
add = Añadir
done = Listo
game = Juego
options = Opciones
practice = Practicar
decks = Mazos
write_cards = Escribir carta
start = ¡A jugar!
needs_two = Falta alguien o un bot
needs_friend = Falta alguien más
host_starts = ¡Estás dentro! { $name } inicia la partida.
host_starts_watching = Estás mirando. { $name } inicia la partida.
left_out = { $count ->
        [one] { $names } no está y no recibirá cartas.
       *[other] { $names } no están y no recibirán cartas.
    }
estimate = Unos { $count } min
clock_set = Reloj de { $count } min
timer_set = { $count } s por jugada
cards = { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
cards_added = { $count ->
        [one] { $count } escrita hoy
       *[other] { $count } escritas hoy
    }
starts = Empieza { $name }
locked = Cerrada
top_up = Completar con nuestro mazo
cards_missing = { $count ->
        [one] Esta mesa necesita { $count } carta más.
       *[other] Esta mesa necesita { $count } cartas más.
    }
timer = Tiempo por turno
seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
off = No
house_rules = Reglas de la casa
pace = Ritmo
relaxed = Tranquilo
normal = Normal
frantic = Frenético
clock = Reloj
clock_hint = Cuando se acaba, el siguiente montón es el último y gana quien tenga más cartas.
head_starts_hint = En la sala, toca a alguien para darle ventaja, o a un bot para fijar su nivel.
the_table = La mesa
first = Quién empieza
chance = Al azar
lock = Cerrar la sala
lock_hint = No entra nadie más.
password = Contraseña
set_password = Poner contraseña
change_password = Cambiar la contraseña
new_password = Nueva contraseña
save = Guardar
no_password = Quitar la contraseña
got_it = ¡Entendido!
pack_low = { $count ->
        [0] Esta mesa ya vio todas las cartas.
        [one] A esta mesa solo le queda { $count } carta por ver.
       *[other] A esta mesa solo le quedan { $count } cartas por ver.
    }
pack_add = Añadir otro paquete: { $name }
