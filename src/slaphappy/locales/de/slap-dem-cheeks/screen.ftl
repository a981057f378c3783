card_peach = Pfirsich
card_banana = Banane
card_cherry = Kirsche
card_melon = Melone
card_bouncer = Türsteher
card_yoga_pants = Yogahose
card_cheek_peek = Po-Blick
card_wedgie = Hosenzieher
card_paddle = Paddel
card_plus1 = Plus 1
card_plus2 = Plus 2
card_plus3 = Plus 3
players = Am Tisch
pile = Der Stapel, oberste Karte zuerst: { $cards }
pile_empty = Der Stapel ist leer
in_pile = Stapel: { $count }
sign_bouncer = Türsteher! Nicht klatschen
sign_challenge = { $count ->
        [one] Noch { $count } Versuch
       *[other] Noch { $count } Versuche
    }
sign_challenge_spent = Kein Versuch mehr
sign_last_pile = Letzter Stapel!
seat_turn = ist dran
seat_out = Gesperrt
seat_owes = Schuldet { $count }
seat_suspect = Verdächtig
seat_away = Weg
seat_peeking = Spickt
seat_wrong = Falsch!
seat_blocked = Geblockt!
seat_wedgie = Hose hoch!
seat_paddle = Versohlt!
seat_forgot = Vergessen!
your_turn = Du bist dran
your_challenge = { $count ->
        [one] { $count } Versuch für Plus- oder Sonderkarte
       *[other] { $count } Versuche für Plus- oder Sonderkarte
    }
flipping = Achtung…
flipping_soon = Gleich kommt deine Karte
their_turn = { $name } deckt auf
their_aim = { $card }: { $name } zielt
your_aim = Wähl jemanden
watch = Augen auf den Stapel
over = Spiel vorbei
winner = { $name } gewinnt!
winner_by_last_pile = Letzter Stapel! { $name } gewinnt mit den meisten Karten
your_card_is = Deine nächste Karte: { $card }
peek = Halten zum Spicken
card_then_turn = { $card }. { $turn }
slap_for = Für { $name } klatschen
hint = Pärchen oder Sandwich? Klatsch hier!
hint_key = Pärchen oder Sandwich? Klick hier oder drück
hint_yoga_pants = Yogahose! Jetzt klatschen!
hint_bouncer = Finger weg: Der Türsteher guckt
hint_no_slap = { $card }: nichts zu klatschen
lesson_bouncer = Türsteher: Wer auf den nächsten Treffer klatscht, vergräbt Karten.
lesson_yoga_pants = Yogahose: Wer zuerst klatscht, kriegt den Stapel.
lesson_cheek_peek = Po-Blick: Wer ihn aufdeckt, sieht die eigene nächste Karte.
lesson_wedgie = Hosenzieher: Wer ihn aufdeckt, lässt jemanden 2 Karten vergraben.
lesson_paddle = Paddel: Wer es aufdeckt, sagt den Spruch und klaut eine Karte.
lesson_plus = { $count ->
        [one] +{ $count }: Wer danach kommt, hat { $count } Versuch für eine Plus- oder Sonderkarte, sonst ist der Stapel weg.
       *[other] +{ $count }: Wer danach kommt, hat { $count } Versuche für eine Plus- oder Sonderkarte, sonst ist der Stapel weg.
    }
hint_no_cards = Keine Karten? Klatsch dich zurück!
key_space = Leertaste
note_wrong = Fehlklatscher!
note_wrong_buried = { $count ->
        [one] Fehlklatscher! Vergrab { $count } Karte
       *[other] Fehlklatscher! Vergrab { $count } Karten
    }
note_owes = Fehlklatscher! Du schuldest { $count } vom nächsten Stapel
note_blocked = Vom Türsteher geblockt!
note_blocked_buried = Vom Türsteher geblockt! Vergrab { $count }
note_sitting_out = Gesperrt, bis der Stapel weg ist
note_wedgied = { $count ->
        [one] Hosenzieher! Du vergräbst { $count } Karte
       *[other] Hosenzieher! Du vergräbst { $count } Karten
    }
note_paddled = Versohlt! Du verlierst eine Karte
note_forgot = Du hast den Spruch vergessen!
took_double = Pärchen!
took_sandwich = Sandwich!
took_yoga_pants = Yogahose!
took_challenge_won = Duell gewonnen!
took_unchallenged = Kampflos!
took_all_in_centre = Letzte Karte!
takes = { $count ->
        [one] kriegt { $count } Karte
       *[other] kriegt { $count } Karten
    }
head_start = −{ $ms } Vorsprung
aim_wedgie = Wer kriegt den Hosenzieher?
aim_wedgie_how = Das Opfer vergräbt 2 Karten.
aim_paddle = Wer kriegt das Paddel?
aim_paddle_how = Sag den Spruch, dann nimm eine Karte.
aim_paddle_said = Jetzt wähl, wem du eine Karte klaust.
aim_phrase = Her mit dem Arsch
aim_phrase-family = Her mit der Karte
aim_seconds = { $count } s
practice_start = Tippen zum Üben
practice_wait = Warte, bis sich die Karte dreht…
practice_now = Klatsch drauf!
practice_early = Zu früh! Tipp noch mal
practice_time = { $ms } ms. Tipp noch mal
practice_best = Deine Bestzeit: { $ms } ms
practice_about = Die Zeit misst dein eigener Bildschirm. Es gewinnt also die schnellste Hand, nicht das schnellste WLAN.
news_double = { $count ->
        [one] Pärchen! { $name } kriegt { $count } Karte
       *[other] Pärchen! { $name } kriegt { $count } Karten
    }
