language_name = Português
language_direction = ltr
language = Idioma
