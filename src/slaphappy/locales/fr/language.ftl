language_name = Français
language_direction = ltr
language = Langue
