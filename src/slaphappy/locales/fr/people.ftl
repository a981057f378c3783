you = Toi
host = Hôte
bot = Bot
player = Joueur
shares = Partage un écran
people_watching = Regarde
left = A quitté le salon
away = Pas là
wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
gone = Cette personne a quitté le salon.
avatar = Avatar
look_0 = Chat
look_1 = Grenouille
look_2 = Cochon
look_3 = Cyclope
look_4 = Poule
look_5 = Fantôme
look_6 = Lapin
look_7 = Alien
look_8 = Panda
look_9 = Pieuvre
look_10 = Crâne
look_11 = Chien
name = Prénom
rename = Renommer
just_watch = Juste regarder
level = Quelle vitesse ?
easy = Facile
hard = Difficile
head_start = Avance
head_start_hint = Déduite de chaque tape, pour laisser sa chance à un enfant ou à un vieux téléphone.
head_start_badge = −{ $ms } ms
ms = { $ms } ms
none = Aucune
seat = Place { $place } sur { $count }
earlier = Avancer
later = Reculer
people_skip = Passer son coup
hand_over = Nommer hôte
this_is_me = C’est moi, sur un autre appareil
remove = Exclure
remove_cards = { $count ->
    [one] Sa carte écrite part aussi.
   *[other] Ses { $count } cartes écrites partent aussi.
}
remove_title = Exclure cette personne ?
remove_text = { $name } quittera le salon. Verrouille-le aussi pour éviter son retour.
