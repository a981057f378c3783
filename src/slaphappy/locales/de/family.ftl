family = Familie
family_room = Familienraum
family_hint = Familie ist an: harmlose Karten, brave Wörter, und du gibst die Karten der Gäste frei.
guests_cards = Gästekarten
cards_to_approve = { $count ->
        [one] { $count } Karte prüfen
       *[other] { $count } Karten prüfen
    }
cards_waiting = { $count ->
        [one] { $count } Karte wartet auf den Host
       *[other] { $count } Karten warten auf den Host
    }
written_by = Von { $name }
written_hint = Die siehst nur du. Eine Karte kommt ins Spiel, sobald du sie freigibst.
written_none = Keine Gästekarte mehr da.
approve = Freigeben
approve_card = Freigeben: { $text }
approved = Freigegeben
remove_card = Entfernen: { $text }
