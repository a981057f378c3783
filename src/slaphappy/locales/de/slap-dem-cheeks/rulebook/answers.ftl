S1-goal = Du gewinnst, wenn du das ganze Deck hast. Du willst also Karten sammeln, nicht loswerden.
    .asked = Wie gewinne ich?
S1-overview = Teilt alle Karten aus und deckt reihum je eine in die Mitte auf. Wer zuerst auf ein Pärchen, ein Sandwich oder die Yogahose klatscht, kriegt den Stapel. Sonder- und Pluskarten mischen alles auf, und wer alle Karten hat, gewinnt.
    .asked = Wie spielt man das?
S1-standings = Wer die meisten Karten hat, ist dem Sieg am nächsten, aber dafür braucht es das ganze Deck.
    .asked = Wer führt gerade?
    .standings = Karten: { $standings }. In der Mitte: { $centre }.
S1-alone = Wenn nur du noch Karten hast, gewinnst du erst, sobald du auch den Stapel in der Mitte hast. Du deckst weiter auf, und die anderen können sich noch zurückklatschen.
    .asked = Gewinne ich, wenn nur ich noch Karten habe?
S2-deck = Die gedruckten Regeln nennen keine Zahl, eine Schachtel kann also abweichen. Unsere Mischung hat { $deck } Karten: je { $each_fruit }-mal Pfirsich, Banane, Kirsche und Melone und je { $each_other }-mal jede Sonder- und Pluskarte.
    .asked = Wie viele Karten sind im Deck?
    .copies = Die gedruckten Regeln nennen keine Zahl. Unter unseren { $deck } Karten gibt es diese { $copies }-mal: jede Frucht { $each_fruit }-mal, jede Sonder- und Pluskarte { $each_other }-mal.
S2-often = Mit unserer Mischung kommt etwa bei jeder siebten aufgedeckten Karte eine Chance zum Klatschen. Die gedruckten Regeln nennen keine Mischung, eine Schachtel kann also abweichen.
    .asked = Wie oft gibt es etwas zu klatschen?
S2-kinds = Die Sonderkarten sind Türsteher, Yogahose, Po-Blick, Hosenzieher und Paddel, die Pluskarten +1, +2 und +3. Als normale Karten nennen die gedruckten Regeln nur Pfirsich und Banane: Kirsche und Melone sind von uns.
    .asked = Welche Arten von Karten gibt es?
S2-specials = Der Türsteher blockt den nächsten gültigen Klatscher, auf die Yogahose wird einfach so geklatscht, der Po-Blick zeigt dir deine oberste Karte, der Hosenzieher lässt jemanden { $wedgied } vergraben, und das Paddel klaut eine Karte.
    .asked = Was machen die Sonderkarten?
S3-deal = Mischt und teilt das ganze Deck verdeckt aus, so gleichmäßig es geht. Nach unserer Auslegung gehen übrige Karten an die Person, die beginnt, und die direkt danach.
    .asked = Wie wird ausgeteilt?
    .too_many = Wir teilen für höchstens { $most } Leute aus, { $players } sind also zu viele.
    .share = Teilt das ganze Deck gleichmäßig aus. Bei { $players } Leuten ergeben unsere { $deck } Karten je { $share }{ $spare ->
        [0] { "." }
        [one] , und wer beginnt, kriegt eine mehr.
       *[other] , und die ersten { $spare } in der Zugfolge kriegen eine mehr.
    }
S3-hidden = Dein Nachziehstapel bleibt verdeckt und in seiner Reihenfolge: nicht durchsehen, nicht mischen, nicht umsortieren. Auch in fremde Stapel schaut niemand.
    .asked = Darf ich meine Karten anschauen?
S3-players = Nach unserer Auslegung ist es für { $fewest } bis { $most } Leute, mit immer denselben Regeln.
    .asked = Wie viele Leute können spielen?
    .too_many = { $players } sind zu viele: Nach unserer Auslegung ist es für { $fewest } bis { $most } Leute.
    .too_few = Es braucht mindestens { $fewest } Leute, höchstens { $most }. Bist du allein, hol in der Lobby einen Bot dazu.
    .share = { $players } Leute passen: Es ist für { $fewest } bis { $most }, mit immer denselben Regeln.
