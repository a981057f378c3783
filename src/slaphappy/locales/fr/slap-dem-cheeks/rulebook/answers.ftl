S1-goal = On gagne en ayant toutes les cartes du jeu : il faut donc en ramasser, pas s’en débarrasser.
    .asked = Comment on gagne ?
S1-overview = Distribuez toutes les cartes, et retournez-en une au centre chacun votre tour. Tape en premier une paire, un sandwich ou un Legging pour prendre le tas. Les cartes spéciales et les cartes + sèment la pagaille, et qui a toutes les cartes gagne.
    .asked = Comment on joue ?
S1-standings = Qui a le plus de cartes est le plus près de gagner, mais il les faut toutes.
    .asked = Qui est en tête ?
    .standings = Cartes de chacun : { $standings }. Le tas en a { $centre }.
S1-alone = Être la seule personne à avoir des cartes ne suffit pas : il faut aussi le tas. Tu continues de retourner, et les autres peuvent encore revenir en tapant.
    .asked = Je gagne si personne d’autre n’a de cartes ?
S2-deck = La notice ne donne pas de nombre, donc une boîte peut différer. Notre jeu a { $deck } cartes : { $each_fruit } de chaque fruit (Pêche, Banane, Cerise et Melon), et { $each_other } de chaque carte spéciale et carte +.
    .asked = Combien de cartes y a-t-il dans le jeu ?
    .copies = La notice ne donne pas de nombre. Notre jeu de { $deck } a { $copies } exemplaires de cette carte : { $each_fruit } de chaque fruit, et { $each_other } de chaque carte spéciale et carte +.
S2-often = Avec notre jeu, une occasion de taper arrive environ toutes les sept cartes retournées. La notice ne donne pas la composition du jeu, donc une boîte peut différer.
    .asked = À quelle fréquence y a-t-il de quoi taper ?
S2-kinds = Les cartes spéciales sont le Videur, le Legging, le Coup d’œil, le Tire-slip et la Raquette, et les cartes + sont +1, +2 et +3. Comme cartes ordinaires, la notice ne cite que Pêche et Banane : Cerise et Melon sont de nous.
    .asked = Quels types de cartes y a-t-il ?
S2-specials = Le Videur bloque la prochaine bonne tape, le Legging se tape tout seul, le Coup d’œil te montre ta carte du dessus, le Tire-slip fait enterrer { $wedgied } cartes à quelqu’un, et la Raquette vole une carte.
    .asked = Que font les cartes spéciales ?
S3-deal = Mélangez et distribuez tout le jeu face cachée, aussi également que possible. Selon notre arbitrage, les cartes en trop vont à qui commence et aux joueurs suivants.
    .asked = Comment on distribue ?
    .too_many = On distribue pour { $most } joueurs au plus : { $players }, c’est trop.
    .share = Distribuez tout le jeu également. À { $players } joueurs, nos { $deck } cartes font { $share } par personne{ $spare ->
        [0] .
        [one] , et qui commence en a une de plus.
       *[other] , et les { $spare } premiers à jouer en ont une de plus.
    }
S3-hidden = Ta pioche reste face cachée et dans l’ordre : on ne la regarde pas, on ne la mélange pas et on ne la trie pas. Personne ne voit non plus celle des autres.
    .asked = Je peux regarder mes cartes ?
S3-players = Selon notre arbitrage, on joue de { $fewest } à { $most } joueurs, toujours avec les mêmes règles.
    .asked = Combien de joueurs peuvent jouer ?
    .too_many = { $players }, c’est trop : selon notre arbitrage, on joue de { $fewest } à { $most } joueurs.
    .too_few = Il faut au moins { $fewest } joueurs, et { $most } au plus. En solo, ajoute un bot dans le salon.
    .share = À { $players } joueurs, ça marche : on joue de { $fewest } à { $most }, toujours avec les mêmes règles.
S4-start = Le plus beau popotin commence, comme dit la notice, puis on tourne dans le sens des aiguilles d’une montre. Selon notre arbitrage, la table le désigne, ou s’en remet au hasard.
    .asked = Qui commence ?
