laughs = { $count } Lacher
laugh_at = Auf Antwort { $place } klatschen, bisher { $count } Lacher
laugh_hint = Klatsch auf alles, was dich zum Lachen bringt!
laughs_option = Lacher
laughs_option_hint = Alle können auf Antworten klatschen, die sie lustig finden. Die Jury entscheidet trotzdem.
line_next_game = Du bist Nummer { $place } in der Schlange und spielst nächstes Mal mit.
line_place = Du bist Nummer { $place } in der Schlange für einen Platz.
line_sitting_out = Nächstes Spiel schaust du zu. Du bist Nummer { $place } in der Schlange.
line_seated = Im nächsten Spiel bist du dabei!
line_names = In der Schlange: { $names }
line_badge = Nummer { $place } in der Schlange
glory = Klatsch für die Ehre!
glory_place = { $faster ->
        [0] { $ms } ms: Niemand war schneller!
        [one] { $ms } ms. Eine Hand war schneller.
       *[other] { $ms } ms. { $faster } Hände waren schneller.
    }
glory_record = Schnellste Hand im Raum
glory_beat_them = { $name } schlägt den ganzen Tisch, in { $ms } ms!
talk = Tischchat
talk_hint = Reaktionen und kurze Nachrichten. Nichts wird gespeichert.
talk_so_far = Bisher gesagt
talk_write = Nachricht schreiben
talk_send = Senden
talk_said = { $name }: { $text }
talk_mute = Stummschalten
talk_mute_them = Im Tischchat stummschalten
talk_muted = Stumm
talk_laugh = Haha
talk_clap = Bravo
talk_wow = Wow
talk_groan = Uff
talk_love = Herrlich
talk_hurry = Mach hin