S4-start = Der schönste Po beginnt, so steht es in den Regeln, und dann geht es im Uhrzeigersinn. Nach unserer Auslegung klärt der Tisch, wer das ist, oder lässt den Zufall entscheiden.
    .asked = Wer fängt an?
S4-direction = Es geht immer im Uhrzeigersinn, also nach links, und der schönste Po beginnt.
    .asked = In welche Richtung wird gespielt?
S5-flip = Reihum decken alle eine Karte auf: die oberste vom eigenen Nachziehstapel, offen auf den Stapel in der Mitte. Löst sie nichts aus, deckt die nächste Person auf.
    .asked = Was mache ich in meinem Zug?
S5-save = Du deckst deine oberste Karte auf, egal welche, und sie wirkt sofort. Du kannst keine Karte aussuchen oder für später aufheben.
    .asked = Darf ich eine Karte für später aufheben?
S5-together = Deck so auf, dass alle die Karte im selben Moment sehen. Wer aufdeckt, darf nicht vorher gucken.
    .asked = Darf ich meine Karte vor den anderen sehen?
S5-skip = Wer keine Karten hat, wird nach unserer Auslegung übersprungen, darf aber weiter klatschen. Hat nur noch eine Person Karten, deckt sie immer weiter auf.
    .asked = Werde ich ohne Karten übersprungen?
S5-turn = Aufgedeckt wird reihum, im Uhrzeigersinn. Wer einen Stapel gewonnen hat, deckt die nächste Karte auf.
    .asked = Wer ist dran?
    .waiting = { $waiting }
S6-double = Ein Pärchen sind zwei gleiche Früchte direkt nacheinander, etwa Pfirsich, Pfirsich. Wer zuerst klatscht, kriegt den Stapel.
    .asked = Was ist ein Pärchen?
S6-specials = Nur Früchte bilden ein Pärchen oder die Außenseiten eines Sandwichs. Nach unserer Auslegung passen Sonder- und Pluskarten nie zueinander.
    .asked = Können Sonderkarten ein Pärchen bilden?
    .yoga_on_top = Nach unserer Auslegung bilden Sonderkarten nie ein Pärchen, aber auf die Yogahose darfst du auch so klatschen.
S6-when = Klatsch auf ein Pärchen (zweimal dieselbe Frucht nacheinander), ein Sandwich (dieselbe Frucht mit einer Karte dazwischen) oder die Yogahose. Sonst zählt nichts.
    .asked = Wann darf ich klatschen?
S7-sandwich = Ein Sandwich sind zwei gleiche Früchte mit genau einer Karte dazwischen, etwa Pfirsich, Banane, Pfirsich. Wer zuerst klatscht, kriegt den Stapel.
    .asked = Was ist ein Sandwich?
S7-gap = Bei einem Sandwich liegt genau eine Karte zwischen den gleichen Früchten. Sind es zwei oder mehr, gibt es nichts zu klatschen.
    .asked = Wie viele Karten dürfen beim Sandwich dazwischen liegen?
S7-filling = Die beiden äußeren Karten müssen dieselbe Frucht sein. Nach unserer Auslegung darf dazwischen jede Karte liegen, auch eine Sonder- oder Pluskarte.
    .asked = Darf beim Sandwich eine beliebige Karte dazwischen liegen?
S8-take = Wer zuerst klatscht, nimmt den ganzen Stapel aus der Mitte, schiebt ihn verdeckt unter den eigenen und deckt die nächste Karte auf. Nach unserer Auslegung gilt Letzteres nicht bei einem Stapel aus nur einer Karte.
    .asked = Was passiert, wenn ich zuerst klatsche?
