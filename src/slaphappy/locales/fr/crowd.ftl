laughs = { $count ->
    [one] { $count } rire
   *[other] { $count } rires
}
laugh_at = { $count ->
    [one] Taper la réponse { $place }, qui a { $count } rire
   *[other] Taper la réponse { $place }, qui a { $count } rires
}
laugh_hint = Tape celles qui te font rire !
laughs_option = Rires
laughs_option_hint = Tout le monde peut taper une réponse qui le fait rire. Le juge décide quand même.
line_next_game = Tu es nº { $place } dans la file, et tu joues la prochaine partie.
line_place = Tu es nº { $place } dans la file d’attente.
line_sitting_out = Tu regardes la prochaine partie. Tu es nº { $place } dans la file.
line_seated = Tu as une place dans la prochaine partie !
line_names = Dans la file : { $names }
line_badge = Nº { $place } dans la file
glory = Tape pour la gloire !
glory_place = { $faster ->
    [0] { $ms } ms : personne n’a fait mieux !
    [one] { $ms } ms. Une main a fait mieux.
   *[other] { $ms } ms. { $faster } mains ont fait mieux.
}
glory_record = La main la plus rapide du salon
glory_beat_them = { $name } a battu la table, en { $ms } ms !
talk = Papotage
talk_hint = Réactions et petits messages. Rien n’est conservé.
talk_so_far = Ce qui s’est dit
talk_write = Écrire un message
talk_send = Envoyer
talk_said = { $name } : { $text }
talk_mute = Faire taire
talk_mute_them = Couper son papotage
talk_muted = En sourdine
talk_laugh = Ha ha
talk_clap = Bravo
talk_wow = Waouh
talk_groan = Pfff
talk_love = J’adore
talk_hurry = Dépêche
