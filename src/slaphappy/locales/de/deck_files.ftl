deck_unnamed = Mein Deck
deck_within = { $outer }, { $inner }
deck_row = Zeile { $number }
deck_line = Zeile { $number }
deck_card = Karte { $number }
deck_situation = Situation { $number }
deck_reaction = Reaktion { $number }
deck_colour = Karte { $number } in { $list }
deck_item = { $list } { $number }
deck_sheet = Blatt { $name }
deck_list = Liste { $name }
deck_pack = Set { $name }
deck_translations = Übersetzungen für { $name }
deck_at = { $place }: { $what }
deck_title = { $text } wurde weggelassen, da es wie ein Titel aussieht oder vor der Kopfzeile steht.
deck_comment = { $text } wurde weggelassen, da es wie eine Überschrift, ein Kommentar oder eine Summe aussieht.
deck_many_cells = { $text } wurde weggelassen, da es zu viele Zellen hat. Setz Texte mit Komma in Anführungszeichen.
deck_textless = { $text } wurde weggelassen, da es keinen Kartentext hat.
deck_blank_card = Die Karte wurde weggelassen, da sie keinen Text hat.
deck_unmarked = { $text } wurde weggelassen, da es weder als Situation noch als Reaktion markiert ist.
deck_blank_unmarked = Die Karte wurde weggelassen, da sie weder als Situation noch als Reaktion markiert ist.
deck_long = { $text } wurde weggelassen, da es mehr als { $most } Zeichen hat.
deck_answers = { $text } wurde weggelassen, da es { $count } Antworten braucht.
deck_repeat = { $text } wurde weggelassen, da es { $other } wiederholt.
deck_stray_cell = { $text } wurde ignoriert, da es in keiner Kartenspalte steht.
deck_one_half = Es gibt nur eine Hälfte, und { $text } wurde ignoriert.
deck_controls = Aus { $text } wurden Steuerzeichen entfernt.
deck_cell_changed = { $why ->
        [taken] Eine Karte wurde für eine Formel gehalten und als { $text } gelesen.
        [formula] Eine Zelle ist eine Formel ohne Ergebnis und wurde als { $text } gelesen.
       *[date] Eine Zelle wurde zu einem Datum oder einer Uhrzeit und als { $text } gelesen.
    }
deck_cell_lost = { $why ->
        [error] Weggelassen: ein Fehler.
        [formula] Weggelassen: Eine Zelle ist eine Formel ohne Ergebnis.
       *[type] Weggelassen: Es ist kein Text.
    }
deck_as_heading = { $half ->
        [situation] { $text } wurde als Überschrift gelesen, es folgen also Situationen. Ist es eine Karte, setz einen Punkt ans Ende.
       *[reaction] { $text } wurde als Überschrift gelesen, es folgen also Reaktionen. Ist es eine Karte, setz einen Punkt ans Ende.
    }
deck_not_heading = { $text } wurde als Karte gelesen. Ist es eine Überschrift, setz eine Leerzeile davor und einen Doppelpunkt ans Ende.
deck_as_header = { $text } wurde als Kopfzeile weggelassen. Ist es eine Karte, ändere, wie die Datei gelesen wird.
deck_not_header = { $text } wurde als Karte gelesen. Ist es eine Kopfzeile, ändere, wie die Datei gelesen wird.
deck_both_halves = { $text } wurde als beide Hälften gelesen. Ist die zweite nur eine Beschriftung, ändere, wie die Datei gelesen wird.
deck_hidden = Weggelassen, da es ausgeblendet ist.
deck_headerless = Weggelassen, da die Kopfzeile mit „Situation“ und „Reaktion“ fehlt.
deck_encoding = Die Kodierung wurde geraten ({ $encoding }). Sehen Buchstaben falsch aus, speichere als UTF-8.
deck_mixed_encodings = Das ist kein UTF-8 wie der Rest und wurde als Windows-1252 gelesen.
deck_curly_cells = Typografische Anführungszeichen um Zellen wurden als gerade gelesen.
deck_curly = Typografische Anführungszeichen wurden als gerade gelesen.
deck_not_held = Von den Karten in { $list } enthält die Datei { $count } nicht.
deck_translation_unused = Die Übersetzung von { $text } wurde weggelassen, da keine Karte diesen Text hat.
deck_translation_unfit = Die Übersetzung von { $text } wurde weggelassen: Sie ist leer, zu lang oder weicht beim Nennen einer Person ab.
deck_half_missing = { $half ->
        [situation] Es gibt keine Situationen, das Deck geht also nur gemischt mit einem anderen.
       *[reaction] Es gibt keine Reaktionen, das Deck geht also nur gemischt mit einem anderen.
    }
