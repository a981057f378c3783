refusal-bad_header = Der Header { $name } dieser Anfrage ist nicht lesbar.
refusal-bad_input = { $detail }
refusal-bad_message = Diese Nachricht ist nicht lesbar: { $detail }
refusal-bad_option = { $why ->
        [timer] Ein Zugtimer braucht mindestens { $fewest } Sekunden.
       *[type] Das ist keine Option von { $game }: { $detail }
    }
refusal-bad_origin = Diese Anfrage kam von einer anderen Seite.
refusal-bad_request = { $why ->
        [slow] Die Anfrage war zu lange unterwegs.
        [unreadable] Die Anfrage ist nicht lesbar: { $detail }
       *[broken] Die Anfrage ist unvollständig oder falsch kodiert.
    }
refusal-bad_rescue = Der Code ist falsch, schon benutzt oder zu alt.
refusal-busy = Der Server hat keinen Platz für noch eine Verbindung. Versuch es gleich noch mal.
refusal-cannot_host = Host kann nur ein Mensch mit eigenem Bildschirm sein.
refusal-card_empty = Schreib erst etwas auf die Karte.
refusal-card_limit = Jeder Gast kann { $each } Karten schreiben, ein Raum { $most }.
refusal-card_long = Auf eine Karte passen höchstens { $most } Zeichen.
refusal-card_repeat = Diese Karte gibt es schon.
refusal-damaged = Der Spielstand dieses Raums ist beschädigt. Er wurde aufbewahrt, andere Räume sind in Ordnung.
refusal-deck_changed = Dieses Deck wurde woanders gespeichert, seit du es geöffnet hast.
refusal-deck_gone = Die gewählten Decks sind nicht mehr gespeichert. Wähl sie neu.
refusal-decks_busy = Der Server ist mit anderen Decks beschäftigt. Versuch es gleich noch mal.
refusal-decks_full = Der Server hat keinen Platz für noch ein Deck. Lösch eins oder frag, wer ihn betreibt.
refusal-family_talk = Im Familienraum gibt es Reaktionen, aber keine Nachrichten.
refusal-flood = Dieser Bildschirm hat zu schnell zu viel gesendet.
refusal-game_full = Das Spiel hat zu wenig Plätze oder Karten für noch jemanden.
refusal-game_missing = In diesem Raum lief ein Spiel, das nicht mehr installiert ist. Der Raum wurde aufbewahrt.
refusal-game_running = Das geht erst nach diesem Spiel.
refusal-glory_missed = { $cards ->
        [one] Nichts zu klatschen! Für die nächste Karte bist du gesperrt.
       *[other] Nichts zu klatschen! Für die nächsten { $cards } Karten bist du gesperrt.
    }
refusal-glory_sitting_out = Du bist nach einem Fehlklatscher noch gesperrt.
refusal-host_only = { $why ->
        [bot] Nur der Host kann Bots dazuholen.
        [decks] Nur der Host wählt die Decks.
       *[other] Das kann nur der Host.
    }
refusal-internal = Im Server ist etwas schiefgegangen. Nichts wurde geändert.
refusal-laughs_off = Der Host hat Lacher ausgeschaltet.
refusal-link_needed = Von außerhalb reicht ein Code nicht. Frag den Host nach dem ganzen Link und öffne den.
refusal-locked = Der Host hat diesen Raum abgeschlossen.
refusal-look_taken = Den Avatar hat schon jemand.
refusal-muted = { $who ->
        [all] Der Host hat den Tischchat ausgeschaltet.
       *[you] Der Host hat dich stummgeschaltet.
    }
refusal-name_empty = Tipp erst einen Namen ein.
refusal-name_long = Ein Name hat höchstens { $most } Zeichen.
refusal-needs_own_screen = Bei { $game } sind die Handkarten geheim, also brauchen alle einen Bildschirm.
refusal-newer = Dieser Raum stammt von einer neueren Version von slaphappy.
refusal-newer_protocol = Der Server spricht ein älteres Protokoll als dieser Bildschirm.
refusal-no_bots = { $game } hat keine Bots.
refusal-no_deck = Dieses Deck gibt es nicht. Vielleicht wurde es gelöscht.
refusal-no_game = Es läuft kein Spiel.
refusal-no_member = Diese Person ist nicht mehr im Raum.
refusal-no_line = Diese Verbindung ist beendet.
refusal-no_race = In diesem Spiel gibt es nichts zu klatschen.
refusal-no_record = Das Protokoll gibt es, sobald das Spiel vorbei ist.
refusal-no_room = Es gibt keinen Raum mit diesem Code.
refusal-no_watchers_move = Bei diesem Spiel schaut das Publikum nur zu.
refusal-not_first_host = Nur der Host, dem dieser Tisch gehört, kann ihn löschen.
refusal-not_from_afar = Das geht nur am Computer oder im WLAN des Hosts.
refusal-not_owner = Dieses Deck kann nur ändern, wem es gehört.
refusal-not_playing = Du hast in diesem Spiel keinen Platz.
refusal-not_yours = Diese Person spielt an einem anderen Bildschirm.
refusal-paused = Das Spiel ist pausiert.
refusal-replaced = Dieser Platz wurde in einem anderen Tab geöffnet.
refusal-room_full = Der Raum ist voll: Es passen { $most } Leute rein, Publikum inklusive.
refusal-screen_full = An einen Bildschirm passen { $most } Leute.
refusal-screen_only = Ein großer Bildschirm zeigt das Spiel nur an.
refusal-seat_taken = { $why ->
        [person] Das ist nicht der Platz einer anderen Person.
       *[free] Der Platz ist nicht frei.
    }
refusal-seated = Du hast schon einen Platz.
refusal-stale = { $why ->
        [move] Dieser Zug geht gerade nicht.
        [skip] Auf diese Person wartet niemand.
        [over] Das Spiel ist vorbei.
        [seats] Die Plätze haben sich inzwischen geändert.
        [request] Die Anfrage wurde zurückgezogen.
        [started] Das Spiel läuft schon.
       *[stage] Das Spiel ist schon weiter.
    }
refusal-stopping = Der Server fährt herunter. Das Spiel ist gespeichert.
refusal-table_full = Alle { $most } Plätze sind besetzt.
refusal-talk_empty = Tipp erst etwas ein.
refusal-talk_long = Eine Nachricht hat höchstens { $most } Zeichen.
refusal-talk_too_fast = Ganz schön viel Gerede. Warte ein paar Sekunden.
refusal-too_few = Ein Spiel braucht { $fewest } Leute. Warte auf jemanden oder hol einen Bot dazu.
refusal-store_damaged = Die Spielstände des Servers sind beschädigt, es geht nicht weiter. Wer ihn betreibt, muss ein Backup einspielen.
refusal-too_large = Die Anfrage ist zu groß.
refusal-too_many = { $game } ist für höchstens { $most } Leute.
refusal-too_many_decks = Aus diesem Netz wurden viele Decks gespeichert. Versuch es in ein paar Minuten wieder.
refusal-too_many_rooms = Gerade lassen sich keine weiteren Räume öffnen. Versuch es später wieder.
refusal-too_many_tries = Zu viele Versuche aus diesem Netz. Warte eine Minute und versuch es dann wieder.
refusal-too_slow = Zu langsam: Die Karte ist weg.
refusal-unavailable = Der Server kann gerade nicht speichern, das Spiel pausiert. Es geht von selbst weiter.
refusal-unknown_token = Dieser Bildschirm hat keinen Platz mehr im Raum.
refusal-wrong_password = Das ist nicht das Passwort dieses Raums.
