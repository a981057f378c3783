card_peach = Pêche
card_banana = Banane
card_cherry = Cerise
card_melon = Melon
card_bouncer = Videur
card_yoga_pants = Legging
card_cheek_peek = Coup d’œil
card_wedgie = Tire-slip
card_paddle = Raquette
card_plus1 = Plus 1
card_plus2 = Plus 2
card_plus3 = Plus 3
players = Joueurs
pile = Le tas, en partant du dessus : { $cards }
pile_empty = Le tas est vide
in_pile = Tas : { $count }
sign_bouncer = Videur ! Ne tape pas
sign_challenge = { $count ->
    [one] Encore { $count } essai
   *[other] Encore { $count } essais
}
sign_challenge_spent = Plus d’essai
sign_last_pile = Dernier tas !
seat_turn = son tour
seat_out = Sur la touche
seat_owes = Doit { $count }
seat_suspect = Louche
seat_away = Pas là
seat_peeking = Zieute
seat_wrong = Raté !
seat_blocked = Refoulé !
seat_wedgie = Tire-slip !
seat_paddle = Raquette !
seat_forgot = Oubli !
your_turn = À toi
your_challenge = { $count ->
    [one] { $count } essai pour un + ou une spéciale
   *[other] { $count } essais pour un + ou une spéciale
}
flipping = Attention…
flipping_soon = Ta carte arrive
their_turn = { $name } retourne
their_aim = { $card } : { $name } vise
your_aim = Choisis quelqu’un
watch = Surveille le tas
over = Fin de partie
winner = { $name } gagne !
winner_by_last_pile = Dernier tas ! { $name } gagne avec le plus de cartes
your_card_is = Ta prochaine carte : { $card }
peek = Maintiens pour voir
card_then_turn = { $card }. { $turn }
slap_for = Taper pour { $name }
hint = Paire ou sandwich ? Tape ici !
hint_key = Paire ou sandwich ? Clique ici ou appuie sur
hint_yoga_pants = Legging ! Tape, vite !
hint_bouncer = Pas touche : le Videur surveille
hint_no_slap = { $card } : rien à taper
lesson_bouncer = Videur : qui tape la prochaine occasion enterre des cartes.
lesson_yoga_pants = Legging : qui tape en premier prend le tas.
lesson_cheek_peek = Coup d’œil : qui le joue voit sa prochaine carte.
lesson_wedgie = Tire-slip : qui le joue fait enterrer 2 cartes à quelqu’un.
lesson_paddle = Raquette : qui la joue dit la formule et vole une carte.
lesson_plus = { $count ->
    [one] +{ $count } : le joueur suivant a { $count } essai pour sortir un + ou une spéciale, ou perd le tas.
   *[other] +{ $count } : le joueur suivant a { $count } essais pour sortir un + ou une spéciale, ou perd le tas.
}
hint_no_cards = Plus de cartes ? Tape pour revenir !
key_space = Espace
note_wrong = Fausse tape !
note_wrong_buried = { $count ->
    [one] Fausse tape ! Enterre { $count } carte
   *[other] Fausse tape ! Enterre { $count } cartes
}
note_owes = Fausse tape ! Dette de { $count } sur ton prochain tas
note_blocked = Le Videur te refoule !
note_blocked_buried = Le Videur te refoule ! Enterres-en { $count }
note_sitting_out = Sur la touche jusqu’à la prise du tas
note_wedgied = { $count ->
    [one] Tire-slip ! Tu enterres { $count } carte
   *[other] Tire-slip ! Tu enterres { $count } cartes
}
note_paddled = Coup de Raquette ! Tu perds une carte
note_forgot = Tu as oublié la formule !
took_double = Paire !
took_sandwich = Sandwich !
took_yoga_pants = Legging !
took_challenge_won = Défi gagné !
took_unchallenged = Par forfait !
took_all_in_centre = Dernière carte !
takes = { $count ->
    [one] prend { $count } carte
   *[other] prend { $count } cartes
}
head_start = −{ $ms } d’avance
aim_wedgie = Pour qui, le Tire-slip ?
aim_wedgie_how = Ta victime enterre 2 cartes.
aim_paddle = Pour qui, la Raquette ?
aim_paddle_how = Dis la formule, puis prends une carte.
aim_paddle_said = Choisis à qui prendre une carte.
aim_phrase = Par ici les fesses
aim_phrase-family = Par ici la carte
aim_seconds = { $count } s
practice_start = Touche pour t’entraîner
practice_wait = Attends que la carte se retourne…
practice_now = Tape !
practice_early = Trop tôt ! Touche pour réessayer
practice_time = { $ms } ms. Touche pour rejouer
practice_best = Ton record : { $ms } ms
practice_about = Les tapes sont chronométrées sur ton écran : c’est la main la plus rapide qui gagne, pas le Wi-Fi.
news_double = { $count ->
    [one] Paire ! { $name } prend { $count } carte
   *[other] Paire ! { $name } prend { $count } cartes
}
news_sandwich = { $count ->
    [one] Sandwich ! { $name } prend { $count } carte
   *[other] Sandwich ! { $name } prend { $count } cartes
}
news_yoga_pants = { $count ->
    [one] Legging ! { $name } prend { $count } carte
   *[other] Legging ! { $name } prend { $count } cartes
}
news_wrong_slap = { $count ->
    [one] { $name } tape à tort et enterre { $count } carte
   *[other] { $name } tape à tort et enterre { $count } cartes
}
news_wrong_slap_free = { $name } tape à tort
news_owes = { $name } n’a plus de cartes, et en doit { $count }
news_paid_up = { $count ->
    [one] { $name } rembourse { $count } carte
   *[other] { $name } rembourse { $count } cartes
}
news_blocked_slap = { $count ->
    [one] Le Videur refoule { $name }, qui enterre { $count } carte
   *[other] Le Videur refoule { $name }, qui enterre { $count } cartes
}
news_blocked_slap_free = Le Videur refoule { $name }
news_bouncer = Un Videur garde la prochaine occasion de taper
news_bouncer_spent = Le Videur est parti
news_cheek_peek = { $name } zieute sa prochaine carte
news_wedgie = { $count ->
    [one] { $name } joue un Tire-slip : { $other } enterre { $count } carte
   *[other] { $name } joue un Tire-slip : { $other } enterre { $count } cartes
}
news_paddle = « Par ici les fesses ! » { $name } prend une carte à { $other }
news_paddle-family = « Par ici la carte ! » { $name } prend une carte à { $other }
news_paddle_forgotten = { $name } a oublié la formule : { $other } garde sa carte
news_no_target = { $name } n’a personne à viser
news_challenge = { $count ->
    [one] { $name } défie { $other } : { $count } essai
   *[other] { $name } défie { $other } : { $count } essais
}
news_challenge_answered = { $name } relève le défi
news_challenge_won = { $count ->
    [one] { $name } gagne le défi et prend { $count } carte
   *[other] { $name } gagne le défi et prend { $count } cartes
}
news_unchallenged = { $count ->
    [one] Personne ne peut répondre : { $name } prend { $count } carte
   *[other] Personne ne peut répondre : { $name } prend { $count } cartes
}
news_all_in_centre = Toutes les cartes sont au centre : { $name } les prend
news_last_pile = Dernier tas ! Une fois qu’il est pris, qui a le plus de cartes gagne
news_tie = Égalité en tête : encore un tas
news_won = { $rule ->
    [S22] C’était le dernier tas : { $name } gagne avec le plus de cartes !
   *[other] { $name } gagne !
}
pitch = Retourne. Repère la paire. La main la plus rapide rafle le tas.
how_flip = Retourne
how_flip_more = Chacun son tour. Gagne toutes les cartes.
how_double = Même fruit ? TAPE !
how_double_more = La main la plus rapide prend le tas.
how_sandwich = Une carte entre ? TAPE !
how_sandwich_more = Un sandwich compte aussi.
option_wrong_slap = Une fausse tape
option_wrong_slap_half_pile = La moitié du tas
option_wrong_slap_half_pile_hint = Coûte autant de cartes que la moitié du tas, tout de suite ou sur ton prochain gain, et interdit de taper jusqu’à ce que le tas soit pris.
option_wrong_slap_bury = Enterrer 2
option_wrong_slap_bury_hint = Coûte deux cartes, et interdit de taper jusqu’à ce que le tas soit pris.
option_wrong_slap_bury_set = Fausse tape : 2 cartes
option_wrong_slap_sit_out = Sur la touche
option_wrong_slap_sit_out_hint = Interdit de taper jusqu’à ce que le tas soit pris.
option_wrong_slap_sit_out_set = Fausse tape : juste la touche
option_wrong_slap_none = Gratuite
option_wrong_slap_none_hint = Comme dans la notice. Taper sur tout rapporte.
option_wrong_slap_none_set = Fausses tapes gratuites
first_hint = Le plus beau popotin commence.
first_hint-family = Le plus beau sourire commence.
chart = Qui avait les cartes
chart_described = La part des cartes de chaque joueur, dans sa couleur, de la donne à la fin
totals = { $flips }, { $piles }
flips = { $count ->
    [one] { $count } carte retournée
   *[other] { $count } cartes retournées
}
piles = { $count } tas
fastest = Tapes les plus rapides
fast_slap = { $pattern } · { $time }
pattern_double = Paire
pattern_sandwich = Sandwich
pattern_yoga_pants = Legging
last_call = Dernier tas
deed_flip = Le pilote auto a retourné pour toi.
deed_wedgie = Le pilote auto a choisi la victime de ton Tire-slip.
deed_paddle = Le pilote auto a choisi la victime de ta Raquette.
last_call_title = Ce tas sera le dernier ?
last_call_text = Une fois qu’il est pris, qui a le plus de cartes gagne. C’est sans retour.
phrase_1 = Par ici les fesses
phrase_1-family = Par ici la carte
phrase_2 = plus beau popotin
phrase_2-family = plus beau sourire
phrase_3 = Plus beau popotin
phrase_3-family = Plus beau sourire
