refusal-bad_header = L’en-tête { $name } de cette requête est illisible.
refusal-bad_input = { $detail }
refusal-bad_message = Ce message est illisible : { $detail }
refusal-bad_option =
    { $why ->
        [timer] Le temps par coup doit être d’au moins { $fewest } secondes.
       *[type] Ce n’est pas une option de { $game } : { $detail }
    }
refusal-bad_origin = Cette requête vient d’un autre site.
refusal-bad_request =
    { $why ->
        [slow] Cette requête a mis trop de temps à arriver.
        [unreadable] Cette requête est illisible : { $detail }
       *[broken] Cette requête est tronquée, ou mal encodée.
    }
refusal-bad_rescue = Ce code est faux, déjà utilisé ou trop ancien.
refusal-busy = Ce serveur ne peut plus accepter de connexion. Réessaie dans un instant.
refusal-cannot_host = L’hôte doit être une personne qui a son propre écran.
refusal-card_empty = Écris d’abord quelque chose sur la carte.
refusal-card_limit = Chaque invité peut ajouter { $each } cartes, et un salon { $most }.
refusal-card_long = Une carte contient { $most } caractères au plus.
refusal-card_repeat = Cette carte a déjà été ajoutée.
refusal-damaged = La sauvegarde de ce salon est abîmée. Elle est conservée, et les autres salons vont bien.
refusal-deck_changed = Ce paquet a été enregistré ailleurs depuis que tu l’as ouvert.
refusal-deck_gone = Les paquets choisis ne sont plus enregistrés. Refais ton choix.
refusal-decks_busy = Le serveur s’occupe d’autres paquets. Réessaie dans un instant.
refusal-decks_full = Ce serveur n’a plus de place pour un paquet. Supprimes-en un, ou demande à qui le gère.
refusal-family_talk = Un salon famille a des réactions, mais pas de messages.
refusal-flood = Cet écran a envoyé trop de choses, trop vite.
refusal-game_full = Cette partie manque de places ou de cartes pour un joueur de plus.
refusal-game_missing = Ce salon a joué à un jeu qui n’est plus installé. Le salon est conservé.
refusal-game_running = Ça attendra la fin de cette partie.
refusal-glory_missed = { $cards ->
    [one] Rien à taper ! Tu es sur la touche pour la prochaine carte.
   *[other] Rien à taper ! Tu es sur la touche pour les { $cards } prochaines cartes.
}
refusal-glory_sitting_out = Tu es encore sur la touche après une fausse tape.
refusal-host_only =
    { $why ->
       *[other] Il faut être l’hôte pour faire ça.
        [bot] Il faut être l’hôte pour ajouter un bot.
        [decks] C’est l’hôte qui choisit les paquets.
    }
refusal-internal = Le serveur a eu un problème. Rien n’a changé.
refusal-laughs_off = L’hôte a désactivé les rires.
refusal-link_needed = À distance, un code ne suffit pas. Demande le lien entier à l’hôte, et ouvre-le.
refusal-locked = L’hôte a verrouillé ce salon.
refusal-look_taken = Quelqu’un a déjà cet avatar.
refusal-muted =
    { $who ->
        [all] L’hôte a désactivé le papotage.
       *[you] L’hôte a coupé ton papotage.
    }
refusal-name_empty = Écris d’abord un prénom.
refusal-name_long = Un prénom a { $most } caractères au plus.
refusal-needs_own_screen = Dans { $game }, les mains sont secrètes : il faut un écran par joueur.
refusal-newer = Ce salon vient d’une version plus récente de slaphappy.
refusal-newer_protocol = Ce serveur parle un protocole plus ancien que cet écran.
refusal-no_bots = { $game } n’a pas de bots.
refusal-no_deck = Ce paquet n’existe pas. Il a peut-être été supprimé.
refusal-no_game = Aucune partie n’est en cours.
refusal-no_member = Cette personne n’est plus dans le salon.
refusal-no_line = Cette connexion est terminée.
refusal-no_race = Il n’y a rien à taper dans ce jeu.
refusal-no_record = Le relevé d’une partie est disponible une fois qu’elle est finie.
refusal-no_room = Aucun salon n’a ce code.
refusal-no_watchers_move = Dans ce jeu, le public ne fait que regarder.
refusal-not_first_host = Il faut être l’hôte à qui appartient cette table pour la supprimer.
refusal-not_from_afar = Ce n’est possible que sur l’ordinateur ou le Wi-Fi de l’hôte.
refusal-not_owner = Il faut être propriétaire de ce paquet pour le modifier.
refusal-not_playing = Tu n’as pas de place dans cette partie.
refusal-not_yours = Ce joueur est sur un autre écran.
refusal-paused = La partie est en pause.
refusal-replaced = Cette place a été ouverte dans un autre onglet.
refusal-room_full = Ce salon est plein : il accueille { $most } personnes, public compris.
refusal-screen_full = Un écran accueille { $most } joueurs au plus.
refusal-screen_only = Un grand écran ne fait qu’afficher la partie.
refusal-seat_taken =
    { $why ->
       *[free] Cette place n’est pas libre.
        [person] Ce n’est pas la place d’une autre personne.
    }
refusal-seated = Tu as déjà une place.
refusal-stale =
    { $why ->
        [move] Ce coup n’est pas possible maintenant.
       *[stage] La partie a avancé entre-temps.
        [skip] Personne n’attend ce joueur.
        [over] Cette partie est finie.
        [seats] Les places ont changé entre-temps.
        [request] Cette demande a été retirée.
        [started] Cette partie a déjà commencé.
    }
refusal-stopping = Le serveur s’arrête. La partie est sauvegardée.
refusal-table_full = Les { $most } places sont prises.
refusal-talk_empty = Écris d’abord quelque chose.
refusal-talk_long = Un message a { $most } caractères au plus.
refusal-talk_too_fast = Quelle pipelette ! Attends quelques secondes.
refusal-too_few = Il faut { $fewest } joueurs. Attends un ami, ou ajoute un bot.
refusal-store_damaged = Les sauvegardes du serveur sont abîmées, et le jeu ne peut pas continuer. Qui le gère doit restaurer une copie.
refusal-too_large = Cette requête est trop grosse.
refusal-too_many = { $game } se joue à { $most } au plus.
refusal-too_many_decks = Ce réseau a enregistré beaucoup de paquets. Réessaie dans quelques minutes.
refusal-too_many_rooms = Impossible d’ouvrir d’autres salons pour l’instant. Réessaie plus tard.
refusal-too_many_tries = Trop d’essais depuis ce réseau. Attends une minute, puis réessaie.
refusal-too_slow = Trop tard : cette carte est passée.
refusal-unavailable = Le serveur ne peut pas sauvegarder, alors le jeu est en pause. Il reprendra tout seul.
refusal-unknown_token = Cet écran n’a plus de place dans le salon.
refusal-wrong_password = Ce n’est pas le mot de passe de ce salon.
