S1-goal = Ganas al tener toda la baraja, así que quieres juntar cartas, no perderlas.
    .asked = ¿Cómo se gana?
S1-overview = Se reparten todas las cartas y, por turnos, se voltea una al centro. Golpea primero un doble, un sándwich o unas Mallas y te llevas el montón. Las cartas especiales y las + lo complican, y gana quien junte todas las cartas.
    .asked = ¿Cómo se juega?
S1-standings = Quien tiene más cartas está más cerca de ganar, pero hace falta toda la baraja.
    .asked = ¿Quién va ganando?
    .standings = Cartas: { $standings }. En el centro hay { $centre }.
S1-alone = Ser la única persona con cartas no es ganar: también necesitas el montón del centro. Sigues volteando, y los demás aún pueden volver con un golpe.
    .asked = ¿Gano si solo yo tengo cartas?
S2-deck = Las reglas impresas no dan cifras, así que una caja puede variar. Nuestra baraja tiene { $deck } cartas: { $each_fruit } de cada fruta (Durazno, Banana, Cereza y Melón) y { $each_other } de cada carta especial y de cada +.
    .asked = ¿Cuántas cartas tiene la baraja?
    .copies = Las reglas impresas no dan cifras. Nuestra baraja de { $deck } tiene { $copies } de esa carta: { $each_fruit } de cada fruta y { $each_other } de cada especial y de cada +.
S2-often = Con nuestra baraja, sale una ocasión de golpear más o menos cada siete cartas. Las reglas impresas no dan cifras, así que una caja puede variar.
    .asked = ¿Cada cuánto hay algo que golpear?
S2-kinds = Las cartas especiales son Portero, Mallas, Vistazo, Calzón Chino y Paleta, y las cartas + son +1, +2 y +3. Las reglas impresas solo nombran Durazno y Banana como cartas normales: Cereza y Melón son nuestras.
    .asked = ¿Qué tipos de carta hay?
S2-specials = El Portero bloquea el próximo golpe válido, las Mallas se golpean por sí solas, el Vistazo te muestra tu carta de arriba, el Calzón Chino hace que alguien entierre { $wedgied } y la Paleta roba una carta.
    .asked = ¿Qué hacen las cartas especiales?
S3-deal = Se baraja y se reparte todo boca abajo, lo más igualado posible. Por decisión nuestra, las que sobran van a quien empieza y a los que le siguen.
    .asked = ¿Cómo se reparte?
    .too_many = Repartimos para { $most } jugadores como máximo, así que { $players } son demasiados.
    .share = Se reparte toda la baraja por igual. Con { $players } jugadores, nuestras { $deck } cartas dan { $share } por persona{ $spare ->
        [0] .
        [one] , y quien empieza recibe una más.
       *[other] , y los primeros { $spare }, desde quien empieza, reciben una más.
    }
S3-hidden = Tu mazo se queda boca abajo y en orden: no se mira, no se baraja y no se reordena. Tampoco se ve el de nadie.
    .asked = ¿Puedo mirar mis cartas?
S3-players = Por decisión nuestra, es de { $fewest } a { $most } jugadores, siempre con las mismas reglas.
    .asked = ¿Cuántos pueden jugar?
    .too_many = { $players } son demasiados: por decisión nuestra, es de { $fewest } a { $most } jugadores.
    .too_few = Hacen falta al menos { $fewest } jugadores, y caben hasta { $most }. Si no hay nadie más, añade un bot en la sala.
    .share = Con { $players } jugadores se puede: es de { $fewest } a { $most }, siempre con las mismas reglas.
S4-start = Empieza el mejor trasero, según las reglas impresas, y se sigue en sentido horario. Por decisión nuestra, la mesa decide de quién es, o lo deja al azar.
    .asked = ¿Quién empieza?
S4-direction = Los turnos siempre van en sentido horario, hacia la izquierda, desde quien tenga el mejor trasero.
    .asked = ¿En qué sentido van los turnos?
S5-flip = En su turno, cada cual voltea una carta, la de arriba de su mazo, boca arriba sobre el montón del centro. Si no provoca nada, voltea el siguiente.
    .asked = ¿Qué hago en mi turno?
S5-save = Volteas tu carta de arriba, sea cual sea, y actúa al instante. No puedes elegir carta ni guardarla para después.
    .asked = ¿Puedo guardar una carta para después?
