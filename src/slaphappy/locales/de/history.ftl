your_tables = Deine Tische
more_tables = { $count ->
        [one] { $count } weiterer Tisch
       *[other] { $count } weitere Tische
    }
table_with = Mit { $names }
history = Verlauf
history_of = Verlauf von Raum { $code }
history_empty = Hier wurde noch kein Spiel beendet.
history_played = { $count ->
        [one] { $count } Spiel gespielt
       *[other] { $count } Spiele gespielt
    }
slap_times = Bestzeit { $best } ms, meist { $usual } ms
own_slaps = Deine Klatscher
history_jokes = Beste Witze
history_more_jokes = { $count ->
        [one] { $count } weiterer Witz
       *[other] { $count } weitere Witze
    }
history_save_deck = Als Deck speichern
history_deck_saved = Gespeichert! Deck öffnen
history_deck_name = Das Beste aus Raum { $code }
history_games = Spiele
history_game = Spiel { $number }
history_won = { $name } hat gewonnen
history_no_winner = Vom Host beendet
history_record = Protokoll von Spiel { $number } herunterladen
history_kept = { $count ->
        [one] Dieser Tisch bleibt nach der letzten Nutzung { $count } Tag gespeichert.
       *[other] Dieser Tisch bleibt nach der letzten Nutzung { $count } Tage gespeichert.
    }
history_delete = Tisch löschen
history_delete_title = Diesen Tisch löschen?
history_delete_text = Seine Spiele, Protokolle und Witze sind für immer weg, und alle am Tisch müssen gehen.
best_moments = Beste Momente
joke_won = Holte den Punkt
joke_won_for = Holte den Punkt für { $name }