S4-direction = On tourne toujours dans le sens des aiguilles d’une montre, vers la gauche, en partant du plus beau popotin.
    .asked = On tourne dans quel sens ?
S5-flip = À son tour, chacun retourne une carte, celle du dessus de sa pioche, face visible sur le tas. Si elle ne déclenche rien, le joueur suivant retourne.
    .asked = Je fais quoi à mon tour ?
S5-save = Tu retournes ta carte du dessus, quelle qu’elle soit, et elle agit aussitôt. Tu ne peux ni choisir une carte, ni en garder une pour plus tard.
    .asked = Je peux garder une carte pour plus tard ?
S5-together = Retourne ta carte pour que tout le monde la voie en même temps. Qui retourne ne la voit pas en avance.
    .asked = Je peux voir ma carte avant les autres ?
S5-skip = Selon notre arbitrage, on saute le tour de qui n’a plus de cartes, mais cette personne peut encore taper. Si un seul joueur a des cartes, il continue de retourner.
    .asked = On saute mon tour si je n’ai plus de cartes ?
S5-turn = On retourne chacun son tour, dans le sens des aiguilles d’une montre. Qui prend un tas retourne la carte suivante.
    .asked = C’est à qui de jouer ?
    .waiting = { $waiting }
S6-double = Une paire, c’est deux cartes du même fruit à la suite, comme Pêche, Pêche. Qui tape en premier prend le tas.
    .asked = C’est quoi une paire ?
S6-specials = Seuls les fruits font une paire ou l’extérieur d’un sandwich. Selon notre arbitrage, les cartes spéciales et les cartes + ne vont jamais par deux.
    .asked = Les cartes spéciales peuvent faire une paire ?
    .yoga_on_top = Selon notre arbitrage, les cartes spéciales ne font jamais une paire, mais le Legging se tape tout seul.
S6-when = Tape une paire (le même fruit deux fois de suite), un sandwich (le même fruit avec une carte entre les deux) ou un Legging. Rien d’autre ne compte.
    .asked = Quand est-ce que je peux taper ?
S7-sandwich = Un sandwich, c’est deux cartes du même fruit avec exactement une carte entre les deux, comme Pêche, Banane, Pêche. Qui tape en premier prend le tas.
    .asked = C’est quoi un sandwich ?
S7-gap = Un sandwich a exactement une carte entre les deux fruits identiques. Avec deux ou plus, il n’y a rien à taper.
    .asked = Combien de cartes peut-il y avoir au milieu d’un sandwich ?
S7-filling = Les deux cartes extérieures doivent être le même fruit. Selon notre arbitrage, celle du milieu peut être n’importe laquelle, même une spéciale ou une carte +.
    .asked = N’importe quelle carte peut être au milieu d’un sandwich ?
S8-take = Qui tape en premier prend tout le tas, le glisse face cachée sous sa pioche, et retourne la carte suivante. Selon notre arbitrage, un tas d’une seule carte ne donne pas la main.
    .asked = Que se passe-t-il quand je tape en premier ?
S8-under = Le tas que tu gagnes va face cachée sous ta pioche, tout en dessous. Selon notre arbitrage, il n’est pas mélangé : sa carte du dessous sortira en premier.
    .asked = Où vont les cartes que je gagne ?
S8-anyone = Tout le monde peut taper, à n’importe quel tour, y compris qui vient de retourner la carte. Seule exception : notre règle maison de la mise sur la touche.
    .asked = Qui a le droit de taper ?
S8-second = La première main prend tout le tas. Selon notre arbitrage, arriver après sur une bonne tape ne coûte rien.
    .asked = Et si deux joueurs tapent le même tas ?
S8-covered = Selon notre arbitrage, une paire ou un sandwich ne compte que tant que sa dernière carte est au-dessus. Si personne ne tape, on continue sans pénalité, et une fois recouverte, l’occasion est passée.
    .asked = Je peux taper une paire qui a été recouverte ?
S9-penalty = La notice ne prévoit aucune pénalité pour une fausse tape. Sur téléphone, nous ajoutons une règle maison, que l’hôte peut changer. { $price }
    .asked = Que se passe-t-il si je tape par erreur ?
    .table = { $price }