S5-together = Voltea de modo que todos vean la carta a la vez. Quien voltea no la ve antes.
    .asked = ¿Puedo ver mi carta antes que los demás?
S5-skip = Por decisión nuestra, se salta a quien no tiene cartas, aunque aún puede golpear. Si solo una persona tiene cartas, sigue volteando.
    .asked = ¿Qué pasa en mi turno si no tengo cartas?
S5-turn = Se voltea por turnos, en sentido horario. Quien se lleva un montón voltea la siguiente carta.
    .asked = ¿A quién le toca?
    .waiting = { $waiting }
S6-double = Un doble son dos cartas seguidas de la misma fruta, como Durazno, Durazno. Quien golpea primero se lleva el montón.
    .asked = ¿Qué es un doble?
S6-specials = Solo las frutas forman un doble o los lados de un sándwich. Por decisión nuestra, las cartas especiales y las + nunca hacen pareja.
    .asked = ¿Las cartas especiales pueden hacer un doble?
    .yoga_on_top = Por decisión nuestra, las especiales nunca hacen un doble, pero las Mallas se golpean por sí solas.
S6-when = Golpea un doble (la misma fruta dos veces seguidas), un sándwich (la misma fruta con una carta en medio) o unas Mallas. Nada más vale.
    .asked = ¿Cuándo puedo golpear?
S7-sandwich = Un sándwich son dos cartas de la misma fruta con exactamente una carta en medio, como Durazno, Banana, Durazno. Quien golpea primero se lleva el montón.
    .asked = ¿Qué es un sándwich?
S7-gap = Un sándwich tiene exactamente una carta entre las frutas iguales. Con dos o más en medio, no hay nada que golpear.
    .asked = ¿Cuántas cartas puede haber dentro de un sándwich?
S7-filling = Las dos de fuera deben ser la misma fruta. Por decisión nuestra, la de en medio puede ser cualquiera, incluso una especial o una +.
    .asked = ¿Cualquier carta puede ir en medio de un sándwich?
S8-take = Quien golpea primero se lleva todo el montón del centro, lo pone boca abajo debajo de su mazo y voltea la siguiente. Por decisión nuestra, un montón de una sola carta no da ese turno.
    .asked = ¿Qué pasa si golpeo primero?
S8-under = El montón que ganas va boca abajo debajo de tu mazo, al fondo. Por decisión nuestra no se baraja, así que su carta de abajo sale primero.
    .asked = ¿Dónde van las cartas que gano?
S8-anyone = Cualquiera puede golpear, en cualquier turno, incluso quien acaba de voltear la carta. La única excepción es el castigo sin golpear, una regla de la casa nuestra.
    .asked = ¿Quién puede golpear?
S8-second = La primera mano se lleva todo el montón. Por decisión nuestra, llegar después a un golpe válido no cuesta nada.
    .asked = ¿Y si dos golpeamos el mismo montón?
S8-covered = Por decisión nuestra, un doble o un sándwich solo vale mientras su última carta está arriba. Si nadie golpea, se sigue sin castigo, y una vez tapado se pierde la ocasión.
    .asked = ¿Puedo golpear un doble que ya está tapado?
S9-penalty = Las reglas impresas no castigan un golpe en falso. En el teléfono añadimos una regla de la casa nuestra, que el anfitrión puede cambiar. { $price }
    .asked = ¿Qué pasa si golpeo por error?
    .table = { $price }
S9-sit-out = El castigo es una regla de la casa nuestra por golpear en falso: no puedes golpear hasta que alguien se lleve el montón. Sigues volteando en tu turno, y aún puedes ganar el montón con un reto.
    .asked = ¿Qué significa estar castigado?
    .sitting_out = Golpeaste en falso y tienes castigo: podrás golpear cuando alguien se lleve el montón. Sigues volteando en tu turno.
    .nobody_sits_out = En esta mesa nadie se queda sin golpear, pero solo tienes un golpe por carta.
    .not_sitting_out = Ahora no tienes castigo. Tras un golpe en falso no puedes golpear hasta que alguien se lleve el montón, aunque sigues volteando y puedes ganar un reto.
S9-spam = Las reglas impresas no tienen castigo, así que ganaría quien lo golpeara todo. Por decisión nuestra, tienes un golpe por carta volteada. { $price }
    .asked = ¿Puedo golpear todas las cartas?
    .table = Tienes un golpe por carta volteada. { $price }
