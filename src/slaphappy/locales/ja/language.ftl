language_name = 日本語
language_direction = ltr
language = 言語