S8-under = Ein gewonnener Stapel kommt verdeckt ganz unter deinen Nachziehstapel. Nach unserer Auslegung wird er nicht gemischt, seine unterste Karte kommt also zuerst.
    .asked = Wohin kommen die Karten, die ich gewinne?
S8-anyone = Alle dürfen klatschen, in jedem Zug, auch wer die Karte gerade aufgedeckt hat. Die einzige Ausnahme ist die Sperre, eine Hausregel von uns.
    .asked = Wer darf klatschen?
S8-second = Die erste Hand kriegt den ganzen Stapel. Nach unserer Auslegung kostet es nichts, bei einem gültigen Klatscher zu langsam zu sein.
    .asked = Was, wenn zwei gleichzeitig klatschen?
S8-covered = Nach unserer Auslegung zählt ein Pärchen oder Sandwich nur, solange seine letzte Karte oben liegt. Klatscht niemand, geht es straflos weiter, und ist es überdeckt, ist die Chance vorbei.
    .asked = Darf ich auf ein überdecktes Pärchen klatschen?
S9-penalty = Die gedruckten Regeln bestrafen Fehlklatscher nicht. Auf Handys gilt eine Hausregel von uns, die der Host ändern kann. { $price }
    .asked = Was passiert, wenn ich falsch klatsche?
    .table = { $price }
S9-sit-out = Die Sperre ist unsere Hausregel für Fehlklatscher: Du darfst nicht klatschen, bis jemand den Stapel nimmt. Du deckst weiter auf, wenn du dran bist, und kannst den Stapel im Duell gewinnen.
    .asked = Was bedeutet gesperrt?
    .sitting_out = Du hast falsch geklatscht und bist gesperrt: Du darfst wieder klatschen, sobald jemand den Stapel nimmt. Wenn du dran bist, deckst du weiter auf.
    .nobody_sits_out = An diesem Tisch wird niemand gesperrt, aber du darfst pro Karte nur einmal klatschen.
    .not_sitting_out = Du bist gerade nicht gesperrt. Nach einem Fehlklatscher darfst du nicht klatschen, bis jemand den Stapel nimmt, deckst aber weiter auf und kannst Duelle gewinnen.
S9-spam = Die gedruckten Regeln kennen keine Strafe, auf jede Karte zu tippen würde also gewinnen. Nach unserer Auslegung darfst du pro aufgedeckter Karte einmal klatschen. { $price }
    .asked = Kann ich einfach auf jede Karte klatschen?
    .table = Du darfst pro aufgedeckter Karte einmal klatschen. { $price }
S9-option = Die gedruckten Regeln bestrafen Fehlklatscher nicht, am Handy würde also gewinnen, wer auf jede Karte tippt. Nur mit unserer Strafe weichen wir von ihnen ab. Der Host wählt: den halben Stapel oder ein paar Karten vergraben plus Sperre, nur Sperre ohne Kartenverlust oder gar nichts. { $price }
    .asked = Können wir die Strafe für Fehlklatscher ändern?
    .table = { $price } Der Host kann wählen: den halben Stapel oder ein paar Karten vergraben plus Sperre, nur Sperre oder keine Strafe, wie gedruckt.
S9-loss = Ein Hosenzieher kostet dich { $wedgied } Karten, Klatschen trotz Türsteher { $blocked } und ein Paddel eine. Ein Fehlklatscher ist laut gedruckten Regeln gratis, nach unserer Hausregel aber nicht.
    .asked = Wie kann ich Karten verlieren?
S10-bury = Vergrabene Karten wandern von deinem Nachziehstapel unter den Stapel in der Mitte. Nach unserer Auslegung suchst du sie nicht aus: Sie kommen von oben, einzeln und verdeckt, sodass die letzte ganz unten liegt.
    .asked = Wie vergrabe ich Karten?
S10-inert = Vergrabene Karten tun nichts: Sie haben keine Wirkung und zählen nie für ein Pärchen oder Sandwich.
    .asked = Zählen vergrabene Karten?
