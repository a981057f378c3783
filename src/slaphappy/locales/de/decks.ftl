situation = Situation
reaction = Reaktion
situation_count = Situationen ({ $count })
reaction_count = Reaktionen ({ $count })
half = Kartenhälfte
show_more = Mehr zeigen
working = Moment…
bring = Hochladen oder einfügen
bring_title = Eigene Karten mitbringen
choose_file = Datei wählen
formats = Tabelle (xlsx, ods, CSV), reiner Text, JSON oder YAML, bis 10 MB. Mehrere Dateien ergeben ein Deck.
paste = Oder Karten oder einen Deck-Link einfügen
paste_example =
    Situationen
    Eine Gans hat deinen Schlüssel.

    Reaktionen
    Sich tot stellen.
paste_first = Füg erst etwas ein oder wähl eine Datei.
preview = Vorschau
reading = Wird gelesen…
too_big = Die Datei ist größer als die erlaubten 10 MB.
unreadable = Die Datei ging nicht auf. Liegt sie in der Cloud, lade sie erst herunter.
too_many_files = Ein Deck kann aus höchstens { $most } Dateien bestehen.
add_file = Weitere Datei
pasted = Eingefügter Text
how_read = Falsch gelesen? Ändern
ask_half = Welche Hälfte sind diese Karten?
ask_columns = In welchen Spalten stehen die Karten?
ask_header = Ist die erste Zeile eine Kopfzeile oder eine Karte?
answer_first = Beantworte erst die Frage oben.
looks_right = Stimmt so
is_header = Kopfzeile
is_card = Karte
first_is_header = Die erste Zeile ist eine Kopfzeile
column_holds = Inhalt von Spalte { $number }
role_situation = Situationen
role_reaction = Reaktionen
role_text = Beide Hälften
role_half = Nennt die Hälfte
role_answers = Nötige Antworten
role_mild = Harmlos oder nicht
role_ignore = Weglassen
deck_name = Name des Decks
warnings = { $count ->
        [one] { $count } Hinweis
       *[other] { $count } Hinweise
    }
more_warnings = …und noch { $count }.
packs = Sets: { $chosen } von { $all }
pack_size = Situationen: { $situations }, Reaktionen: { $reactions }
all_packs = Alle
no_packs = Keins
use_packs = Diese Sets nehmen
keep = Fürs nächste Mal speichern
keep_hint = Es bekommt einen Link zum Teilen.
play_alone = Dieses Deck spielen
mix_in = Dazumischen
decks_save = Deck speichern
another = Anderes wählen
write = Deck schreiben
edit = Bearbeiten
edit_deck = { $name } bearbeiten
editor_title = Deck bearbeiten
new_name = Unser Deck
copy_name = { $name } (meine Kopie)
new_situation = Neue Situation
new_reaction = Neue Reaktion
situation_example = Dein Chef findet dein Tagebuch.
reaction_example = Es auf den Hund schieben.
search = Karten durchsuchen
numbered = { $half } { $number }
decks_remove = { $what } entfernen
decks_removed = Entfernt.
undo = Rückgängig
no_match = Keine Karten hier.
no_cards = Füg erst eine Karte hinzu.
save_anyway = Trotzdem speichern
saved = Gespeichert.
saved_but_more = Gespeichert, aber ohne deine Änderungen seitdem. Speichere noch mal.
draft_back = Deine ungespeicherten Änderungen sind wieder da.
merge = Meine einfügen und speichern
take_newer = Meine verwerfen, neu laden
discard_title = Änderungen behalten?
discard_text = Sie sind noch nicht gespeichert.
discard = Verwerfen
keep_editing = Weiter bearbeiten
panel_title = Karten
show = Zeigen
tab_decks = Decks
tab_cards = Neue Karten
mix_hint = Schalte mehrere ein, um sie zu mischen. Kein Text kommt doppelt.
keep_one = Schalte erst ein anderes Deck ein.
missing = { $count ->
        [one] Für diesen Tisch fehlt { $count } Karte.
       *[other] Für diesen Tisch fehlen { $count } Karten.
    }
filled = { $count ->
        [one] { $count } Karte kommt von uns.
       *[other] { $count } Karten kommen von uns.
    }
decks_top_up = Mit unseren auffüllen
open_deck = { $name } teilen, drucken oder exportieren
decks_tonight = Nur für heute. Niemand sieht sie, bis sie ausgeteilt werden.
added_by_all = Der Tisch hat bisher { $count } geschrieben.
added = Ist drin!
my_decks = Meine Decks
no_decks = Hier kommen eure eigenen Witze hin.
our_decks = Drucken und spielen
print_hint = Karten und Regeln
a_deck = Deck
yours = Das ist dein Deck
deck_play = Spielen
copy_link = Link kopieren
download_as = Als { $format } herunterladen
on_shelf = Es ist in deinen Decks: Wähl es in jeder Lobby, in der du Host bist.
to_shelf = Zu meinen Decks
off_shelf = Von meiner Liste nehmen
edit_copy = Kopie bearbeiten
owner_link = Besitzlink kopieren
owner_hint = Nur dieser Browser kann das Deck ändern. Der Besitzlink erlaubt es auch anderen, also halte ihn geheim.
delete = Löschen
delete_title = Dieses Deck löschen?
delete_text = Der Link funktioniert dann für niemanden mehr.
