### The Play scene's panel, cards and tools, in German.

play-tab-worlds = Welten
play-tab-board = Brett
play-tab-study = Forschen
play-tab-view = Ansicht
play-tab-cursor = Cursor
play-search = Suche
play-kind-of-world = Art der Welt
play-all-kinds = Alle Arten
play-best-to-watch = Sehenswert
play-no-worlds = Nichts gefunden. Versuch einen Namen, einen Entdecker, eine Periode wie p3 oder ein Tempo wie c/2.
play-open-world = { $name } öffnen
play-stamp-world = { $name } stempeln
play-stamp-world-tip = Als Stempel auf diesem Brett nutzen
play-found-by = { $description } Entdeckung: { $who }.
play-rule = Regel
play-rule-field = Name oder Notation
play-set-rule = Anwenden
play-plane-size-note = So groß ist eine Zufallsfüllung, und auch das Gitter, wenn du wieder Ränder wählst.
play-random = Zufall
play-percent-alive = Lebende Zellen in Prozent
play-seed = Startzahl
play-fill-from-seed = Damit füllen
play-random-fill = Zufallsfüllung
play-random-fill-tip = Das Brett mit einer neuen Startzahl füllen
play-memory = Speicher
play-memory-limit = Grenze in MiB
play-set-limit = Festlegen
play-memory-note = Mehr macht lange Sprünge schneller. Ein Muster, das mehr braucht, wird gestoppt.
play-about-board = Über dieses Brett
play-board-title = Titel
play-board-author = Autor
play-board-notes = Notizen
play-edges = Ränder
play-other-shapes = Andere Formen
play-other-shapes-short = Andere
play-edges-plane = Die Ebene: Ein Muster kann ewig wachsen und wandern.
play-edges-finite = Alles außerhalb des Gitters ist tot.
play-edges-strip = Es geht in einer Richtung endlos weiter, zwischen zwei Wänden.
play-edges-wrapped = Was auf einer Seite hinausgeht, kommt auf der anderen herein.
play-edges-tube = Es ist in einer Richtung endlos und in der anderen verbunden.
play-edges-joined = Seiten mit gleichen Pfeilen sind so verbunden, dass die Pfeile aufeinanderliegen.
play-time = Zeit
play-go-to-generation = Zu Generation
play-go = Los
play-generation-unreadable = Schreib eine ganze Zahl oder eine Potenz, etwa 1103 oder 2^40. Die Grenze ist 2^60.
play-pin-start = Anfang merken
play-tweak-start = Abwandeln
play-tweak-done = Fertig
play-board-begins = Dieses Brett beginnt bei Generation { $generation }.
play-go-to-bookmark = Zum Lesezeichen { $generation }
play-tweaking = Du bearbeitest den Anfang. Generation { $generation } ist umrandet: { $cells ->
    [one] { $cells } Zelle
   *[other] { $cells } Zellen
}.
play-tweaking-waiting = Du bearbeitest den Anfang. Generation { $generation } ist umrandet: kommt gleich.
play-zoom = Zoom
play-cell-size = Zellgröße
play-fit-board = Ganzes Brett
play-cells = Zellen
play-grid-lines = Gitterlinien
play-colour-by-age = Farbe nach Alter
play-ages-note = Neugeborene Zellen sind gelbgrün, alte blau. Stirbt eine Zelle, bleibt eine verblassende Spur.
play-envelope-note = Zeigt jede Zelle, die gelebt hat, und lässt dich Zellen markieren.
play-rule-card = Regelkarte
play-theme = Farben
play-reduced-motion = Weniger Bewegung
play-reduced-motion-note = Keine Animation, und ein laufendes Brett wird höchstens dreimal pro Sekunde neu gezeichnet.
play-sound = Ton
play-volume = Lautstärke
play-mute = Ton aus
play-placed-here = Hier gesetzt: { $outcome }
play-zoom-for-marks = Zoome heran, um die Markierungen zu sehen
play-zoom-to-choose = Zoome heran, um eine Zelle zu wählen.
play-purpose-why = um zu sehen, was sie gleich tut und warum
play-purpose-ruler = um zwischen zwei Zellen oder zwei Raumschiffen zu messen.
play-new-in-collection = Neu in deiner Sammlung: { $names }
play-new-find = Neu: { $name }
play-period-key = { $period ->
    [1] Immer gleich
   *[other] Periode { $period }
}: { $cells ->
    [one] { $cells } Zelle
   *[other] { $cells } Zellen
}
play-offset = Versatz: { $across ->
    [left] { $columns } nach links
   *[right] { $columns } nach rechts
}, { $down ->
    [up] { $rows } nach oben
   *[down] { $rows } nach unten
}
play-ship-spacing = Das zweite Raumschiff ist { $lanes ->
    [0] auf derselben Bahn
    [one] { $lanes } Bahn daneben
   *[other] { $lanes } Bahnen daneben
} und { $generations ->
    [one] { $generations } Generation
   *[other] { $generations } Generationen
} { $order ->
    [ahead] voraus
   *[behind] zurück
}.
play-glider-spacing = Für einen Gleiter in dieser Richtung sind das { $lanes ->
    [one] { $lanes } Bahn
   *[other] { $lanes } Bahnen
} zur Seite und { $generations ->
    [one] { $generations } Generation
   *[other] { $generations } Generationen
}.
play-add-label = Text hinzufügen
play-change-label = Text ändern
play-label-words = Dein Text
play-keep-label = Aufs Brett setzen
play-remove-label = Entfernen
play-selected = { $size } ausgewählt. Ziehe zum Verschieben.
play-selected-with-cells = { $size } ausgewählt, mit { $cells ->
    [one] { $cells } lebenden Zelle
   *[other] { $cells } lebenden Zellen
}. Ziehe zum Verschieben.
play-purpose-select = um ein Rechteck auszuwählen
play-rotate-selection = Auswahl drehen
play-fill-selection = Innen zufällig füllen
play-more-for-selection = Mehr zur Auswahl
play-tile-select-all =
    Alles
    wählen
play-tile-paste = Einfügen
play-tile-cut =
    Aus-
    schneiden
play-tile-copy = Kopieren
play-tile-rotate = Drehen
play-tile-flip-left-to-right =
    Seitlich
    spiegeln
play-tile-flip-top-to-bottom =
    Kopfüber
    spiegeln
play-tile-clear-inside =
    Innen
    leeren
play-tile-clear-outside =
    Außen
    leeren
play-tile-random-fill =
    Zufällig
    füllen
play-tile-identify = Bestimmen
play-tile-deselect = Abwählen
play-tile-more = Mehr
play-phase = Phase
play-aim = Zielen
play-paste-mode = Modus: { $name }
play-paste-mode-tip = Wie der Stempel mit dem Brett verknüpft wird
play-mode-or = Oder
play-mode-or-effect = { play-mode-or }: zum Brett hinzufügen
play-mode-copy = Kopie
play-mode-copy-effect = { play-mode-copy }: Rechteck ersetzen
play-mode-xor = Xor
play-mode-xor-effect = { play-mode-xor }: Zellen umschalten
play-mode-and = Und
play-mode-and-effect = { play-mode-and }: Gemeinsames behalten
play-tabs = Tabs
play-numbered-tab = Tab { $number }: { $name }
