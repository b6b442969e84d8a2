### The Study tab, the hunt and the Rules dialog, in German.

study-pause-at-fate = Pause bei Aussterben, Stillstand oder Wiederholung
study-elsewhere = Was gibt es noch?
study-hunt = Seltene Objekte jagen
study-collection = Sammlung ansehen
study-why = Warum passiert das?
study-point = Auf Zelle zeigen
study-marks-key = Ein Kreis steht für eine Geburt, ein X für einen Tod.
study-where = Wohin fliegt es?
study-paths = Wege der Raumschiffe
study-paths-note = Hältst du einen Stempel, zeigen Umrisse auch, was er an dieser Stelle bewirkt.
study-stop = Suche stoppen
study-identity = Was ist das?
study-identify-selection = Auswahl bestimmen
study-identify-board = Brett bestimmen
study-no-answer = Es gibt keine Antwort: { $cause }.
study-identified-at = { $subject ->
    [selection] Die Auswahl allein, wie sie in Generation { $generation } war.
   *[board] Das Brett, wie es in Generation { $generation } war.
}
study-apgcode-tip = Der Standardcode dieses Objekts, unter dem Catagolue und LifeWiki es führen
study-apgcode-copied = apgcode kopiert
study-apgcode-copy = apgcode kopieren
study-show-periods = Periode jeder Zelle zeigen
study-more-figures = Mehr Zahlen
study-meaning-population = Die Zahl der lebenden Zellen
study-meaning-bounding-box = Das kleinste Rechteck, in das es passt
study-meaning-symmetry = C steht für Drehungen, D für Spiegelungen. Die Zahl dahinter sagt, auf wie viele Arten es sich mit sich selbst deckt
study-meaning-mod = Die Generationen, bis es wieder da ist, auch gedreht oder gespiegelt
study-meaning-heat = Wie viele Zellen sich im Mittel pro Generation ändern
study-meaning-volatility = Der Anteil seiner Zellen, die sich irgendwann ändern
study-meaning-strict-volatility = Der Anteil seiner Zellen, die sich erst nach der ganzen Periode wiederholen
study-meaning-rotor = Die Zahl der Zellen, die sich ändern
study-meaning-stator = Die Zahl der lebenden Zellen, die sich nie ändern
study-meaning-least = Es funktioniert in jeder Regel mit all diesen Zahlen für Geburt und Überleben und keiner außerhalb der Maximalregel
study-meaning-greatest = Es funktioniert in jeder Regel mit nur diesen Zahlen für Geburt und Überleben und allen der Minimalregel
study-census = Was ist auf dem Brett?
study-census-close = Zählung schließen
study-census-failed = Nichts wurde gezählt: { $cause }.
study-census-at = In Generation { $generation }.
study-census-rows-at = In Generation { $generation }. Wähle eine Zeile, um sie zu finden.
study-census-rarer = { $count ->
    [one] { $count } seltenere Art
   *[other] { $count } seltenere Arten
}
study-rare-find = { $kind ->
    [spaceship] seltenes Raumschiff
    [oscillator] seltener Oszillator
   *[still-life] seltenes Stillleben
}
study-graph = Population im Verlauf
study-graph-timeline = Zeitleiste
study-graph-save = CSV speichern
study-graph-save-tip = Unter „Dateien“ kannst du auch einen Pfad zum Speichern eingeben
study-graph-download-tip = Die Zahlen herunterladen
study-graph-note = Ziehe an der Kurve entlang, um vor- und zurückzugehen.
study-graph-uncounted = Noch nicht gezählt
study-graph-peak = { $cells } in Generation { $generation }
study-graph-highest-sample = Höchste Stichprobe: { $peak }
study-graph-most = Maximum: { $peak }
study-graph-most-within = Maximum: { $peak }, in den Generationen { $first } bis { $to }
study-graph-sampled = Nach Generation { $to } zeigt die Kurve Stichproben.
study-graph-sampled-higher = Nach Generation { $to } zeigt die Kurve Stichproben. Die höchste ist { $peak }.
hunt-title = Jagd
hunt-finds = Funde
hunt-soups = Suppen
hunt-options = Optionen
hunt-start = Jagd starten
hunt-stop = Jagd stoppen
hunt-see-finds = Funde ansehen
hunt-strip-stop = Jagd stoppen
hunt-strip-stop-short = Stopp
hunt-tally = { $kinds ->
    [one] { $kinds } Objektart
   *[other] { $kinds } Objektarten
} in { $soups ->
    [one] { $soups } Suppe
   *[other] { $soups } Suppen
} mit { $rule }
hunt-stopped = Die Jagd wurde gestoppt: { $cause }.
hunt-invitation = Was entsteht aus dem Nichts?
hunt-explanation = Eine Suppe ist ein kleiner Fleck aus zufälligen Zellen. Eine Jagd lässt Tausende Suppen laufen, bis sie zur Ruhe kommen, und behält von jeder Objektart, die übrig bleibt, eins. Manche tauchen nur in einer von einer Million Suppen auf.
hunt-goes-on = Sie läuft weiter, während du spielst, und ihre Funde bleiben auf diesem Gerät.
hunt-longest = Die Langlebigsten
hunt-growing = Suppen, die weiter wachsen
hunt-unresolved = Suppen ohne bekanntes Ende
hunt-settles = { $count ->
    [one] Ruhig nach { $count } Generation
   *[other] Ruhig nach { $count } Generationen
}
hunt-end-unknown = Ihr Ende ist unbekannt
hunt-soup = Suppe { $id }: { $description }
hunt-more-soups = Der Bericht unter „{ hunt-options }“ nennt alle { $count }.
hunt-rule = Regel
hunt-rule-note = Eine Jagd nimmt die Regel, die das Brett beim Start hat, oder Life, wenn diese mehr als zwei Zustände hat.
hunt-symmetry = Symmetrie
hunt-symmetry-note = C1 hat keine. Die anderen spiegeln oder drehen jede Suppe und finden so größere Oszillatoren. Jede hat ihre eigenen Funde.
hunt-report = Bericht
hunt-report-note = Er nennt jedes Objekt mit Suppen, die es hinterlassen, im Format für die Kommandozeile.
hunt-report-copy = Bericht kopieren
hunt-report-copied = Bericht kopiert
hunt-rarest-first = Seltene zuerst
hunt-commonest-first = Häufige zuerst
hunt-choose = Wähle ein Objekt, um eine Suppe zu öffnen, aus der es stammt.
hunt-show-more = Mehr zeigen
hunt-common = Häufig
hunt-uncommon = Gelegentlich
hunt-rare = Selten
hunt-very-rare = Sehr selten
hunt-legendary = Legendär
hunt-find = Fund: { $name }
hunt-find-tip = { $name }. { $rarity }: { $count } gefunden.
hunt-one-in = 1 in { $count } Suppen
hunt-in-each = { $count } pro Suppe
hunt-running-soup = Die Suppe läuft
hunt-not-opened = Die Suppe wurde nicht geöffnet: { $cause }.
hunt-outlined = Das Objekt ist umrandet. Mit „{ $button }“ siehst du die Suppe, aus der es stammt.
hunt-outlined-named = Umrandet: { $name }. Mit „{ $button }“ siehst du die Suppe dazu.
rules-title = Regeln
rules-gallery = Galerie
rules-editor = Editor
rules-looking = Regel wird gesucht
rules-none-found = Keine Regel gefunden: { $cause }.
rules-search = Regeln durchsuchen
rules-all = Alle Regeln
rules-no-match = Keine Regel der Galerie passt.
rules-range-of = Reichweite { $range }
rules-card = Regel: { $name }
rules-files = Deine Regeldateien
rules-files-note = Zieh eine .rule-Datei ins Spiel, füge ihren Text ein oder wähle sie hier. Sie bleibt dann auf diesem Gerät.
rules-file = Regeldatei: { $name }
rules-choose-file = Regeldatei wählen
rules-patterns = Muster zum Testen
rules-try-world = { $name } testen
rules-own-file = Eine deiner eigenen Regeldateien.
rules-unnamed = Eine Regel ohne Namen
rules-unnamed-note = Im Test ist eine Zufallsfüllung mit dieser Regel weder ausgestorben noch übergekocht.
rules-state-count = { $count } Zustände:
rules-try-fill = Zufällig füllen
rules-start-empty = Leer starten
rules-use-on-board = Auf meinem Brett
rules-remove-file = Datei entfernen
rules-edit = Regel bearbeiten
rules-not-editable = { $rule } hat keine Schalter zum Ändern, daher geht es mit Life los.
rules-half = { $kind ->
    [birth] Tote Zelle wird geboren mit
   *[survival] Lebende Zelle überlebt mit
}
rules-switch = { $kind ->
    [birth] Geboren mit { $count }
   *[survival] Überlebt mit { $count }
}
rules-switch-partly = { $kind ->
    [birth] Geboren mit { $count }, in manchen Anordnungen
   *[survival] Überlebt mit { $count }, in manchen Anordnungen
}
rules-at-least = { $kind ->
    [birth] Geboren mit mindestens
   *[survival] Überlebt mit mindestens
}
rules-at-most = { $kind ->
    [birth] Geboren mit höchstens
   *[survival] Überlebt mit höchstens
}
rules-use = Regel anwenden
rules-start-from = Start für beide
rules-from-fill = Zufallsfüllung
rules-from-board = Mein Brett
rules-neighbourhood = Nachbarn und Zustände
rules-square = Quadrat
rules-diamond = Raute
rules-circle = Kreis
rules-hexagons = Sechsecke
rules-triangles = Dreiecke
rules-range = Reichweite
rules-states = Zustände
rules-states-note = Bei mehr als zwei Zuständen durchläuft eine sterbende Zelle erst die übrigen.
rules-arrangements = Anordnung der Nachbarn
rules-arrangements-note = Wähle eine Anzahl und dann die Formen, die diese Nachbarn bilden dürfen.
rules-arrangements-of = Anordnungen von { $count }
rules-before = Vorher
rules-after = Nachher
rules-generation = Generation { $generation }.
rules-generation-differing = Generation { $generation }. Sie unterscheiden sich ab Generation { $first }.