S9-sit-out = La touche est notre règle maison pour une fausse tape : tu ne peux pas taper tant que personne n’a pris le tas. Tu retournes quand même à ton tour, et tu peux gagner le tas par un défi.
    .asked = Ça veut dire quoi, être sur la touche ?
    .sitting_out = Tu as fait une fausse tape, donc tu es sur la touche : tu pourras retaper quand quelqu’un aura pris le tas. Tu retournes quand même à ton tour.
    .nobody_sits_out = À cette table, personne ne va sur la touche, mais tu n’as qu’une tape par carte retournée.
    .not_sitting_out = Tu n’es pas sur la touche en ce moment. Après une fausse tape, tu ne peux pas taper tant que personne n’a pris le tas, mais tu retournes toujours et peux gagner un défi.
S9-spam = La notice ne prévoit aucune pénalité, donc taper sur tout ferait gagner. Selon notre arbitrage, tu as une tape par carte retournée. { $price }
    .asked = Je peux taper à chaque carte ?
    .table = Tu as une tape par carte retournée. { $price }
S9-option = La notice ne prévoit aucune pénalité pour une fausse tape : sur téléphone, taper chaque carte ferait donc gagner. Notre pénalité est notre seul écart. L’hôte la choisit : enterrer la moitié du tas ou quelques cartes et aller sur la touche, la touche seule sans perdre de cartes, ou rien. { $price }
    .asked = On peut changer la pénalité d’une fausse tape ?
    .table = { $price } L’hôte peut choisir : enterrer la moitié du tas ou quelques cartes et aller sur la touche, la touche seule, ou aucune pénalité, comme dans la notice.
S9-loss = Tu perds { $wedgied } cartes sur un Tire-slip, { $blocked } en tapant malgré un Videur, et une sur une Raquette. Une fausse tape est gratuite dans la notice, mais pas avec notre règle maison.
    .asked = Qu’est-ce qui peut me faire perdre des cartes ?
S10-bury = Les cartes enterrées passent de ta pioche au-dessous du tas. Selon notre arbitrage, tu ne les choisis pas : elles partent du dessus, une par une, face cachée, si bien que la dernière finit tout en dessous.
    .asked = Comment on enterre des cartes ?
S10-inert = Les cartes enterrées ne font rien : elles n’ont aucun effet, et ne comptent jamais pour une paire ou un sandwich.
    .asked = Les cartes enterrées ont un effet ?
S10-short = S’il te manque des cartes, enterre ce que tu as, et tu peux encore revenir en tapant. Tu ne dois rien de plus, sauf avec notre règle maison de la fausse tape, où le reste est pris sur ton prochain tas.
    .asked = Et si je n’ai pas assez de cartes à enterrer ?
S11-bouncer = Un Videur bloque la prochaine bonne tape pour tout le monde, même pour qui l’a retourné. Qui la tape enterre { $blocked } cartes, puis le Videur s’en va.
    .asked = Que fait le Videur ?
S11-blocked = Si tu tapes une occasion bloquée par un Videur, tu enterres { $blocked } cartes. Selon notre arbitrage, personne ne prend le tas, et tous ceux qui tapent paient, sans pénalité de fausse tape en plus.
    .asked = Et si je tape quand un Videur est actif ?
S11-lasts = Un Videur attend la prochaine bonne occasion, et s’en va après celle-là, qu’on tape ou non. Selon notre arbitrage, il reste même si le tas est pris entre-temps.
    .asked = Combien de temps dure un Videur ?
    .bouncer_waiting = Un Videur attend en ce moment. Il reste jusqu’à la prochaine bonne occasion, puis s’en va, qu’on tape ou non.
    .no_bouncer = Aucun Videur n’attend en ce moment. Un Videur reste jusqu’à la prochaine bonne occasion, puis s’en va, qu’on tape ou non.
S11-two = Les Videurs ne se cumulent pas : deux Videurs ne bloquent qu’une seule occasion.
    .asked = Deux Videurs bloquent deux tapes ?
S11-yoga = Un Videur en attente bloque aussi le Legging, puis s’en va. Si tu tapes, tu enterres { $blocked } cartes.
    .asked = Le Videur bloque le Legging ?