S9-option = Las reglas impresas no castigan un golpe en falso, así que en el teléfono ganaría quien tocara todas las cartas. Nuestro castigo es lo único en que nos apartamos de ellas. El anfitrión elige: enterrar medio montón o unas cartas y quedarse sin golpear, solo quedarse sin golpear y no perder cartas, o nada. { $price }
    .asked = ¿Podemos cambiar el castigo por golpear en falso?
    .table = { $price } El anfitrión puede elegir enterrar medio montón o unas cartas y quedarse sin golpear, solo quedarse sin golpear, o ningún castigo, como en las reglas impresas.
S9-loss = Pierdes { $wedgied } cartas por un Calzón Chino, { $blocked } por golpear con un Portero y una por una Paleta. Golpear en falso es gratis en las reglas impresas, pero no con nuestra regla de la casa.
    .asked = ¿Qué me puede hacer perder cartas?
S10-bury = Las cartas enterradas van de tu mazo al fondo del montón del centro, debajo de todo. Por decisión nuestra no las eliges: salen de arriba, una a una, boca abajo, así que la última queda más abajo que ninguna.
    .asked = ¿Cómo entierro cartas?
S10-inert = Las cartas enterradas no hacen nada: no tienen efecto y nunca cuentan para un doble o un sándwich.
    .asked = ¿Las cartas enterradas hacen algo?
S10-short = Si no te alcanzan las cartas, entierra las que tengas, y aún puedes volver con un golpe. No debes más, salvo con nuestra regla de la casa para el golpe en falso, en la que el resto sale del próximo montón que ganes.
    .asked = ¿Y si no tengo suficientes cartas para enterrar?
S11-bouncer = Un Portero bloquea el próximo golpe válido para todos, también para quien lo sacó. Quien golpee ahí entierra { $blocked } cartas, y el Portero se gasta.
    .asked = ¿Qué hace el Portero?
S11-blocked = Si golpeas una ocasión que bloquea un Portero, entierras { $blocked } cartas. Por decisión nuestra, nadie se lleva el montón y pagan todos los que golpeen, sin sumar el castigo por golpe en falso.
    .asked = ¿Y si golpeo cuando hay un Portero activo?
S11-lasts = Un Portero espera a la próxima ocasión válida, y con ella se gasta, golpee alguien o no. Por decisión nuestra, sigue ahí aunque alguien se lleve antes el montón.
    .asked = ¿Cuánto dura un Portero?
    .bouncer_waiting = Ahora hay un Portero esperando. Sigue hasta la próxima ocasión válida, que lo gasta, golpee alguien o no.
    .no_bouncer = Ahora no hay ningún Portero esperando. Uno dura hasta la próxima ocasión válida, que lo gasta, golpee alguien o no.
S11-two = Los Porteros no se acumulan: dos Porteros bloquean una sola ocasión.
    .asked = ¿Dos Porteros bloquean dos golpes?
S11-yoga = Un Portero activo también bloquea las Mallas, y con ellas se gasta. Si las golpeas, entierras { $blocked } cartas.
    .asked = ¿El Portero bloquea las Mallas?
S12-yoga = Con las Mallas es todos contra todos: se golpea, sin necesidad de pareja, y la primera mano se lleva el montón. Los más lentos no pierden nada.
    .asked = ¿Qué hacen las Mallas?
S12-out = Quien tiene castigo por un golpe en falso tampoco puede golpear las Mallas, hasta que alguien se lleve el montón.
    .asked = ¿Puedo golpear las Mallas si tengo castigo?
S12-missed = Si nadie golpea las Mallas, no pasa nada: el montón se queda y se sigue con la próxima carta.
    .asked = ¿Y si nadie golpea las Mallas?
S13-peek = El Vistazo deja que una persona vea en secreto su carta de arriba hasta que vuelva a voltear, sin reordenar nada. Por decisión nuestra, es quien lo volteó.
    .asked = ¿Qué hace el Vistazo?
S13-lasts = El Vistazo dura hasta que vuelvas a voltear. Por decisión nuestra, si antes cambia tu carta de arriba, ves la nueva.
    .asked = ¿Cuánto dura un Vistazo?
S14-wedgie = Quien voltea un Calzón Chino elige a otra persona, que entierra { $wedgied } cartas debajo del montón del centro.
    .asked = ¿Qué hace el Calzón Chino?
