deck_unnamed = Mon paquet
deck_within = { $outer }, { $inner }
deck_row = ligne { $number }
deck_line = ligne { $number }
deck_card = carte { $number }
deck_situation = situation { $number }
deck_reaction = réaction { $number }
deck_colour = carte { $list } { $number }
deck_item = { $list } { $number }
deck_sheet = feuille { $name }
deck_list = liste { $name }
deck_pack = pack { $name }
deck_translations = traductions en { $name }
deck_at = { $place } : { $what }
deck_title = texte { $text } écarté : il ressemble à un titre, ou précède l’en-tête.
deck_comment = texte { $text } écarté : il ressemble à un intertitre, un commentaire ou un total.
deck_many_cells = texte { $text } écarté : trop de cellules. Mets entre guillemets tout texte qui a une virgule.
deck_textless = ligne { $text } écartée : aucun texte de carte.
deck_blank_card = carte écartée : elle n’a pas de texte.
deck_unmarked = texte { $text } écarté : il n’est marqué ni situation ni réaction.
deck_blank_unmarked = carte écartée : elle n’est marquée ni situation ni réaction.
deck_long = texte { $text } écarté : il dépasse { $most } caractères.
deck_answers = texte { $text } écarté : il demande { $count } réponses.
deck_repeat = texte { $text } écarté : c’est un doublon ({ $other }).
deck_stray_cell = texte { $text } ignoré : il n’est dans aucune colonne de cartes.
deck_one_half = il n’y a qu’une moitié, et le texte { $text } a été ignoré.
deck_controls = caractères de contrôle retirés de { $text }.
deck_cell_changed =
    { $why ->
        [taken] une carte a été prise pour une formule, et lue comme { $text }.
        [formula] une cellule est une formule sans résultat, lue comme { $text }.
       *[date] une cellule a été changée en date ou en heure, et lue comme { $text }.
    }
deck_cell_lost =
    { $why ->
        [error] cellule écartée : c’est une erreur.
        [formula] cellule écartée : c’est une formule sans résultat.
       *[type] valeur écartée : ce n’est pas du texte.
    }
deck_as_heading =
    { $half ->
        [situation] { $text } a été lu comme un titre, suivi de situations. Si c’est une carte, termine-la par un point.
       *[reaction] { $text } a été lu comme un titre, suivi de réactions. Si c’est une carte, termine-la par un point.
    }
deck_not_heading = { $text } a été lu comme une carte. Si c’est un titre, termine-le par deux-points, sous une ligne vide.
deck_as_header = { $text } a été écarté comme en-tête. Si c’est une carte, corrige la lecture.
deck_not_header = { $text } a été lu comme une carte. Si c’est un en-tête, corrige la lecture.
deck_both_halves = { $text } a été lu comme deux moitiés. Si la seconde n’est qu’une étiquette, corrige la lecture.
deck_hidden = contenu écarté, car masqué.
deck_headerless = contenu écarté, faute d’en-tête Situation et Reaction.
deck_encoding = encodage deviné ({ $encoding }). Si des lettres sont bizarres, enregistre en UTF-8.
deck_mixed_encodings = ce passage n’est pas en UTF-8 comme le reste, et a été lu en Windows-1252.
deck_curly_cells = les guillemets courbes autour des cellules ont été lus comme des droits.
deck_curly = les guillemets courbes ont été lus comme des droits.
deck_not_held = il manque dans le fichier { $count } de ses cartes { $list }.
deck_translation_unused = traduction de { $text } écartée : aucune carte n’a ce texte.
deck_translation_unfit = traduction de { $text } écartée : elle est vide, trop longue, ou ne nomme pas les joueurs comme l’original.
deck_half_missing =
    { $half ->
        [situation] Il n’y a aucune situation : ce paquet ne se joue que mélangé à un autre.
       *[reaction] Il n’y a aucune réaction : ce paquet ne se joue que mélangé à un autre.
    }