S12-yoga = Le Legging, c’est la mêlée : tout le monde tape, sans besoin de paire, et la première main prend le tas. Les plus lents ne perdent rien.
    .asked = Que fait le Legging ?
S12-out = Qui est sur la touche après une fausse tape ne peut pas non plus taper un Legging, tant que personne n’a pris le tas.
    .asked = Le Legging compte aussi pour qui est sur la touche ?
S12-missed = Si personne ne tape le Legging, il ne se passe rien : le tas reste, et on retourne la carte suivante.
    .asked = Et si personne ne tape le Legging ?
S13-peek = Le Coup d’œil permet à un joueur de voir en secret sa propre carte du dessus jusqu’à ce qu’il la retourne, sans rien changer à l’ordre. Selon notre arbitrage, c’est pour qui l’a retourné.
    .asked = Que fait le Coup d’œil ?
S13-lasts = Le Coup d’œil dure jusqu’à ta prochaine carte retournée. Selon notre arbitrage, si ta carte du dessus change d’ici là, tu vois la nouvelle.
    .asked = Combien de temps dure un Coup d’œil ?
S14-wedgie = Qui retourne un Tire-slip choisit un autre joueur, qui enterre { $wedgied } cartes sous le tas.
    .asked = Que fait le Tire-slip ?
S14-target = Qui retourne un Tire-slip vise un seul autre joueur, au choix, jamais soi-même. Selon notre arbitrage, ce joueur doit avoir des cartes, et si personne d’autre n’en a, il ne se passe rien.
    .asked = Je peux viser qui avec un Tire-slip ?
S15-paddle = Retourne une Raquette, choisis un autre joueur, dis « Par ici les fesses », et prends une carte au hasard dans sa pioche. Si tu oublies de le dire, tu rends la carte.
    .asked = Que fait la Raquette ?
S15-phrase = Dis « Par ici les fesses » avant de prendre la carte de la Raquette, sinon tu la rends aussitôt. Sur un écran, appuie d’abord sur le bouton de la formule.
    .asked = Et si j’oublie de dire la formule de la Raquette ?
S15-card = La Raquette prend une carte au hasard. Selon notre arbitrage, personne ne la voit, et elle va sous ta pioche, ou retourne à sa place si tu as oublié la formule.
    .asked = Quelle carte prend la Raquette, et où va-t-elle ?
S15-target = Qui retourne une Raquette peut viser n’importe quel autre joueur, jamais soi-même. Selon notre arbitrage, ce joueur doit avoir des cartes, et si personne d’autre n’en a, il ne se passe rien.
    .asked = Je peux viser qui avec la Raquette ?
S16-challenge = Un +1, un +2 ou un +3 défie le joueur suivant, qui a autant d’essais pour retourner une carte spéciale ou une autre carte +. Sinon, qui a lancé le défi prend le tas.
    .asked = Que font les cartes + ?
    .plus = { $plus ->
    [one] Un +{ $plus } donne au joueur suivant { $plus } essai pour retourner une carte spéciale ou une autre carte +. Sinon, qui a lancé le défi prend le tas.
   *[other] Un +{ $plus } donne au joueur suivant { $plus } essais pour retourner une carte spéciale ou une autre carte +. Sinon, qui a lancé le défi prend le tas.
}
S16-who = Une carte + défie toujours le joueur suivant. Selon notre arbitrage, c’est le prochain qui a des cartes, en sautant les autres, et si personne d’autre n’en a, qui a lancé le défi prend le tas.
    .asked = Qui est défié par une carte + ?
S17-fail = Si tu ne retournes que des fruits, tu rates le défi. Qui a joué la carte + prend le tas et retourne la carte suivante. Tu ne paies rien de plus.
    .asked = Et si je rate un défi ?
S17-runs-out = Tomber à court de cartes pendant un défi, c’est le rater : qui l’a lancé prend le tas.
    .asked = Et si je n’ai plus de cartes pendant un défi ?
S17-last-card = Si le défi est raté, qui l’a lancé prend le tas et retourne la carte suivante, même si la carte + était sa dernière.
    .asked = Et si ma dernière carte est une carte + ?