S10-short = Hast du zu wenig Karten, vergrab, was du hast. Du kannst dich noch zurückklatschen. Mehr schuldest du nicht, außer nach unserer Hausregel für Fehlklatscher: Da geht der Rest vom nächsten Stapel ab, den du gewinnst.
    .asked = Was, wenn ich zu wenig Karten zum Vergraben habe?
S11-bouncer = Ein Türsteher blockt den nächsten gültigen Klatscher für alle, auch für die Person, die ihn aufgedeckt hat. Wer da klatscht, vergräbt { $blocked } Karten, und dann ist der Türsteher verbraucht.
    .asked = Was macht der Türsteher?
S11-blocked = Klatschst du auf eine Chance, die ein Türsteher blockt, vergräbst du { $blocked } Karten. Nach unserer Auslegung kriegt niemand den Stapel, und alle, die klatschen, zahlen, ohne zusätzliche Strafe für Fehlklatscher.
    .asked = Was, wenn ich trotz Türsteher klatsche?
S11-lasts = Ein Türsteher wartet auf die nächste gültige Chance, und diese eine verbraucht ihn, ob jemand klatscht oder nicht. Nach unserer Auslegung bleibt er auch, wenn der Stapel inzwischen genommen wird.
    .asked = Wie lange bleibt ein Türsteher?
    .bouncer_waiting = Gerade wartet ein Türsteher. Er bleibt bis zur nächsten gültigen Chance, die ihn verbraucht, ob jemand klatscht oder nicht.
    .no_bouncer = Gerade wartet kein Türsteher. Kommt einer, bleibt er bis zur nächsten gültigen Chance, die ihn verbraucht, ob jemand klatscht oder nicht.
S11-two = Türsteher addieren sich nicht: Auch zwei wartende blocken nur eine Chance.
    .asked = Blocken zwei Türsteher zwei Klatscher?
S11-yoga = Ein wartender Türsteher blockt auch die Yogahose und ist damit verbraucht. Klatschst du drauf, vergräbst du { $blocked } Karten.
    .asked = Blockt ein Türsteher die Yogahose?
S12-yoga = Bei der Yogahose klatschen alle, ganz ohne Treffer, und die erste Hand kriegt den Stapel. Die Langsameren verlieren nichts.
    .asked = Was macht die Yogahose?
S12-out = Wer nach einem Fehlklatscher gesperrt ist, darf auch nicht auf die Yogahose klatschen, bis jemand den Stapel nimmt.
    .asked = Darf ich gesperrt auf die Yogahose klatschen?
S12-missed = Klatscht niemand auf die Yogahose, passiert nichts: Der Stapel bleibt liegen, und es wird weiter aufgedeckt.
    .asked = Was, wenn niemand auf die Yogahose klatscht?
S13-peek = Mit dem Po-Blick darf eine Person bis zu ihrem nächsten Aufdecken heimlich die eigene oberste Karte sehen. Umsortiert wird nichts. Nach unserer Auslegung ist das die Person, die ihn aufgedeckt hat.
    .asked = Was macht der Po-Blick?
S13-lasts = Spicken darfst du, bis du das nächste Mal aufdeckst. Ändert sich vorher deine oberste Karte, siehst du nach unserer Auslegung die neue.
    .asked = Wie lange gilt ein Po-Blick?
S14-wedgie = Wer einen Hosenzieher aufdeckt, wählt eine andere Person, die { $wedgied } Karten unter dem Stapel in der Mitte vergräbt.
    .asked = Was macht der Hosenzieher?
S14-target = Wer einen Hosenzieher aufdeckt, verpasst ihn einer beliebigen anderen Person, nie sich selbst. Nach unserer Auslegung muss diese Karten haben, und hat sonst niemand welche, passiert nichts.
    .asked = Wem darf ich einen Hosenzieher geben?
S15-paddle = Deck ein Paddel auf, wähl eine andere Person, sag „Her mit dem Arsch“ und nimm eine zufällige Karte aus ihrem Nachziehstapel. Vergisst du den Spruch, geht die Karte zurück.
    .asked = Was macht das Paddel?
