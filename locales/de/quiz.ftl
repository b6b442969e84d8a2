### Master the Rules, problem sets, results, worksheets and teaching notes, in German.

level-one-cell = Eine Zelle
level-small-shapes = Kleine Formen
level-bigger-shapes = Größere Formen
level-wrapped-edges = Verbundene Ränder
level-crowds = Gedränge
quiz-missed-death = Tod übersehen
quiz-missed-birth = Geburt übersehen
quiz-wrong-death = Falscher Tod
quiz-wrong-birth = Falsche Geburt
quiz-hint-changes = Such { $births ->
    [one] { $births } Geburt
   *[other] { $births } Geburten
} und { $deaths ->
    [one] { $deaths } Todesfall
   *[other] { $deaths } Todesfälle
}.
quiz-hint-counts = Die kleinen Zahlen sind die lebenden Nachbarn jeder Zelle.
quiz-hint-ready = Deine Markierungen sehen fertig zum Prüfen aus.
quiz-rule-births-from-one = ein Nachbar reicht für eine Geburt, also ändert schon eine einzelne Zelle zu viel
quiz-rule-no-single-changes = eine kleine Form ändert sich fast nie um nur eine Zelle, was die erste Stufe braucht
quiz-rule-wrap-unneeded = verbundene Ränder ändern die Antwort fast nie, was die Stufe „{ $level }“ braucht
quiz-rule-no-changes = die Bretter der Stufe „{ $level }“ ändern sich fast nie
skill-loneliness = Einsamkeit
skill-survival = Überleben
skill-overcrowding = Überbevölkerung
skill-no-survival = Kein Überleben
skill-in-between = Dazwischen
skill-birth = Geburt
skill-no-birth = Keine Geburt
skill-wrapped-edges = Verbundene Ränder
skill-says-wrapping = Über einen gestrichelten Rand hinweg sind die Zellen der anderen Seite Nachbarn.
skill-says-never-lonely = Keine Zelle stirbt nur an zu wenigen Nachbarn.
skill-says-lonely = { $fewest ->
    [1] Eine lebende Zelle ohne lebende Nachbarn stirbt.
   *[other] Eine lebende Zelle mit weniger als { $fewest } lebenden Nachbarn stirbt.
}
skill-says-never-crowded = Keine Zelle stirbt nur an zu vielen Nachbarn.
skill-says-crowded = { $most ->
    [0] Eine lebende Zelle stirbt, sobald sie lebende Nachbarn hat.
   *[other] Eine lebende Zelle mit mehr als { $most } lebenden Nachbarn stirbt.
}
skill-says-never-survives = Keine lebende Zelle lebt je weiter.
skill-says-always-survives = Eine lebende Zelle lebt immer weiter.
skill-says-survives = { $choices ->
    [1] { $last ->
        [0] Eine lebende Zelle ohne lebende Nachbarn lebt weiter.
       *[other] Eine lebende Zelle mit genau { $last } lebenden Nachbarn lebt weiter.
    }
   *[other] Eine lebende Zelle mit { $others } oder { $last } lebenden Nachbarn lebt weiter.
}
skill-says-no-gap = Zellen sterben nur an zu wenigen oder zu vielen Nachbarn.
skill-says-always-dies = Eine lebende Zelle stirbt immer, egal welche Nachbarn sie hat.
skill-says-dies = { $choices ->
    [1] Eine lebende Zelle mit genau { $last } lebenden Nachbarn stirbt.
   *[other] Eine lebende Zelle mit { $others } oder { $last } lebenden Nachbarn stirbt.
}
skill-says-never-born = Keine tote Zelle wird je geboren.
skill-says-born = { $choices ->
    [1] Eine tote Zelle mit genau { $last } lebenden Nachbarn wird geboren.
   *[other] Eine tote Zelle mit { $others } oder { $last } lebenden Nachbarn wird geboren.
}
skill-says-always-stays-dead = Eine tote Zelle bleibt immer tot.
skill-says-stays-dead = { $choices ->
    [1] { $last ->
        [one] Eine tote Zelle, die nicht genau { $last } lebenden Nachbarn hat, bleibt tot.
       *[other] Eine tote Zelle, die nicht genau { $last } lebende Nachbarn hat, bleibt tot.
    }
   *[other] Eine tote Zelle, die nicht { $others } oder { $last } lebende Nachbarn hat, bleibt tot.
}
explain-survives = Sie lebt weiter
explain-dies = Sie wird sterben
explain-born = Sie wird geboren
explain-stays-dead = Sie bleibt tot
explain-cell = { $state ->
    [alive] Sie lebt
   *[dead] Sie ist tot
} und hat { $count ->
    [one] { $count } lebenden Nachbarn
   *[other] { $count } lebende Nachbarn
}. { $name }: { $statement }
explain-cell-across-edge = { $state ->
    [alive] Sie lebt
   *[dead] Sie ist tot
} und hat { $count ->
    [one] { $count } lebenden Nachbarn
   *[other] { $count } lebende Nachbarn
}, über den Rand hinweg gezählt. { $name }: { $statement }
misconception-follows-life = Folgt Conways Regel
misconception-forgets-wrap = Vergisst verbundene Ränder
misconception-forgets-births = Vergisst Geburten
misconception-forgets-crowding = Vergisst Überbevölkerung
misconception-counts-itself = Zählt die Zelle selbst mit
misconception-ignores-diagonals = Übersieht Diagonalen
misconception-one-at-a-time = Ändert Zellen nacheinander
advice-follows-life = Nach Conways Regel wäre deine Antwort richtig. Diese Regel ist anders. { $birth } { $survival }
advice-forgets-wrap = Deine Antwort wäre richtig, wenn die Ränder Wände wären. Hier sind sie verbunden: Zellen an gegenüberliegenden Rändern sind Nachbarn.
advice-forgets-births = Deine Antwort wäre richtig, wenn nie etwas geboren würde. { $choices ->
    [0] Keine tote Zelle wird je geboren.
    [1] Prüfe auch die toten Zellen: Eine mit genau { $last } lebenden Nachbarn wird lebendig.
   *[other] Prüfe auch die toten Zellen: Eine mit { $others } oder { $last } lebenden Nachbarn wird lebendig.
}
advice-forgets-crowding = Deine Antwort wäre richtig, wenn Zellen nie an Überbevölkerung sterben würden. { $statement }
advice-counts-itself = Deine Antwort wäre richtig, wenn sich eine Zelle selbst mitzählen würde. Zähle nur die acht Zellen um sie herum.
advice-ignores-diagonals = Deine Antwort wäre richtig, wenn Diagonalen nicht zählen würden. Eine Zelle hat acht Nachbarn, mit den Ecken.
advice-one-at-a-time = Deine Antwort wäre richtig, wenn sich Zellen nacheinander ändern würden. Sie ändern sich alle auf einmal. Zähle also auf dem Brett, wie es jetzt ist, ohne deine Markierungen.
pitch-edges-by-level = Je nach Stufe
pitch-never-wrap = Nie verbunden
pitch-always-wrap = Immer verbunden
set-title = Serie { $set }
set-under-rule = { $set }, mit { $rule }
set-scoring = Eine Frage gibt einen Punkt, wenn sie beim ersten Prüfen stimmt, mit höchstens zwei Tipps.
set-span = { $first } bis { $last }
set-not-answered = Nicht beantwortet: { $numbers }
set-report =
    Name: { $name }
    Serie: { $set }
    Punkte: { $score } von { $count }
    Tipps: { $hints }
    Fehler nach Regel: { $mistakes }
