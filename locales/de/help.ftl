### Help, the glossary, dialogs and the keypad, in German.

help-title = So funktioniert Life
help-tab-rules = Regeln
help-tab-words = Begriffe
help-tab-controls = Steuerung
help-tab-language = Sprache
help-rules-introduction = Jede Zelle lebt oder ist tot und hat acht Nachbarn: daneben, darüber, darunter und diagonal. In jeder Generation zählen alle Zellen ihre lebenden Nachbarn und ändern sich im selben Moment.
help-keep-rule-card = Regeln neben dem Brett zeigen
help-rules-conclusion = Das ist schon alles. Zeichne ein paar Zellen und lass sie laufen, oder lerne unter „{ command-challenges }“ Schritt für Schritt.
help-other-rule = Das sind Conways Regeln, B3/S23. Dein Brett hat eine andere Regel.
help-other-counts = Das sind Conways Regeln, B3/S23. Dein Brett hat { $rule }: Die Ziffern nach B sind die Nachbarzahlen für eine Geburt, die nach S die zum Überleben.
help-picture-caption = { $fate ->
    [born] { $count } lebend ringsum:
        Sie wird geboren
    [survives] { $count } lebend ringsum:
        Sie lebt weiter
   *[dies] { $count } lebend ringsum:
        Sie stirbt
}
help-words-board = Das Brett
help-word-generation = Generation
help-word-generation-meaning = Wie viele Schritte vergangen sind, seit die Zellen zuletzt von Hand geändert wurden.
help-word-population = Population
help-word-population-meaning = Wie viele Zellen leben.
help-word-grid = Gitter
help-word-grid-meaning = Ein Brett mit Rändern. Seine Größe ist Spalten mal Reihen.
help-word-edges = Ränder
help-word-edges-meaning = Verbunden: Was auf einer Seite hinausgeht, kommt auf der anderen herein. Fest: Außen ist alles tot. Endlos: Es gibt keine.
help-word-plane = Ebene
help-word-plane-meaning = Ein endloses Brett.
help-word-rule = Regel
help-word-rule-meaning = Mit wie vielen lebenden Nachbarn eine Zelle geboren wird (B) und überlebt (S). Life ist B3/S23.
help-word-state = Zustand
help-word-state-meaning = Was eine Zelle sein kann. In Life ist sie lebendig oder tot, andere Regeln haben mehr Zustände.
help-word-envelope = Spur
help-word-envelope-meaning = Alle Zellen, die in einem Lauf irgendwann gelebt haben.
help-word-speed = Tempo
help-word-speed-meaning = Wie viele Generationen pro Sekunde (Gen/s) oder pro gezeichnetem Bild vergehen.
help-word-world = Welt
help-word-world-meaning = Ein startbereites Brett, wie die unter „Welten“ in „Spielen“.
help-word-stamp = Stempel
help-word-stamp-meaning = Ein Muster, das du überall aufs Brett setzen kannst.
help-word-seed = Startzahl
help-word-seed-meaning = Eine beliebige Zahl, die eine Zufallsfüllung oder eine Serie von Fragen bestimmt. Dieselbe Startzahl ergibt wieder dasselbe.
help-words-patterns = Muster
help-word-still-life = Stillleben
help-word-still-life-meaning = Ein Muster, das sich nie ändert.
help-word-oscillator = Oszillator
help-word-oscillator-meaning = Ein Muster, das immer wieder zu seinem Anfang zurückkehrt.
help-word-period = Periode
help-word-period-meaning = Nach wie vielen Generationen sich ein Muster wiederholt. p3 ist kurz für Periode 3.
help-word-spaceship = Raumschiff
help-word-spaceship-meaning = Ein Muster, das an neuer Stelle wiederkehrt und so fliegt. Das kleinste ist der Gleiter.
help-word-ship-speed = c/2
help-word-ship-speed-meaning = Das Tempo eines Raumschiffs: eine Zelle alle 2 Generationen. Die Grenze ist c, eine Zelle pro Generation.
help-word-phase = Phase
help-word-phase-meaning = Eine der Formen, die ein Oszillator oder ein Raumschiff durchläuft.
help-word-lane = Bahn
help-word-lane-meaning = Die Linie, auf der ein Raumschiff fliegt. Gleiterbahnen liegen einen halben Diagonalschritt auseinander.
help-word-gun = Kanone
help-word-gun-meaning = Ein Muster, das an seinem Platz bleibt und Raumschiffe aussendet.
help-word-puffer = Puffer, Rechen
help-word-puffer-meaning = Ein Muster, das fliegt und eine Spur hinterlässt. Beim Rechen besteht sie aus Raumschiffen.
help-word-eater = Fresser, Reflektor
help-word-eater-meaning = Ein Muster, das einen Gleiter schluckt oder umlenkt und dabei heil bleibt.
help-word-settled = Ruhig
help-word-settled-meaning = Alles, was übrig ist, hält still, wiederholt sich oder fliegt davon.
help-word-census = Zählung
help-word-census-meaning = Wie oft jede Art von Objekt auf dem Brett vorkommt.
help-words-files = Dateien
help-word-rle = RLE
help-word-rle-meaning = Ein Muster als wenige Zeilen Text. So werden die meisten geteilt.
help-word-apgcode = apgcode
help-word-apgcode-meaning = Der Standardcode eines Objekts, etwa xq4_153 für den Gleiter.
help-word-golly = Golly
help-word-golly-meaning = Ein anderes Programm für Life. Es liest die RLE- und Macrocell-Dateien von Vivarium.
ui-close = Schließen
ui-number-out-of-range = { $field }: Gib eine ganze Zahl von { $least } bis { $most } ein.
ui-number-too-far = { $field }: Gib eine ganze Zahl ein, höchstens 2^{ $power } von null entfernt.
ui-slider-refused = Gib eine Zahl von { $least } bis { $most } ein. Es bleibt bei { $now }.
ui-too-long-to-edit = Das ist zu lang, um es hier zu bearbeiten: { $start }
ui-qr-too-long = Dieser Link ist zu lang für einen QR-Code.
ui-qr-code = QR-Code des Links
ui-run-stopped = Gestoppt: { $cause }.
ui-keypad-typed = Eingabe: { $text }
ui-keypad-shift = Umschalt
ui-keypad-space = Leer
ui-keypad-delete = Löschen
ui-keypad-cancel = Abbruch
ui-keypad-done = Fertig
ui-theme-dark = Dunkel
ui-theme-light = Hell
ui-theme-high-contrast = Hoher Kontrast
