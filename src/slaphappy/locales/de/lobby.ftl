nobody_yet = Niemand kommt rein? Hilfe!
players = { $count ->
        [one] { $count } Person
       *[other] { $count } Leute
    }
lobby_watching = Im Publikum: { $names }
watchers = { $count ->
        [one] { $count } Person schaut zu
       *[other] { $count } Leute schauen zu
    }
add_bot = Bot dazu
add_local = Hier mitspielen lassen
add_passer = Handy herumreichen
passing_hint = Ihr wechselt euch an diesem Handy ab, und es verbirgt jede Hand vor den anderen.
sit_down = Platz nehmen
sharing = Wer ist noch da?
sharing_hint = Bis zu vier spielen an einem Bildschirm, mit eigener Ecke oder eigenen Tasten.
their_name = Name der Person
add = Dazu
done = Fertig
game = Spiel
options = Optionen
practice = Klatschen üben
decks = Decks
write_cards = Karte schreiben
start = Los!
needs_two = Es fehlt ein Mensch oder Bot
needs_friend = Es fehlt noch jemand
host_starts = Du bist drin! { $name } startet das Spiel.
host_starts_watching = Du schaust zu. { $name } startet das Spiel.
left_out = { $count ->
        [one] { $names } ist weg und bekommt keine Karten.
       *[other] { $names } sind weg und bekommen keine Karten.
    }
estimate = Etwa { $count } Min.
clock_set = Uhr: { $count } Min.
timer_set = { $count } s pro Zug
cards = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
cards_added = { $count } heute geschrieben
starts = { $name } beginnt
locked = Abgeschlossen
top_up = Mit unserem Deck auffüllen
cards_missing = { $count ->
        [one] Dieser Tisch braucht noch { $count } Karte.
       *[other] Dieser Tisch braucht noch { $count } Karten.
    }
timer = Zugtimer
seconds = { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
minutes = { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
off = Aus
house_rules = Hausregeln
pace = Tempo
relaxed = Gemütlich
normal = Normal
frantic = Hektisch
clock = Uhr
clock_hint = Läuft sie ab, ist der nächste Stapel der letzte, und die meisten Karten gewinnen.
head_starts_hint = Tipp in der Lobby auf eine Person für einen Vorsprung oder auf einen Bot für seine Stufe.
the_table = Der Tisch
first = Wer beginnt
chance = Der Zufall entscheidet
lock = Raum abschließen
lock_hint = Niemand Neues kommt rein.
password = Passwort
set_password = Passwort festlegen
change_password = Passwort ändern
new_password = Neues Passwort
save = Speichern
no_password = Passwort entfernen
got_it = Alles klar!
pack_low = { $count ->
        [0] Dieser Tisch kennt alle Karten.
        [one] Dieser Tisch kennt alle bis auf { $count } Karte.
       *[other] Dieser Tisch kennt alle bis auf { $count } Karten.
    }
pack_add = Frisches Set dazu: { $name }
