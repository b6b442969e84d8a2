### Why something could not be done with a board, and a few names, in German.

session-last-generation = das Spiel reicht nur bis Generation 2^60
session-left-reach = das Spiel reicht nur 2^61 Zellen vom Ursprung
session-out-of-reach = es liegt weiter als die erlaubten 2^61 Zellen vom Ursprung
session-grid-too-large = ein Gitter hat hier höchstens { $side } Zellen je Seite
session-no-own-edges = es kann keine eigenen Ränder haben: { $cause }
session-empty-stamp = er hat keine lebenden Zellen
session-stamp-too-large = ein Stempel hat höchstens { $count } lebende Zellen, und { $side } je Seite
session-stamp-off-board = er würde über den Rand ragen
session-stamp-dies = nichts von ihm bliebe übrig
session-not-enclosed = die Fläche ist nicht geschlossen. Schließ sie, oder wähle den Teil zum Füllen aus
session-area-too-large = die Fläche ist zu groß zum Füllen. Wähle einen Teil aus
session-empty-board = das Brett hat keine lebenden Zellen
session-empty-selection = die Auswahl hat keine lebenden Zellen
session-selection-too-full = die Auswahl hat zu viele lebende Zellen
session-selection-too-large = die Auswahl ist zu groß zum Füllen
session-selection-off-grid = die Auswahl würde nicht auf das Gitter passen
session-newer = die Datei stammt aus einem neueren Vivarium (Formatversion { $version })
session-damaged = die Datei ist beschädigt
session-damaged-text = die Datei ist beschädigt ({ $details })
session-damaged-cells = die Zellen sind beschädigt oder unvollständig
session-cut-short = die Datei ist unvollständig
session-not-backup = das ist keine Vivarium-Sicherung
session-unreadable-record = { $record ->
    [collection] die Sammlung darin ist nicht lesbar
    [designs] die Entwürfe darin sind nicht lesbar
    [hunts] die Jagden darin sind nicht lesbar
    [packs] die Pakete darin sind nicht lesbar
    [progress] der Fortschritt darin ist nicht lesbar
    [rules] die Regeln darin sind nicht lesbar
    [settings] die Einstellungen darin sind nicht lesbar
   *[other] { $record } darin ist nicht lesbar
}: { $cause }
session-damaged-design = der Entwurf „{ $name }“ ist kein kleines Rechteck aus . und O
session-worker-stopped = die Arbeit wurde unerwartet beendet
session-not-found = diese Datei oder diesen Ordner gibt es nicht
session-not-allowed = du hast keine Berechtigung für diese Datei oder diesen Ordner
session-worker-not-started = der Worker des Browsers ist nicht gestartet
session-browser-out-of-memory = dem Browser ist der Speicher ausgegangen
session-message-damaged = eine Nachricht für den Worker ließ sich nicht packen oder entpacken: { $details }
session-message-incomplete = eine Nachricht für den Worker nennt Zellen, die nie gesendet wurden
session-untitled-board = Neues Brett
session-designs-category = Deine Entwürfe
session-design-description = { $count ->
    [one] { $count } Zelle
   *[other] { $count } Zellen
} in einem Rechteck von { $size }.
session-size-in-bytes = { $unit ->
    [gib] { $size } GiB
    [mib] { $size } MiB
   *[kib] { $size } KiB
}
