page_no_script = slaphappy braucht JavaScript. Schalte es ein und lade neu.
page_description = Partyspiele auf dem eigenen Handy, ohne App und ohne Konto: { $games }.
page_comma = { ", " }
page_invitation = Spiel mit! Raum { $code } · slaphappy
page_rules_description = So geht { $game }: ein Regelheft, das Fragen beantwortet.
page_decks_description = Eigene Karten, für die Party oder zum Drucken.
page_lost = Diese Seite gibt es nicht
page_lost_more = Vielleicht ist der Link abgeschnitten. Frag noch mal danach oder tipp den Raumcode auf der Startseite ein.
page_lost_home = Zur Startseite
page_decks = Decks · slaphappy
page_my_decks = Meine Decks
page_rules = Regeln von { $game } · slaphappy
page_other_rules = Regeln von { $game }
page_print = { $name } · drucken und spielen
page_situation = Situation
page_reaction = Reaktion
page_print_size = { $count ->
        [one] { $count } Karte im Pokerformat, neun pro Blatt, dazu die Regeln.
       *[other] { $count } Karten im Pokerformat, neun pro Blatt, dazu die Regeln.
    }
page_print_how = Druck mit 100 %, nicht „An Seite anpassen“, und schneide an den Marken.
page_print_spare = { $count ->
        [one] { $count } Text hat keine zweite Hälfte und kann nicht gedruckt werden.
       *[other] { $count } Texte haben keine zweite Hälfte und können nicht gedruckt werden.
    }
page_paper = Papier
page_paper_a4 = A4
page_paper_letter = US Letter
page_part = Teil
page_part_of = { $number } von { $parts }
page_backs = Mit Rückseiten
page_backs_hint = Beidseitig drucken, über die lange Kante wenden.
page_print_now = Drucken
