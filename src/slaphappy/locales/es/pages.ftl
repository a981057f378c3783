page_no_script = slaphappy necesita JavaScript. Actívalo y recarga.
page_description = Juegos de fiesta en el teléfono de cada cual, sin app ni cuenta: { $games }.
page_comma = { ", " }
page_invitation = ¡Ven a jugar! Sala { $code } · slaphappy
page_rules_description = Cómo jugar a { $game }, en un reglamento que responde preguntas.
page_decks_description = Tus propias cartas, para jugar en una fiesta o imprimir.
page_lost = Esa página no existe
page_lost_more = Quizá el enlace está cortado. Pídelo otra vez o escribe el código de la sala en el inicio.
page_lost_home = Ir al inicio
page_decks = Mazos · slaphappy
page_my_decks = Mis mazos
page_rules = Reglas de { $game } · slaphappy
page_other_rules = Reglas de { $game }
page_print = { $name } · imprime y juega
page_situation = situación
page_reaction = reacción
page_print_size = { $count ->
        [one] { $count } carta de tamaño póquer, nueve por hoja, y las reglas.
       *[other] { $count } cartas de tamaño póquer, nueve por hoja, y las reglas.
    }
page_print_how = Imprime al 100 %, sin «ajustar a la página», y corta por las marcas.
page_print_spare = { $count ->
        [one] { $count } texto no tiene otra mitad y no se puede imprimir.
       *[other] { $count } textos no tienen otra mitad y no se pueden imprimir.
    }
page_paper = Papel
page_paper_a4 = A4
page_paper_letter = Carta
page_part = Parte
page_part_of = { $number } de { $parts }
page_backs = Con reversos
page_backs_hint = Imprime a doble cara, girando por el borde largo.
page_print_now = Imprimir
