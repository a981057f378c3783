about_dozy = Adore les siestes, le goûter et abandonner. Déteste le chaos.
about_burp = Adore le grossier et le dégoûtant. Déteste les bonnes manières.
about_diva = Adore les larmes, le malheur et le drame. Déteste la décontraction.
about_kaboom = Adore le chaos, le bruit et les catastrophes. Déteste les combines.
about_duchess = Adore les bonnes manières, quoi qu’il arrive. Déteste la grossièreté.
about_sly = Adore les bobards, les pots-de-vin et les combines. Déteste le drame.
why_dozy_taste = { $take ->
    [0] Ooh, ça a l’air douillet.
    [1] Zéro effort. Mon idole.
   *[2] Je pourrais faire ça depuis mon lit.
}
why_dozy_grudging = Tout ça a l’air épuisant. Celle-là, bon.
why_dozy_table = Elle a déjà gagné. Ça m’évite de réfléchir.
why_dozy_fit = Pas très reposant, mais ça va comme une charentaise.
why_dozy_funny = Rien de douillet, mais celle-là a failli me réveiller.
why_burp_taste = { $take ->
    [0] Dégoûtant. J’adore.
    [1] Celle-là, je la sens d’ici !
   *[2] Ha ! Ça ne se fait tellement pas.
}
why_burp_grudging = Beurk, que des gens polis. Bon, celle-là.
why_burp_table = Elle remonte tout le temps. Comme mon déjeuner.
why_burp_fit = Pas assez crado, mais avec ça, ça se digère bien.
why_burp_funny = Trop propre pour moi, mais j’ai ri par le nez.
why_diva_taste = { $take ->
    [0] La douleur ! La passion ! Bravo !
    [1] J’ai pleuré, mes chéris. De vraies larmes.
   *[2] Enfin quelqu’un qui sait souffrir.
}
why_diva_grudging = Personne ne RESSENT rien, ici ? Celle-là, puisqu’il le faut.
why_diva_table = Un rappel ! Le public l’exige.
why_diva_fit = Ça manque de larmes, mais ça sert la scène.
why_diva_funny = Aucune tragédie, et pourtant j’ai ri. Comment osez-vous.
why_kaboom_taste = { $take ->
    [0] OUI ! Ça aggrave tout !
    [1] Le chaos total ! Encore ! Encore !
   *[2] Il va y avoir de la casse. Parfait !
}
why_kaboom_grudging = Trop de complots, pas assez de casse. Celle-là, alors.
why_kaboom_table = Elle avait déjà fait boum la dernière fois !
why_kaboom_fit = Pas d’explosion, mais c’est de la bombe.
why_kaboom_funny = Rien de cassé, mais j’ai explosé de rire.
why_duchess_taste = { $take ->
    [0] C’est quand tout est perdu que l’on juge les manières.
    [1] L’on apprécie ce sens des convenances.
   *[2] Quelqu’un, ici, a reçu une éducation.
}
why_duchess_grudging = Que c’est vulgaire. Je prendrai celle-ci, avec des pincettes.
why_duchess_table = Elle a déjà gagné, et je respecte les traditions.
why_duchess_fit = Guère poli, mais fort à propos.
why_duchess_funny = Pas un seul « s’il vous plaît ». J’ai néanmoins souri.
why_sly_taste = { $take ->
    [0] Louche. On devrait s’associer.
    [1] Quelqu’un va s’en tirer. J’approuve.
   *[2] Je flaire une combine, et je veux ma part.
}
why_sly_grudging = Tant de pleurs, et aucun profit. Celle-là.
why_sly_table = Je mise toujours sur un cheval qui gagne.
why_sly_fit = Bien trop honnête, mais l’alibi tient.
why_sly_funny = Rien à y gagner, mais j’ai ri. Vous n’avez rien vu.