S15-phrase = Sag „Her mit dem Arsch“, bevor du beim Paddel die Karte nimmst, sonst geht sie sofort zurück. Am Bildschirm drückst du zuerst den Knopf mit dem Spruch.
    .asked = Was, wenn ich beim Paddel den Spruch vergesse?
S15-card = Das Paddel klaut eine zufällige Karte. Nach unserer Auslegung bekommt niemand sie zu sehen, und sie kommt unter deinen Nachziehstapel, oder zurück an ihren Platz, wenn du den Spruch vergessen hast.
    .asked = Welche Karte klaut das Paddel, und wohin kommt sie?
S15-target = Wer ein Paddel aufdeckt, wählt eine beliebige andere Person, nie sich selbst. Nach unserer Auslegung muss diese Karten haben, und hat sonst niemand welche, passiert nichts.
    .asked = Wen darf ich beim Paddel wählen?
S16-challenge = Eine +1, +2 oder +3 fordert die nächste Person zum Duell: Sie hat so viele Versuche, eine Sonder- oder Pluskarte aufzudecken. Klappt das nicht, kriegt den Stapel, wer herausgefordert hat.
    .asked = Was machen die Pluskarten?
    .plus = Eine +{ $plus } gibt der nächsten Person { $plus ->
        [one] 1 Versuch
       *[other] { $plus } Versuche
    }, eine Sonder- oder Pluskarte aufzudecken. Klappt das nicht, kriegt den Stapel, wer herausgefordert hat.
S16-who = Eine Pluskarte fordert immer die nächste Person heraus. Nach unserer Auslegung ist das die nächste mit Karten, alle ohne werden übersprungen. Hat sonst niemand welche, kriegt den Stapel, wer herausgefordert hat.
    .asked = Wen fordert eine Pluskarte heraus?
S17-fail = Deckst du nur Früchte auf, verlierst du das Duell. Wer die Pluskarte gespielt hat, nimmt den Stapel aus der Mitte und deckt die nächste Karte auf. Mehr zahlst du nicht.
    .asked = Was, wenn ich ein Duell verliere?
S17-runs-out = Gehen dir mitten im Duell die Karten aus, hast du es verloren. Den Stapel kriegt, wer herausgefordert hat.
    .asked = Was, wenn ich im Duell keine Karten mehr habe?
S17-last-card = Scheitert die Person, die du herausgefordert hast, kriegst du den Stapel und deckst die nächste Karte auf, auch wenn die Pluskarte deine letzte war.
    .asked = Was, wenn meine letzte Karte eine Pluskarte ist?
S18-plus = Jede Pluskarte beendet das Duell gegen dich sofort und fordert die nächste Person neu heraus. Die Zahlen addieren sich nicht: Nur die neue Karte zählt.
    .asked = Was, wenn ich eine Pluskarte mit einer Pluskarte kontere?
S18-special = Jede Sonderkarte beendet das Duell sofort und wirkt wie immer. Nach unserer Auslegung bleibt der Stapel liegen, und es deckt auf, wer nach der konternden Person kommt.
    .asked = Was, wenn ich eine Pluskarte mit einer Sonderkarte kontere?
S19-slap = Im Duell zählt Klatschen wie immer. Ein gültiger Klatscher holt den Stapel und beendet das Duell.
    .asked = Darf ich während eines Duells klatschen?
S19-last = Klatschen geht vor: Auf jede Karte darf geklatscht werden, bevor sie wirkt, auch auf den letzten Versuch im Duell, und wer klatscht, kriegt den Stapel.
    .asked = Darf ich auf den letzten Versuch im Duell klatschen?
S20-back = Ohne Karten bist du nicht raus. Du darfst weiter klatschen, außer du bist gesperrt, und ein gültiger Klatscher bringt dich zurück ins Spiel.
    .asked = Bin ich raus, wenn ich keine Karten habe?