set-error-count = eine Serie hat 1 bis { $most } Fragen
set-error-unreadable = das ist kein Seriencode: So einer sieht aus wie A4821-10D
set-error-mistyped = in diesem Code steckt ein Tippfehler: Prüfe jedes Zeichen
set-error-newer = Codes, die mit { $letter } beginnen, brauchen ein neueres Vivarium
set-error-levels-reversed = die leichteste Stufe ist schwerer als die schwerste
set-error-level-must-wrap = die Stufe „{ level-wrapped-edges }“ braucht Ränder, die verbunden sind
set-error-no-skill = wähle mindestens eine Regel zum Üben, die in { $rule } vorkommen kann
set-error-skills-unused = die gewählten Regeln kommen auf der Stufe „{ $level }“ fast nie vor: Wähle andere Stufen, Ränder oder Regeln
set-error-edges-unsuited = mit dieser Regel hat die Stufe „{ $level }“ kaum Fragen mit solchen Rändern
set-error-no-problem = die Serie { $set } hat keine Frage { $number }
result-right = Sofort richtig
result-right-later = Später richtig
result-wrong = Falsch
result-unanswered = Ohne Antwort
result-progress = { $solved ->
    [one] { $solved } Aufgabe
   *[other] { $solved } Aufgaben
} gelöst und { $sets ->
    [one] { $sets } Serie
   *[other] { $sets } Serien
} begonnen
result-progress-by = { $solved ->
    [one] { $solved } Aufgabe
   *[other] { $solved } Aufgaben
} gelöst und { $sets ->
    [one] { $sets } Serie
   *[other] { $sets } Serien
} begonnen, von { $name }
result-code-damaged = Der Code { $start }… ist nicht lesbar: { $cause }.
result-code-damaged-from = Der Code { $start }… von { $name } ist nicht lesbar: { $cause }.
result-code-mistyped = ein Zeichen ist falsch oder fehlt
result-code-cut-short = ein Teil fehlt
result-code-no-prefix = sein Anfang ist falsch oder fehlt
result-code-newer = er braucht ein neueres Vivarium
class-heading = Klassenergebnisse
class-page-title = Klassenergebnisse: { $title }
class-unknown-pack = Ein Paket, das nicht auf diesem Gerät ist
class-unknown-set = Eine unbekannte Serie
class-no-name = Ohne Namen
class-problem = Frage { $number }
class-challenge = Aufgabe { $number }
class-tries = { $tries ->
    [one] { $tries } Versuch
   *[other] { $tries } Versuche
}
class-with-hints = Mit Tipps
class-summary-finished = Fertig: { $finished } von { $pupils ->
    [one] { $pupils } Kind
   *[other] { $pupils } Kindern
}.
class-summary-average = Die Punktzahl ist im Schnitt { $average } von { $count }.
class-summary-hard = { $count ->
    [one] Nummer { $numbers } war schwer.
   *[other] Die Nummern { $numbers } waren schwer.
}
class-summary-misconception = Häufigster Denkfehler: { $name } ({ $pupils ->
    [one] { $pupils } Kind
   *[other] { $pupils } Kinder
}).
class-hard-legend = Schwer: Weniger als die Hälfte der Antworten war sofort richtig
class-hard-problems = Die schweren Fragen mit ihren Lösungen
class-challenges = Aufgaben
class-name = Name
class-score = Punkte
class-out-of = Von
class-finished = Fertig
class-hints = Tipps
class-misconceptions = Denkfehler
class-code = Ergebniscode
class-yes = Ja
class-no = Nein
paper-worksheet-title = Spiel des Lebens: Arbeitsblatt { $set }
paper-name = Name
paper-answer-key = Lösungen
paper-worksheet-cells = Ausgemalte Zellen leben, und jede Zelle hat acht Nachbarn.
paper-far-side = Sie sind blass noch einmal um das Brett gezeichnet.
paper-rule-here = Hier gilt die Regel { $rule }.
paper-no-still-life = In { $rule } lässt sich kein kleines Stillleben bauen.
paper-mark = Änderungen markieren
paper-mark-instructions = Alle Zellen ändern sich im selben Moment. Zeichne einen <b>Kreis</b> in jede Zelle, die geboren wird, und ein <b>X</b> auf jede, die stirbt.
paper-mark-key = Die Markierungen und die Generation danach.
paper-count = Nachbarn zählen
paper-count-instructions = Schreib in jede Zelle mit <b>dickem Rahmen</b>, wie viele ihrer Nachbarn leben.
paper-count-key = Die Zahl der lebenden Nachbarn jeder umrahmten Zelle.
paper-draw = Generationen zeichnen
paper-draw-instructions = Alle Zellen ändern sich im selben Moment. <b>Male</b> für jede der nächsten drei Generationen die lebenden Zellen aus. Ein Brett kann am Ende leer sein.
paper-draw-key = Der Anfang und die nächsten drei Generationen.
paper-build = Stillleben bauen
paper-build-instructions = Ein Stillleben ändert sich nie: Keine Zelle stirbt, und keine wird geboren. <b>Male</b> weitere Zellen aus, damit jede Form eins wird.
paper-build-key = Die Kreise zeigen einen Weg. Jeder andere, der ein Stillleben ergibt, ist auch richtig.
paper-wrapped = verbundene Ränder
paper-add-one = 1 Zelle dazu
paper-add-two = 1 oder 2 Zellen dazu
paper-example = Beispiel
paper-example-cell = Spalte { $column }, Reihe { $row }.
paper-example-count = { $count ->
    [one] Sie hat { $count } lebenden Nachbarn.
   *[other] Sie hat { $count } lebende Nachbarn.
}{ $state ->
    [alive] { " " }Sich selbst zählt sie nicht mit.
   *[dead] { "" }
}
paper-example-unsettled = { $reason } Das ist also noch kein Stillleben.
paper-example-shade = Male diese Zelle aus. Jetzt stirbt keine Zelle, und keine wird geboren.
paper-result-title = Spiel des Lebens: Ergebnis { $set }
paper-result-heading = Regeltraining
paper-result-name = Name: { $name }
paper-result-score = Punkte: { $score } von { $count }
paper-result-hints = Genutzte Tipps: { $hints }.
paper-result-rule = Regel
paper-result-wrong-cells = Falsche Zellen
paper-result-code = Ergebniscode: { $code }
paper-challenge-cells = Ausgemalte Zellen leben. Jede Zelle hat acht Nachbarn, und alle Zellen ändern sich im selben Moment.
paper-usual-rule = Nennt eine Aufgabe keine andere Regel, gelten diese.
paper-how-number = Antwort: { $blank }
paper-how-fate = Kreise eins ein: { $fates }.
paper-how-rule = Jedes Bild zeigt, was aus der mittleren Zelle wird. Eine tote Zelle wird mit { $blank } lebenden Nachbarn geboren, und eine lebende überlebt mit { $blank }.
paper-how-predict = Zeichne einen Kreis in jede Zelle, die geboren wird, und ein X auf jede, die stirbt.
paper-how-marks = Zeichne einen Kreis in jede Zelle deiner Antwort.
paper-how-fire = Zeichne das Raumschiff in den gepunkteten Umriss ab, ohne es zu drehen.
paper-how-build = Zeichne im gepunkteten Umriss einen Kreis, um eine Zelle zu setzen, oder ein X, um eine wegzunehmen.
paper-how-build-at-most = { paper-how-build } Ändere höchstens { $most ->
    [one] { $most } Zelle
   *[other] { $most } Zellen
}.
paper-how-target = Das Ziel hat einen dicken Rahmen.
paper-how-circuit = Jede Spalte der Tabelle ist ein Test. Der Rahmen eines Eingangs startet mit seinem Bild für an oder aus. Ein Ausgang ist an, wenn ein Signal seinen Rahmen erreicht.
paper-rule-is = Die Regel ist { $rule }.
paper-legend-plain = Nur ausgemalt heißt { $label }
paper-legend-number = { $state } heißt { $label }
paper-wireworld = In jeder Generation wird ein Kopf zum Schwanz und ein Schwanz zu Draht. Draht wird zum Kopf, wenn er genau 1 oder 2 Köpfe berührt. Leere Zellen bleiben leer.
paper-on = an
paper-off = aus
paper-input-on = { $name } an
paper-input-off = { $name } aus
paper-target = Ziel
paper-shape = Die Form
paper-key-circled = Die eingekreisten Zellen
paper-key-marks = Diese Markierungen
paper-key-changes = Eine Lösung mit { $count ->
    [one] { $count } Änderung
   *[other] { $count } Änderungen
}
paper-key-hint = Tipp: { $hint }
teach-heading = Unterrichten mit Vivarium
teach-life = Conways Spiel des Lebens läuft auf einem Gitter aus Zellen, die leben oder tot sind. Die Nachbarn einer Zelle sind die acht Zellen, die sie berühren, auch an den Ecken. Die Zeit läuft in Schritten, den Generationen. In jeder ändern sich alle Zellen im selben Moment, nach diesen vier Regeln.
teach-advice = Jedes Kapitel unter „Aufgaben“ füllt eine Stunde und baut auf den vorigen auf. Spiele es zuerst selbst: Jede Aufgabe hat Tipps. Alter und Zeiten sind Vorschläge und wurden nicht im Unterricht erprobt.
teach-outline = Eine Stunde von 45 Minuten
teach-mistakes = Typische Fehler
teach-ages-6 = Ab 6 Jahren
teach-ages-8 = Ab 8 Jahren
teach-ages-9 = Ab 9 Jahren
teach-ages-10 = Ab 10 Jahren
teach-ages-11 = Ab 11 Jahren
teach-ages-12 = Ab 12 Jahren
teach-ages-13 = Ab 13 Jahren
teach-shots-aim = Die Kinder entdecken, dass sich Muster von selbst bewegen und zusammenstoßen, und wollen wissen, warum.
teach-shots-step-1 = 10 Minuten: Zeige „Volltreffer“. Lass vor dem Schuss raten. Erkläre noch keine Regeln.
teach-shots-step-2 = 20 Minuten: Paare spielen alle vier Aufgaben und wechseln sich beim Zielen und Vorhersagen ab.
teach-shots-step-3 = 15 Minuten: Spiele „Kettenreaktion“ noch einmal und wiederhole dann denselben Schuss. Steuert da jemand? Sammle Vermutungen, warum sich ein Kästchen füllt oder leert.
teach-shots-mistake-1 = Die Kinder zielen in „Kunstschuss“ direkt auf das Ziel. Frag, was sie sonst treffen könnten.
teach-shots-mistake-2 = Sie halten die Explosionen für Zufall. Wiederhole einen Schuss: Derselbe Anfang endet immer gleich.
teach-rules-aim = Die Kinder zählen die Nachbarn einer Zelle und sagen mit den vier Regeln die nächste Generation voraus.
teach-rules-step-1 = 10 Minuten: Neun Kinder bilden ein Quadrat. Einige stehen, als lebende Zellen. Das mittlere zählt die stehenden Nachbarn.
teach-rules-step-2 = 15 Minuten: Die Kinder arbeiten bis „Überleben“.
teach-rules-step-3 = 15 Minuten: Sie machen weiter bis „Alle auf einmal“ und zählen dabei laut.
teach-rules-step-4 = 5 Minuten: Alle lösen „Bau einen Gleiter“ und sehen ihm beim Fliegen zu.
teach-rules-mistake-1 = Die Kinder lassen die Ecken aus oder zählen die Zelle selbst mit. Lass sie reihum auf alle acht Nachbarn zeigen.
teach-rules-mistake-2 = Sie vergessen Geburten. Lass sie auch die leeren Zellen prüfen.
teach-rules-mistake-3 = Sie ändern Zellen nacheinander. Lass sie jede Anzahl aufschreiben, bevor sie etwas markieren.
teach-still-aim = Die Kinder bauen Muster, die sich nie ändern, und erklären, warum nichts stirbt und nichts geboren wird.
teach-still-step-1 = 10 Minuten: Löst „Der Block“ gemeinsam. Schreib auf jede Zelle ihre Nachbarzahl, auch auf die leeren ringsum.
teach-still-step-2 = 20 Minuten: Paare arbeiten von „Flick den Bienenstock“ bis „Zur Ruhe kommen“.
teach-still-step-3 = 15 Minuten: Versucht „Größere Ringe“. Zeichnet die Stillleben der Klasse an die Tafel und klärt, welche nur gedreht dieselbe Form sind.
teach-still-mistake-1 = Die Kinder prüfen nur die lebenden Zellen. Frag, ob eine leere Zelle genau drei berührt.
teach-still-mistake-2 = Sie füllen eine Form aus, damit sie stabiler wird. Zählt gemeinsam die Nachbarn einer mittleren Zelle: Es sind zu viele.
teach-oscillators-aim = Die Kinder bauen Muster, die sich wiederholen, und messen die Periode: die Zahl der Generationen einer Runde.
teach-oscillators-step-1 = 10 Minuten: Zeichne drei Zellen in einer Reihe. Rechnet gemeinsam zwei Generationen aus.
teach-oscillators-step-2 = 15 Minuten: Die Kinder lösen „Der Blinker“, „Die Kröte“ und „Das Leuchtfeuer“.
teach-oscillators-step-3 = 10 Minuten: Sie lösen „Eine Periode messen“ und nutzen in „Flick den Pulsar“ die Symmetrie.
teach-oscillators-step-4 = 10 Minuten: Gib für „Der Pentadekathlon“ jedem Paar eine andere Reihenlänge und trag die Ergebnisse zusammen.
teach-oscillators-mistake-1 = Die Kinder zählen den Anfang als Generation 1, sodass die Periode um eins zu groß wird. Zählt die Schritte, nicht die Bilder.
teach-oscillators-mistake-2 = Sie hören auf, wenn sich ein Teil wiederholt. Das ganze Muster muss wieder wie vorher sein.
teach-fates-aim = Die Kinder sagen voraus, ob ein Muster ausstirbt, still wird, oszilliert oder wandert, und prüfen ihre Vorhersage.
teach-fates-step-1 = 10 Minuten: Nenne die vier Schicksale. Stimmt über „Eine dünne Linie“ ab und lasst sie dann laufen.
teach-fates-step-2 = 20 Minuten: Paare arbeiten bis „Leg den Teich trocken“ und schreiben jede Vermutung vorher auf.
teach-fates-step-3 = 15 Minuten: Ratet, wie lange „Diehard“ lebt, und lasst es laufen: 130 Generationen. Besprecht, wie uns feste Regeln trotzdem überraschen können.
teach-fates-mistake-1 = Die Kinder erwarten, dass ähnliche Formen ähnlich enden. Vergleicht „Vier als L“ mit „Vier als T“.
teach-fates-mistake-2 = Sie nennen die letzte Generation mit Zellen. Noch ein Schritt: Die Antwort ist die erste leere.
teach-ships-aim = Die Kinder sehen, dass sich ein Raumschiff, ein wanderndes Muster, durch Geburt und Tod bewegt. Aus seinem Tempo sagen sie voraus, wo es landet.
teach-ships-step-1 = 10 Minuten: Löst „Startklar“ gemeinsam. Nach vier Schritten steht dieselbe Form diagonal eine Zelle weiter.
teach-ships-step-2 = 20 Minuten: Die Kinder arbeiten bis „Gut gezielt“, mit einer Tabelle für Generationen und Strecken.
teach-ships-step-3 = 15 Minuten: Sie versuchen „Doppelt so schnell“ und „Ein größeres Schiff“. Welches Schiff ist nach 100 Generationen weiter?
teach-ships-mistake-1 = Die Kinder verschieben einen Gleiter in jeder Generation um eine Zelle. Lass sie erst durch 4 teilen.
teach-ships-mistake-2 = Sie glauben, die Zellen rutschen. Beobachtet eine Zelle: Sie geht nur an und aus.
teach-edges-aim = Die Kinder vergleichen ein Brett mit Wänden und eins, dessen gegenüberliegende Ränder verbunden sind.
teach-edges-step-1 = 10 Minuten: Rolle Karopapier zu einer Röhre, damit sich zwei Ränder treffen. Vergleicht „Wände“ mit „Keine Wände“.
teach-edges-step-2 = 20 Minuten: Die Kinder arbeiten von „Vier Ecken“ bis „Bruchlandung“.
teach-edges-step-3 = 15 Minuten: Rechnet „Um die Welt“ vorher aus: 10 Zellen zu je 4 Generationen. Zum Schluss kommt „Hintenherum“.
teach-edges-mistake-1 = Die Kinder vergessen die Nachbarn hinter einem gestrichelten Rand. Zeige auf die blassen Kopien außerhalb des Bretts.
teach-edges-mistake-2 = Sie übersehen, dass sich gegenüberliegende Ecken berühren. Lege vier Kopien des Bretts zu einem Quadrat.
teach-edges-mistake-3 = Sie erwarten, dass ein Gleiter von der Wand abprallt. Geht den Aufprall langsam durch.
teach-backward-aim = Die Kinder schließen rückwärts auf einen Vorgänger, das Muster eine Generation früher. Sie erkennen: Ein Muster hat eine Zukunft, kann aber viele Vergangenheiten haben.
teach-backward-step-1 = 10 Minuten: Alle lösen „Ein Einzelkind“. Zeige mehrere verschiedene Lösungen.
teach-backward-step-2 = 20 Minuten: Paare arbeiten bis „Vor dem Gleiter“ und fragen bei jeder umrahmten Zelle: Überlebt sie, oder wird sie geboren?
teach-backward-step-3 = 15 Minuten: Versucht „Zwei Schritte zurück“. Besprecht, warum man rückwärts suchen muss, vorwärts aber nicht.
teach-backward-mistake-1 = Die Kinder zeichnen das Ziel ab. Zeige mit einem Schritt, dass es sich ändert.
teach-backward-mistake-2 = Die umrahmten Zellen stimmen, doch es leben noch weitere. Zählt um jede überzählige Zelle herum und versetzt einen ihrer Nachbarn.
teach-craft-aim = Die Kinder zerstören, bauen und fangen mit Zusammenstößen und lernen, beim Suchen immer nur eine Sache zu ändern.
teach-craft-step-1 = 10 Minuten: Schießt in „Abriss“ auf benachbarten Diagonalen, den Bahnen, und vergleicht die Ergebnisse.
teach-craft-step-2 = 20 Minuten: Paare lösen „Aus zwei mach nichts“ und „Bauen mit Gleitern“ und notieren jede Stelle und was übrig blieb.
teach-craft-step-3 = 15 Minuten: Sie lösen „Der Fresser“ und beobachten „Die Kanone“. Schnelle Paare machen mit „Die Kanone zähmen“ weiter.
teach-craft-mistake-1 = Die Kinder probieren wahllos und wiederholen sich. Lass sie jedes Mal eine Zelle weiterrücken.
teach-craft-mistake-2 = Ihr Gleiter fliegt in die falsche Richtung. Vier Schritte zeigen seinen Kurs, dann drehen oder spiegeln sie ihn.
teach-worlds-aim = Die Kinder lesen andere Regeln und finden geheime durch saubere Experimente.
teach-worlds-step-1 = 10 Minuten: Erkläre, dass Life B3/S23 ist: Geburt mit 3 Nachbarn, Überleben mit 2 oder 3. Löst „Nichts bleibt“ gemeinsam, mit B2/S.
teach-worlds-step-2 = 20 Minuten: Paare arbeiten bis „Nicht totzukriegen“, mit einer Tabelle der Zahlen 0 bis 8 für tote und lebende Zellen.
teach-worlds-step-3 = 15 Minuten: Sie machen weiter bis „Eine fremde Welt“ und begründen ihre Regel mit Belegen.
teach-worlds-mistake-1 = Die Kinder folgen noch der Regel von Life. Lass sie die neue laut vorlesen.
teach-worlds-mistake-2 = Sie kritzeln und lassen es laufen, was zu viel auf einmal zeigt. Verlange eine Zelle, eine Zahl und einen Schritt.
teach-wires-aim = Die Kinder bauen Logikgatter, die aus Eingangssignalen ein Ausgangssignal machen, und verbinden sie zu einer Maschine, die addiert.
teach-wires-step-1 = 10 Minuten: Zeige „Licht an“. Der Kopf eines Funkens wird zum Schwanz, dann zu Draht. Draht neben einem oder zwei Köpfen wird zum Kopf.
teach-wires-step-2 = 20 Minuten: Paare arbeiten bis „Einer, nicht beide“ und lesen vorher jede Testtabelle.
teach-wires-step-3 = 15 Minuten: Addiert binär 1 und 1 und macht weiter bis „Eins plus eins“. Hebe „Die Rechenmaschine“ für eine andere Stunde auf.
teach-wires-mistake-1 = Drähte berühren sich an einer Ecke, und Funken springen über. Lasst eine Zelle dazwischen frei.
teach-wires-mistake-2 = Die Kinder retten einen Test und verderben einen anderen. Lass sie nach jeder Änderung alle Tests ansehen.
teach-computes-aim = Die Kinder bauen NICHT-, UND- und ODER-Gatter aus Gleiterströmen und sehen, warum Life alles kann, was ein Computer kann.
teach-computes-step-1 = 10 Minuten: Löst „Einschalten“ gemeinsam. Ein Strom heißt an, kein Strom heißt aus.
teach-computes-step-2 = 15 Minuten: Paare lösen „A, aber nicht B“ und „Lass es leuchten“ und verfolgen, wo jeder Strom endet.
teach-computes-step-3 = 20 Minuten: Sie schreiben die Tabelle für „NICHT“ auf und bauen es. Sie nutzen es wieder in „UND“ und, wenn Zeit bleibt, in „ODER“.
teach-computes-mistake-1 = Eine Kanone steht eine Zelle daneben, und der Zusammenstoß gibt Chaos. Verschiebt sie um eine Zelle und testet erneut.
teach-computes-mistake-2 = Die Kinder erwarten, dass „aus“ auch „aus“ ergibt. Zeige, dass die eigene Kanone des NICHT-Gatters die Lampe leuchten lässt.