deck_empty = Die Datei ist leer.
deck_no_cards = Die Datei enthält keine spielbaren Karten.
deck_no_cards_but = Die Datei enthält keine spielbaren Karten. { $warning }
deck_unsure = Unklar, wie { $place } ({ $text }) zu lesen ist. Nenn die Spalten in der ersten Zeile „Situation“ und „Reaktion“.
deck_no_pack = Es gibt kein Set namens { $name }.
deck_too_big = Die Datei ist größer als die erlaubten { $most } MB. Teil sie in kleinere Decks auf.
deck_too_deep = Die Datei ist mehr als { $most } Ebenen tief verschachtelt, das ist kein Deck.
deck_too_many = { $things ->
        [characters] Die Datei hat mehr als { $most } Zeichen. Teil sie auf.
        [values] Die Datei hat mehr als { $most } Werte. Teil sie auf.
        [containers] Die Datei hat mehr als { $most } Listen und Objekte. Teil sie auf.
        [rows] Die Datei hat mehr als { $most } Zeilen. Teil sie auf.
        [cells] Die Datei hat mehr als { $most } Zellen. Teil sie auf.
        [filled] Die Datei hat mehr als { $most } gefüllte Zellen. Teil sie auf.
        [passed] Die Datei hat mehr als { $most } Zellen, die leeren mitgezählt. Teil sie auf.
        [pieces] Die Datei hat mehr als { $most } Zell- und Formatteile. Teil sie auf.
       *[texts] Die Datei hat mehr als { $most } Texte. Teil sie auf.
    }
deck_too_much = So viele Karten kann ein Raum nicht auf einmal spielen. Wähl weniger Decks oder Sets.
deck_too_slow = Das Lesen des Decks hat zu lange gedauert. Versuch es noch mal oder nimm ein kleineres.
deck_newer = Dieses Deck wurde mit einer neueren Version von slaphappy gespeichert.
deck_other_file = { $kind ->
        [office] Das ist eine alte Office-Datei (.xls oder .doc) oder eine Arbeitsmappe mit Passwort.
        [pdf] Die Datei ist ein PDF.
        [picture] Die Datei ist ein Bild oder Video.
        [archive] Die Datei ist ein gepacktes Archiv.
        [rtf] Die Datei ist formatierter Text (RTF).
        [page] Die Datei ist eine Webseite oder XML.
       *[code] Die Datei ist Programmcode.
    } Speichere die Karten als CSV, xlsx, ods, reinen Text oder JSON.
deck_not_text = Die Datei ist weder Text noch Arbeitsmappe, oder sie ist unvollständig oder beschädigt.
deck_document = Die Datei ist ein Word- oder anderes Dokument. Speichere sie als reinen Text oder füg den Text ein.
deck_zip = Die Datei ist ein ZIP-Archiv, aus Numbers oder .xlsb. Entpacke sie oder exportiere sie als xlsx.
deck_workbook_damaged = Die Arbeitsmappe ist beschädigt, unvollständig oder hat ein Passwort. Speichere sie neu.
deck_workbook_large = Die Arbeitsmappe hat entpackt mehr als { $most } MB. Speichere sie als CSV.
deck_workbook_entities = Die Arbeitsmappe definiert XML-Entitäten, was kein Tabellenprogramm tut. Speichere sie neu.
deck_open_quote = Zeile { $number }: Das Anführungszeichen vor { $text } wird nie geschlossen. Schließ es und schreib Anführungszeichen im Text als "".
deck_json_broken = Das JSON ist bei { $text } in Zeile { $number } kaputt. Prüf Kommas und Anführungszeichen.
deck_json_short = Das JSON bricht in Zeile { $number } ab. Prüf Kommas und Anführungszeichen.
deck_long_number = Eine Zahl hat zu viele Stellen.
deck_yaml_alias = Das YAML hat einen Alias (*). Setz ihn in Anführungszeichen.
deck_yaml_broken = Das YAML ist in Zeile { $number } kaputt. Rück mit Leerzeichen ein und setz Texte in Anführungszeichen.
deck_yaml_controls = Das YAML enthält Steuerzeichen. Rück mit Leerzeichen ein und setz Texte in Anführungszeichen.
deck_key_twice = Die Datei nennt { $name } zweimal in einem Objekt, eins ginge also verloren.
deck_format = Das "format" ist unbekannt oder neuer als { $number }, das diese Version liest.
deck_no_lists = Die Datei ist kein Deck: "cards" muss eine Liste sein, oder sonst "black" und "white".
deck_bad_translations = Die "translations" müssen so aussehen: { $example }
