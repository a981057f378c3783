about_dozy = Im Halbschlaf. Langsam und verpennt viel.
about_burp = Isst gerade. Klatscht spät und oft ins Leere.
about_diva = Eben noch brillant, dann mit den Gedanken woanders.
about_kaboom = Zappelig. Sehr schnell, klatscht aber auf alles.
about_duchess = Beständig. Nie in Eile und fast ohne Patzer.
about_sly = Hellwach und flink, übersieht fast nichts.
