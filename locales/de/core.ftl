### The text of rules, grids and pattern files, in German.

number-group-separator = .
number-decimal-separator = ,
text-list-and = { $others } und { $last }
text-list-or = { $others } oder { $last }
size-empty = ein Gitter muss mindestens 1 Zelle breit und 1 Zelle hoch sein
size-too-large = ein Gitter mit { $size } ist zu groß: Die Grenze ist 32.768 Zellen je Seite
size-unreadable = „{ $text }“ ist keine Größe: Schreib Breite und Höhe, etwa 640x480
topology-unbounded = endlos
topology-strip = Streifen
topology-tube = Röhre
topology-finite = fest
topology-wrapped = verbunden
topology-shifted-torus = versetzter Torus
topology-klein-bottle = Klein-Flasche
topology-cross-surface = Kreuzhaube
topology-sphere = Kugel
topology-of-height = { $kind } der Höhe { $height }
topology-of-width = { $kind } der Breite { $width }
topology-of-size = { $kind } { $size }
topology-invalid = das Gitter :{ $grid } ist nicht nutzbar: { $cause }
topology-unknown-letter = es muss mit T (Torus), P (Ebene), K (Klein-Flasche), C (Kreuzhaube) oder S (Kugel) beginnen
topology-needs-size = schreib Breite und Höhe, etwa :T64,48
topology-infinite = nur :T und :P können in einer Richtung endlos sein
topology-two-twists = eine Klein-Flasche hat eine Verdrehung, :C hat zwei
topology-bottle-shift = eine Klein-Flasche lässt sich nur an den verdrehten Seiten versetzen
topology-stray-twist = nur eine Klein-Flasche hat ein * für ihre Verdrehung
topology-tube-shift = eine Röhre lässt sich nicht versetzen
topology-two-shifts = ein Torus lässt sich nur in einer Richtung versetzen
topology-stray-shift = nur ein Torus oder eine Klein-Flasche lässt sich versetzen
topology-sphere-square = eine Kugel muss quadratisch sein
universe-out-of-memory = das Muster braucht mehr Speicher als erlaubt; die letzte gute Generation ist { $generation }
universe-too-far = das Muster käme weiter als 2^120 Zellen vom Ursprung; die letzte gute Generation ist { $generation }
universe-too-far-for-states = das Muster käme weiter als 2^118 Zellen vom Ursprung; die letzte gute Generation ist { $generation }
universe-too-wide = das Muster überschritte die Grenze von 2^30 Zellen je Seite, höchstens 2^61 vom Ursprung; die letzte gute Generation ist { $generation }
universe-fills-empty-space = diese Regel füllt leeren Raum und läuft daher nur auf einem Gitter
universe-too-late = zu viele Generationen: Die Grenze ist 2^127 - 1
universe-foreign-snapshot = der Schnappschuss stammt aus einem anderen Universum
universe-cancelled = es wurde abgebrochen
rule-birth-from-nothing = die Regel { $rule } wird nicht unterstützt: Mit B0 wird leerer Raum überall lebendig
rule-nine-neighbours = die Regel { $rule } zählt 9 Nachbarn, doch eine Zelle hat nur 8
rule-other-family = die Regel { $rule } wird nicht unterstützt: { $family ->
    [hexagonal] Sie ist für ein Sechseckgitter
    [von-neumann] Sie ist für die Von-Neumann-Nachbarschaft
    [non-totalistic] Sie ist nichttotalistisch
    [generations] Sie ist eine Generations-Regel
   *[other] Sie ist { $family }
}
rule-unknown = „{ $text }“ ist keine unterstützte Regel: Schreib Geburt und Überleben, etwa B3/S23
rule-invalid = die Regel { $rule } ist nicht nutzbar: { $cause }
rule-missing = die Regel { $rule } ist nicht eingebaut, und keine Datei { $rule }.rule legt sie fest
rule-missing-from = die Regel { $rule } ist nicht eingebaut, und es gibt keine Datei { $rule }.rule { $places }
rule-place-in-pattern = in der Musterdatei
rule-place-in-zip = im ZIP-Archiv
rule-file-unreadable = ihre Datei { $place } ist nicht lesbar: { $cause }
rule-file-misnamed = ihre Datei { $place } legt stattdessen { $name } fest
rule-too-long = sie ist länger als die erlaubten 4.000 Zeichen
rule-part-twice = sie enthält { $letter } doppelt
rule-too-many-parts = sie hat mehr Teile als Überleben, Geburt und Zustände
rule-generations-b0 = eine Generations-Regel darf kein B0 haben
rule-state-count = die Zahl der Zustände muss 2 bis 256 sein, nicht „{ $text }“
rule-wolfram-number = die Wolfram-Zahl muss gerade sein, von 0 bis 254
rule-marks-states = { $suffix } braucht eine Regel mit zwei Zuständen
rule-marks-b0 = { $suffix } erlaubt B0 nur, wenn eine Zelle auch überlebt, wenn alle Nachbarn leben
rule-stray-letter = { $letter } gehört hinter eine Nachbarzahl
rule-too-many-neighbours = sie zählt { $count } Nachbarn, doch eine Zelle hat nur { $most }
rule-letters-need-eight = sie enthält { $count }{ $letters }, doch Buchstaben gibt es nur bei acht Nachbarn
rule-no-letters = { $count }{ $letter } gibt es nicht, denn zu { $count } gehören keine Buchstaben
rule-unknown-letter = { $count }{ $letter } gibt es nicht, denn die Buchstaben für { $count } sind { $letters }
rule-map-length = nach MAP müssen 6, 22 oder 86 Zeichen folgen, hier sind es { $length }
rule-map-character = Zeichen { $position } nach MAP ist kein Base64
rule-not-a-count = „{ $field }“ ist weder Zahl noch Bereich
rule-one-number = { $key } nimmt nur eine Zahl
rule-middle = M muss 0 oder 1 sein
rule-unknown-key = { $key } gehört nicht zu R, C, M, S, B und N
rule-one-range = mit M braucht sie einen Bereich nach S und einen nach B, etwa S2..3
rule-too-many-states = die Zahl der Zustände C darf höchstens 256 sein
rule-range-backwards = der Bereich { $range } läuft rückwärts
rule-count-too-high = { $key } zählt bis { $last }, doch eine Zelle kann höchstens { $most } zählen
rule-b0-states = B0 ist bei mehr als zwei Zuständen nicht erlaubt
rule-range = die Reichweite R muss 1 bis { $most } sein
rule-after-neighbourhood = nach N{ $kind } folgt noch etwas
rule-unknown-neighbourhood = N{ $kind } ist keine Nachbarschaft
rule-custom-digits = bei Reichweite { $range } braucht N@ { $count } Hexadezimalziffern
rule-weight-digits = bei Reichweite { $range } braucht NW { $fewer } oder { $count } Hexadezimalziffern
rule-state-weights = sie braucht ein Gewicht für jeden ihrer { $states } Zustände
rule-not-hexadecimal = { $symbol } ist keine Hexadezimalziffer
rule-file-mistake = die Regel { $rule } hat einen Fehler in Zeile { $line } ihrer Datei: { $cause }
rule-file-no-rule = ihre Datei hat weder @TABLE noch @TREE
rule-file-first-line = in der ersten Zeile müssen @RULE und der Name der Regel stehen
rule-file-name = der Name nach @RULE darf nur Buchstaben, Ziffern, - und _ enthalten
rule-file-too-large = ihre Datei ist größer als die erlaubten 16 MiB
rule-file-invalid = die Regeldatei ist nicht nutzbar: { $cause }
rule-table-symmetry = diese Nachbarschaft hat keine Symmetrie namens { $symmetry }
rule-table-order = { $key } muss vor den Variablen und Übergängen stehen
rule-table-states = n_states muss 2 bis 256 sein
rule-table-neighbourhood = neighborhood muss vonNeumann, Moore, hexagonal oder oneDimensional sein
rule-table-unknown-key = { $key } ist nicht n_states, neighborhood oder symmetries
rule-table-variable = eine Variable braucht einen Namen und Zustände, wie in var a={ "{0,1}" }
rule-table-too-many-variables = die Grenze ist 50.000 Variablen
rule-table-entries = ein Übergang braucht { $needed } Einträge, dieser hat { $count }
rule-table-too-many-transitions = die Grenze ist 250.000 Übergänge
rule-table-unbound-result = das Ergebnis { $name } ist eine Variable, die nicht unter den Eingaben ist
rule-table-no-state = es gibt keinen Zustand { $state }, denn der letzte ist { $last }
rule-table-unknown-word = { $word } ist weder ein Zustand noch eine frühere Variable
rule-table-too-large = die Tabelle hat zu viele Übergänge für ihre Zustände und Symmetrien: Sie wäre größer als die erlaubten 64 MiB
rule-tree-setting = der Baum muss mit { $name } beginnen
rule-tree-states = num_states muss 2 bis 256 sein
rule-tree-neighbours = num_neighbors muss 4 oder 8 sein
rule-tree-nodes = num_nodes muss eine ganze Zahl über 0 sein
rule-tree-node = ein Knoten braucht seine Tiefe und { $states } weitere Zahlen
rule-tree-no-state = es gibt keinen Zustand { $state }
rule-tree-child = Knoten { $node } ist kein früherer Knoten eine Ebene tiefer
rule-tree-node-count = der Baum hat { $count } seiner { $declared } Knoten
rule-tree-root = der letzte Knoten muss die Tiefe { $depth } haben
state-dead = tot
state-alive = lebendig
state-once-alive = einst lebendig
state-marked-and-alive = markiert und lebendig
state-marked = markiert
state-alive-from-the-start = von Anfang an lebendig
state-wall = Wand
state-trail-stopper-alive = Spurstopper, lebendig
state-trail-stopper = Spurstopper
state-alive-with-second-trail = lebendig mit zweiter Spur
state-second-trail = zweite Spur
state-alive-with-third-trail = lebendig mit dritter Spur
state-third-trail = dritte Spur
state-alive-in-colour-1 = lebendig in Farbe 1
state-fading-label = verblassendes Etikett
state-alive-in-colour-2 = lebendig in Farbe 2
state-label-that-fades-when-touched = Etikett, bei Berührung verblassend
state-alive-in-colour-3 = lebendig in Farbe 3
state-changing-label-1 = Wechseletikett 1
state-alive-in-colour-4 = lebendig in Farbe 4
state-changing-label-2 = Wechseletikett 2
state-alive-in-colour-5 = lebendig in Farbe 5
state-changing-label-3 = Wechseletikett 3
state-alive-in-colour-6 = lebendig in Farbe 6
state-label-that-shows-when-touched = Etikett, bei Berührung sichtbar
state-alive-in-colour-7 = lebendig in Farbe 7
state-deadly-alive = tödlich, lebendig
state-deadly-dead = tödlich, tot
state-always-alive = immer lebendig
state-always-dead = immer tot
state-deadly-and-blinking-alive = tödlich und blinkend, lebendig
state-deadly-and-blinking-dead = tödlich und blinkend, tot
state-fertile-alive = fruchtbar, lebendig
state-fertile-dead = fruchtbar, tot
state-blinking-alive = blinkend, lebendig
state-blinking-dead = blinkend, tot
state-fertile-and-blinking-alive = fruchtbar und blinkend, lebendig
state-fertile-and-blinking-dead = fruchtbar und blinkend, tot
state-deadly-and-fertile = tödlich und fruchtbar
state-birth-helper = Geburtshelfer
state-deadly-birth-helper = tödlicher Geburtshelfer
state-counted-for-births = für Geburten gezählt
state-counted-for-survival = fürs Überleben gezählt
state-blinking-counted-for-births = blinkend, für Geburten gezählt
state-blinking-counted-for-survival = blinkend, fürs Überleben gezählt
state-confluent = konfluent
state-confluent-charged = konfluent, geladen
state-confluent-firing = konfluent, feuernd
state-confluent-charged-and-firing = konfluent, geladen und feuernd
state-crossing-firing-sideways = Kreuzung, waagerecht feuernd
state-crossing-firing-up-or-down = Kreuzung, senkrecht feuernd
state-crossing-firing-both-ways = Kreuzung, doppelt feuernd
state-empty = leer
state-numbered = Zustand { $state }
state-dying = sterbend { $stage }
state-wire = { $kind ->
    [special] Spezialdraht
   *[ordinary] Normaldraht
} { $direction ->
    [east] Ost
    [north] Nord
    [west] West
   *[south] Süd
}
state-excited-wire = { state-wire }, angeregt
state-construction = Baustelle { $code }
why-will-survive = Sie wird überleben
why-will-be-born = Sie wird geboren
why-will-die = Sie wird sterben
why-will-start-dying = Sie beginnt zu sterben
why-will-stay = Sie bleibt { $state }
why-will-become = Sie wird { $state }
why-count = { $count ->
    [0] Sie hat keine lebenden Nachbarn
    [one] Sie hat { $count } lebenden Nachbarn
   *[other] Sie hat { $count } lebende Nachbarn
}
why-count-alone = { why-count }.
why-count-in-range = { $count ->
    [one] Sie hat { $count } lebende Zelle in Reichweite { $range }
   *[other] Sie hat { $count } lebende Zellen in Reichweite { $range }
}
why-weights = Die Gewichte der Zellen in Reichweite { $range } ergeben { $sum }
why-counting-itself = { $sum }, sie selbst mitgezählt
why-sum-and-verdict = { $sum }, { $verdict }.
why-verdict-never = { $cell ->
    [alive] und in dieser Regel überlebt keine lebende Zelle
   *[dead] und in dieser Regel wird keine tote Zelle geboren
}
why-verdict-among-many = { $cell ->
    [alive] und mit dieser Zahl überlebt eine lebende Zelle
   *[dead] und mit dieser Zahl wird eine tote Zelle geboren
}
why-verdict-not-among-many = { $cell ->
    [alive] und mit dieser Zahl überlebt eine lebende Zelle nicht
   *[dead] und mit dieser Zahl wird eine tote Zelle nicht geboren
}
why-verdict-among = { $cell ->
    [alive] und eine lebende Zelle überlebt mit { $counts }
   *[dead] und eine tote Zelle wird mit { $counts } geboren
}
why-verdict-not-among = { $cell ->
    [alive] doch eine lebende Zelle überlebt nur mit { $counts }
   *[dead] doch eine tote Zelle wird nur mit { $counts } geboren
}
why-span = { $first } bis { $last }
why-arrangement-included = { $count ->
    [one] Ihr { $count } lebender Nachbar liegt in der Anordnung { $count }{ $letter }, die { $part } einschließt.
   *[other] Ihre { $count } lebenden Nachbarn liegen in der Anordnung { $count }{ $letter }, die { $part } einschließt.
}
why-arrangement-left-out = { $count ->
    [one] Ihr { $count } lebender Nachbar liegt in der Anordnung { $count }{ $letter }, die { $part } auslässt.
   *[other] Ihre { $count } lebenden Nachbarn liegen in der Anordnung { $count }{ $letter }, die { $part } auslässt.
}
why-map-allows = { why-count }, { $cell ->
    [alive] und laut MAP der Regel überlebt eine lebende Zelle mit genau dieser Anordnung.
   *[dead] und laut MAP der Regel wird eine tote Zelle mit genau dieser Anordnung geboren.
}
why-map-forbids = { why-count }, { $cell ->
    [alive] und laut MAP der Regel überlebt eine lebende Zelle mit genau dieser Anordnung nicht.
   *[dead] und laut MAP der Regel wird eine tote Zelle mit genau dieser Anordnung nicht geboren.
}
why-next-inverted = Wegen B0 wird die nächste Generation umgekehrt gezeigt.
why-inverted = { $generations ->
    [this] Wegen B0 wird diese Generation umgekehrt gezeigt,
   *[every] Wegen B0 wird jede Generation umgekehrt gezeigt,
} { $cell ->
    [alive] also gilt diese Zelle für die Regel als lebendig, und die leeren Zellen auch.
   *[dead] also gilt diese Zelle für die Regel als tot, und die leeren Zellen gelten als lebendig.
}
why-decay = Eine sterbende Zelle altert, egal welche Nachbarn sie hat. { $count ->
    [one] Diese ist in { $count } Generation tot.
   *[other] Diese ist in { $count } Generationen tot.
}
why-wolfram-stays = In { $rule } zeichnet jede Reihe die darunter, und eine lebende Zelle bleibt immer.
why-wolfram-reads = Die drei Zellen über ihr lauten { $cells }, und { $rule } ergibt dafür { $next }.
why-table-no-line = Keine Zeile der Regeltabelle passt zu ihr und ihren Nachbarn, also bleibt sie, wie sie ist.
why-table-line = Zeile { $line } von { $rule }.rule ist die erste, die passt: { $quote }.
why-tree = Sie ist im Zustand { $own }, und ihre Nachbarn haben von oben im Uhrzeigersinn die Zustände { $neighbours }. Dafür ergibt der Regelbaum Zustand { $next }.
why-touched = Eine Zelle berührt sie und macht aus ihr: { $state }.
why-wall-stays = Eine Wand ändert sich nie.
why-wall-kills = Sie liegt neben einer Wand, die jede lebende Zelle tötet.
why-wall-clears = Sie liegt neben einer Wand, die sie leert.
why-leaves-trail = Sie hinterlässt eine Spur, die zeigt, dass sie gelebt hat.
why-keeps-mark = Sie behält ihre Markierung.
why-leaves-mark = Sie hat von Anfang an gelebt und hinterlässt daher eine Markierung.
why-label-fades = Ein verblassendes Etikett hält eine Generation.
why-first-colour = Ihre Eltern haben keine andere Farbe gemeinsam, also bekommt sie Farbe 1.
why-parents-colour = Sie bekommt die Farbe ihrer Eltern.
why-fertile = Sie liegt neben einer fruchtbaren Zelle, die jede tote Zelle zum Leben erweckt.
why-birth-helper = Neben einem Geburtshelfer wird eine Zelle nur geboren, wenn sie auch einen normalen lebenden Nachbarn hat.
why-deadly = Sie liegt neben einer tödlichen Zelle, die jede lebende Zelle tötet.
why-never-changes = Eine Zelle in diesem Zustand ändert sich nie.
why-blinking = Eine blinkende Zelle ändert sich in jeder Generation, egal welche Nachbarn sie hat.
why-side-east = Osten
why-side-north = Norden
why-side-west = Westen
why-side-south = Süden
why-ahead = { $direction ->
    [east] im Osten
    [north] im Norden
    [west] im Westen
   *[south] im Süden
}
why-special-destroyed = Von { $sides } kommt ein normales Signal, das einen Spezialdraht zerstört.
why-ordinary-destroyed = Von { $sides } kommt ein Spezialsignal, das einen Normaldraht oder eine konfluente Zelle zerstört.
why-carried = Von { $sides } kommt ein Signal, und der Draht leitet es weiter.
why-not-carried = Kein Signal erreicht diesen Draht von hinten oder von der Seite.
why-signal-lost = Ihr Signal geht ins Leere, und kein Spezialdraht bringt ein neues von hinten oder von der Seite.
why-crossed = Sie ist eine Kreuzung und leitet das Signal von { $sides } gerade hindurch.
why-not-crossed = Sie ist eine Kreuzung, und es kommt kein normales Signal an.
why-held = Kein Draht führt von ihr weg, und nichts lädt sie, also behält sie ihren Zustand.
why-retracted = Sie ist das Ende eines Arms, der sich zurückzieht, sobald die Zelle { why-ahead } gebaut ist.
why-feeds-zero = Sie speist die Baustelle { why-ahead }. Es kommt kein Signal, also ist sie vorerst ein Spezialdraht, um eine 0 zu senden.
why-feeds-one = Sie speist die Baustelle { why-ahead }. Es kommt ein Signal, also ist sie wieder normal, um eine 1 zu senden.
why-restored = Sie hat die letzte 0 an die Baustelle { why-ahead } gesendet und ist daher wieder normal.
why-nothing-built = Kein angeregter Draht zeigt auf sie, also wird hier nichts gebaut.
why-built-at-once = Von { $sides } kommt ein Spezialsignal, das sofort einen Draht baut.
why-building-starts = Von { $sides } kommt ein Signal, das den Bau einer neuen Zelle beginnt.
why-not-fed = Kein angeregter Draht speist diese Baustelle, also fehlt ihr eine Richtung.
why-adds-zero = Es kommt kein Signal, was eine 0 an ihren Code hängt.
why-special-adds-zero = Von { $sides } kommt ein Spezialsignal, das eine 0 an ihren Code hängt.
why-adds-one = Von { $sides } kommt ein Signal, das eine 1 an ihren Code hängt.
why-not-charged = Es kommt kein normales Signal, das sie lädt.
why-charged = Jeder Normaldraht, der zu ihr führt, von { $sides }, ist angeregt. Das lädt sie.
why-partly-charged = Sie wird nur geladen, wenn jeder Normaldraht zu ihr angeregt ist, doch von { $sides } kommt kein Signal.
why-fires = Die Ladung, die sie schon hat, lässt sie feuern.
why-code-finished = Der fertige Code { $code } baut: { $state }.
read-at = Zeile { $line }, Spalte { $column }: { $cause }
read-empty = die Datei ist leer
read-no-pattern = kein Muster gefunden: Das ist keine Musterdatei
read-not-text = das ist keine Musterdatei, oder sie ist UTF-16 ohne Byte-Order-Mark und muss als UTF-8 gespeichert werden
read-not-utf8 = der Text hier ist kein UTF-8: Speichere die Datei als UTF-8
read-file-too-large = die Datei ist zu groß: Die Grenze ist 256 MiB
read-too-wide = das Muster ist zu groß: Die Grenze ist 2^31 Zellen je Seite
read-too-many-cells = das Muster ist zu groß: Die Grenze ist 2^30 lebende Zellen
read-broken-gzip = die gzip-Daten sind beschädigt oder unvollständig
read-out-of-memory = das Muster braucht mehr Speicher als erlaubt
read-missing-state = eine Zelle hat Zustand { $state }, den die Regel { $rule } nicht kennt
read-outside-grid = einige lebende Zellen liegen außerhalb des Gitters ({ $shape })
read-outside-strip = einige lebende Zellen liegen außerhalb des Bretts ({ $shape })
rle-other-format = { $format ->
    [macrocell] das ist eine Macrocell-Datei, die sich nicht als RLE lesen lässt
    [life] das ist eine Datei in Life 1.05 oder 1.06, die sich nicht als RLE lesen lässt
    [mcell] das ist eine MCell-Datei, die sich nicht als RLE lesen lässt
   *[plaintext] das ist ein Plaintext-Bild (.cells), das sich nicht als RLE lesen lässt
}
read-only-rule-file = das ist eine Regeldatei ohne Muster davor
read-another-pattern = danach folgt ein weiteres Muster, das weggelassen wird
read-more-patterns = danach folgen { $count } weitere Muster, die weggelassen werden
read-notes-not-utf8 = einige Zeichen in den Notizen sind kein UTF-8 und lassen sich nicht anzeigen
read-negative-generation = die Generation ist negativ, also beginnt es bei 0
read-marks-left-out = { $marked } wird als { $rule } gelesen: Markierungen und Verlauf werden weggelassen
read-edges-left-out = { $cause }, daher werden die Ränder weggelassen
read-grid-enlarged = das Gitter wird wie in Golly auf { $side } Zellen je Seite vergrößert, die doppelte Reichweite der Regel
rle-no-end = am Ende fehlt das !, prüfe also, ob alles da ist
rle-wrong-size = die Kopfzeile nennt { $declared }, doch die Zellen brauchen { $needed }; alle bleiben erhalten
rle-symbol = unerwartetes Zeichen { $symbol }: Zellen sind b (tot) und o (lebendig), $ beendet eine Reihe und ! das Muster
rle-state-symbol = unerwartetes Zeichen { $symbol }: Zustände sind . und A bis X oder pA bis yO, $ beendet eine Reihe und ! das Muster
rle-states-need-rule = die Zellen haben mehr als zwei Zustände, aber es ist keine Regel genannt: Beginne mit einer Kopfzeile wie „x = 0, y = 0, rule = LifeHistory“
rle-zero-run = eine Folge von 0 Zellen
rle-unfinished-run = die Datei endet mitten in einer Folge und ist vielleicht unvollständig
rle-missing-rows = die Datei endet ohne ! nach { $count } ihrer { $rows } Reihen und ist vielleicht unvollständig
rle-include = #I setzt Zellen aus einem anderen Muster, was nicht unterstützt wird: Speichere sie in Xlife als ein Muster
rle-header = die Kopfzeile sollte wie „x = 3, y = 3, rule = B3/S23“ aussehen, aber { $cause }
rle-header-missing-side = x oder y fehlt
rle-header-rule-key = ihre Regel hat einen anderen Schlüssel
rle-header-negative-size = eine Größe ist negativ
rle-header-not-a-number = eine Größe ist keine Zahl
rle-position = Pos in #CXRLE besteht nicht aus zwei ganzen Zahlen innerhalb von 2^62
rle-generation = Gen in #CXRLE ist keine ganze Zahl unter 2^127
read-spreadsheet-error = #{ $error } ist ein Fehler aus einer Tabellenkalkulation und keine Zelle
strict-outside-size = strenges Lesen erlaubt keine Zellen außerhalb der angegebenen Größe
strict-other-key = strenges Lesen erlaubt in der Kopfzeile nur x, y und rule
strict-large-size = strenges Lesen erlaubt keine Größe über 512x512
strict-other-rule = strenges Lesen erlaubt nur die Regel B3/S23 und kein begrenztes Gitter
strict-large-file = strenges Lesen erlaubt keine Datei über 1 MiB
strict-no-header = strenges Lesen erlaubt keine Datei ohne Kopfzeile mit x und y
strict-macrocell = strenges Lesen erlaubt keine Macrocell-Datei
strict-other-format = strenges Lesen erlaubt nur das Format RLE
apgcode-growth = ein apgcode für Wachstum enthält keine Zellen
apgcode-more-after = nach dem apgcode folgt noch etwas
apgcode-wrong-count = dieser apgcode sollte { $declared } Zellen haben, hat aber { $count }
apgcode-many-states = nur apgcodes von Regeln mit zwei Zuständen lassen sich öffnen
apgcode-symbol = ein apgcode hat nur Ziffern und Kleinbuchstaben und darf nicht auf y enden
cell-list-or-picture = das könnte eine Zellenliste oder ein Bild sein: Schreib #Life 1.06 über eine Liste oder ! über ein Bild
cell-list-position = eine Position besteht aus zwei ganzen Zahlen innerhalb von 2^62
cell-list-symbol = unerwartetes Zeichen { $symbol }: Zellen sind . (tot) und * (lebendig)
cell-list-second-pattern = #B beginnt ein zweites benanntes Muster, und nur eins lässt sich lesen
plaintext-mistyped-row = das sieht aus wie eine Bildreihe, hat aber andere Zeichen: Korrigiere sie, oder setze ! davor, wenn es ein Titel ist
plaintext-gap = eine Lücke in einer Bildreihe, die für beliebig viele tote Zellen stehen könnte
plaintext-block = #P setzt einen Block, also braucht diese Datei #Life 1.05 darüber
plaintext-symbol = unerwartetes Zeichen { $symbol }: In einem Bild sind Zellen { $dead } (tot) und { $alive } (lebendig)
mcell-symbol = unerwartetes Zeichen { $symbol }: Zustände sind . und A bis X oder aA bis jO
macrocell-generation = #G ist keine ganze Zahl unter 2^127
macrocell-leaf-overflows = ein Blatt hat eine Zelle außerhalb seines 8x8-Quadrats
macrocell-symbol = unerwartetes Zeichen { $symbol }: Ein Blatt hat nur . * und $
macrocell-late-rule = eine Regel mit vielen Zuständen muss vor den Zellen stehen
macrocell-node = ein Knoten besteht aus fünf ganzen Zahlen: seiner Ebene und seinen vier Vierteln
macrocell-too-far = ein Knoten der Ebene { $level } reicht weiter als 2^{ $power } Zellen vom Ursprung
macrocell-wrong-level = Knoten { $node } hat Ebene { $level }, sollte aber { $expected } haben
macrocell-undefined-node = Knoten { $node } wird benutzt, bevor er festgelegt ist
macrocell-cut-short = der letzte Knoten ist nicht der größte, die Datei ist also vielleicht unvollständig
macrocell-timeline-damaged = diese Zeile der Zeitleiste ist beschädigt
macrocell-timeline-cut-short = die Datei hat { $seen } ihrer { $declared } Bilder und ist vielleicht unvollständig
macrocell-timeline = es ist eine Zeitleiste mit { $count } Bildern, und nur das aktuelle wird geöffnet
zip-several-patterns = das ZIP-Archiv enthält mehrere Muster: { $names }
zip-and-more = { $names } und weitere
zip-no-pattern = das ZIP-Archiv enthält keine Musterdatei
zip-unknown-name = das ZIP-Archiv enthält kein Muster mit diesem Namen, nur { $names }
zip-compression = das ZIP-Archiv ist ungewöhnlich komprimiert: Entpacke es zuerst
zip-damaged = das ZIP-Archiv ist beschädigt, unvollständig oder mit einem Passwort geschützt
project-other-json = dieses JSON ist kein Vivarium-Projekt
project-newer = dieses Projekt stammt aus einem neueren Vivarium: Sein Format hat Version { $version }, und dieses liest bis { $latest }
project-topology = die Topologie des Projekts passt nicht zu seinen Rändern und seiner Größe
project-initial-later = das Startbrett des Projekts hat eine spätere Generation als sein Brett
project-damaged = das Projekt ist beschädigt: { $cause }
project-in-board = { $field ->
    [initial] das Startbrett des Projekts: { $cause }
   *[board] das Brett des Projekts: { $cause }
}
project-generation = eine Generation muss unter 2^127 liegen
project-outside-size = es hat Zellen außerhalb seiner Größe
project-too-far = es ist zu weit vom Ursprung entfernt
project-bits = seine Bits passen nicht zu seiner Größe
project-bounded-macrocell = ein begrenztes Brett lässt sich nicht als Macrocell speichern
project-out-of-memory = seine Zellen brauchen mehr Speicher als erlaubt
project-too-large = seine Zellen sind entpackt größer als die erlaubten 256 MiB
project-cells-damaged = seine Zellen sind beschädigt oder unvollständig
format-side = dieses Format fasst höchstens 2^31 Zellen je Seite
format-position = dieses Format fasst nur Positionen innerhalb von 2^62
format-population = dieses Format fasst höchstens 2^30 lebende Zellen
format-parity = dieses Format kann nicht angeben, dass die Generation ungerade ist, was bei einer Regel mit B0 zählt
format-states = dieses Format fasst nur zwei Zustände, und die Regel hat { $states }
format-short-side = in diesem Format braucht ein Gitter mit dieser Regel mindestens { $side } Zellen je Seite
format-link = es ist zu groß für einen Link, der { $count } Zeichen fasst
format-length = { $format ->
    [rle] als RLE wäre das größer als die erlaubten 256 MiB
    [macrocell] als Macrocell-Datei wäre das größer als die erlaubten 256 MiB
    [plaintext] als Plaintext wäre das größer als die erlaubten 256 MiB
    [cell-list] als Zellenliste wäre das größer als die erlaubten 256 MiB
    [project] als Projekt wäre das größer als die erlaubten 256 MiB
    [gif] als GIF wäre das größer als die erlaubten 256 MiB
   *[other] als { $format } wäre das größer als die erlaubten 256 MiB
}
format-long-rows = die Reihen sind zu lang für dieses Format
format-side-with-states = mit vielen Zuständen fasst dieses Format höchstens 2^30 Zellen je Seite
caveat-far = andere Programme setzen diese Zellen vielleicht falsch, da ihre Positionen über 32 Bit hinausgehen
caveat-rule-file = dieses Muster lässt sich nur öffnen, wo { $rule }.rule zu finden ist
caveat-no-edges = dieses Muster öffnet sich ohne Ränder statt auf seinem Gitter
caveat-rule-and-edges = andere Programme rechnen dieses Muster vielleicht als B3/S23 ohne Ränder statt als { $rule } auf seinem Gitter
caveat-rule = andere Programme rechnen dieses Muster vielleicht als B3/S23 statt als { $rule }
caveat-edges = andere Programme rechnen dieses Muster vielleicht ohne Ränder statt auf seinem Gitter
