family = Famille
family_room = Salon famille
family_hint = Mode famille : cartes sages, mots polis, et tu valides les cartes écrites par les invités.
guests_cards = Cartes des invités
cards_to_approve = { $count ->
    [one] Vérifier { $count } carte
   *[other] Vérifier { $count } cartes
}
cards_waiting = { $count ->
    [one] { $count } carte attend l’hôte
   *[other] { $count } cartes attendent l’hôte
}
written_by = Écrite par { $name }
written_hint = Personne d’autre ne les voit. Une carte est distribuée une fois validée.
written_none = Il ne reste aucune carte d’invité.
approve = Valider
approve_card = Valider : { $text }
approved = Validée
remove_card = Retirer : { $text }
