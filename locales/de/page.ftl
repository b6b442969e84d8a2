### The words of the web page itself, in German, as plain text.

page-description = Conways Spiel des Lebens: Lerne die Regeln, bau Welten und schau ihnen beim Leben zu.
page-no-script = Vivarium braucht JavaScript, das in diesem Browser ausgeschaltet ist.
page-progress = Lädt
page-loading = Das Spiel des Lebens wird geladen…
page-open-in-full = In Vivarium öffnen
page-starting = Startet…
page-too-old = Dieser Browser ist zu alt für Vivarium, das WebAssembly mit SIMD braucht. Aktualisiere ihn oder nimm einen anderen.
page-no-webgl = Vivarium braucht WebGL 2, das dieser Browser nicht bietet. Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
page-no-download = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
page-stopped = Das Spiel hat angehalten. Lade neu, um mit den gespeicherten Brettern, Fortschritten, Entwürfen und Einstellungen weiterzumachen.
page-reload = Neu laden
page-done = Fertig
page-cancel = Abbrechen
page-copy-by-hand = Dieser Browser hat das Kopieren nicht erlaubt. Kopiere den Text von hier.
page-copy = Kopieren
page-close = Schließen
page-storage-full = der Speicher dieses Browsers ist voll
page-storage-blocked = der Speicher dieses Browsers ist gesperrt
page-unnamed-folder = Ordner