S18-plus = Toute carte + met aussitôt fin à ton défi, et en lance un nouveau au joueur suivant. Les nombres ne s’additionnent pas : seule la nouvelle carte compte.
    .asked = Et si je réponds à une carte + par une carte + ?
S18-special = Toute carte spéciale met aussitôt fin au défi, et a son effet habituel. Selon notre arbitrage, le tas reste, et c’est au joueur qui suit celui qui a répondu.
    .asked = Et si je réponds à une carte + par une carte spéciale ?
S19-slap = Pendant un défi, on tape comme d’habitude. Une bonne tape prend le tas et met fin au défi.
    .asked = Je peux taper pendant un défi ?
S19-last = La tape passe d’abord : toute carte peut être tapée avant que son effet s’applique, même au dernier essai d’un défi, et qui tape prend le tas.
    .asked = Je peux taper la dernière carte d’un défi ?
S20-back = Sans cartes, tu restes dans la partie. Tu peux continuer de taper, sauf si tu es sur la touche, et une bonne tape te remet en jeu.
    .asked = Ne plus avoir de cartes, ça m’élimine ?
S20-wrong = Dans la notice, une fausse tape est gratuite. Notre règle maison vaut même sans cartes : tu vas sur la touche jusqu’à ce que le tas soit pris et, au tarif habituel, tu dois les cartes sur ton prochain tas.
    .asked = Et si je tape par erreur sans cartes ?
S21-centre = Si toutes les cartes sont au centre et que personne ne tape, qui a retourné en dernier prend le tas et gagne. Pendant un défi, il va à qui l’a lancé.
    .asked = Et si plus personne n’a de cartes ?
S22-end = L’hôte peut mettre un chrono (sinon il n’y en a pas), ou annoncer « dernier tas » à tout moment. La partie finit alors à la prochaine prise du tas, et qui a le plus de cartes gagne.
    .asked = On peut finir la partie plus tôt ?
    .last_pile = C’est le dernier tas : la partie finit quand il est pris, et qui a le plus de cartes gagne.
    .clock = Cette table a un chrono de { $clock } min, et l’hôte peut annoncer « dernier tas » plus tôt. La partie finit alors à la prochaine prise du tas, et qui a le plus de cartes gagne.
    .no_clock = Cette table n’a pas de chrono, mais l’hôte peut annoncer « dernier tas » à tout moment. La partie finit alors à la prochaine prise du tas, et qui a le plus de cartes gagne.
S22-last-pile = Quand le chrono sonne ou que l’hôte annonce « dernier tas », on joue jusqu’à la prochaine prise du tas. Qui a le plus de cartes gagne alors, et en cas d’égalité on continue.
    .asked = Que se passe-t-il quand le temps est écoulé ?
S22-tie = En cas d’égalité en tête après le dernier tas, on continue, tas après tas, jusqu’à ce que quelqu’un mène.
    .asked = Et s’il y a égalité ?
centre-count = Je ne peux compter le tas que pendant une partie.
    .asked = Combien de cartes y a-t-il au centre ?
    .centre = { $centre ->
    [one] Le tas a { $centre } carte.
   *[other] Le tas a { $centre } cartes.
}
options = Nos règles maison sont le prix d’une fausse tape, le chrono, le rythme et les avances. L’hôte les règle dans le salon.
    .asked = Quelles sont les règles maison ?
    .table = { $price } Le rythme est { $pace }, et { $minutes ->
        [0] il n’y a pas de chrono
       *[other] il y a un chrono de { $minutes } min
    }.
pace = Les règles n’en parlent pas. Ici, l’hôte choisit le rythme : tranquille, normal ou effréné.
    .asked = On peut changer le rythme ?
    .pace = Le rythme de cette table est { $pace }. L’hôte peut choisir tranquille, normal ou effréné.
pace-relaxed = tranquille
pace-normal = normal
pace-frantic = effréné
handicap = Les règles n’en parlent pas. Ici, l’hôte peut donner de l’avance à n’importe qui, pour laisser sa chance à un enfant ou à un vieux téléphone.
    .asked = C’est quoi un handicap ?
fair = Les règles n’en parlent pas. Ici, chaque téléphone chronomètre son joueur : la main la plus rapide gagne, quel que soit le Wi-Fi.
    .asked = Le Wi-Fi le plus rapide gagne ?
