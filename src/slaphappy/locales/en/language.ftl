# As its own speakers write it.
language_name = English
# ltr or rtl.
language_direction = ltr
language = Language
