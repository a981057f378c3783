language_name = Español
language_direction = ltr
language = Idioma
