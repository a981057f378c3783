your_tables = Tes tables
more_tables = { $count ->
    [one] { $count } autre table
   *[other] { $count } autres tables
}
table_with = Avec { $names }
history = Historique
history_of = Historique du salon { $code }
history_empty = Aucune partie terminée ici pour l’instant.
history_played = { $count ->
    [one] { $count } partie jouée
   *[other] { $count } parties jouées
}
slap_times = Meilleure tape { $best } ms, d’habitude { $usual } ms
own_slaps = Tes tapes
history_jokes = Meilleures blagues
history_more_jokes = { $count ->
    [one] { $count } autre blague
   *[other] { $count } autres blagues
}
history_save_deck = En faire un paquet
history_deck_saved = Enregistré ! Ouvrir le paquet
history_deck_name = Le meilleur du salon { $code }
history_games = Parties
history_game = Partie { $number }
history_won = { $name } a gagné
history_no_winner = Arrêtée par l’hôte
history_record = Télécharger le relevé de la partie { $number }
history_kept = { $count ->
    [one] Cette table est conservée { $count } jour après sa dernière utilisation.
   *[other] Cette table est conservée { $count } jours après sa dernière utilisation.
}
history_delete = Supprimer cette table
history_delete_title = Supprimer cette table ?
history_delete_text = Ses parties, ses relevés et ses blagues disparaissent pour de bon, et tout le monde est renvoyé à l’accueil.
best_moments = Meilleurs moments
joke_won = A gagné le tour
joke_won_for = A fait gagner le tour à { $name }