S14-target = Quien voltea un Calzón Chino se lo da a cualquier otra persona, una sola, y nunca se lo queda. Por decisión nuestra, esa persona debe tener cartas, y si nadie más tiene, no pasa nada.
    .asked = ¿A quién le puedo hacer un Calzón Chino?
S15-paddle = Al voltear una Paleta, elige a otra persona, di «Dame ese culo» y róbale una carta al azar de su mazo. Si olvidas decirlo, la carta se devuelve.
    .asked = ¿Qué hace la Paleta?
S15-phrase = Di «Dame ese culo» antes de robar la carta de la Paleta, o se devuelve en el acto. En pantalla, pulsa primero el botón de la frase.
    .asked = ¿Y si olvido decir la frase de la Paleta?
S15-card = La Paleta roba una carta al azar. Por decisión nuestra nadie la ve, y va debajo de tu mazo, o vuelve a su sitio si olvidaste la frase.
    .asked = ¿Qué carta roba la Paleta y dónde va?
S15-target = Quien voltea una Paleta puede elegir a cualquier otra persona, pero nunca elegirse. Por decisión nuestra, esa persona debe tener cartas, y si nadie más tiene, no pasa nada.
    .asked = ¿Con quién puedo usar la Paleta?
S16-challenge = Un +1, +2 o +3 reta al siguiente jugador, que tiene ese número de intentos para sacar una carta especial u otra +. Si no lo logra, quien retó se lleva el montón.
    .asked = ¿Qué hacen las cartas +?
    .plus = Un +{ $plus } da al siguiente jugador { $plus ->
        [one] 1 intento
       *[other] { $plus } intentos
    } para sacar una carta especial u otra +. Si no lo logra, quien retó se lleva el montón.
S16-who = Una carta + siempre reta al siguiente jugador. Por decisión nuestra es el siguiente con cartas, saltando a quien no tenga, y si nadie más tiene, quien retó se lleva el montón.
    .asked = ¿A quién reta una carta +?
S17-fail = Si solo sacas frutas, pierdes el reto. Quien retó, al jugar la carta +, se lleva el montón del centro y voltea la siguiente. Tú no pagas nada más.
    .asked = ¿Y si pierdo un reto?
S17-runs-out = Quedarte sin cartas en pleno reto cuenta como perderlo, así que quien retó se lleva el montón.
    .asked = ¿Y si me quedo sin cartas durante un reto?
S17-last-card = Si el reto no se supera, quien retó se lleva el montón y voltea la siguiente, aunque la + fuera su última carta.
    .asked = ¿Y si mi última carta es una carta +?
S18-plus = Cualquier carta + termina tu reto al instante y le pasa uno nuevo al siguiente jugador. Los números no se suman: solo cuenta la carta nueva.
    .asked = ¿Y si respondo a una carta + con otra carta +?
S18-special = Cualquier carta especial termina el reto al instante y tiene su efecto normal. Por decisión nuestra, el montón se queda y le toca voltear al siguiente jugador después de quien respondió.
    .asked = ¿Y si respondo a una carta + con una especial?
S19-slap = Durante un reto los golpes valen como siempre. Uno válido se lleva el montón y termina el reto.
    .asked = ¿Puedo golpear durante un reto?
S19-last = El golpe va primero: toda carta se puede golpear antes de resolver su efecto, incluso el último intento de un reto, y quien golpea se lleva el montón.
    .asked = ¿Puedo golpear el último intento de un reto?
S20-back = Sin cartas no quedas fuera. Puedes seguir golpeando, salvo que tengas castigo, y un golpe válido te devuelve al juego.
    .asked = ¿Quedo fuera si no tengo cartas?
S20-wrong = En las reglas impresas, golpear en falso es gratis. Nuestra regla de la casa vale incluso sin cartas: no golpeas hasta que alguien se lleve el montón y, con el castigo habitual, lo que debas sale del próximo montón que ganes.
    .asked = ¿Y si golpeo en falso sin cartas?
S21-centre = Si todas las cartas están en el centro y nadie golpea, quien volteó la última se lleva el montón y gana. Durante un reto, se lo lleva quien retó.
    .asked = ¿Y si a nadie le quedan cartas?