self-flip = Ici, une carte se retourne toute seule après un délai, pour que personne ne bloque la table. Si tu pars, le pilote auto retourne pour toi, mais ne tape jamais.
    .asked = Pourquoi ma carte s’est retournée toute seule ?
price-half = Avec elle, une fausse tape te fait enterrer autant de cartes que la moitié du tas, au moins { $cards }, et te met sur la touche : interdit de taper tant que personne n’a pris le tas.
    .table = À cette table, une fausse tape te fait enterrer autant de cartes que la moitié du tas, au moins { $cards }, et te met sur la touche : interdit de taper tant que personne n’a pris le tas.
price-buries = À cette table, une fausse tape te fait enterrer { $cards } cartes et te met sur la touche : interdit de taper tant que personne n’a pris le tas.
price-sits-out = À cette table, une fausse tape ne coûte aucune carte, mais te met sur la touche : interdit de taper tant que personne n’a pris le tas.
price-free = À cette table, une fausse tape est gratuite, mais tu n’as qu’une tape par carte retournée.
ask-slap = { $cards } : je peux taper ?
ask-next = { $cards } : et maintenant ?
step-slap = Tape !
step-no-slap = On ne tape pas.
is-double = { $card } sur { $card }, c’est une paire, et qui tape en premier prend le tas.
is-sandwich = C’est un sandwich : deux fois { $card } avec une carte entre les deux. Qui tape en premier prend le tas.
is-yoga_pants = Le Legging se tape tout seul, et qui tape en premier prend le tas.
is-blocked = Un Videur bloque cette occasion : personne ne prend le tas, et tous ceux qui tapent enterrent { $blocked } cartes.
is-covered = Cette occasion est recouverte par la carte { $card }. Selon notre arbitrage, une combinaison ne compte que tant que sa dernière carte est au-dessus.
is-unmatched-special = Selon notre arbitrage, les cartes spéciales et les cartes + ne vont jamais par deux : il n’y a rien à taper.
is-special = La carte { $card } ne se tape pas. Parmi les spéciales et les cartes +, seul le Legging se tape.
is-too-far = Il n’y a rien à taper : un sandwich a exactement une carte entre les deux fruits identiques.
is-odd-ends = Il n’y a rien à taper : il faut le même fruit sur les deux cartes du dessus pour une paire, et sur les deux extérieures pour un sandwich.
is-nothing = Il n’y a rien à taper : il faut deux fois le même fruit, à la suite ou avec une carte entre les deux.
is-sitting-out = Qui est sur la touche ne peut pas taper tant que personne n’a pris le tas. C’est une de nos règles maison.
was-sitting-out = La mise sur la touche a pris fin quand le dernier tas a été pris.
is-gone = Le tas était déjà pris avant la carte { $card }, qui en commence un nouveau.
is-second = Qui tape en premier prend le tas. Selon notre arbitrage, arriver après sur une bonne tape ne coûte rien.
is-spent = Le Videur s’en va après la première bonne occasion qui le suit, tapée ou non.
was-spent = Le Videur est parti à l’occasion précédente.
still-waiting = Le Videur attend toujours pour bloquer la prochaine bonne tape.
slap-ends-challenge = Selon notre arbitrage, une bonne tape compte pendant un défi, même au dernier essai, et y met fin.
slap-back-in = Sans cartes, tu peux encore taper, et une bonne tape te remet en jeu.
wrong-slap = Dans la notice, une fausse tape n’a pas de pénalité. La nôtre est une règle maison. { $price }
    .table = { $price }