deck_empty = Le fichier est vide.
deck_no_cards = Le fichier ne contient aucune carte jouable.
deck_no_cards_but = Le fichier ne contient aucune carte jouable. { $warning }
deck_unsure = Lecture incertaine : { $place } ({ $text }). Nomme les colonnes "Situation" et "Reaction" sur une première ligne.
deck_no_pack = Aucun pack ne s’appelle { $name }.
deck_too_big = Le fichier dépasse la limite de { $most } Mo. Découpe-le en paquets plus petits.
deck_too_deep = Le fichier a plus de { $most } niveaux d’imbrication : ce n’est pas un paquet.
deck_too_many =
    { $things ->
        [characters] Le fichier a plus de { $most } caractères. Découpe-le.
       *[texts] Le fichier a plus de { $most } textes. Découpe-le.
        [values] Le fichier a plus de { $most } valeurs. Découpe-le.
        [containers] Le fichier a plus de { $most } listes et objets. Découpe-le.
        [rows] Le fichier a plus de { $most } lignes. Découpe-le.
        [cells] Le fichier a plus de { $most } cellules. Découpe-le.
        [filled] Le fichier a plus de { $most } cellules remplies. Découpe-le.
        [passed] Le fichier a plus de { $most } cellules, en comptant les vides. Découpe-le.
        [pieces] Le fichier a plus de { $most } éléments de cellules et de mise en forme. Découpe-le.
    }
deck_too_much = C’est trop de cartes à la fois pour un salon. Choisis moins de paquets ou de packs.
deck_too_slow = Ce paquet est trop long à lire. Réessaie, ou prends-en un plus petit.
deck_newer = Ce paquet vient d’une version plus récente de slaphappy.
deck_other_file =
    { $kind ->
        [office] C’est un ancien fichier Office (.xls ou .doc), ou un classeur protégé par un mot de passe.
        [pdf] Le fichier est un PDF.
        [picture] Le fichier est une image ou une vidéo.
        [archive] Le fichier est une archive compressée.
        [rtf] Le fichier est du texte enrichi (RTF).
        [page] Le fichier est une page web ou du XML.
       *[code] Le fichier est le code d’un programme.
    } Enregistre les cartes en CSV, xlsx, ods, texte brut ou JSON.
deck_not_text = Le fichier n’est ni du texte ni un classeur, ou bien il est tronqué ou abîmé.
deck_document = C’est un document Word ou similaire. Enregistre-le en texte brut, ou colle son texte.
deck_zip = C’est une archive zip, un fichier Numbers ou un .xlsb. Décompresse-le, ou exporte-le en xlsx.
deck_workbook_damaged = Le classeur est abîmé, tronqué ou protégé par un mot de passe. Réenregistre-le.
deck_workbook_large = Décompressé, le classeur dépasse { $most } Mo. Enregistre-le en CSV.
deck_workbook_entities = Le classeur définit des entités XML, ce qu’aucun tableur ne fait. Réenregistre-le.
deck_open_quote = Ligne { $number } : le guillemet avant { $text } n’est jamais fermé. Ferme-le, et écris "" pour tout guillemet dans le texte.
deck_json_broken = Le JSON est cassé près de { $text }, ligne { $number }. Vérifie ses virgules et ses guillemets.
deck_json_short = Le JSON s’interrompt ligne { $number }. Vérifie ses virgules et ses guillemets.
deck_long_number = Un nombre a trop de chiffres.
deck_yaml_alias = Le YAML contient un alias (*). Mets-le entre guillemets.
deck_yaml_broken = Le YAML est cassé ligne { $number }. Indente avec des espaces, et mets les textes entre guillemets.
deck_yaml_controls = Le YAML contient des caractères de contrôle. Indente avec des espaces, et mets les textes entre guillemets.
deck_key_twice = Le fichier donne deux fois { $name } dans un même objet : une valeur serait perdue.
deck_format = Le "format" est inconnu, ou plus récent que le { $number } que lit cette version.
deck_no_lists = Ce fichier n’est pas un paquet : "cards" doit être une liste, ou à défaut "black" et "white".
deck_bad_translations = Les "translations" doivent ressembler à ceci : { $example }
