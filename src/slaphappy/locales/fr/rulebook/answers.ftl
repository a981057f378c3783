yes = Oui. { $why }
no = Non. { $why }
ours = { $answer } C’est notre arbitrage : la notice n’en dit rien.
unsure = J’ai un doute. Si tu veux dire « { $question } » : { $answer }
lost = Je n’ai pas compris. Essaie d’autres mots, ou l’une de ces questions.
unread = Je n’ai pas tout compris, alors je ne tranche pas. Essaie l’une de ces questions, ou dis juste ce qui s’est passé, dans l’ordre.
no-such-rule = Ce jeu n’a pas de règle { $number } : elles vont de { $first } à { $last }.
name = { $name }
you = { name }
share = { $name } { $count }
game-over = La partie est finie.
paused = La partie est en pause.
awaiting-nobody = On n’attend personne pour l’instant.
awaiting-you = C’est à toi de jouer.
awaiting = On attend { $names }.
no-news = Il ne s’est pas encore passé grand-chose.
latest = Je ne peux te le dire que pendant une partie.
    .asked = Que s’est-il passé ?
autopilot = Les règles n’en parlent pas. Ici, le pilote auto joue pour qui s’en va, jusqu’à son retour, et les retardataires peuvent regarder ou prendre une place libre.
    .asked = Et si quelqu’un s’en va ou arrive en retard ?
host = Les règles n’en parlent pas. Ici, l’hôte peut ajouter des bots, mettre en pause, passer ou exclure un joueur, verrouiller le salon et arrêter la partie.
    .asked = Que peut faire l’hôte ?
help = Pose-moi n’importe quelle question sur les règles de ce jeu, avec tes mots, ou raconte ce qui s’est passé et je trancherai.
    .asked = Comment peux-tu m’aider ?
unwritten = Les règles n’en parlent pas : à votre table de décider.
off-topic = Les règles n’en parlent pas, et je ne connais qu’elles.
book-contents = Sommaire
book-explained = Le texte simple reprend la notice. Un arbitrage est notre propre décision, là où elle est muette ou floue.
book-example = Exemple
book-ruling = Arbitrage :
book-rulings = { $count ->
    [one] Notre arbitrage
   *[other] Nos arbitrages
}
book-wins = { $name } gagne.
book-next = C’est ensuite à { $name }.