unless-slapped = Sinon, voici la suite.
then-challenge = { $flips ->
    [one] Le { $card } défie le joueur suivant, qui a { $flips } essai pour retourner une carte spéciale ou une carte +.
   *[other] Le { $card } défie le joueur suivant, qui a { $flips } essais pour retourner une carte spéciale ou une carte +.
}
then-flips-left = { $flips ->
    [one] Le défi continue : il reste { $flips } essai pour retourner une carte spéciale ou une carte +.
   *[other] Le défi continue : il reste { $flips } essais pour retourner une carte spéciale ou une carte +.
}
then-failed = Le défi est raté : qui a joué le { $card } prend le tas et retourne la carte suivante.
then-answered = La carte { $card } met aussitôt fin au défi, et le tas reste.
then-bouncer = Le Videur bloque maintenant la prochaine bonne tape, et le joueur suivant retourne.
then-cheek_peek = Qui a retourné le Coup d’œil peut voir en secret sa carte du dessus, et le joueur suivant retourne.
then-wedgie = Qui a retourné le Tire-slip vise un autre joueur, qui enterre { $wedgied } cartes.
then-paddle = Qui a retourné la Raquette choisit un autre joueur, dit « Par ici les fesses », et lui prend une carte au hasard.
then-taker-flips = Ce joueur le glisse sous sa pioche, et retourne la carte suivante.
then-next = Le joueur suivant retourne.
news-double = { $count ->
    [one] { $seat } a tapé une paire en premier, et pris le tas de { $count } carte.
   *[other] { $seat } a tapé une paire en premier, et pris le tas de { $count } cartes.
}
news-sandwich = { $count ->
    [one] { $seat } a tapé un sandwich en premier, et pris le tas de { $count } carte.
   *[other] { $seat } a tapé un sandwich en premier, et pris le tas de { $count } cartes.
}
news-yoga_pants = { $count ->
    [one] { $seat } a tapé un Legging en premier, et pris le tas de { $count } carte.
   *[other] { $seat } a tapé un Legging en premier, et pris le tas de { $count } cartes.
}
news-wrong_slap = { $count ->
    [one] { $seat } a tapé alors qu’il n’y avait rien, ce qui a coûté { $count } carte.
   *[other] { $seat } a tapé alors qu’il n’y avait rien, ce qui a coûté { $count } cartes.
}
news-owes = { $seat } n’avait plus de cartes à enterrer, et en doit { $count } sur un prochain tas.
news-paid_up = { $count ->
    [one] { $seat } a remboursé { $count } carte pour une ancienne fausse tape.
   *[other] { $seat } a remboursé { $count } cartes pour une ancienne fausse tape.
}
news-blocked_slap = { $count ->
    [one] { $seat } a tapé une occasion bloquée par un Videur, et enterré { $count } carte.
   *[other] { $seat } a tapé une occasion bloquée par un Videur, et enterré { $count } cartes.
}
news-bouncer = { $seat } a retourné un Videur, qui bloque la prochaine bonne tape.
news-bouncer_spent = Le Videur a bloqué une occasion, et il est parti.
news-cheek_peek = { $seat } a retourné un Coup d’œil, et vu en secret sa prochaine carte.
news-wedgie = { $count ->
    [one] { $seat } a retourné un Tire-slip, donc { $other } a enterré { $count } carte.
   *[other] { $seat } a retourné un Tire-slip, donc { $other } a enterré { $count } cartes.
}
news-paddle = { $seat } a retourné une Raquette, et volé une carte à { $other }.
news-paddle_forgotten = { $seat } a oublié de dire « Par ici les fesses », donc la carte est revenue à { $other }.
news-no_target = { $seat } n’avait personne à viser qui ait des cartes : il ne s’est rien passé.
news-challenge = { $seat } a retourné un +{ $count }, qui défie { $other }.
news-challenge_answered = { $seat } a répondu au défi par une carte spéciale ou une carte +.
news-challenge_won = { $count ->
    [one] Le défi a été raté, donc { $seat } a pris le tas de { $count } carte.
   *[other] Le défi a été raté, donc { $seat } a pris le tas de { $count } cartes.
}
news-unchallenged = { $count ->
    [one] Personne n’avait de cartes pour répondre à la carte +, donc { $seat } a pris le tas de { $count } carte.
   *[other] Personne n’avait de cartes pour répondre à la carte +, donc { $seat } a pris le tas de { $count } cartes.
}
news-all_in_centre = Toutes les cartes étaient au centre : { $seat } les a prises pour avoir retourné en dernier.
news-last_pile = C’est le dernier tas : une fois qu’il est pris, qui a le plus de cartes gagne.
news-tie = Il y avait égalité en tête, donc on joue encore un tas.
news-won = { $seat } a gagné la partie.
