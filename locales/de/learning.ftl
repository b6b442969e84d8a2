### Challenges, Master the Rules, Create Your World and the collection, in German.

scene-link-damaged = Der Link ließ sich nicht öffnen: Sein Muster ist beschädigt oder unvollständig.
scene-link-refused = Der Link ließ sich nicht öffnen: { $cause }.
course-link-lacks-pack = Der Link führt zum Paket „{ $pack_id }“. Öffne zuerst dessen Datei.
course-link-lacks-challenge = Der Link ließ sich nicht öffnen: Es gibt keine Aufgabe namens „{ $id }“.
course-saved-pack-refused = Das gespeicherte Paket „{ $id }“ ließ sich nicht öffnen: { $cause }
course-file-refused = { $file } ließ sich nicht öffnen: { $cause }
course-linked-pack-refused = Das Paket aus dem Link ließ sich nicht öffnen: { $cause }
course-pack-refused = Das Paket ließ sich nicht öffnen: { $cause }
course-skip = Später
course-jump-to-end = Zum Ende springen
course-fire = Feuer
course-try-again = Noch einmal
course-check = Antwort prüfen
course-type-answer = Antwort eingeben
course-choose-answer = Antwort wählen
course-edit = Ändern
course-map = Karte
course-back-to-editor = Zurück zum Editor
course-next = Nächste Aufgabe
course-start-over = Von vorn
course-show-my-solution = Meine Lösung zeigen
course-place = { $chapter }, { $number } von { $count }
course-trial = Probelauf
course-shape = Die gesuchte Form
course-watch = Schau, was passiert...
course-last-hint = Die Rauten auf dem Brett zeigen eine Lösung.
course-to-stamp = um den Stempel dort zu setzen
course-to-change = um sie zu ändern
course-to-mark = um sie zu markieren
course-to-see = um zu sehen, was passiert
course-counts-now = Die Zahlen sind die lebenden Nachbarn jeder Zelle.
course-counts-before = Die Zahlen sind die Nachbarn vor diesem Schritt. Ein Ring ist eine Geburt, ein gestrichelter Rahmen ein Tod.
course-your-guess = Du vermutest
course-your-answer = Deine Antwort
course-not-a-number = Die Antwort ist eine ganze Zahl, etwa 12.
course-changed = Zellen geändert: { $used }
course-changed-of = Zellen geändert: { $used } von höchstens { $budget }
course-earn-part = Zu gewinnen: { $name }
course-draw-cells = Zellen malen
course-lamps = Eine gefüllte Lampe ist an. Wähle eine Zeile und starte das Brett, um sie zu testen.
course-port-on = { $name } an
course-port-off = { $name } aus
course-case = { $result ->
    [right] { $inputs }: { $outputs }, richtig
    [wrong] { $inputs }: { $outputs }, falsch
   *[untried] { $inputs }: { $outputs }
}
course-solved = Gelöst!
course-aim-hint = Ziele von den Rauten aus.
course-but-why = Aber warum ist das passiert?
course-good-shot = Guter Schuss.
course-missed-shot = Nicht ganz. Versuch eine andere Bahn.
course-not-yet = Noch nicht
course-star-to-earn = Für einen Stern darfst du nur { $fewest ->
    [one] { $fewest } Zelle
   *[other] { $fewest } Zellen
} ändern.
course-star-fewest = Mit weniger als { $fewest ->
    [one] { $fewest } Zelle
   *[other] { $fewest } Zellen
} schafft es niemand.
course-star-matched = Du hast den Rekord erreicht: { $fewest ->
    [one] { $fewest } Zelle
   *[other] { $fewest } Zellen
}.
course-star-beaten = Du hast den Rekord von { $fewest ->
    [one] { $fewest } Zelle
   *[other] { $fewest } Zellen
} gebrochen.
course-new-stamp = Neuer Stempel: { $name }
course-new-stamp-use = Was du gebaut hast, kannst du in den nächsten Aufgaben nutzen.
course-streak = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}
course-streak-next = Jeden Tag gibt es ein neues Rätsel.
course-next-chapter = Als Nächstes kommt „{ $title }“.
course-last-chapter = Das war das letzte Kapitel. Probier dein Wissen unter „Spielen“ aus.
course-chapter-finished = Kapitel geschafft: { $title }!
course-map-title = Kapitelkarte
course-tally = { $solved } von { $count } gelöst
course-tally-stars = { $solved } von { $count } gelöst, { $stars } von { $most ->
    [one] { $most } Stern
   *[other] { $most } Sternen
}
course-suggest-star = Hol einen Stern: { $title }
course-suggest-next = Weiter: { $title }
course-daily-solved = { $name }: gelöst, { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge
course-daily-waiting = { $name }: bisher { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge
course-stop = { $state ->
    [best] { $title }, Rekord
    [solved] { $title }, gelöst
   *[unsolved] { $title }, nicht gelöst
}
course-button-for-pack = { $button }: { $title }
course-hand-in = Abgeben
course-for-teachers = Für Lehrkräfte
course-shows-solutions = Hiermit lassen sich die Lösungen eines Pakets sehen. Wenn du Schülerin oder Schüler bist, frag zuerst deine Lehrkraft.
course-projector = Beamer
course-print = Drucken
course-remove-pack = Paket entfernen
course-remove-pack-tip = Seine Datei und dein Fortschritt darin bleiben erhalten
course-your-name = Dein Name
course-teachers-pack = Paket einer Lehrkraft
course-how-to-open = Füge seinen Link ein, zieh seine .ron-Datei ins Spiel oder wähle die Datei.
course-choose-file = Datei wählen
course-path = Oder Pfad eingeben
course-open-pack = Paket öffnen
practice-tab-problem = Frage
practice-tab-class = Für Klassen
practice-see-result = Zum Ergebnis
practice-close = Schließen
practice-place = Frage { $number } von { $count }
practice-level = Stufe { $number }: { $name }
practice-retry = Das ist ein zweiter Versuch. Deine Punkte bleiben gleich.
practice-look-at = Schau auf Spalte { $column }, Reihe { $row }, mitten in den hellen Zellen. { $explanation }
practice-rule = Regel
practice-task = Sag die nächste Generation voraus. Markiere jede Geburt mit einem Kreis und jeden Tod mit einem X.
practice-to-mark = um sie zu markieren oder die Markierung zu entfernen
practice-rule-is = Die Regel ist { $rule }.
practice-one-change = Genau eine Zelle ändert sich.
practice-wrapped = Die Ränder sind verbunden: Die blassen Zellen außen sind Kopien von der anderen Seite.
practice-right = Richtig! Das ist die nächste Generation.
practice-new-level = Du hast eine neue Stufe erreicht: { $name }.
practice-to-result = um dein Ergebnis zu sehen
practice-to-go-on = um weiterzumachen
practice-to-predict = um von hier aus weiter vorherzusagen
practice-to-new-problem = um eine neue Frage zu bekommen
practice-nothing-left = Nichts ist übrig.
practice-still-life = Das ist ein Stillleben: Es ändert sich nie mehr.
practice-mastery = Können
practice-to-rise = Schaffe { $needed } beim ersten Versuch, um eine Stufe aufzusteigen. Bisher: { $clean }.
practice-easier = Leichter
practice-harder = Schwerer
practice-skill-score = { $skill }: { $right } von { $most }
practice-mastered = Gemeistert
practice-teachers = Lehrkräfte
practice-teachers-advice = Erstelle eine Serie für deine Klasse, zeige sie am Beamer und sammle die Ergebnisse ein.
practice-next-pupil = Nächstes Kind
practice-profiles-advice = Mit eigenen Profilen behalten Kinder, die sich dieses Gerät teilen, ihren Fortschritt und ihre Bretter.
practice-reset-advice = Zurücksetzen legt Können, gelöste Aufgaben und Serien für 30 Tage in den Papierkorb. Entwürfe und Bretter bleiben.
practice-reset = Zurücksetzen
practice-undo-reset = Wiederherstellen
practice-pupils = Schüler
practice-doing-set = Du bearbeitest Serie { $set }.
practice-leave-set = Serie verlassen
practice-set-code = Seriencode
practice-start-set = Serie starten
practice-copied-result = Ergebnis kopiert
practice-copy-result = Ergebnis kopieren
practice-print-result = Ergebnis drucken
practice-back = Zurück zum Üben
practice-restart = Noch einmal
practice-restart-tip = Die Serie neu beginnen. Dieses Ergebnis bleibt unter „{ practice-tab-class }“
practice-go-to-problem = Zu einer Frage
practice-problem-button = { $state ->
    [scored] Frage { $number }, Punkt
    [missed] Frage { $number }, kein Punkt
   *[unanswered] Frage { $number }, nicht beantwortet
}
practice-score = Punkte: { $score } von { $count }
practice-summary = Serie { $set }. { $scoring } Genutzte Tipps: { $hints }.
practice-gaps = { $gaps }. Du kannst noch zurückgehen.
practice-mistakes = Fehler nach Regel
practice-mistake-count = { $skill }: { $count }
practice-your-sets = Deine Serien
practice-back-to-set = Zurück zu Serie { $set }
practice-standing = { $score } von { $count }
practice-standing-unfinished = { $score } von { $count }, noch { $left } offen
practice-standing-of = { $name }: { $standing }
practice-review = Antworten durchgehen
practice-retry-missed = Falsche noch einmal versuchen
practice-review-right = Frage { $number }: richtig
practice-review-missed = Frage { $number }: falsch
practice-first-answer = Deine erste Antwort
practice-solution = Die Lösung
builder-kept = { $name } ist gespeichert, unter „Welten“ in „Spielen“.
builder-kept-as-shown = { $name } ist in Generation { $generation } gespeichert, unter „Welten“ in „Spielen“.
builder-kept-as-drawn = { $name } ist wie gezeichnet gespeichert, unter „Welten“ in „Spielen“.
builder-load = Diese Welt laden
builder-load-tip = Das Gezeigte auf das Brett in „Spielen“ setzen
builder-load-empty-tip = Zeichne erst ein paar Zellen
builder-tab-design = Entwurf
builder-tab-keep = Speichern
builder-tab-random = Zufall
builder-advice = Zeichne auf dem Gitter und teste es Schritt für Schritt. Lade es dann auf das Brett in „Spielen“.
builder-cursor = Cursor
builder-stamps = Stempel
builder-stamp = Stempel { $name }
builder-random = Eine Zufallswelt
builder-random-advice = Füllt das ganze Brett in „Spielen“. Gleiche Startzahl und Prozentzahl ergeben wieder dieselbe Welt, auf jedem Computer.
builder-percent = Lebende Zellen in Prozent
builder-seed = Startzahl
builder-new-seed = Neue Startzahl
builder-load-random = Zufallswelt laden
builder-keep-title = Entwurf speichern
builder-replace = Ersetzen
builder-keep = Speichern
builder-name = Name
builder-as-drawn = Wie gezeichnet
builder-as-shown = Wie jetzt
builder-empty = Zeichne erst ein paar Zellen.
builder-bring-back = { $name ->
    [Drawing] Alte Zeichnung zurückholen
   *[other] Alte Fassung von { $name } zurückholen
}
builder-open-bin = Zum Papierkorb
builder-designs = Deine Entwürfe
builder-new-name = Neuer Name
builder-rename = Umbenennen
builder-name-taken = So heißt schon ein anderer Entwurf.
builder-edit-tip = Auf dieses Gitter setzen
builder-rename-named = { $name } umbenennen
builder-delete = Löschen
builder-delete-named = { $name } löschen
collection-title = Deine Sammlung
collection-tally = { $found } der { $count } häufigsten Objekte gefunden
collection-advice = Hier landet, was aus deinen Zeichnungen, Zufallsfüllungen und Jagden wächst. Die grauen musst du noch finden.
collection-rare = Seltene Funde: { $count }
collection-more = Mehr seltene Funde
collection-found = Gefunden: { $name }
collection-to-find = Noch zu finden: { $name }
