situation = Situation
reaction = Réaction
situation_count = Situations ({ $count })
reaction_count = Réactions ({ $count })
half = Moitié de la carte
show_more = Voir plus
working = Un instant…
bring = Importer ou coller
bring_title = Apporte tes cartes
choose_file = Choisir un fichier
formats = Un tableur (xlsx, ods, CSV), du texte brut, du JSON ou du YAML, jusqu’à 10 Mo. Plusieurs fichiers font un seul paquet.
paste = Ou colle des cartes, ou le lien d’un paquet
paste_example =
    Situations
    Une oie a tes clés.

    Reactions
    Faire le mort.
paste_first = Colle d’abord quelque chose, ou choisis un fichier.
preview = Aperçu
reading = Lecture…
too_big = Ce fichier dépasse la limite de 10 Mo.
unreadable = Ce fichier ne s’ouvre pas. S’il est dans le cloud, télécharge-le d’abord.
too_many_files = Un paquet se compose de { $most } fichiers au plus.
add_file = Ajouter un fichier
pasted = Texte collé
how_read = Mal lu ? Corrige
ask_half = De quelle moitié s’agit-il ?
ask_columns = Dans quelles colonnes sont les cartes ?
ask_header = La première ligne est un en-tête ou une carte ?
answer_first = Réponds d’abord à la question ci-dessus.
looks_right = C’est ça
is_header = Un en-tête
is_card = Une carte
first_is_header = La première ligne est un en-tête
column_holds = Contenu de la colonne { $number }
role_situation = Situations
role_reaction = Réactions
role_text = Les deux moitiés
role_half = Indique la moitié
role_answers = Réponses requises
role_mild = Sage ou non
role_ignore = Ignorer
deck_name = Nom du paquet
warnings = { $count ->
    [one] { $count } point à vérifier
   *[other] { $count } points à vérifier
}
more_warnings = …et { $count } de plus.
packs = Packs : { $chosen } sur { $all }
pack_size = Situations : { $situations }, réactions : { $reactions }
all_packs = Tous
no_packs = Aucun
use_packs = Utiliser ces packs
keep = Garder pour plus tard
keep_hint = Il aura un lien à partager.
play_alone = Jouer ce paquet
mix_in = Le mélanger
decks_save = Enregistrer
another = En choisir un autre
write = Écrire un paquet
edit = Modifier
edit_deck = Modifier { $name }
editor_title = Modifier le paquet
new_name = Notre paquet
copy_name = { $name } (ma copie)
new_situation = Nouvelle situation
new_reaction = Nouvelle réaction
situation_example = Ton patron trouve ton journal intime.
reaction_example = Accuser le chien.
search = Chercher dans ces cartes
numbered = { $half } { $number }
decks_remove = Retirer { $what }
decks_removed = C’est retiré.
undo = Annuler
no_match = Aucune carte ici.
no_cards = Ajoute d’abord une carte.
save_anyway = Enregistrer quand même
saved = Enregistré.
saved_but_more = Enregistré, sauf tes derniers changements. Enregistre encore.
draft_back = Tes changements non enregistrés sont revenus.
merge = Fusionner et enregistrer
take_newer = Jeter mes changements et recharger
discard_title = Garder tes changements ?
discard_text = Ils ne sont pas encore enregistrés.
discard = Jeter
keep_editing = Continuer
panel_title = Cartes
show = Afficher
tab_decks = Paquets
tab_cards = Ajouter
mix_hint = Actives-en plusieurs pour les mélanger. Aucun texte ne sort deux fois.
keep_one = Active d’abord un autre paquet.
missing = { $count ->
    [one] Il manque { $count } carte pour cette table.
   *[other] Il manque { $count } cartes pour cette table.
}
filled = { $count ->
    [one] { $count } carte vient de notre paquet.
   *[other] { $count } cartes viennent de notre paquet.
}
decks_top_up = Compléter avec les nôtres
open_deck = Partager, imprimer ou exporter { $name }
decks_tonight = Pour ce soir seulement. Personne ne les voit avant la donne.
added_by_all = La table en a déjà ajouté { $count }.
added = Ajoutée !
my_decks = Mes paquets
no_decks = Les blagues de ta bande vont ici.
our_decks = Imprimer et jouer
print_hint = Cartes et règles
a_deck = Paquet
yours = Ce paquet est à toi
deck_play = Jouer
copy_link = Copier le lien
download_as = Télécharger en { $format }
on_shelf = Il est dans tes paquets : choisis-le dans n’importe quel salon dont tu es l’hôte.
to_shelf = Ajouter à mes paquets
off_shelf = Retirer de ma liste
edit_copy = Modifier une copie
owner_link = Copier le lien propriétaire
owner_hint = Seul ce navigateur peut modifier le paquet. Le lien propriétaire en autorise un autre : garde-le secret.
delete = Supprimer
delete_title = Supprimer ce paquet ?
delete_text = Son lien ne marchera plus pour personne.
