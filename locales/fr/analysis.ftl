### French text of what the game finds out about patterns.

kind-spaceship = vaisseau
kind-oscillator = oscillateur
kind-still-life = structure stable
noun-of-period = de période { $figure }
noun-of-cells = { $figure ->
    [one] de { $figure } cellule
   *[other] de { $figure } cellules
}
noun-unnamed = { $kind ->
    [spaceship] vaisseau { noun-of-period }
    [oscillator] oscillateur { noun-of-period }
   *[still-life] structure stable { noun-of-cells }
}
noun-unnamed-indefinite = { $kind ->
    [spaceship] un vaisseau { noun-of-period }
    [oscillator] un oscillateur { noun-of-period }
   *[still-life] une structure stable { noun-of-cells }
}
noun-unnamed-plural = { $kind ->
    [spaceship] vaisseaux { noun-of-period }
    [oscillator] oscillateurs { noun-of-period }
   *[still-life] structures stables { noun-of-cells }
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
    [1] une structure stable
   *[other] { $count } structures stables
}
noun-other-objects = { $count ->
    [one] { $count } autre objet
   *[other] { $count } autres objets
}

census-unlisted = { $count ->
    [one] { $count } cellule qui se répète sans apgcode
   *[other] { $count } cellules qui se répètent sans apgcode
}
census-changing = { $count ->
    [one] { $count } cellule qui change encore
   *[other] { $count } cellules qui changent encore
}
census-stopped = Rien n'a été compté : { $cause }
census-empty = Aucune cellule vivante

motion-speed = { $slope ->
    [orthogonal] { $speed } orthogonal
    [diagonal] { $speed } diagonal
   *[oblique] { $speed } oblique
}
motion-flight = { $direction ->
    [north] Il vole vers le nord
    [north-north-east] Il vole vers le nord-nord-est
    [north-east] Il vole vers le nord-est
    [east-north-east] Il vole vers l'est-nord-est
    [east] Il vole vers l'est
    [east-south-east] Il vole vers l'est-sud-est
    [south-east] Il vole vers le sud-est
    [south-south-east] Il vole vers le sud-sud-est
    [south] Il vole vers le sud
    [south-south-west] Il vole vers le sud-sud-ouest
    [south-west] Il vole vers le sud-ouest
    [west-south-west] Il vole vers l'ouest-sud-ouest
    [west] Il vole vers l'ouest
    [west-north-west] Il vole vers l'ouest-nord-ouest
    [north-west] Il vole vers le nord-ouest
    [north-north-west] Il vole vers le nord-nord-ouest
   *[none] Il reste sur place
}

identity-still-life = Structure stable
identity-oscillator = Oscillateur, période { $period }
identity-spaceship = Vaisseau, { $speed }, période { $period }
identity-empty = Vide
identity-dies = { $count ->
    [one] Meurt après { $count } génération
   *[other] Meurt après { $count } générations
}
identity-settled = Déjà stabilisé
identity-settles = { $count ->
    [one] Se stabilise après { $count } génération
   *[other] Se stabilise après { $count } générations
}
identity-unknown = Inconnu
growth-other = Grandit sans cesse
growth-type = { $kind ->
    [gun] Canon
    [puffer] Puffeur
    [rake] Râteau
    [breeder] Reproducteur
   *[replicator] Réplicateur
}
growth-in-place = { growth-type }, période { $period }
growth-moving = { growth-type }, { $speed }, période { $period }

