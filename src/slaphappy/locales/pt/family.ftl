family = Família
family_room = Sala família
family_hint = Modo família: cartas leves, sem palavrão, e você aprova as cartas dos convidados.
guests_cards = Cartas dos convidados
cards_to_approve = { $count ->
        [0] Conferir { $count } cartas
        [one] Conferir { $count } carta
       *[other] Conferir { $count } cartas
    }
cards_waiting = { $count ->
        [0] { $count } cartas esperam o anfitrião
        [one] { $count } carta espera o anfitrião
       *[other] { $count } cartas esperam o anfitrião
    }
written_by = De { $name }
written_hint = Só você vê estas. A carta entra no jogo quando você aprova.
written_none = Não sobrou carta de convidado.
approve = Aprovar
approve_card = Aprovar: { $text }
approved = Aprovada
remove_card = Remover: { $text }
