about_dozy = Medio en sueños. Tarda, y se le escapan muchas.
about_burp = Está comiendo. Golpea tarde, y a menudo en falso.
about_diva = Ahora brilla, ahora mira al infinito.
about_kaboom = Puro nervio. Muy veloz, pero golpea cualquier cosa.
about_duchess = Serena. Nunca corre y casi nunca falla.
about_sly = Astuto y veloz. No se le escapa casi nada.