S22-end = El anfitrión puede poner un reloj (si no lo pone, no hay) o anunciar «último montón» cuando quiera. Entonces la partida termina en cuanto alguien se lleve el montón, y gana quien tenga más cartas.
    .asked = ¿Podemos terminar la partida antes?
    .last_pile = Este es el último montón: la partida termina cuando se lo lleven, y gana quien tenga más cartas.
    .clock = Esta mesa tiene un reloj de { $clock } min, y el anfitrión puede anunciar «último montón» antes. Entonces la partida termina en cuanto alguien se lleve el montón, y gana quien tenga más cartas.
    .no_clock = Esta mesa no tiene reloj, pero el anfitrión puede anunciar «último montón» cuando quiera. Entonces la partida termina en cuanto alguien se lleve el montón, y gana quien tenga más cartas.
S22-last-pile = Cuando se acaba el tiempo o el anfitrión anuncia «último montón», se sigue hasta que alguien se lleve el montón. Entonces gana quien tenga más cartas, y si hay empate se sigue jugando.
    .asked = ¿Qué pasa cuando se acaba el tiempo?
S22-tie = Si hay empate en cabeza tras el último montón, se sigue jugando, montón a montón, hasta que alguien quede por delante.
    .asked = ¿Y si empatamos?

centre-count = Solo puedo contar el montón del centro dentro de una partida.
    .asked = ¿Cuántas cartas hay en el centro?
    .centre = En el centro hay { $centre ->
        [one] 1 carta
       *[other] { $centre } cartas
    }.
options = Nuestras reglas de la casa son el castigo por golpear en falso, el reloj, el ritmo y las ventajas. El anfitrión las elige en la sala.
    .asked = ¿Qué reglas de la casa hay?
    .table = { $price } El ritmo es { $pace }, y { $minutes ->
        [0] no hay reloj
       *[other] hay un reloj de { $minutes } min
    }.
pace = Las reglas no lo cubren. Aquí, el anfitrión elige el ritmo: tranquilo, normal o frenético.
    .asked = ¿Podemos cambiar el ritmo?
    .pace = El ritmo de esta mesa es { $pace }. El anfitrión puede elegir tranquilo, normal o frenético.
pace-relaxed = tranquilo
pace-normal = normal
pace-frantic = frenético
handicap = Las reglas no lo cubren. Aquí, el anfitrión puede dar ventaja a cualquiera, para que un niño o un teléfono viejo puedan competir.
    .asked = ¿Qué es una ventaja?
fair = Las reglas no lo cubren. Aquí, cada teléfono mide a quien lo usa, así que gana la mano más rápida, sea cual sea el wifi.
    .asked = ¿Gana el wifi más rápido?
self-flip = Aquí, la carta se voltea sola tras una espera, para que nadie frene la mesa. Si te vas, el piloto automático voltea por ti, pero nunca golpea.
    .asked = ¿Por qué mi carta se volteó sola?

price-half = Con ella, por un golpe en falso entierras la mitad de las cartas que tenga el montón, { $cards } como mínimo, y no puedes golpear hasta que alguien se lo lleve.
    .table = En esta mesa, por un golpe en falso entierras la mitad de las cartas que tenga el montón, { $cards } como mínimo, y no puedes golpear hasta que alguien se lo lleve.
price-buries = En esta mesa, por un golpe en falso entierras { $cards } cartas y no puedes golpear hasta que alguien se lleve el montón.
price-sits-out = En esta mesa, un golpe en falso no cuesta cartas, pero no puedes golpear hasta que alguien se lleve el montón.
price-free = En esta mesa golpear en falso es gratis, aunque solo tienes un golpe por carta.

