page_no_script = slaphappy a besoin de JavaScript. Active-le et recharge.
page_description = Des jeux d’ambiance, chacun sur son téléphone, sans appli ni compte : { $games }.
page_comma = { ", " }
page_invitation = Viens jouer ! Salon { $code } · slaphappy
page_rules_description = Comment jouer à { $game }, avec des règles qui répondent aux questions.
page_decks_description = Tes propres cartes, à jouer en soirée ou à imprimer.
page_lost = Cette page n’existe pas
page_lost_more = Le lien est peut-être coupé. Redemande-le, ou saisis le code du salon sur la page d’accueil.
page_lost_home = Aller à l’accueil
page_decks = Paquets · slaphappy
page_my_decks = Mes paquets
page_rules = Règles de { $game } · slaphappy
page_other_rules = Règles de { $game }
page_print = { $name } · imprimer et jouer
page_situation = situation
page_reaction = réaction
page_print_size = { $count ->
    [one] { $count } carte au format poker, neuf par feuille, et les règles.
   *[other] { $count } cartes au format poker, neuf par feuille, et les règles.
}
page_print_how = Imprime à 100 %, sans « ajuster à la page », puis découpe en suivant les repères.
page_print_spare = { $count ->
    [one] { $count } texte n’a pas d’autre moitié, et ne peut pas être imprimé.
   *[other] { $count } textes n’ont pas d’autre moitié, et ne peuvent pas être imprimés.
}
page_paper = Papier
page_paper_a4 = A4
page_paper_letter = Lettre US
page_part = Partie
page_part_of = { $number } sur { $parts }
page_backs = Avec le dos des cartes
page_backs_hint = Imprime en recto verso, sur le bord long.
page_print_now = Imprimer