identity-never-changes = Ce motif ne change jamais.
identity-repeats = { $count ->
    [one] Il retrouve sa forme en { $count } génération.
   *[other] Il retrouve sa forme toutes les { $count } générations.
}
identity-leg = { $count ->
    [one] { $count } cellule
   *[other] { $count } cellules
} { $way ->
    [left] vers la gauche
    [right] vers la droite
    [up] vers le haut
   *[down] vers le bas
}
identity-flies = { $count ->
    [1] { motion-flight } : { $legs } à chaque génération.
   *[other] { motion-flight } : { $legs } toutes les { $count } générations.
}
identity-no-cells = Il n'y a aucune cellule vivante.
identity-none-left = Il ne reste aucune cellule.
identity-consists-of = Il comprend { $objects }.
identity-leaves = Il laisse { $objects }.
identity-only-repeats = Ensuite, il ne fait que se répéter.
identity-no-answer = Pas de réponse : { $cause }.
identity-no-answer-within = { $count ->
    [one] Pas de réponse en { $count } génération : { $cause }.
   *[other] Pas de réponse en { $count } générations : { $cause }.
}
growth-copies = { $count ->
    [one] Il devient { $copies } copies de lui-même après { $count } génération.
   *[other] Il devient { $copies } copies de lui-même après { $count } générations.
}
growth-builds = { $built ->
    [gun] { motion-flight } et construit des canons, qui envoient des { $objects }.
    [puffer] { motion-flight } et construit des puffeurs, qui laissent des { $objects }.
   *[rake] { motion-flight } et construit des râteaux, qui envoient des { $objects }.
} Il gagne donc des cellules de plus en plus vite.
growth-trail = { motion-flight }, et laisse une traînée d'un seul tenant.
growth-sends = { motion-flight }. { $count ->
    [1] À chaque génération, il envoie { $ships }.
   *[other] Toutes les { $count } générations, il envoie { $ships }.
}
growth-leaves = { motion-flight }. { $count ->
    [1] À chaque génération, il laisse { $objects }.
   *[other] Toutes les { $count } générations, il laisse { $objects }.
}
growth-sends-and-leaves = { motion-flight }. { $count ->
    [1] À chaque génération, il envoie { $ships }, et laisse { $objects }.
   *[other] Toutes les { $count } générations, il envoie { $ships }, et laisse { $objects }.
}
growth-ever-faster = { $count ->
    [one] Il gagne des cellules de plus en plus vite, par cycles de { $count } génération.
   *[other] Il gagne des cellules de plus en plus vite, par cycles de { $count } générations.
}
growth-steady = { $count ->
    [one] Il gagne des cellules à un rythme régulier, par cycles de { $count } génération.
   *[other] Il gagne des cellules à un rythme régulier, par cycles de { $count } générations.
}
growth-checked = C'est encore vrai à la génération { $generation }.

limit-generations = la recherche devait s'arrêter là
limit-work = continuer prendrait trop de temps
limit-memory = le motif est trop grand
limit-distance = ses cellules sont à plus de 2^60 les unes des autres
limit-fills-empty-space = cette règle remplit le vide, elle ne marche donc que sur une grille
limit-cancelled = le calcul a été arrêté

statistics-population = Population
statistics-population-range = { $least } à { $most }, moy. { $mean }
statistics-bounding-box = Dimensions
statistics-symmetry = Symétrie
statistics-mod = Mod
statistics-heat = Chaleur
statistics-volatility = Volatilité
statistics-strict-volatility = Volatilité stricte
statistics-rotor = Rotor
statistics-stator = Stator
statistics-least-rule = Règle min.
statistics-greatest-rule = Règle max.
statistics-least-isotropic = Min. avec lettres
statistics-greatest-isotropic = Max. avec lettres

fate-dead = Éteint à la génération { $generation }
fate-still = Stable dès la génération { $generation }
fate-repeats = Se répète dès la génération { $generation }, période { $period }
fate-travels = Voyage dès la génération { $generation }, période { $period }
fate-settled = Stabilisé dès la génération { $generation }, avec des vaisseaux qui s'éloignent

outcome-nothing-left = Plus rien, dès la génération { $generation }
outcome-settled = { $objects }, dès la génération { $generation }
outcome-unlisted = Un motif qui se répète
outcome-growing = Grandit encore à la génération { $generation }
outcome-changing = Change encore à la génération { $generation }
outcome-no-answer = Pas de réponse : { $cause }

claim-still-life = Structure stable
claim-period = Période { $period }
claim-moves = { $speed }, période { $period }
claim-emits = Émet toutes les { $period }
claim-dies = Meurt à { $generation }
claim-settles = Se stabilise à { $generation }
claim-gains = Gagne { $cells } cellules en { $period }
claim-quadratic = Croissance quadratique
claim-eats = Mange, réparé à { $generation }
claim-reflects = Dévie un planeur de { $degrees }°
claim-replicates = { $copies } copies à { $generation }
claim-reproduces = Une copie à { $generation }
claim-draws = Dessine ligne à ligne
claim-visits = Visite { $cells } cellules
claim-marches = File dès { $generation }
claim-builds = Fini à { $generation }
claim-under-rule = { $rule } : { $behaviour }

library-period-word = période

soup-many-states = une recherche demande une règle à deux états, et { $rule } en a { $states }
soup-unsettled = les soupes ne se stabilisent pas avec { $rule } : trop de celles essayées ont continué à grandir ou à changer
soup-too-many = les numéros des soupes sont inférieurs à 2^53
soup-not-a-report = ce n'est pas un rapport de recherche : { $cause }
soup-counted-twice = il compte certaines soupes deux fois
soup-wrong-total = le total de ses « ranges » ne correspond pas à ses « soups »
soup-incomplete-object = il manque à l'objet { $apgcode } un apgcode, un nombre ou un échantillon
