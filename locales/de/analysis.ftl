### What the game finds out about patterns, in German.

kind-spaceship = Raumschiff
kind-oscillator = Oszillator
kind-still-life = Stillleben
noun-of-period = mit Periode { $figure }
noun-of-cells = { $figure ->
    [one] aus { $figure } Zelle
   *[other] aus { $figure } Zellen
}
noun-unnamed = { $kind ->
    [spaceship] Raumschiff { noun-of-period }
    [oscillator] Oszillator { noun-of-period }
   *[still-life] Stillleben { noun-of-cells }
}
noun-unnamed-indefinite = { $kind ->
    [spaceship] ein Raumschiff { noun-of-period }
    [oscillator] ein Oszillator { noun-of-period }
   *[still-life] ein Stillleben { noun-of-cells }
}
noun-unnamed-plural = { $kind ->
    [spaceship] Raumschiffe { noun-of-period }
    [oscillator] Oszillatoren { noun-of-period }
   *[still-life] Stillleben { noun-of-cells }
}
noun-unnamed-counted = { $count ->
    [one] { $count } { noun-unnamed }
   *[other] { $count } { noun-unnamed-plural }
}
noun-known-counted = { $count ->
    [one] { $count } { $name }
   *[other] { $count } { $plural }
}
noun-still-lifes = { $count ->
    [1] ein Stillleben
   *[other] { $count } Stillleben
}
noun-other-objects = { $count ->
    [one] { $count } weiteres Objekt
   *[other] { $count } weitere Objekte
}
census-unlisted = { $count ->
    [one] { $count } periodische Zelle ohne apgcode
   *[other] { $count } periodische Zellen ohne apgcode
}
census-changing = { $count ->
    [one] { $count } noch unruhige Zelle
   *[other] { $count } noch unruhige Zellen
}
census-stopped = Nichts wurde gezählt: { $cause }
census-empty = Keine lebenden Zellen
motion-speed = { $slope ->
    [orthogonal] { $speed } gerade
    [diagonal] { $speed } diagonal
   *[oblique] { $speed } schräg
}
motion-flight = { $direction ->
    [north] Es fliegt nach Norden
    [north-north-east] Es fliegt nach Nordnordosten
    [north-east] Es fliegt nach Nordosten
    [east-north-east] Es fliegt nach Ostnordosten
    [east] Es fliegt nach Osten
    [east-south-east] Es fliegt nach Ostsüdosten
    [south-east] Es fliegt nach Südosten
    [south-south-east] Es fliegt nach Südsüdosten
    [south] Es fliegt nach Süden
    [south-south-west] Es fliegt nach Südsüdwesten
    [south-west] Es fliegt nach Südwesten
    [west-south-west] Es fliegt nach Westsüdwesten
    [west] Es fliegt nach Westen
    [west-north-west] Es fliegt nach Westnordwesten
    [north-west] Es fliegt nach Nordwesten
    [north-north-west] Es fliegt nach Nordnordwesten
   *[none] Es bleibt an seinem Platz
}
identity-still-life = Stillleben
identity-oscillator = Oszillator, Periode { $period }
identity-spaceship = Raumschiff, { $speed }, Periode { $period }
identity-empty = Leer
identity-dies = { $count ->
    [one] Stirbt nach { $count } Generation
   *[other] Stirbt nach { $count } Generationen
}
identity-settled = Schon zur Ruhe gekommen
identity-settles = { $count ->
    [one] Ruhig nach { $count } Generation
   *[other] Ruhig nach { $count } Generationen
}
identity-unknown = Unbekannt
growth-other = Wächst weiter
growth-type = { $kind ->
    [gun] Kanone
    [puffer] Puffer
    [rake] Rechen
    [breeder] Brüter
   *[replicator] Replikator
}
growth-in-place = { growth-type }, Periode { $period }
growth-moving = { growth-type }, { $speed }, Periode { $period }
identity-never-changes = Es ändert sich nie.
identity-repeats = { $count ->
    [one] Nach je { $count } Generation ist es wieder wie vorher.
   *[other] Alle { $count } Generationen ist es wieder wie vorher.
}
identity-leg = { $count ->
    [one] { $count } Zelle
   *[other] { $count } Zellen
} { $way ->
    [left] nach links
    [right] nach rechts
    [up] nach oben
   *[down] nach unten
}
identity-flies = { $count ->
    [1] { motion-flight }: { $legs } in jeder Generation.
   *[other] { motion-flight }: { $legs } alle { $count } Generationen.
}
identity-no-cells = Es gibt keine lebenden Zellen.
identity-none-left = Keine Zelle bleibt übrig.
identity-consists-of = Es enthält { $objects }.
identity-leaves = Es hinterlässt { $objects }.
identity-only-repeats = Von da an wiederholt es sich nur.
identity-no-answer = Es gibt keine Antwort: { $cause }.
identity-no-answer-within = { $count ->
    [one] Keine Antwort innerhalb von { $count } Generation: { $cause }.
   *[other] Keine Antwort innerhalb von { $count } Generationen: { $cause }.
}
growth-copies = { $count ->
    [one] Nach { $count } Generation wird es zu { $copies } Kopien von sich.
   *[other] Nach { $count } Generationen wird es zu { $copies } Kopien von sich.
}
growth-builds = { $built ->
    [gun] { motion-flight } und baut Kanonen, die { $objects } aussenden.
    [puffer] { motion-flight } und baut Puffer, die { $objects } hinterlassen.
   *[rake] { motion-flight } und baut Rechen, die { $objects } aussenden.
} So wächst es immer schneller.
growth-trail = { motion-flight } und hinterlässt eine Spur aus einem Stück.
growth-sends = { motion-flight }. { $count ->
    [1] In jeder Generation sendet es { $ships } aus.
   *[other] Alle { $count } Generationen sendet es { $ships } aus.
}
growth-leaves = { motion-flight }. { $count ->
    [1] In jeder Generation hinterlässt es { $objects }.
   *[other] Alle { $count } Generationen hinterlässt es { $objects }.
}
growth-sends-and-leaves = { motion-flight }. { $count ->
    [1] In jeder Generation sendet es { $ships } aus und hinterlässt { $objects }.
   *[other] Alle { $count } Generationen sendet es { $ships } aus und hinterlässt { $objects }.
}
growth-ever-faster = Es wächst immer schneller, in einem Zyklus von { $count ->
    [one] { $count } Generation
   *[other] { $count } Generationen
}.
growth-steady = Es wächst gleichmäßig, in einem Zyklus von { $count ->
    [one] { $count } Generation
   *[other] { $count } Generationen
}.
growth-checked = Das gilt auch noch in Generation { $generation }.
limit-generations = weiter sollte nicht gesucht werden
limit-work = weiterzumachen würde zu lange dauern
limit-memory = das Muster ist zu groß
limit-distance = seine Zellen liegen mehr als 2^60 auseinander
limit-fills-empty-space = diese Regel füllt leeren Raum und läuft daher nur auf einem Gitter
limit-cancelled = es wurde gestoppt
statistics-population = Population
statistics-population-range = { $least } bis { $most }, Mittel { $mean }
statistics-bounding-box = Ausdehnung
statistics-symmetry = Symmetrie
statistics-mod = Mod
statistics-heat = Hitze
statistics-volatility = Volatilität
statistics-strict-volatility = Strenge Volatilität
statistics-rotor = Rotor
statistics-stator = Stator
statistics-least-rule = Minimalregel
statistics-greatest-rule = Maximalregel
statistics-least-isotropic = Min. mit Buchstaben
statistics-greatest-isotropic = Max. mit Buchstaben
fate-dead = Ausgestorben in Generation { $generation }
fate-still = Still ab Generation { $generation }
fate-repeats = Wiederholt sich ab Generation { $generation }, mit Periode { $period }
fate-travels = Wandert ab Generation { $generation }, mit Periode { $period }
fate-settled = Ruhig ab Generation { $generation }, Raumschiffe fliegen davon
outcome-nothing-left = Nichts bleibt übrig, ab Generation { $generation }
outcome-settled = { $objects }, ab Generation { $generation }
outcome-unlisted = Ein Muster, das sich wiederholt
outcome-growing = Wächst in Generation { $generation } noch
outcome-changing = Ändert sich in Generation { $generation } noch
outcome-no-answer = Es gibt keine Antwort: { $cause }
claim-still-life = Stillleben
claim-period = Periode { $period }
claim-moves = { $speed }, Periode { $period }
claim-emits = Feuert alle { $period }
claim-dies = Stirbt bei { $generation }
claim-settles = Ruhig ab { $generation }
claim-gains = +{ $cells } Zellen alle { $period }
claim-quadratic = Wächst quadratisch
claim-eats = Frisst, wieder heil bei { $generation }
claim-reflects = Lenkt Gleiter um { $degrees }°
claim-replicates = { $copies } Kopien bei { $generation }
claim-reproduces = Eine Kopie bei { $generation }
claim-draws = Malt Reihe für Reihe
claim-visits = Besucht { $cells } Zellen
claim-marches = Marschiert ab { $generation }
claim-builds = Fertig bei { $generation }
claim-under-rule = { $rule }: { $behaviour }
library-period-word = Periode
soup-many-states = eine Suche braucht eine Regel mit zwei Zuständen, und { $rule } hat { $states }
soup-unsettled = Suppen kommen in { $rule } nicht zur Ruhe: Zu viele der getesteten wuchsen oder änderten sich weiter
soup-too-many = die Nummern der Suppen liegen unter 2^53
soup-not-a-report = es ist kein Suchbericht: { $cause }
soup-counted-twice = manche Suppen sind doppelt gezählt
soup-wrong-total = die Summe der "ranges" passt nicht zu "soups"
soup-incomplete-object = dem Objekt { $apgcode } fehlt ein apgcode, eine Anzahl oder eine Probe
