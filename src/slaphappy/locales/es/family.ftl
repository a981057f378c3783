family = Familiar
family_room = Sala familiar
family_hint = Modo familiar: cartas y palabras suaves, y tú apruebas las cartas que escriben los invitados.
guests_cards = Cartas de invitados
cards_to_approve = { $count ->
        [one] Revisa { $count } carta
       *[other] Revisa { $count } cartas
    }
cards_waiting = { $count ->
        [one] { $count } carta espera al anfitrión
       *[other] { $count } cartas esperan al anfitrión
    }
written_by = De { $name }
written_hint = Solo tú las ves. Una carta se reparte cuando la apruebas.
written_none = No quedan cartas de invitados.
approve = Aprobar
approve_card = Aprobar: { $text }
approved = Aprobada
remove_card = Quitar: { $text }