S20-wrong = Laut gedruckten Regeln ist ein Fehlklatscher gratis. Unsere Hausregel gilt auch ohne Karten: Du bist gesperrt, bis jemand den Stapel nimmt, und bei der üblichen Strafe schuldest du die Karten vom nächsten Stapel, den du gewinnst.
    .asked = Was, wenn ich ohne Karten falsch klatsche?
S21-centre = Liegen alle Karten in der Mitte und niemand klatscht, geht der Stapel und damit der Sieg an die Person, die zuletzt aufgedeckt hat. Im Duell kriegt ihn stattdessen, wer herausgefordert hat.
    .asked = Was, wenn niemand mehr Karten hat?
S22-end = Der Host kann eine Uhr stellen, die sonst aus ist, oder jederzeit „Letzter Stapel“ ansagen. Dann endet das Spiel, sobald der Stapel genommen wird, und die meisten Karten gewinnen.
    .asked = Können wir das Spiel vorzeitig beenden?
    .last_pile = Das ist der letzte Stapel: Wird er genommen, endet das Spiel, und die meisten Karten gewinnen.
    .clock = An diesem Tisch läuft eine { $clock }-Minuten-Uhr, und der Host kann schon vorher „Letzter Stapel“ ansagen. Dann endet das Spiel, sobald der Stapel genommen wird, und die meisten Karten gewinnen.
    .no_clock = Dieser Tisch hat keine Uhr, aber der Host kann jederzeit „Letzter Stapel“ ansagen. Dann endet das Spiel, sobald der Stapel genommen wird, und die meisten Karten gewinnen.
S22-last-pile = Läuft die Uhr ab oder sagt der Host „Letzter Stapel“ an, spielt ihr, bis der Stapel genommen wird. Dann gewinnt, wer die meisten Karten hat, und bei Gleichstand geht es weiter.
    .asked = Was passiert, wenn die Zeit abläuft?
S22-tie = Gibt es nach dem letzten Stapel Gleichstand an der Spitze, spielt ihr Stapel für Stapel weiter, bis jemand führt.
    .asked = Was passiert bei Gleichstand?

centre-count = Den Stapel in der Mitte kann ich nur in einem laufenden Spiel zählen.
    .asked = Wie viele Karten liegen in der Mitte?
    .centre = { $centre ->
        [one] In der Mitte liegt 1 Karte.
       *[other] In der Mitte liegen { $centre } Karten.
    }
options = Unsere Hausregeln sind die Strafe für Fehlklatscher, eine Uhr, das Tempo und Vorsprünge. Der Host stellt sie in der Lobby ein.
    .asked = Welche Hausregeln gibt es?
    .table = { $price } Das Tempo ist { $pace }, und es läuft { $minutes ->
        [0] keine Uhr
       *[other] eine { $minutes }-Minuten-Uhr
    }.
pace = Dazu sagen die Regeln nichts. Hier stellt der Host das Tempo ein: gemütlich, normal oder hektisch.
    .asked = Können wir das Tempo ändern?
    .pace = Das Tempo an diesem Tisch ist { $pace }. Der Host kann gemütlich, normal oder hektisch einstellen.
pace-relaxed = gemütlich
pace-normal = normal
pace-frantic = hektisch
handicap = Dazu sagen die Regeln nichts. Hier kann der Host jeder Person einen Vorsprung geben, damit Kinder oder alte Handys eine Chance haben.
    .asked = Was ist ein Vorsprung?
fair = Dazu sagen die Regeln nichts. Hier misst jedes Handy die Zeit selbst, also gewinnt die schnellste Hand, egal wie das WLAN ist.
    .asked = Gewinnt das schnellere WLAN?
self-flip = Hier deckt sich eine Karte nach einer Weile selbst auf, damit niemand den Tisch aufhält. Gehst du, deckt der Autopilot für dich auf, klatscht aber nie.
    .asked = Warum hat sich meine Karte von selbst aufgedeckt?