ask-slap = { $cards }: ¿puedo golpear?
ask-next = { $cards }: ¿y ahora qué?
step-slap = ¡Golpea!
step-no-slap = No se golpea.
is-double = { $card } sobre { $card } es un doble, y quien golpea primero se lleva el montón.
is-sandwich = Es un sándwich: { $card } dos veces con una carta en medio. Quien golpea primero se lleva el montón.
is-yoga_pants = Las Mallas se golpean por sí solas, y quien golpea primero se lleva el montón.
is-blocked = Un Portero bloquea esta ocasión: nadie se lleva el montón, y quien golpee entierra { $blocked } cartas.
is-covered = Esa ocasión quedó tapada por la carta { $card }. Por decisión nuestra, una combinación solo vale mientras su última carta está arriba.
is-unmatched-special = Por decisión nuestra, las cartas especiales y las + nunca hacen pareja, así que no hay nada que golpear.
is-special = La carta { $card } no se golpea. De las especiales y las +, solo se golpean las Mallas.
is-too-far = No hay nada que golpear: un sándwich tiene exactamente una carta entre las frutas iguales.
is-odd-ends = No hay nada que golpear: en un doble, las dos de arriba son la misma fruta, y en un sándwich, las dos de fuera.
is-nothing = No hay nada que golpear: hace falta la misma fruta dos veces, seguidas o con una carta en medio.
is-sitting-out = Quien tiene castigo no puede golpear hasta que alguien se lleve el montón. Es una regla de la casa nuestra.
was-sitting-out = El castigo sin golpear terminó cuando se llevaron el último montón.
is-gone = Ya se habían llevado el montón antes de la carta { $card }, que empieza uno nuevo.
is-second = Quien golpea primero se lleva el montón. Por decisión nuestra, llegar después a un golpe válido no cuesta nada.
is-spent = El Portero se gasta con la primera ocasión válida que le sigue, se golpee o no.
was-spent = El Portero se gastó en la ocasión anterior.
still-waiting = El Portero sigue esperando para bloquear el próximo golpe válido.
slap-ends-challenge = Por decisión nuestra, un golpe válido cuenta durante un reto, incluso en su último intento, y lo termina.
slap-back-in = Sin cartas aún puedes golpear, y un golpe válido te devuelve al juego.
wrong-slap = En las reglas impresas, golpear en falso no tiene castigo. El nuestro es una regla de la casa. { $price }
    .table = { $price }
unless-slapped = Si no, esto es lo que sigue.
then-challenge = La carta { $card } reta al siguiente jugador, que tiene { $flips ->
        [one] 1 intento
       *[other] { $flips } intentos
    } para sacar una especial o una +.
then-flips-left = El reto sigue: { $flips ->
        [one] queda 1 intento
       *[other] quedan { $flips } intentos
    } para sacar una especial o una +.
then-failed = El reto se pierde, así que quien retó, con la carta { $card }, se lleva el montón y voltea la siguiente.
then-answered = La carta { $card } termina el reto al instante, y el montón se queda.
then-bouncer = El Portero bloquea ahora el próximo golpe válido, y voltea el siguiente jugador.
then-cheek_peek = Quien lo volteó puede ver en secreto su carta de arriba, y voltea el siguiente jugador.
then-wedgie = Quien volteó el Calzón Chino elige a otra persona, que entierra { $wedgied } cartas.
then-paddle = Quien la volteó elige a otra persona, dice «Dame ese culo» y le roba una carta al azar.
then-taker-flips = Lo pone debajo de su mazo y voltea la siguiente.
then-next = Voltea el siguiente jugador.

news-double = { $seat } golpeó primero un doble y se llevó el montón de { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-sandwich = { $seat } golpeó primero un sándwich y se llevó el montón de { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-yoga_pants = { $seat } golpeó primero las Mallas y se llevó el montón de { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-wrong_slap = { $seat } golpeó cuando no había nada, y le costó { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-owes = { $seat } se quedó sin cartas que enterrar, así que debe { $count } de un próximo montón.
news-paid_up = { $seat } pagó { $count } por un golpe en falso anterior.
news-blocked_slap = { $seat } golpeó una ocasión que bloqueaba un Portero y enterró { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-bouncer = { $seat } volteó un Portero, que bloquea el próximo golpe válido.
news-bouncer_spent = El Portero bloqueó una ocasión y se gastó.
news-cheek_peek = { $seat } volteó un Vistazo y vio en secreto su próxima carta.
news-wedgie = { $seat } volteó un Calzón Chino, así que { $other } enterró { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-paddle = { $seat } volteó una Paleta y le robó una carta a { $other }.
news-paddle_forgotten = { $seat } olvidó decir «Dame ese culo», así que la carta volvió a { $other }.
news-no_target = { $seat } no pudo elegir a nadie con cartas, así que no pasó nada.
news-challenge = { $seat } volteó un +{ $count }, que reta a { $other }.
news-challenge_answered = { $seat } superó el reto con una carta especial o una +.
news-challenge_won = El reto no se superó, así que { $seat } se llevó el montón de { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-unchallenged = Nadie tenía cartas para responder a la +, así que { $seat } se llevó el montón de { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-all_in_centre = Todas las cartas estaban en el centro, y { $seat } se las llevó por voltear la última.
news-last_pile = Es el último montón: cuando se lo lleven, gana quien tenga más cartas.
news-tie = Hubo empate en cabeza, así que se juega otro montón.
news-won = { $seat } ganó la partida.
