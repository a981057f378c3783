language_name = العربية
language_direction = rtl
language = اللغة
