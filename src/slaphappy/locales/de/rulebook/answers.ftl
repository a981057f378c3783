yes = Ja. { $why }
no = Nein. { $why }
ours = { $answer } Das ist unsere Auslegung: Die gedruckten Regeln sagen dazu nichts.
unsure = Ich bin nicht sicher, was du meinst. Falls du „{ $question }“ meinst: { $answer }
lost = Das habe ich nicht verstanden. Probier andere Worte oder eine dieser Fragen.
unread = Ich habe nicht alles verstanden, also entscheide ich das nicht. Probier eine dieser Fragen oder zähl nur der Reihe nach auf, was passiert ist.
no-such-rule = Dieses Spiel hat keine Regel { $number }: Sie gehen von { $first } bis { $last }.
name = { $name }
you = { name }
share = { $name } { $count }

game-over = Das Spiel ist vorbei.
paused = Das Spiel ist pausiert.
awaiting-nobody = Gerade wird auf niemanden gewartet.
awaiting-you = Du bist dran.
awaiting = Wir warten auf { $names }.
no-news = Bisher ist nicht viel passiert.

latest = Das kann ich dir nur in einem laufenden Spiel sagen.
    .asked = Was ist gerade passiert?
autopilot = Dazu sagen die Regeln nichts. Hier spielt der Autopilot für alle, die gehen, bis sie zurück sind. Wer später kommt, kann zuschauen oder einen freien Platz nehmen.
    .asked = Was, wenn jemand das Spiel verlässt oder später dazukommt?
host = Dazu sagen die Regeln nichts. Hier kann der Host Bots dazuholen, pausieren, Leute überspringen oder entfernen, den Raum abschließen und das Spiel beenden.
    .asked = Was kann der Host?
help = Frag mich in deinen Worten alles zu den Regeln dieses Spiels, oder erzähl, was passiert ist, und ich entscheide.
    .asked = Was kann ich dich fragen?
unwritten = Dazu sagen die Regeln nichts, das entscheidet also euer Tisch.
off-topic = Dazu sagen die Regeln nichts, und nur mit denen kenne ich mich aus.

book-contents = Inhalt
book-explained = Normaler Text gibt die gedruckten Regeln wieder. Eine Auslegung ist unsere eigene Entscheidung, wo diese schweigen oder unklar sind.
book-example = Beispiel
book-ruling = Auslegung:
book-rulings = { $count ->
        [one] Unsere Auslegung
       *[other] Unsere Auslegungen
    }
book-wins = { $name } gewinnt.
book-next = { $name } ist danach dran.
