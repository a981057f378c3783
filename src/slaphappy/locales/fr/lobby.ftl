nobody_yet = Personne n’entre ? À l’aide !
players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
lobby_watching = Dans le public : { $names }
watchers = { $count ->
    [one] { $count } personne regarde
   *[other] { $count } personnes regardent
}
add_bot = Ajouter un bot
add_local = Partager cet écran
add_passer = Se passer ce téléphone
passing_hint = Vous prenez ce téléphone à tour de rôle, et il cache chaque main aux autres.
sit_down = Prendre place
sharing = Qui d’autre est là ?
sharing_hint = Jusqu’à quatre sur un écran, chacun avec son coin ou ses touches.
their_name = Son prénom
add = Ajouter
done = Terminé
game = Jeu
options = Options
practice = S’entraîner
decks = Paquets
write_cards = Écrire une carte
start = On joue !
needs_two = Il faut un ami ou un bot
needs_friend = Il faut un ami
host_starts = Tu y es ! { $name } lance la partie.
host_starts_watching = Tu regardes. { $name } lance la partie.
left_out = { $count ->
    [one] { $names } n’est pas là et ne recevra pas de cartes.
   *[other] { $names } ne sont pas là et ne recevront pas de cartes.
}
estimate = Environ { $count } min
clock_set = Chrono de { $count } min
timer_set = { $count } s par coup
cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
cards_added = { $count ->
    [one] { $count } écrite ce soir
   *[other] { $count } écrites ce soir
}
starts = { $name } commence
locked = Verrouillé
top_up = Compléter avec nos cartes
cards_missing = { $count ->
    [one] Il manque { $count } carte à cette table.
   *[other] Il manque { $count } cartes à cette table.
}
timer = Temps par coup
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
off = Non
house_rules = Règles maison
pace = Rythme
relaxed = Tranquille
normal = Normal
frantic = Effréné
clock = Chrono
clock_hint = Quand il sonne, le prochain tas est le dernier, et qui a le plus de cartes gagne.
head_starts_hint = Touche un joueur dans le salon pour lui donner de l’avance, ou un bot pour régler son niveau.
the_table = La table
first = Qui commence
chance = Au hasard
lock = Verrouiller le salon
lock_hint = Plus personne n’entre.
password = Mot de passe
set_password = Mettre un mot de passe
change_password = Changer le mot de passe
new_password = Nouveau mot de passe
save = Enregistrer
no_password = Retirer le mot de passe
got_it = Compris !
pack_low = { $count ->
    [0] Cette table a vu toutes les cartes.
    [one] Cette table a tout vu, sauf { $count } carte.
   *[other] Cette table a tout vu, sauf { $count } cartes.
}
pack_add = Ajouter un pack neuf : { $name }
