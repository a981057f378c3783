language_name = Deutsch
language_direction = ltr
language = Sprache
