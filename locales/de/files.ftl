### The Files dialog, notices about editing, and the names of keys, in German.

files-title = Dateien
files-tab-open = Öffnen
files-tab-boards = Meine Bretter
files-tab-save = Speichern
files-part-boards = Bretter
files-part-bin = Papierkorb
files-part-backup = Sicherung
files-back-to = Zurück: { $name }
files-from-file = Aus einer Datei
files-from-file-note = Ein Muster in einem üblichen Format, eine Regeldatei, ein ZIP-Archiv oder ein Ordner mit Mustern. Du kannst die Datei auch ins Spiel ziehen.
files-choose-file = Datei wählen
files-type-path = Oder Pfad eingeben
files-open-path = Pfad öffnen
files-from-text = Aus Text
files-from-text-note = Ein Muster aus einem Forum oder Wiki, ein apgcode wie xq4_153 oder ein Vivarium-Link.
files-open-clipboard = Aus Zwischenablage
files-open-text = Text öffnen
files-paste-box = RLE einfügen
files-paste-hint = Hier einfügen oder tippen
files-not-chosen = Es ließ sich keine Datei wählen: { $error }.
files-rules-nearby = unter den mitgelieferten Dateien
files-rules-kept = unter deinen Regeldateien
files-source-link = Link
files-source-text = eingefügter Text
files-stamp-rule = Der Stempel ist für { $own }, und dieses Brett hat die Regel { $board }.
files-opened = { $source ->
    [link] Link geöffnet
    [text] Eingefügter Text geöffnet
   *[file] { $name } geöffnet
}
files-opened-but = { files-opened }, aber { $warnings }.
files-two-warnings = { $first }; und { $second }
files-rule-kept = Regel { $rule } gespeichert.
files-reading-folder = { $name } wird gelesen
files-patterns-in = { $count } Muster: { $name }
files-choose-pattern = Wähle ein Muster
files-search = Nach Namen suchen
files-no-patterns = Hier gibt es keine Musterdatei.
files-previous-page = Vorige Seite
files-next-page = Nächste Seite
files-page = Seite { $page } von { $pages }
files-needs-rule = Regel fehlt
files-cannot-be-shown = Nicht darstellbar
files-cells = { $count ->
    [one] { $count } Zelle
   *[other] { $count } Zellen
}
files-preview-button = { $name } ansehen
files-pattern-number = Muster { $number }
files-reading = { $source ->
    [link] Link wird gelesen
    [text] Eingefügter Text wird gelesen
   *[file] { $name } wird gelesen
}
files-preview-of = Vorschau: { $name }
files-grid-would-be = { $place ->
    [larger] Auf einem größeren Gitter
   *[grid] Auf einem Gitter
} hätte das Brett { $size } Zellen, { $edges ->
    [wrapped] mit verbundenen Rändern
   *[finite] mit festen Rändern
}.
files-cannot-open-there = { $place ->
    [plane] Es lässt sich nicht auf der Ebene öffnen
    [larger] Es lässt sich nicht auf einem größeren Gitter öffnen
    [cropped] Es lässt sich nicht auf seinem eigenen Gitter öffnen
    [stamp] Es lässt sich nicht als Stempel öffnen
   *[grid] Es lässt sich nicht auf einem Gitter öffnen
}: { $cause }.
files-on-plane = Auf der Ebene
files-on-grid = Auf Gitter
files-as-stamp = Als Stempel
files-on-larger-grid = Größeres Gitter
files-crop = Zuschneiden
files-on-plane-tip = Das Brett durch die endlose Ebene ersetzen, die keine Ränder hat
files-on-grid-tip = Das Brett durch ein Gitter mit { $size } Zellen ersetzen, { $edges ->
    [wrapped] mit verbundenen Rändern
   *[finite] mit festen Rändern
}
files-crop-tip = Das Brett durch das Gitter des Musters ersetzen und den Rest weglassen
files-as-stamp-tip = Das Brett behalten und dies daraufsetzen
files-new-tab = In neuem Tab öffnen
files-fact-by = Von:
files-fact-size = Größe:
files-fact-population = Population:
files-fact-rule = Regel:
files-fact-edges = Ränder:
files-fact-generation = Generation:
files-edges-none = keine, auf der endlosen Ebene
files-edges-of-grid = { $edges ->
    [wrapped] verbunden
   *[finite] fest
}
files-more-lines = Und { $count ->
    [one] { $count } weitere Zeile
   *[other] { $count } weitere Zeilen
}.
files-not-opened = { $source ->
    [link] Der Link ließ sich nicht öffnen
    [text] Der eingefügte Text ließ sich nicht öffnen
   *[file] { $name } ließ sich nicht öffnen
}
files-board-unchanged = Das Brett ist unverändert.
files-choose-rule-file = Regeldatei wählen
files-ok = OK
files-open-as-life = Als B3/S23 öffnen
files-open-as-life-tip = Die Zellen behalten und als Life laufen lassen, wofür sie nicht gemacht sind
files-open-partial = Vorhandenes öffnen
files-open-partial-tip = Die Reihen aus der Datei nehmen, auch wenn das Muster ohne den Rest vielleicht nicht klappt
files-strict = Streng: nur klassisches RLE
files-no-boards = Noch nichts da. Jedes Brett, an dem du arbeitest, wird auf diesem Gerät gespeichert und steht dann hier.
files-no-board-found = Kein Brett hat das im Namen.
files-your-work = Deine Werke
files-your-work-note = Sie bleiben, bis du sie löschst.
files-looked-at = Nur angesehen
files-looked-at-note = Die letzten { $count } bleiben. Benenne oder ändere eins, um es dauerhaft zu behalten.
files-board-card = Brett { $number }: { $name }
files-more-for-board = Mehr zu Brett { $number }
files-more-tip = Umbenennen, duplizieren oder löschen
files-new-name = Neuer Name
files-rename = Umbenennen
files-duplicate = Duplizieren
files-delete = Löschen
files-delete-tip = In den Papierkorb legen
files-board-figures = Generation { $generation }, Population { $population }
files-just-now = gerade eben
files-minutes-ago = { $count ->
    [one] vor { $count } Minute
   *[other] vor { $count } Minuten
}
files-hours-ago = { $count ->
    [one] vor { $count } Stunde
   *[other] vor { $count } Stunden
}
files-days-ago = { $count ->
    [one] vor { $count } Tag
   *[other] vor { $count } Tagen
}
files-nothing-changed = Nichts wurde geändert: { $cause }
files-opening-board = Dein Brett wird geöffnet
files-board-unreadable = Ein gespeichertes Brett ließ sich nicht öffnen: { $cause }.
files-going-back = { files-board-unreadable } Der Stand davor wird geladen.
files-untitled = Ohne Titel
files-too-many-tabs = Es gehen höchstens { $count } Tabs. Schließ erst einen: Sein Brett bleibt in „{ files-tab-boards }“.
files-only-tab = Das ist der einzige Tab.
files-bin-note = Was du löschst, ersetzt oder zurücksetzt, wartet hier { $days } Tage lang.
files-bin-empty = Der Papierkorb ist leer. { files-bin-note }
files-bin-row = { $kind }. Noch { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}.
files-bring-back = Zurückholen
files-bring-back-named = { files-bring-back }: { $name }
files-more-for = Mehr zu { $name }
files-erase = Endgültig löschen
files-erase-named = { files-erase }: { $name }
files-erase-note = Das lässt sich nicht rückgängig machen.
files-bin-board = Ein Brett
files-bin-board-with = Ein Brett mit { $cells ->
    [one] { $cells } lebenden Zelle
   *[other] { $cells } lebenden Zellen
}
files-bin-design = Ein Entwurf mit { $cells ->
    [one] { $cells } lebenden Zelle
   *[other] { $cells } lebenden Zellen
}
files-bin-pack = Ein Aufgabenpaket
files-bin-progress = Fortschritt
files-bin-controls = Steuerung
files-bin-controls-kind = Deine Tasten und Knöpfe
files-bin-rule = Eine Regeldatei
files-bin-draft = Deine eigenen Aufgaben
files-bin-results = Ergebnisse
files-bin-result-codes = { $count ->
    [one] { $count } Ergebniscode
   *[other] { $count } Ergebniscodes
}
files-back-up = Sichern
files-back-up-note = Eine Datei enthält deine Bretter, Entwürfe, Pakete, Fortschritte und Einstellungen. Lädst du sie hier oder auf einem anderen Gerät, ergänzt sie, was schon da ist.
files-may-be-cleared = Dieser Browser hat nicht zugesagt, seinen Speicher zu behalten. Verlass dich also auf eine Sicherung.
files-back-up-everything = Alles sichern
files-choose-where = Ort wählen
files-restore = Sicherung laden
files-space = Was Platz belegt
files-nothing-stored = Noch ist kein Brett gespeichert.
files-no-room = Es ist kein Platz mehr. Lösche ein Brett endgültig, oder andere Dateien auf diesem Gerät.
files-largest = Die größten Bretter
files-delete-numbered = { files-delete } { $number }: { $name }
files-space-looked-at = Nur angesehene Bretter
files-space-bin = Bretter im Papierkorb
files-space-earlier = Frühere Stände, für den Notfall
files-restoring = Sicherung wird geladen
files-restored = { $name } wurde geladen. { $added ->
    [one] { $added } Brett ist
   *[other] { $added } Bretter sind
} neu in „{ files-tab-boards }“, und alles Bisherige bleibt.
files-not-restored = { $name } ließ sich nicht laden: { $error }. Nichts wurde geändert.
files-partly-restored = { $name } ließ sich nicht ganz laden: { $error }. { $added ->
    [one] { $added } Brett kam
   *[other] { $added } Bretter kamen
} dazu.
files-board-name = Brettname
files-format = Format
files-project = Projekt
files-plain-rle = Reines RLE
files-graph-csv = Kurven-CSV
files-project-note = Alles, samt Startbrett, sodass du weiter zurückgehen kannst. Für Vivarium.
files-rle-note = Das Format von Golly und den Foren, mit Rändern und Generation.
files-plain-rle-note = Ohne Ränder, Position und Generation, für die einfachsten Programme.
files-macrocell-note = Gollys Format für riesige Muster.
files-plaintext-note = Punkte und der Buchstabe O, in einer .cells-Datei.
files-life-106-note = Eine Liste der lebenden Zellen.
files-png-note = Ein Bild dieser Generation, in den aktuellen Farben.
files-gif-note = Eine Animation ab dieser Generation, in den aktuellen Farben.
files-graph-csv-note = Die Zahlen der Populationskurve, für eine Tabellenkalkulation.
files-use-instead = Lieber { $format } nehmen
files-as-rle = Als RLE: { $caveat }.
files-pixels-a-cell = Pixel je Zelle
files-longest-side = Längste Seite
files-generations = Generationen
files-download = Download
files-save-to = Speicherort
files-replace-file = Datei ersetzen
files-save-file = Speichern
files-saving = Speichert
files-not-saved = Speichern fehlgeschlagen: { $error }
files-page-not-saved = Die Seite ließ sich nicht speichern: { $error }
files-share = Teilen
files-share-start = Anfang
files-share-now = Jetzt
files-copy-rle = RLE kopieren
files-copy-link = Link kopieren
files-copy-embed = Für Webseite kopieren
files-copy-post = Fürs Forum kopieren
files-nothing-to-paste = Es gibt nichts einzufügen, oder die Zwischenablage ist nicht lesbar
files-copying = Kopiert gerade
files-making-link = Link wird erstellt
files-writing-post = Beitrag wird erstellt
files-copied = { $what ->
    [selection] Auswahl als RLE kopiert
    [start] Anfang als RLE kopiert
   *[board] Brett als RLE kopiert
}
files-not-copied = Kopieren fehlgeschlagen: { $error }.
files-no-post = Kein Beitrag: { $error }
files-no-link = Kein Link: { $error }. Speichere stattdessen eine Datei
files-copied-embed = HTML kopiert. Füge es in deine Seite ein.
files-embed-needs-site = Eine Webseite braucht die Adresse einer Vivarium-Website. Gib zuerst eine ein.
files-copied-post = Forenbeitrag kopiert
files-copied-post-without-link = Forenbeitrag kopiert. Das Brett ist zu groß für einen Link.
files-copied-link = Link mit { $count } Zeichen kopiert
files-copied-link-without-site = Link kopiert. Er lässt sich in Vivarium einfügen. Soll ihn ein Browser öffnen, gib unter „{ files-title }“ die Adresse der Website an.
files-clipboard-refused = Nichts wurde kopiert, denn die Zwischenablage ist nicht beschreibbar.
files-link-newer = er stammt aus einem neueren Vivarium (Linkversion { $version })
files-link-no-scene = es gibt keinen Bereich namens „{ $name }“
files-link-empty = er nennt weder Bereich noch Aufgabe, Serie oder Muster
closing-saving = Deine Arbeit wird gespeichert
closing-saving-note = Gleich danach schließt sich das Spiel.
closing-unsaved = Nicht alles ist gespeichert
closing-keep-playing = Weiterspielen
closing-back-up = Woanders sichern
closing-anyway = Schließen und verwerfen
editing-filling = Füllen
editing-measuring = Messen
editing-resizing = Größe ändern
editing-running-stamp = Stempel berechnen
editing-placing-stamp = Stempel setzen
editing-filling-board = Brett füllen
editing-changing-selection = Auswahl ändern
editing-changing-rule = Regel ändern
editing-nothing-changed = Nichts wurde geändert: { $error }.
editing-zoom-to-draw = Zoome zum Zeichnen heran.
editing-marks-are-off = Um Zellen zu markieren, schalte erst unter „Ansicht“ die Option „Spur und Markierungen“ ein.
editing-cell-locked = Diese Zelle ist gesperrt. Bau im gepunkteten Umriss, wo kein Schloss ist.
editing-cells-do-not-fit = Die Zellen passen nicht auf ein Gitter mit { $size }, und { $error }.
editing-stamp-does-not-fit = { $name } passt nicht: { $why }.
editing-stamp-too-large = der Stempel misst { $stamp } und das Gitter { $grid }
editing-stamp-outside = der Stempel muss ganz im gepunkteten Umriss liegen
editing-random-world = Zufallswelt: { $percent } % lebendig, Startzahl { $seed }
editing-stopped = Gestoppt: { $cause }.
editing-not-pinned = Der Anfang wurde nicht gemerkt: { $error }.
editing-too-many-bookmarks = Ein Brett kann { $count } Lesezeichen haben. Entferne erst eins.
editing-select-first = Wähle erst Zellen aus.
editing-no-envelope = { $rule } hat keine Spur. Dafür braucht es eine Regel mit zwei Zuständen und Reichweite 1.
model-key-ctrl = Strg
model-key-shift = Umschalt
model-key-esc = Esc
model-key-full-stop = Punkt
model-key-comma = Komma
model-key-space = Leertaste
model-key-enter = Enter
model-key-tab = Tab
model-key-backspace = Rücktaste
model-key-delete = Entf
model-key-insert = Einfg
model-key-home = Pos1
model-key-end = Ende
model-key-page-up = Bild auf
model-key-page-down = Bild ab
model-key-left = Links
model-key-right = Rechts
model-key-up = Hoch
model-key-down = Runter
