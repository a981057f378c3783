you = Du
host = Host
bot = Bot
player = Spielt mit
shares = Am selben Gerät
people_watching = Schaut zu
left = Gegangen
away = Weg
wins = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
gone = Die Person hat den Raum verlassen.
avatar = Avatar
look_0 = Katze
look_1 = Frosch
look_2 = Schwein
look_3 = Zyklop
look_4 = Huhn
look_5 = Gespenst
look_6 = Hase
look_7 = Alien
look_8 = Panda
look_9 = Krake
look_10 = Totenkopf
look_11 = Hund
name = Name
rename = Namen ändern
just_watch = Nur zuschauen
level = Wie schnell?
easy = Leicht
hard = Schwer
head_start = Vorsprung
head_start_hint = Wird von jeder Klatschzeit abgezogen, damit Kinder oder alte Handys eine Chance haben.
head_start_badge = −{ $ms } ms
ms = { $ms } ms
none = Keiner
seat = Platz { $place } von { $count }
earlier = Nach vorn
later = Nach hinten
people_skip = Zug überspringen
hand_over = Zum Host machen
this_is_me = Das bin ich, auf neuem Gerät
remove = Entfernen
remove_cards = { $count ->
        [one] Die Karte, die diese Person geschrieben hat, geht mit.
       *[other] Die { $count } Karten, die diese Person geschrieben hat, gehen mit.
    }
remove_title = Person entfernen?
remove_text = { $name } fliegt aus dem Raum. Schließ ihn ab, wenn das so bleiben soll.
