### Verdicts, faults in packs, the daily puzzle and the editor's tasks, in German.

answer-fate-dies = Stirbt aus
answer-fate-settles = Wird still
answer-fate-oscillates = Oszilliert
answer-fate-travels = Wandert ewig
verdict-dies = Es stirbt in Generation { $end } aus
verdict-stays = { $from ->
    [0] Es bleibt gleich
   *[other] Erst ändert es sich. Ab Generation { $from } bleibt es gleich
}
verdict-repeats = { $from ->
    [0] Es wiederholt sich
   *[other] Erst ändert es sich. Ab Generation { $from } wiederholt es sich
} { $period ->
    [one] nach je { $period } Generation
   *[other] alle { $period } Generationen
}
verdict-never-repeats = Es wiederholt sich nicht innerhalb von { $generations ->
    [one] { $generations } Generation
   *[other] { $generations } Generationen
}
verdict-ending = { $ending }.
verdict-no-answer = { $ending }, also hat die Frage keine Antwort.
verdict-too-small = { $ending }, hat aber { $cells ->
    [one] { $cells } Zelle
   *[other] { $cells } Zellen
} und braucht mindestens { $least }.
verdict-too-late = { $ending }, soll das aber { $by ->
    [0] von Anfang an
   *[other] spätestens ab Generation { $by }
} tun.
verdict-wrong-period = { $ending }, soll { $wanted ->
    [1] aber gleich bleiben
   *[other] sich aber alle { $wanted } Generationen wiederholen
}.
verdict-needs-rule = Hier ist die Antwort eine Regel.
verdict-needs-number = Hier ist die Antwort eine Zahl.
verdict-needs-fate = Hier wählst du als Antwort ein Schicksal.
verdict-needs-cells = Hier antwortest du mit Zellen.
verdict-neighbours = Sie hat { $count ->
    [one] { $count } lebenden Nachbarn
   *[other] { $count } lebende Nachbarn
}.
verdict-lifespan = In Generation { $end } ist es weg.
verdict-growth = Die Population ändert sich in { $generations ->
    [one] { $generations } Generation
   *[other] { $generations } Generationen
} um { $gain }.
verdict-too-few = { $answer } ist zu wenig.
verdict-too-many = { $answer } ist zu viel.
verdict-travels = { $from ->
    [0] Es behält seine Form und wandert weiter.
   *[other] Erst ändert es sich. Ab Generation { $from } behält es seine Form und wandert weiter.
}
verdict-landed = Genau auf deinen Markierungen.
verdict-predicted = Das ist die nächste Generation.
verdict-marks-missing = Noch { $missing ->
    [one] { $missing } Zelle
   *[other] { $missing } Zellen
} zu markieren.
verdict-marks-spare = { $wrong ->
    [one] { $wrong } Markierung zu viel.
   *[other] { $wrong } Markierungen zu viel.
}
verdict-marks-mixed = { $wrong ->
    [one] { $wrong } Markierung
   *[other] { $wrong } Markierungen
} falsch und { $missing ->
    [one] { $missing } Zelle
   *[other] { $missing } Zellen
} übersehen.
verdict-guess-from-nothing = Ein leeres Brett bleibt hier leer, also wird keine Zelle mit 0 Nachbarn geboren.
verdict-guess-not-a-rule = Das ist keine Regel aus Geburt und Überleben wie B3/S23.
verdict-guess-right = Gefunden: Die Regel ist { $rule }.
verdict-guess-right-named = Gefunden: Die Regel ist { $rule }. Sie heißt { $name }.
verdict-guess-notation = Die Ziffern nach B sind die Nachbarzahlen für eine Geburt, die nach S die fürs Überleben.
verdict-guess-births = Das Überleben stimmt, die Geburten aber nicht. { $experiment }
verdict-guess-survivals = Die Geburten stimmen, das Überleben aber nicht. { $experiment }
verdict-guess-both = Geburten und Überleben stimmen beide nicht. { $experiment }
verdict-guess-experiment = Gib { $cell ->
    [live] einer lebenden Zelle
   *[dead] einer toten Zelle
} { $least }, { $middle } oder { $most } Nachbarn und schau, was sie tut.
verdict-locked = Eine gesperrte Zelle wurde geändert.
verdict-over-budget = Das ändert { $used ->
    [one] { $used } Zelle
   *[other] { $used } Zellen
}, du darfst aber höchstens { $budget } ändern.
verdict-empty = Das Brett ist leer. Erwecke erst ein paar Zellen zum Leben.
verdict-at-edge = Etwas entwischt und stößt an den Rand des Bretts. Nichts darf den Rand berühren.
verdict-nothing-to-build = Hier gibt es nichts zu bauen.
verdict-vanished = In Generation { $end } ist nichts mehr übrig.
verdict-vanished-early = Es ist zu früh weg, in Generation { $end }.
verdict-still-alive = In Generation { $by } leben noch Zellen.
verdict-parent = Es füllt genau die Rahmen.
verdict-frames-missed = { $missed ->
    [one] { $missed } umrahmte Zelle fehlt.
   *[other] { $missed } umrahmte Zellen fehlen.
}
verdict-outside-frames = { $spare ->
    [one] { $spare } Zelle lebt außerhalb der Rahmen.
   *[other] { $spare } Zellen leben außerhalb der Rahmen.
}
verdict-made = In Generation { $generation } gleicht das Brett dem Bild.
verdict-not-made = Bis Generation { $by } muss das Brett dem Bild gleichen, ohne andere Zellen.
verdict-hit = Treffer in Generation { $generation }.
verdict-missed = Nichts erreicht das Ziel rechtzeitig.
verdict-is-object = Das ist { $object }.
verdict-is-called = Das Muster heißt { $name }.
verdict-are-objects = Du hast { $objects } gebaut.
verdict-flies = Es fliegt.
verdict-wrong-speed = Es fliegt in die richtige Richtung, aber im falschen Tempo.
verdict-wrong-way = Es fliegt, aber in die falsche Richtung.
verdict-does-not-fly = Nach { $period ->
    [one] { $period } Generation
   *[other] { $period } Generationen
} ist es nicht dieselbe Form an neuer Stelle.
verdict-eater-not-still = Ein Fresser muss für sich allein ein Stillleben sein.
verdict-eats-all = Jeder Gleiter wird gefressen, und der Fresser repariert sich jedes Mal.
verdict-eats = Gefressen, und der Fresser ist wie neu.
verdict-eater-leaves-some = Der Fresser überlebt, aber es bleibt noch etwas anderes übrig.
verdict-eater-misplaced = Dein Fresser steht auf der falschen Bahn. Versuch es weiter { $way ->
    [left] links
    [right] rechts
    [up] oben
   *[down] unten
}.
verdict-does-not-eat = Er muss alles fressen, was kommt, und bis Generation { $by } wieder heil sein.
verdict-all-cases = { $count ->
    [2] Beide Tests bestanden.
   *[other] Alle { $count } Tests bestanden.
}
verdict-case-of-one = Bei { $input }: { $fault }
verdict-case-of-several = Bei { $others } und { $last }: { $fault }
verdict-input-on = { $name } an
verdict-input-off = { $name } aus
verdict-output-lit = { $output } soll dunkel bleiben, doch ein Signal kam an.
verdict-output-early = { $output } soll leuchten, doch das Signal kam zu früh.
verdict-output-dark = { $output } soll leuchten, doch nichts kam an.
verdict-output-late = { $output } soll leuchten, doch nichts kam rechtzeitig an.
verdict-output-gap = { $output } soll immer wieder leuchten, doch die Signale hatten eine Lücke.
verdict-case-at-edge = Etwas entwischt und stößt an den Rand des Bretts. Nichts darf den Rand berühren.
packfile-on-line = Zeile { $line }: { $cause }
packfile-in-challenge = Aufgabe „{ $id }“: { $cause }
packfile-too-large = ein Paket darf höchstens 1 MiB groß sein
packfile-not-text = ein Paket ist eine RON-Textdatei
packfile-newer = dieses Paket hat Version { $version }, und dieses Vivarium liest die Versionen 1 bis { $latest }
packfile-needs-version-2 = { $field ->
    [lesson] das Weglassen von `lesson`
    [task] dieser Auftrag
   *[other] `{ $field }`
} braucht `version: 2` am Anfang des Pakets
packfile-challenge-count = ein Paket hat 1 bis 200 Aufgaben
packfile-empty-chapter = ein Kapitel braucht mindestens eine Aufgabe
packfile-reserved-id = die ID „{ $id }“ gehört dem eingebauten Paket, wähle also eine andere
packfile-repeated-id = eine frühere hat dieselbe ID
packfile-parts-unknown = `parts` enthält „{ $id }“, doch das ist nicht die ID einer früheren Aufgabe
packfile-parts-no-part = `parts` enthält „{ $id }“, doch diese Aufgabe hat kein `part`
packfile-parts-other-rule = `parts` enthält „{ $id }“, doch dort ist `rule` oder `draws` anders
packfile-solution-fails = ihre Lösung klappt nicht. { $verdict }
packfile-solved-by-nothing = sie ist gelöst, ohne dass man etwas tut
packfile-not-a-shot = ihre Lösung ist kein Schuss, den man abgeben kann. Dieser klappt: { $shot }
packfile-no-shot-passes = ihre Lösung ist kein Schuss, den man abgeben kann. Kein Schuss klappt
packfile-solution-cells = ihre Lösung hat eine Zelle doppelt oder außerhalb des Bretts
packfile-draws = `draws` muss ein lebender Zustand der Regel sein, und der letzte ist { $last }
packfile-margin-too-wide = mit seinem Außenrand hat das Brett über 100 Zellen je Seite
packfile-rule-not-plain = ihre Regel muss für quadratische Zellen mit Reichweite 1 sein
packfile-rule-fills = ihre Regel muss ein leeres Brett leer lassen
packfile-unknown-stamp = es gibt keine Welt namens „{ $name }“ als Stempel
packfile-misspelt-stamp = es gibt keine Welt namens „{ $name }“ als Stempel. Meinst du „{ $suggestion }“?
packfile-task-off-board = ihr Auftrag zeigt über das Brett hinaus
packfile-task-needs-simple-rule = dieser Auftrag braucht eine Regel aus Geburt und Überleben, etwa B36/S23
packfile-short-period = die Periode eines Oszillators ist mindestens 2
packfile-empty-shape = die Form hat keine lebende Zelle
packfile-target-size = das Ziel hat nicht die Größe des Bretts
packfile-parent-generations = ein Vorgänger liegt 1 oder 2 Generationen zurück
packfile-from-after-by = `from` darf nicht später sein als `by`
packfile-every = `every` muss mindestens 1 sein und zwischen `from` und `by` passen
packfile-too-far-ahead = ein Auftrag kann höchstens 2.000 Generationen vorausschauen
packfile-all-locked = jede Zelle ist gesperrt: Schreib _ oder o, wo gebaut werden darf
packfile-rule-card-tells = `rule_card` würde die Regel verraten, die gefunden werden soll
packfile-needs-building = `fire`, `part` und `parts` brauchen einen Auftrag, bei dem ein Muster gebaut wird
packfile-part-needs-name = ihr `part` braucht einen Namen
packfile-fire-alone = `fire` geht nicht mit `parts` oder in einer Schaltung
packfile-fire-one-stamp = `fire` braucht genau einen Stempel: das Raumschiff zum Abschießen
packfile-fire-no-room = der Stempel „{ $name }“ passt nicht auf die freien Zellen
packfile-fire-no-spaceship = `fire` braucht ein Raumschiff, und „{ $name }“ ist in { $rule } keins
packfile-port-count = eine Schaltung hat 1 bis 3 Eingänge und 1 bis 3 Ausgänge
packfile-input-sizes = die Bilder `on` und `off` von „{ $name }“ sind nicht gleich groß
packfile-output-size = „{ $name }“ braucht eine Breite und Höhe von mindestens 1
packfile-wanted = `wanted` für „{ $name }“ braucht { $cases } Ziffern, eine 0 oder 1 für jeden Fall
packfile-port-needs-name = jeder Eingang und Ausgang braucht einen Namen
packfile-port-twice = der Name „{ $name }“ kommt doppelt vor
packfile-port-off-board = „{ $name }“ liegt außerhalb des Bretts
packfile-port-unlocked = „{ $name }“ muss auf gesperrten Zellen liegen
packfile-bad-letter = Reihe { $row } { $picture ->
    [shape] der Form
    [target] des Ziels
    [on] im Bild `on` von „{ $name }“
    [off] im Bild `off` von „{ $name }“
   *[board] des Bretts
} enthält { $letter }, erlaubt sind aber nur die Zeichen { $letters }
packfile-zero-for-o = { $cause }. Schreib den Buchstaben O, keine Null
packfile-joined-dots = { $cause }. Vielleicht hat ein Textprogramm drei Punkte zu einem Zeichen gemacht
packfile-ragged-row = Reihe { $row } { $picture ->
    [shape] der Form
    [target] des Ziels
    [on] im Bild `on` von „{ $name }“
    [off] im Bild `off` von „{ $name }“
   *[board] des Bretts
} hat { $count ->
    [one] { $count } Zelle
   *[other] { $count } Zellen
}, Reihe 1 aber { $first }
packfile-empty-picture = { $picture ->
    [shape] die Form
    [target] das Ziel
    [on] das Bild `on` von „{ $name }“
    [off] das Bild `off` von „{ $name }“
   *[board] das Brett
} ist leer
packfile-large-picture = { $picture ->
    [shape] die Form
    [target] das Ziel
    [on] das Bild `on` von „{ $name }“
    [off] das Bild `off` von „{ $name }“
   *[board] das Brett
} hat über 100 Zellen je Seite
packfile-curly-quote = hier steht ein typografisches Anführungszeichen, wie Textprogramme es setzen. Nimm ein gerades: "
packfile-single-quotes = Text gehört in doppelte Anführungszeichen, nicht in einfache
packfile-no-closing-quote = ein schließendes Anführungszeichen fehlt. Für eins im Text schreib \"
packfile-unclosed = in dieser oder einer früheren Zeile fehlt eine schließende { $close }, oder eine { $open } ist zu viel
packfile-unopened = in dieser oder einer früheren Zeile fehlt eine öffnende { $open }, oder eine { $close } ist zu viel
packfile-no-comma = ein Komma fehlt
packfile-no-colon = nach dem Feldnamen fehlt ein Doppelpunkt
packfile-missing-field = { $kind ->
    [pack] das Paket, das
    [chapter] das Kapitel, das
    [challenge] die Aufgabe, die
   *[other] der Teil { $kind }, der
} hier endet, braucht das Feld `{ $field }`
packfile-field-twice = das Feld `{ $field }` kommt doppelt vor
packfile-misspelt-word = es gibt { $kind ->
    [field] kein Feld
    [task] keinen Auftrag
    [answer] keine Antwort
    [fate] kein Schicksal
   *[other] kein { $kind }
} namens `{ $found }`. Meinst du `{ $word }`?
packfile-unknown-word = hier gibt es { $kind ->
    [field] kein Feld
    [task] keinen Auftrag
    [answer] keine Antwort
    [fate] kein Schicksal
   *[other] kein { $kind }
} namens `{ $found }`. Zur Wahl stehen { $choices }
packfile-needs-text = hierher gehört Text in doppelten Anführungszeichen, etwa "Blinker"
packfile-needs-list = hierher gehört eine Liste in eckigen Klammern, etwa ["eins", "zwei"]
packfile-needs-name = hierher gehört der Name eines Felds, eines Auftrags oder einer Antwort, ohne Anführungszeichen
packfile-needs-boolean = schreib hier true oder false, klein und ohne Anführungszeichen
packfile-needs-number = hierher gehört eine ganze Zahl, ohne Anführungszeichen
packfile-number-range = diese Zahl ist zu groß oder darf nicht negativ sein
packfile-list-end = ein Komma oder eine schließende ] fehlt
packfile-fields-end = ein Komma oder eine schließende ) fehlt
packfile-fields-start = hierher gehört eine öffnende (
packfile-backslash = ein Backslash in Anführungszeichen muss doppelt geschrieben werden
packfile-trailing-text = nach der Klammer, die das Paket beendet, folgt noch Text
packfile-ends-early = das Paket endet zu früh
packfile-wrong-value = { $found } passt hier nicht, erwartet wird { $expected }
packfile-link-too-long = dieses Paket ist zu groß für einen Link, teile es also als Datei
packfile-link-cut-short = der Link ist unvollständig, kopiere ihn ganz oder frag noch einmal danach
packfile-link-damaged = der Link ist beschädigt oder unvollständig, frag noch einmal danach
packfile-link-newer = der Link stammt aus einem neueren Vivarium
puzzle-pack = Tagesrätsel
puzzle-lesson = Hier sind { $others } und { $last }. { $idea }
puzzle-object = { $object ->
    [block] ein Block
    [beehive] ein Bienenstock
    [boat] ein Boot
    [tub] eine Wanne
    [loaf] ein Brot
    [pond] ein Teich
    [ship] ein Schiff
    [snake] eine Schlange
    [barge] ein Kahn
    [long-boat] ein Langboot
    [blinker] ein Blinker
    [toad] eine Kröte
    [beacon] ein Leuchtfeuer
    [clock] eine Uhr
   *[glider] ein Gleiter
}
puzzle-vanish-title = Kehraus
puzzle-vanish-idea = Zu viele Nachbarn töten eine Zelle genauso wie zu wenige. Hinzufügen kann also so gut wirken wie Wegnehmen.
puzzle-vanish-goal = Ändere möglichst wenige Zellen, sodass innerhalb von { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} alles stirbt.
puzzle-still-title = Halt still
puzzle-still-idea = Ein Stillleben ändert sich nie: Keine Zelle stirbt, und keine wird geboren.
puzzle-still-goal = Ändere möglichst wenige Zellen, sodass das Brett innerhalb von { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} still ist, aber nicht leer.
puzzle-blink-title = Aufwachen!
puzzle-blink-idea = Beide rühren sich nicht. Zum Blinken muss ein Brett ewig zwischen zwei Bildern wechseln, wie drei Zellen in einer Reihe.
puzzle-blink-goal = Ändere möglichst wenige Zellen, sodass das Brett innerhalb von { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} blinkt.
puzzle-target-title = Verwandlung
puzzle-target-idea = Die umrahmten Zellen sind das Ziel. Du könntest sie alle zeichnen, doch die Regeln nehmen dir die meiste Arbeit ab.
puzzle-target-goal = Ändere möglichst wenige Zellen, sodass das Brett nach { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} dem Ziel gleicht.
puzzle-make-title = { $object ->
    [beehive] Versteckter Bienenstock
    [boat] Verstecktes Boot
    [tub] Versteckte Wanne
    [loaf] Verstecktes Brot
    [pond] Versteckter Teich
   *[glider] Versteckter Gleiter
}
puzzle-make-idea = { $object ->
    [beehive] Ein Bienenstock ist ein Ring aus sechs Zellen mit zwei spitzen Enden.
    [boat] Ein Boot ist eine Raute aus vier Zellen, mit einer fünften in einer Ecke.
    [tub] Eine Wanne ist eine Raute aus vier Zellen.
    [loaf] Ein Brot ist ein schiefer Ring aus sieben Zellen.
    [pond] Ein Teich ist ein runder Ring aus acht Zellen.
   *[glider] Ein Gleiter ist die Form aus fünf Zellen, die über das Brett fliegt.
} Ort und Richtung sind egal.
puzzle-make-goal = Ändere möglichst wenige Zellen, sodass innerhalb von { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} nur { $object ->
    [beehive] ein Bienenstock
    [boat] ein Boot
    [tub] eine Wanne
    [loaf] ein Brot
    [pond] ein Teich
   *[glider] ein Gleiter
} übrig bleibt.
puzzle-hint-best = Die beste Lösung ändert { $cells ->
    [one] { $cells } Zelle
   *[other] { $cells } Zellen
}. { $how }
puzzle-hint-add = Du kannst { $added } setzen und keine wegnehmen.
puzzle-hint-take = Du kannst { $removed } wegnehmen und keine setzen.
puzzle-hint-add-and-take = Du kannst { $added } setzen und { $removed } wegnehmen.
puzzle-hint-take-from = Nimm { $object ->
    [block] dem Block
    [beehive] dem Bienenstock
    [boat] dem Boot
    [tub] der Wanne
    [loaf] dem Brot
    [pond] dem Teich
    [ship] dem Schiff
    [snake] der Schlange
    [barge] dem Kahn
    [long-boat] dem Langboot
    [blinker] dem Blinker
    [toad] der Kröte
    [beacon] dem Leuchtfeuer
    [clock] der Uhr
   *[glider] dem Gleiter
} eine Zelle weg.
puzzle-hint-add-beside = Setze eine Zelle, die { $object ->
    [block] den Block
    [beehive] den Bienenstock
    [boat] das Boot
    [tub] die Wanne
    [loaf] das Brot
    [pond] den Teich
    [ship] das Schiff
    [snake] die Schlange
    [barge] den Kahn
    [long-boat] das Langboot
    [blinker] den Blinker
    [toad] die Kröte
    [beacon] das Leuchtfeuer
    [clock] die Uhr
   *[glider] den Gleiter
} an einer Seite oder Ecke berührt.
puzzle-hint-add-apart = Setze eine Zelle, die keine der Formen berührt.
puzzle-hint-place = Im gepunkteten Umriss liegt diese Zelle in Spalte { $column } von links und Reihe { $row } von oben.
puzzle-date-unreadable = „{ $text }“ ist kein Datum: Schreib Jahr, Monat und Tag, etwa 2026-12-31
puzzle-date-year = das Jahr { $year } liegt nicht zwischen 2000 und 9999
puzzle-date-month = es gibt keinen Monat { $month }: Sie gehen von 1 bis 12
puzzle-date-day = dieser Monat hat keinen Tag { $day }: Er hat { $days } Tage
draft-vanish-name = Verschwinden lassen
draft-vanish-description = Der Spieler ändert einige Zellen, sodass alles stirbt.
draft-vanish-goal = Lass alles innerhalb von { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} verschwinden.
draft-vanish-goal-exactly = Lass alles in Generation { $by } verschwinden, nicht früher.
draft-vanish-goal-between = Lass alles verschwinden, frühestens in Generation { $from } und spätestens in Generation { $by }.
draft-still-life-name = Bau ein Stillleben
draft-still-life-description = Der Spieler baut eine Form, die sich nie ändert.
draft-still-life-goal = { $cells ->
    [0] Bau ein Stillleben: eine Form, die sich nie ändert.
    [one] Bau ein Stillleben mit mindestens { $cells } Zelle.
   *[other] Bau ein Stillleben mit mindestens { $cells } Zellen.
}
draft-oscillator-name = Bau einen Oszillator
draft-oscillator-description = Der Spieler baut eine Form, die immer wieder zum Anfang zurückkehrt.
draft-oscillator-goal = Bau einen Oszillator, der sich { $period ->
    [one] nach je { $period } Generation
   *[other] alle { $period } Generationen
} wiederholt.
draft-goal-settling = { $goal } Bis dahin darf es bis zu { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} dauern.
draft-spaceship-name = Bau ein Raumschiff
draft-spaceship-description = Der Spieler baut eine Form, die so fliegt, wie du es festlegst.
draft-spaceship-goal = Bau ein Raumschiff, das nach { $period ->
    [one] { $period } Generation
   *[other] { $period } Generationen
} wieder seine Form hat. { $travel }
draft-spaceship-across = Es muss jedes Mal { $columns ->
    [one] { $columns } Zelle
   *[other] { $columns } Zellen
} nach { $side ->
    [left] links
   *[right] rechts
} fliegen.
draft-spaceship-upright = Es muss jedes Mal { $rows ->
    [one] { $rows } Zelle
   *[other] { $rows } Zellen
} nach { $way ->
    [up] oben
   *[down] unten
} fliegen.
draft-spaceship-slanting = Es muss jedes Mal { $columns ->
    [one] { $columns } Zelle
   *[other] { $columns } Zellen
} nach { $side ->
    [left] links
   *[right] rechts
} und { $rows ->
    [one] { $rows } Zelle
   *[other] { $rows } Zellen
} nach { $way ->
    [up] oben
   *[down] unten
} fliegen.
draft-hit-name = Triff das Ziel
draft-hit-description = Der Spieler bringt eine lebende Zelle in einen Bereich, den du markierst.
draft-hit-goal = Triff das Ziel innerhalb von { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
}.
draft-make-name = Erzeuge eine Form
draft-make-description = Der Spieler lässt aus dem Brett deine Form werden, egal wo und wie herum.
draft-make-goal = Lass innerhalb von { $by ->
    [one] { $by } Generation
   *[other] { $by } Generationen
} nur diese Form auf dem Brett übrig, egal wo.
draft-parent-name = Finde Vorgänger
draft-parent-description = Der Spieler baut ein Muster, das genau zu deinem Bild wird.
draft-parent-goal = Bau ein Muster, das nach { $generations ->
    [one] { $generations } Generation
   *[other] { $generations } Generationen
} zum Ziel wird.
draft-eater-name = Bau einen Fresser
draft-eater-description = Der Spieler setzt ein Stillleben, das alles frisst, was hineinfliegt.
draft-eater-goal = Bau ein Stillleben, das alles frisst, was kommt, und bis Generation { $by } wieder heil ist.
draft-circuit-name = Bau eine Schaltung
draft-circuit-description = Der Spieler verbindet deine Eingänge mit deinen Ausgängen, sodass die richtigen leuchten.
draft-circuit-goal = Bau eine Schaltung, bei der für jede Stellung der Eingänge die richtigen Ausgänge leuchten.
draft-count-name = Zähle die Nachbarn
draft-count-description = Der Spieler zählt die lebenden Nachbarn einer Zelle, die du markierst.
draft-count-goal = Wie viele lebende Nachbarn hat die markierte Zelle?
draft-predict-name = Was kommt dann?
draft-predict-description = Der Spieler markiert die Zellen, die sich in der nächsten Generation ändern.
draft-predict-goal = Markiere jede Zelle, die sich in der nächsten Generation ändert.
draft-land-name = Wo landet es?
draft-land-description = Der Spieler markiert die Zellen, die einige Generationen später leben.
draft-land-goal = Markiere jede Zelle, die nach { $generations ->
    [one] { $generations } Generation
   *[other] { $generations } Generationen
} lebt.
draft-fate-name = Wie endet es?
draft-fate-description = Der Spieler sagt, ob das Muster ausstirbt, still wird, oszilliert oder wandert.
draft-fate-goal = Was wird am Ende aus diesem Muster?
draft-period-name = Finde die Periode
draft-period-description = Der Spieler sagt, nach wie vielen Generationen sich das Muster wiederholt.
draft-period-goal = Nach wie vielen Generationen wiederholt es sich?
draft-lifespan-name = Wie lange lebt es?
draft-lifespan-description = Der Spieler sagt, in welcher Generation das Muster weg ist.
draft-lifespan-goal = Welche ist die erste Generation ohne lebende Zellen?
draft-growth-name = Wie stark wächst es?
draft-growth-description = Der Spieler sagt, wie viele Zellen das Muster gewinnt oder verliert.
draft-growth-goal = Um wie viele Zellen ändert sich die Population in { $generations ->
    [one] { $generations } Generation
   *[other] { $generations } Generationen
}?
draft-rule-name = Errate die Regel
draft-rule-description = Der Spieler experimentiert, um deine geheime Regel herauszufinden.
draft-rule-goal = Finde die geheime Regel durch Experimente.
draft-setting-vanish-from = Früheste Generation
draft-setting-vanish-by = Späteste Generation
draft-setting-settle = Generationen bis zur Ruhe
draft-setting-least-cells = Mindestzahl an Zellen
draft-setting-period = Periode
draft-setting-right = Zellen nach rechts
draft-setting-down = Zellen abwärts
draft-setting-allowed = Erlaubte Generationen
draft-setting-generations = Generationen
draft-setting-gun-period = Kanonenperiode (0: keine Kanone)
draft-setting-watch-from = Prüfen ab Generation
draft-setting-watch-until = Prüfen bis Generation
draft-setting-every = Ein Signal alle (0: nur einmal)
draft-layer-board = Brett
draft-layer-open = Freie Zellen
draft-layer-counted = Markierte Zelle
draft-layer-shape = Form
draft-layer-target = Ziel
draft-layer-input = Eingang { $name }
draft-layer-output = Ausgang { $name }
draft-advice-board = Zeichne das Brett so, wie der Spieler es zuerst sieht.
draft-advice-open = Markiere die Zellen, die der Spieler ändern darf. Der Rest bleibt gesperrt.
draft-advice-launch = Markiere die Zellen, auf denen das Raumschiff starten darf.
draft-advice-counted = Markiere die eine Zelle, deren Nachbarn der Spieler zählen soll.
draft-advice-shape = Zeichne die Form, die übrig bleiben soll, egal wo.
draft-advice-child = Zeichne jede Zelle, die am Ende leben soll, genau an ihren Platz.
draft-advice-patch = Markiere den Zielbereich: das Rechteck um alle deine Markierungen.
draft-advice-input = Ändere das Brett so, wie es startet, wenn { $name } an ist.
draft-advice-output = Markiere, wo ein Signal ankommen muss, damit { $name } leuchtet.
draft-pack-title = Meine Aufgaben
draft-chapter-title = Kapitel { $number }
draft-unsolved = Löse diese Aufgabe selbst, um zu zeigen, dass es geht.
draft-gone = Diese Aufgabe ist nicht mehr im Paket.
draft-part-broken = Hier wird das Bauteil aus „{ $title }“ benutzt, das erst repariert werden muss. { $cause }
draft-rule-not-plain = Eine Aufgabe braucht eine Regel für quadratische Zellen, die nur auf ihre direkten Nachbarn schauen.
draft-rule-fills = Eine Aufgabe braucht eine Regel, in der ein leeres Brett leer bleibt.
draft-rule-needs-file = Eine Aufgabe kann keine Regel aus einer Datei nutzen.
draft-needs-simple-rule = Dieser Auftrag braucht eine Regel aus Geburt und Überleben, etwa B3/S23. Wähle eine andere Regel oder einen anderen Auftrag.
draft-solves-itself = Das Brett schafft das ganz allein. Ändere das Brett oder den Auftrag, damit der Spieler etwas zu tun hat.
draft-nothing-changes = Auf diesem Brett ändert sich nichts, also gibt es nichts zu markieren. Zeichne etwas, das sich ändert.
draft-nothing-lands = Bis dahin lebt nichts mehr, also gibt es nichts zu markieren. Zeichne etwas, das länger hält.
draft-never-dies = Dieses Brett stirbt in 2.000 Generationen nicht aus. Zeichne eins, das ausstirbt.
draft-never-repeats = Dieses Brett wiederholt sich in 2.000 Generationen nicht. Zeichne ein einfacheres oder mach das Brett kleiner.
draft-all-locked = Jede Zelle ist gesperrt. Wähle „{ draft-layer-open }“ und markiere einige, die der Spieler ändern darf.
draft-no-budget = Lass den Spieler mindestens eine Zelle ändern.
draft-empty-layer = Wähle „{ $layer }“ und markiere mindestens eine Zelle.
draft-high-state = „{ $layer }“ hat eine Zelle in einem Zustand über 14, was in einer Aufgabe nicht geht. Radiere sie weg.
draft-unknown-stamp = Es gibt kein Muster namens „{ $name }“. Wähle einen anderen Stempel.
draft-too-far-ahead = Die zwei Zahlen ergeben mehr als 2.000 Generationen. Mach eine davon kleiner.
draft-vanish-order = Die früheste Generation liegt nach der spätesten. Mach sie kleiner.
draft-no-travel = Ein Raumschiff muss sich bewegen. Gib an, wie viele Zellen es nach rechts oder unten fliegt.
draft-watch-order = Das Prüfen endet, bevor es beginnt. Prüfe ab einer früheren Generation.
draft-every-too-long = Der Abstand der Signale ist länger als die geprüfte Zeit. Verkürze ihn oder prüfe länger.
draft-port-needs-name = Gib jedem Eingang und Ausgang einen Namen.
draft-port-twice = Der Name „{ $name }“ kommt doppelt vor. Gib jedem Eingang und Ausgang einen eigenen.
draft-empty-input = { $name } einzuschalten bewirkt noch nichts. Wähle „{ draft-layer-input }“ und ändere mindestens eine Zelle.
draft-inputs-overlap = Die Eingänge { $other } und { $name } überlappen sich. Rücke sie auseinander.
draft-fire-one-stamp = Wähle zum Zielen und Schießen nur einen Stempel: das Raumschiff zum Abschießen.
draft-fire-no-room = „{ $name }“ passt nicht auf die freien Zellen. Gib einen größeren, leeren Bereich frei.
draft-fire-no-spaceship = „{ $name }“ fliegt in dieser Regel nicht. Wähle ein Raumschiff, das fliegt.
