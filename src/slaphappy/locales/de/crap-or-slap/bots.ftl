about_dozy = Liebt Nickerchen, Snacks und Aufgeben. Hasst Chaos.
about_burp = Liebt alles Derbe und Eklige. Hasst gute Manieren.
about_diva = Liebt Tränen, Untergang und Drama. Hasst Gelassenheit.
about_kaboom = Liebt Chaos, Krach und Katastrophen. Hasst Intrigen.
about_duchess = Liebt gute Manieren, komme, was wolle. Hasst Grobheiten.
about_sly = Liebt Lügen, Schmiergeld und Intrigen. Hasst Drama.
why_dozy_taste = { $take ->
        [0] Oh, das klingt kuschelig.
        [1] Null Aufwand. Mein Vorbild.
       *[2] Das könnte ich im Liegen.
    }
why_dozy_grudging = Klingt alles anstrengend. Dann halt die da.
why_dozy_table = Die hat schon mal gewonnen. Spart mir das Denken.
why_dozy_fit = Nicht sehr erholsam, passt aber wie ein Pantoffel.
why_dozy_funny = Nichts Kuscheliges dabei, aber von der wäre ich fast aufgewacht.
why_burp_taste = { $take ->
        [0] Widerlich. Ich liebe es.
        [1] Die rieche ich bis hier!
       *[2] Ha! Voll daneben. Herrlich.
    }
why_burp_grudging = Bäh, alle so höflich. Na gut, die da.
why_burp_table = Die kommt immer wieder hoch. Wie mein Mittagessen.
why_burp_fit = Nicht eklig genug, rutscht dazu aber gut runter.
why_burp_funny = Mir zu sauber, aber ich habe gegrunzt.
why_diva_taste = { $take ->
        [0] Der Schmerz! Die Leidenschaft! Bravo!
        [1] Ich habe geweint, Schätzchen. Richtig geweint.
       *[2] Endlich jemand, der zu leiden versteht.
    }
why_diva_grudging = FÜHLT denn hier niemand etwas? Die da, wenn es sein muss.
why_diva_table = Zugabe! Das Publikum verlangt danach.
why_diva_fit = Zu wenig Tränen, aber es passt zur Szene.
why_diva_funny = Keine Spur von Tragik, und doch lachte ich. Unverschämtheit.
why_kaboom_taste = { $take ->
        [0] JA! Das macht alles noch schlimmer!
        [1] Totales Chaos! Noch mal! Noch mal!
       *[2] Da geht was kaputt. Perfekt!
    }
why_kaboom_grudging = Zu viel Plan, zu wenig Rums. Dann eben die.
why_kaboom_table = Die hat letztes Mal schon gezündet!
why_kaboom_fit = Keine Explosion, aber ein Volltreffer.
why_kaboom_funny = Nichts kaputt, aber vor Lachen flog mir die Sicherung raus.
why_duchess_taste = { $take ->
        [0] Haltung zählt am meisten, wenn alles verloren ist.
        [1] Man schätzt doch einen Sinn für den Anlass.
       *[2] Hier hatte jemand eine Kinderstube.
    }
why_duchess_grudging = Wie vulgär. Ich nehme diese, mit der Zuckerzange.
why_duchess_table = Sie hat schon einmal gewonnen, und ich achte die Tradition.
why_duchess_fit = Kaum schicklich, doch überaus angemessen.
why_duchess_funny = Nirgends ein „bitte“. Gleichwohl war ich amüsiert.
why_sly_taste = { $take ->
        [0] Zwielichtig. Wir sollten Geschäfte machen.
        [1] Da kommt jemand mit was durch. Gefällt mir.
       *[2] Ich wittere ein krummes Ding, und ich will mitmachen.
    }
why_sly_grudging = So viel Gejammer und kein Gewinn. Die da.
why_sly_table = Ich setze immer auf bewährte Sieger.
why_sly_fit = Viel zu ehrlich, aber die Geschichte ist wasserdicht.
why_sly_funny = Springt nichts bei raus, aber ich habe gelacht. Ihr habt nichts gesehen.
