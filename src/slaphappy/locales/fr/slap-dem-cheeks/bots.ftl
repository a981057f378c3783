about_dozy = Dort à moitié. Traîne, et rate beaucoup.
about_burp = A la bouche pleine. Tape tard, et souvent pour rien.
about_diva = Un éclair de génie, puis le regard dans le vague.
about_kaboom = Une pile électrique. Très rapide, mais tape sur tout.
about_duchess = Imperturbable. Sans hâte, et presque sans faute.
about_sly = L’œil vif, la main leste. Ne rate presque rien.