price-half = Damit vergräbst du bei einem Fehlklatscher halb so viele Karten, wie im Stapel liegen, mindestens { $cards }, und bist gesperrt: kein Klatschen, bis jemand den Stapel nimmt.
    .table = An diesem Tisch vergräbst du bei einem Fehlklatscher halb so viele Karten, wie im Stapel liegen, mindestens { $cards }, und bist gesperrt: kein Klatschen, bis jemand den Stapel nimmt.
price-buries = An diesem Tisch vergräbst du bei einem Fehlklatscher { $cards } Karten und bist gesperrt: kein Klatschen, bis jemand den Stapel nimmt.
price-sits-out = An diesem Tisch kostet ein Fehlklatscher keine Karten, aber du bist gesperrt: kein Klatschen, bis jemand den Stapel nimmt.
price-free = An diesem Tisch ist ein Fehlklatscher gratis, aber du darfst pro Karte nur einmal klatschen.

ask-slap = { $cards }: Darf ich klatschen?
ask-next = { $cards }: Was jetzt?
step-slap = Klatsch!
step-no-slap = Nicht klatschen.
is-double = { $card } auf { $card } ist ein Pärchen, und wer zuerst klatscht, kriegt den Stapel.
is-sandwich = Das ist ein Sandwich: zweimal { $card } mit einer Karte dazwischen. Wer zuerst klatscht, kriegt den Stapel.
is-yoga_pants = Auf die Yogahose wird einfach so geklatscht, und die erste Hand kriegt den Stapel.
is-blocked = Ein wartender Türsteher blockt diese Chance: Niemand kriegt den Stapel, und alle, die klatschen, vergraben { $blocked } Karten.
is-covered = Diese Chance ist von der Karte { $card } überdeckt. Nach unserer Auslegung zählt ein Treffer nur, solange seine letzte Karte oben liegt.
is-unmatched-special = Nach unserer Auslegung passen Sonder- und Pluskarten nie zueinander, es gibt also nichts zu klatschen.
is-special = Auf die Karte { $card } wird nicht geklatscht. Von den Sonder- und Pluskarten ist nur die Yogahose zum Klatschen da.
is-too-far = Es gibt nichts zu klatschen: Bei einem Sandwich liegt genau eine Karte zwischen den gleichen Früchten.
is-odd-ends = Es gibt nichts zu klatschen: Beim Pärchen müssen die obersten zwei Karten dieselbe Frucht sein, beim Sandwich die äußeren zwei.
is-nothing = Es gibt nichts zu klatschen: Dafür braucht es zweimal dieselbe Frucht, nacheinander oder mit einer Karte dazwischen.
is-sitting-out = Wer gesperrt ist, darf nicht klatschen, bis jemand den Stapel nimmt. Das ist eine Hausregel von uns.
was-sitting-out = Die Sperre endete, als der letzte Stapel genommen wurde.
is-gone = Der Stapel war schon vor der Karte { $card } weg, sie beginnt einen neuen.
is-second = Wer zuerst klatscht, kriegt den Stapel. Nach unserer Auslegung kostet es nichts, bei einem gültigen Klatscher zu langsam zu sein.
is-spent = Die erste gültige Chance nach dem Türsteher verbraucht ihn, ob geklatscht wird oder nicht.
was-spent = Der Türsteher wurde bei der Chance davor verbraucht.
still-waiting = Der Türsteher wartet noch darauf, den nächsten gültigen Klatscher zu blocken.
slap-ends-challenge = Nach unserer Auslegung zählt ein gültiger Klatscher auch im Duell, sogar beim letzten Versuch, und beendet es.
slap-back-in = Auch ohne Karten darfst du klatschen, und ein gültiger Klatscher bringt dich zurück ins Spiel.
wrong-slap = Die gedruckten Regeln bestrafen Fehlklatscher nicht. Unsere Strafe ist eine Hausregel. { $price }
    .table = { $price }
