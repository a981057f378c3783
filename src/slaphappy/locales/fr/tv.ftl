tv_scan = Sors ton téléphone et scanne !
tv_locked = Ce salon est verrouillé
tv_join_in = Viens jouer !
tv_host_starts = { $name } lance la partie
full_screen = Plein écran