news_sandwich = { $count ->
        [one] Sandwich! { $name } kriegt { $count } Karte
       *[other] Sandwich! { $name } kriegt { $count } Karten
    }
news_yoga_pants = { $count ->
        [one] Yogahose! { $name } kriegt { $count } Karte
       *[other] Yogahose! { $name } kriegt { $count } Karten
    }
news_wrong_slap = { $name } klatscht falsch und vergräbt { $count }
news_wrong_slap_free = { $name } klatscht falsch
news_owes = { $name } hat keine Karten mehr und schuldet { $count }
news_paid_up = { $name } zahlt { $count } zurück
news_blocked_slap = Türsteher! { $name } prallt ab und vergräbt { $count }
news_blocked_slap_free = Der Türsteher blockt { $name }
news_bouncer = Ein Türsteher bewacht die nächste Klatschchance
news_bouncer_spent = Der Türsteher ist weg
news_cheek_peek = { $name } guckt sich die nächste eigene Karte an
news_wedgie = Hosenzieher von { $name }: { $other } vergräbt { $count }
news_paddle = „Her mit dem Arsch!“ { $name } klaut eine Karte von { $other }
news_paddle-family = „Her mit der Karte!“ { $name } klaut eine Karte von { $other }
news_paddle_forgotten = { $name } hat den Spruch vergessen, also behält { $other } die Karte
news_no_target = { $name } findet kein Opfer
news_challenge = { $count ->
        [one] { $name } fordert { $other } zum Duell: { $count } Versuch
       *[other] { $name } fordert { $other } zum Duell: { $count } Versuche
    }
news_challenge_answered = { $name } kontert im Duell
news_challenge_won = { $name } gewinnt das Duell und kriegt { $count }
news_unchallenged = Niemand kann kontern, also kriegt { $name } { $count }
news_all_in_centre = Alle Karten liegen in der Mitte, also kriegt { $name } sie
news_last_pile = Letzter Stapel! Ist er weg, gewinnen die meisten Karten
news_tie = Gleichstand an der Spitze: noch ein Stapel
news_won = { $rule ->
        [S22] Das war der letzte Stapel: { $name } gewinnt mit den meisten Karten!
       *[other] { $name } gewinnt!
    }
pitch = Aufdecken. Treffer sehen. Die schnellste Hand kriegt den Stapel.
how_flip = Aufdecken
how_flip_more = Immer reihum. Hol dir alle Karten.
how_double = Gleiche Frucht? KLATSCH!
how_double_more = Die schnellste Hand kriegt den Stapel.
how_sandwich = Eine dazwischen? KLATSCH!
how_sandwich_more = Ein Sandwich zählt auch.
option_wrong_slap = Fehlklatscher
option_wrong_slap_half_pile = Halber Stapel
option_wrong_slap_half_pile_hint = Kostet halb so viele Karten, wie im Stapel liegen, sofort oder vom nächsten Gewinn, und kein Klatschen, bis er weg ist.
option_wrong_slap_bury = 2 vergraben
option_wrong_slap_bury_hint = Kostet zwei Karten, und kein Klatschen, bis der Stapel weg ist.
option_wrong_slap_bury_set = Fehlklatscher: 2 vergraben
option_wrong_slap_sit_out = Sperre
option_wrong_slap_sit_out_hint = Kein Klatschen, bis der Stapel weg ist.
option_wrong_slap_sit_out_set = Fehlklatscher: nur Sperre
option_wrong_slap_none = Gratis
option_wrong_slap_none_hint = Wie gedruckt. Auf jede Karte tippen lohnt sich.
option_wrong_slap_none_set = Fehlklatscher sind gratis
first_hint = Der schönste Po beginnt.
first_hint-family = Das schönste Lächeln beginnt.
chart = Wer die Karten hatte
chart_described = Der Kartenanteil jeder Person, in ihrer Farbe, vom Austeilen bis zum Ende
totals = { $flips }, { $piles }
flips = { $count ->
        [one] { $count } Karte aufgedeckt
       *[other] { $count } Karten aufgedeckt
    }
piles = { $count } Stapel
fastest = Schnellste Klatscher
fast_slap = { $pattern } · { $time }
pattern_double = Pärchen
pattern_sandwich = Sandwich
pattern_yoga_pants = Yogahose
last_call = Letzter Stapel
deed_flip = Der Autopilot hat für dich aufgedeckt.
deed_wedgie = Der Autopilot hat das Opfer für deinen Hosenzieher gewählt.
deed_paddle = Der Autopilot hat das Opfer für dein Paddel gewählt.
last_call_title = Soll dieser Stapel der letzte sein?
last_call_text = Ist er weg, gewinnen die meisten Karten. Das lässt sich nicht zurücknehmen.
phrase_1 = Her mit dem Arsch
phrase_1-family = Her mit der Karte
phrase_2 = der schönste Po
phrase_2-family = das schönste Lächeln
phrase_3 = Der schönste Po
phrase_3-family = Das schönste Lächeln