unless-slapped = Sonst geht es so weiter.
then-challenge = Die { $card } fordert die nächste Person heraus: Sie hat { $flips ->
        [one] 1 Versuch
       *[other] { $flips } Versuche
    }, eine Sonder- oder Pluskarte aufzudecken.
then-flips-left = Das Duell geht weiter: noch { $flips ->
        [one] 1 Versuch
       *[other] { $flips } Versuche
    }, eine Sonder- oder Pluskarte aufzudecken.
then-failed = Das Duell ist verloren. Wer die { $card } gespielt hat, kriegt den Stapel und deckt die nächste Karte auf.
then-answered = Die Karte { $card } beendet das Duell sofort, und der Stapel bleibt liegen.
then-bouncer = Der Türsteher blockt jetzt den nächsten gültigen Klatscher, und die nächste Person deckt auf.
then-cheek_peek = Wer ihn aufgedeckt hat, darf heimlich die eigene oberste Karte sehen, und die nächste Person deckt auf.
then-wedgie = Wer den Hosenzieher aufgedeckt hat, wählt eine andere Person, die { $wedgied } Karten vergräbt.
then-paddle = Wer das Paddel aufgedeckt hat, wählt eine andere Person, sagt „Her mit dem Arsch“ und nimmt ihr eine zufällige Karte ab.
then-taker-flips = Diese Person schiebt ihn unter ihren Nachziehstapel und deckt die nächste Karte auf.
then-next = Die nächste Person deckt auf.

news-double = { $seat } hat zuerst auf ein Pärchen geklatscht und den Stapel mit { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } bekommen.
news-sandwich = { $seat } hat zuerst auf ein Sandwich geklatscht und den Stapel mit { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } bekommen.
news-yoga_pants = { $seat } hat zuerst auf die Yogahose geklatscht und den Stapel mit { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } bekommen.
news-wrong_slap = { $seat } hat geklatscht, obwohl es nichts zu klatschen gab. Das hat { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } gekostet.
news-owes = { $seat } hatte keine Karten mehr zum Vergraben und zahlt { $count } aus einem späteren Stapel nach.
news-paid_up = { $seat } hat { $count } für einen früheren Fehlklatscher nachgezahlt.
news-blocked_slap = { $seat } hat auf eine Chance geklatscht, die ein Türsteher blockte, und { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } vergraben.
news-bouncer = { $seat } hat einen Türsteher aufgedeckt, der den nächsten gültigen Klatscher blockt.
news-bouncer_spent = Der Türsteher hat eine Chance geblockt und ist verbraucht.
news-cheek_peek = { $seat } hat den Po-Blick aufgedeckt und durfte heimlich die nächste Karte sehen.
news-wedgie = { $seat } hat einen Hosenzieher aufgedeckt, also hat { $other } { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } vergraben.
news-paddle = { $seat } hat ein Paddel aufgedeckt und eine Karte von { $other } geklaut.
news-paddle_forgotten = { $seat } hat vergessen, „Her mit dem Arsch“ zu sagen, also ging die Karte zurück an { $other }.
news-no_target = { $seat } fand kein Opfer mit Karten, also ist nichts passiert.
news-challenge = { $seat } hat eine +{ $count } aufgedeckt, die { $other } zum Duell fordert.
news-challenge_answered = { $seat } hat im Duell mit einer Sonder- oder Pluskarte gekontert.
news-challenge_won = Im Duell kam kein Konter, also hat { $seat } den Stapel mit { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } bekommen.
news-unchallenged = Niemand hatte Karten, um die Pluskarte zu kontern, also hat { $seat } den Stapel mit { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } bekommen.
news-all_in_centre = Alle Karten lagen in der Mitte. { $seat } hat zuletzt aufgedeckt und sie bekommen.
news-last_pile = Das ist der letzte Stapel: Ist er weg, gewinnen die meisten Karten.
news-tie = An der Spitze gab es Gleichstand, also wird noch ein Stapel gespielt.
news-won = { $seat } hat das Spiel gewonnen.
