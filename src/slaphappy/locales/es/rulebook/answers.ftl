yes = Sí. { $why }
no = No. { $why }
ours = { $answer } Es decisión nuestra: las reglas impresas no lo dicen.
unsure = No sé si te entiendo. Si quieres decir «{ $question }»: { $answer }
lost = No te entendí. Prueba con otras palabras, o con una de estas.
unread = No lo entendí todo, así que no me pronuncio. Prueba con una de estas, o di solo lo que pasó, en orden.
no-such-rule = Este juego no tiene regla { $number }: van de la { $first } a la { $last }.
name = { $name }
# The verbs round it are in the third person, so the asker is named like anyone else.
you = { name }
share = { $name } { $count }

game-over = La partida terminó.
paused = La partida está en pausa.
awaiting-nobody = Ahora no se espera a nadie.
awaiting-you = Te toca.
awaiting = Estamos esperando a { $names }.
no-news = Aún no ha pasado gran cosa.

latest = Eso solo te lo puedo decir dentro de una partida.
    .asked = ¿Qué acaba de pasar?
autopilot = Las reglas no lo cubren. Aquí, el piloto automático juega por quien se va hasta que vuelve, y quien llega tarde puede mirar u ocupar un asiento libre.
    .asked = ¿Y si alguien se va o llega tarde?
host = Las reglas no lo cubren. Aquí, el anfitrión puede añadir bots, pausar, saltar o expulsar a alguien, cerrar la sala y terminar la partida.
    .asked = ¿Qué puede hacer el anfitrión?
help = Pregúntame lo que quieras sobre las reglas, con tus palabras, o cuéntame qué pasó y te digo qué corresponde.
    .asked = ¿Qué te puedo preguntar?
unwritten = Las reglas no lo cubren, así que lo decide tu mesa.
off-topic = Las reglas no lo cubren, y yo solo sé de reglas.

book-contents = Índice
book-explained = El texto normal cuenta las reglas impresas. Una decisión es nuestra, donde ellas callan o no son claras.
book-example = Ejemplo
book-ruling = Decisión:
book-rulings = { $count ->
        [one] Nuestra decisión
       *[other] Nuestras decisiones
    }
book-wins = Gana { $name }.
book-next = Le toca a { $name }.
