### French text of verdicts, packs, the daily puzzle and the challenge editor.

answer-fate-dies = S'éteint
answer-fate-settles = Devient stable
answer-fate-oscillates = Oscille
answer-fate-travels = Voyage sans fin

verdict-dies = Il s'éteint à la génération { $end }
verdict-stays = { $from ->
    [0] Il ne change pas
   *[other] Il change d'abord. Dès la génération { $from }, il ne change plus
}
verdict-repeats = { $from ->
    [0] Il se répète
   *[other] Il change d'abord. Dès la génération { $from }, il se répète
} { $period ->
    [one] en { $period } génération
   *[other] toutes les { $period } générations
}
verdict-never-repeats = Il ne se répète pas en { $generations ->
    [one] { $generations } génération
   *[other] { $generations } générations
}

verdict-ending = { $ending }.
verdict-no-answer = { $ending }, donc la question n'a pas de réponse.
verdict-too-small = { $ending }, mais il a { $cells ->
    [one] { $cells } cellule
   *[other] { $cells } cellules
} et il lui en faut au moins { $least }.
verdict-too-late = { $ending }, mais il doit le faire { $by ->
    [0] dès le départ
   *[other] au plus tard à la génération { $by }
}.
verdict-wrong-period = { $ending }, mais il faut un motif qui { $wanted ->
    [1] ne change pas
   *[other] se répète toutes les { $wanted } générations
}.

verdict-needs-rule = Ici, la réponse est une règle.
verdict-needs-number = Ici, la réponse est un nombre.
verdict-needs-fate = Ici, il faut choisir un destin.
verdict-needs-cells = Ici, on répond avec des cellules.
verdict-neighbours = Elle a { $count ->
    [one] { $count } voisine vivante
   *[other] { $count } voisines vivantes
}.
verdict-lifespan = Il a disparu à la génération { $end }.
verdict-growth = La population change de { $gain } en { $generations ->
    [one] { $generations } génération
   *[other] { $generations } générations
}.
verdict-too-few = { $answer }, c'est trop peu.
verdict-too-many = { $answer }, c'est trop.
verdict-travels = { $from ->
    [0] Il garde sa forme et poursuit son voyage.
   *[other] Il change d'abord. Dès la génération { $from }, il garde sa forme et poursuit son voyage.
}
verdict-landed = Pile sur tes marques.
verdict-predicted = C'est bien la génération suivante.
verdict-marks-missing = Encore { $missing ->
    [one] { $missing } cellule
   *[other] { $missing } cellules
} à marquer.
verdict-marks-spare = { $wrong ->
    [one] { $wrong } marque
   *[other] { $wrong } marques
} de trop.
verdict-marks-mixed = { $wrong ->
    [one] { $wrong } marque fausse
   *[other] { $wrong } marques fausses
}, et { $missing ->
    [one] { $missing } cellule oubliée
   *[other] { $missing } cellules oubliées
}.

verdict-guess-from-nothing = Ici, un plateau vide reste vide, donc aucune cellule ne naît avec 0 voisine.
verdict-guess-not-a-rule = Ce n'est pas une règle de naissances et de survies, comme B3/S23.
verdict-guess-right = Trouvé : la règle est { $rule }.
verdict-guess-right-named = Trouvé : la règle est { $rule }. Elle s'appelle { $name }.
verdict-guess-notation = Les chiffres après B sont les nombres de voisines pour naître, et ceux après S, pour survivre.
verdict-guess-births = Les survies sont justes, mais pas les naissances. { $experiment }
verdict-guess-survivals = Les naissances sont justes, mais pas les survies. { $experiment }
verdict-guess-both = Les naissances et les survies sont fausses. { $experiment }
verdict-guess-experiment = Donne à { $cell ->
    [live] une cellule vivante
   *[dead] une cellule morte
} { $least }, { $middle } ou { $most } voisines, et regarde ce qu'elle fait.

verdict-locked = Une cellule verrouillée a été modifiée.
verdict-over-budget = Cela change { $used ->
    [one] { $used } cellule
   *[other] { $used } cellules
}, mais le maximum est { $budget }.
verdict-empty = Le plateau est vide. Donne d'abord vie à quelques cellules.
verdict-at-edge = Quelque chose s'échappe et heurte le bord du plateau. Rien ne doit toucher le bord.
verdict-nothing-to-build = Il n'y a rien à construire ici.
verdict-vanished = Il ne reste rien à la génération { $end }.
verdict-vanished-early = Il disparaît trop tôt, à la génération { $end }.
verdict-still-alive = Des cellules sont encore vivantes à la génération { $by }.
verdict-parent = Il remplit exactement les cadres.
verdict-frames-missed = { $missed ->
    [one] Il manque { $missed } cellule encadrée.
   *[other] Il manque { $missed } cellules encadrées.
}
verdict-outside-frames = { $spare ->
    [one] { $spare } cellule est vivante hors des cadres.
   *[other] { $spare } cellules sont vivantes hors des cadres.
}
verdict-made = Le plateau est comme l'image à la génération { $generation }.
verdict-not-made = D'ici la génération { $by }, le plateau doit être comme l'image, sans autre cellule.
verdict-hit = Touché, à la génération { $generation }.
verdict-missed = Rien n'atteint la cible à temps.
verdict-is-object = C'est { $object }.
verdict-is-called = Ce motif s'appelle { $name }.
verdict-are-objects = Tu as créé { $objects }.
verdict-flies = Il vole.
verdict-wrong-speed = Il vole dans le bon sens, mais pas à la bonne vitesse.
verdict-wrong-way = Il vole, mais dans le mauvais sens.
verdict-does-not-fly = Après { $period ->
    [one] { $period } génération
   *[other] { $period } générations
}, ce n'est pas la même forme à un nouvel endroit.
verdict-eater-not-still = Un mangeur doit être stable quand il est seul.
verdict-eats-all = Tous les planeurs sont mangés, et le mangeur se répare chaque fois.
verdict-eats = Il est mangé, et le mangeur est comme neuf.
verdict-eater-leaves-some = Le mangeur survit, mais il reste aussi autre chose.
verdict-eater-misplaced = Ton mangeur est dans le mauvais couloir. Essaie plus { $way ->
    [left] à gauche
    [right] à droite
    [up] haut
   *[down] bas
}.
verdict-does-not-eat = Il doit manger tout ce qui arrive, et être réparé d'ici la génération { $by }.

verdict-all-cases = { $count ->
    [2] Les deux tests sont réussis.
   *[other] Les { $count } tests sont réussis.
}
verdict-case-of-one = Avec { $input }, { $fault }
verdict-case-of-several = Avec { $others } et { $last }, { $fault }
verdict-input-on = { $name } activé
verdict-input-off = { $name } coupé
verdict-output-lit = { $output } ne doit pas s'allumer, mais un signal y est arrivé.
verdict-output-early = { $output } doit s'allumer, mais le signal est arrivé trop tôt.
verdict-output-dark = { $output } doit s'allumer, mais rien n'y est arrivé.
verdict-output-late = { $output } doit s'allumer, mais rien n'y est arrivé à temps.
verdict-output-gap = { $output } doit s'allumer sans arrêt, mais il y a eu un trou dans ses signaux.
verdict-case-at-edge = quelque chose s'échappe et heurte le bord du plateau. Rien ne doit toucher le bord.

packfile-on-line = ligne { $line } : { $cause }
packfile-in-challenge = défi « { $id } » : { $cause }
packfile-too-large = un pack ne peut pas dépasser 1 Mio
packfile-not-text = un pack est un fichier texte RON
packfile-newer = ce pack est en version { $version }, et ce Vivarium lit les versions 1 à { $latest }
packfile-needs-version-2 = { $field ->
    [lesson] omettre `lesson`
    [task] cette tâche
   *[other] `{ $field }`
} demande `version: 2` en haut du pack
packfile-challenge-count = un pack a de 1 à 200 défis
packfile-empty-chapter = il faut au moins un défi par chapitre
packfile-reserved-id = l'identifiant « { $id } » est celui du pack intégré, alors choisis-en un autre
packfile-repeated-id = cet identifiant est déjà pris plus haut
packfile-parts-unknown = `parts` contient « { $id } », qui n'est pas l'identifiant d'un défi précédent
packfile-parts-no-part = `parts` contient « { $id } », qui n'a pas de `part`
packfile-parts-other-rule = `parts` contient « { $id } », dont `rule` ou `draws` est différent
packfile-solution-fails = sa solution échoue. { $verdict }
packfile-solved-by-nothing = il se résout sans rien faire
packfile-not-a-shot = sa solution n'est pas un tir que le joueur peut faire. Un tir qui réussit est { $shot }
packfile-no-shot-passes = sa solution n'est pas un tir que le joueur peut faire. Aucun tir ne réussit
packfile-solution-cells = sa solution a une cellule en double, ou hors du plateau
packfile-draws = `draws` doit être un état vivant de sa règle, et le dernier est { $last }
packfile-margin-too-wide = avec sa marge, le plateau dépasse 100 cellules de côté
packfile-rule-not-plain = sa règle doit être faite pour des cellules carrées, avec une portée de 1
packfile-rule-fills = sa règle doit laisser vide un plateau vide
packfile-unknown-stamp = il n'y a pas de monde nommé « { $name } » à prendre comme tampon
packfile-misspelt-stamp = il n'y a pas de monde nommé « { $name } » à prendre comme tampon. Voulais-tu dire « { $suggestion } » ?
packfile-task-off-board = sa tâche pointe hors du plateau
packfile-task-needs-simple-rule = cette tâche demande une règle de naissances et de survies, comme B36/S23
packfile-short-period = la période d'un oscillateur est d'au moins 2
packfile-empty-shape = la forme n'a aucune cellule vivante
packfile-target-size = la cible n'a pas la taille du plateau
packfile-parent-generations = un parent se situe 1 ou 2 générations en arrière
packfile-from-after-by = `from` ne peut pas venir après `by`
packfile-every = `every` doit valoir au moins 1, et tenir entre `from` et `by`
packfile-too-far-ahead = une tâche ne peut pas voir au-delà de 2 000 générations
packfile-all-locked = toutes les cellules sont verrouillées : écris _ ou o là où le joueur peut construire
packfile-rule-card-tells = `rule_card` montrerait la règle que le joueur doit trouver
packfile-needs-building = `fire`, `part` et `parts` demandent une tâche où l'on construit un motif
packfile-part-needs-name = il faut un nom à son `part`
packfile-fire-alone = `fire` ne s'utilise ni avec `parts`, ni dans un circuit
packfile-fire-one-stamp = `fire` demande exactement un tampon : le vaisseau à tirer
packfile-fire-no-room = le tampon « { $name } » ne tient pas sur les cellules libres
packfile-fire-no-spaceship = `fire` demande un vaisseau, et « { $name } » n'en est pas un avec { $rule }
packfile-port-count = un circuit a de 1 à 3 entrées, et de 1 à 3 sorties
packfile-input-sizes = les dessins `on` et `off` de « { $name } » n'ont pas la même taille
packfile-output-size = il faut à « { $name } » une largeur et une hauteur d'au moins 1
packfile-wanted = `wanted` pour « { $name } » demande { $cases } chiffres, un 0 ou un 1 par cas
packfile-port-needs-name = il faut un nom à chaque entrée et à chaque sortie
packfile-port-twice = le nom « { $name } » est utilisé deux fois
packfile-port-off-board = « { $name } » est hors du plateau
packfile-port-unlocked = « { $name } » doit être sur des cellules verrouillées

packfile-bad-letter = la rangée { $row } { $picture ->
    [shape] de la forme
    [target] de la cible
    [on] du dessin `on` de « { $name } »
    [off] du dessin `off` de « { $name } »
   *[board] du plateau
} contient { $letter }, et seules les lettres { $letters } sont permises
packfile-zero-for-o = { $cause }. Écris la lettre O, pas un zéro
packfile-joined-dots = { $cause }. Un traitement de texte a peut-être réuni trois points en un seul signe
packfile-ragged-row = la rangée { $row } { $picture ->
    [shape] de la forme
    [target] de la cible
    [on] du dessin `on` de « { $name } »
    [off] du dessin `off` de « { $name } »
   *[board] du plateau
} a { $count ->
    [one] { $count } cellule
   *[other] { $count } cellules
}, mais la rangée 1 en a { $first }
packfile-empty-picture = { $picture ->
    [shape] la forme
    [target] la cible
    [on] le dessin `on` de « { $name } »
    [off] le dessin `off` de « { $name } »
   *[board] le plateau
} est vide
packfile-large-picture = { $picture ->
    [shape] la forme
    [target] la cible
    [on] le dessin `on` de « { $name } »
    [off] le dessin `off` de « { $name } »
   *[board] le plateau
} dépasse 100 cellules de côté

packfile-curly-quote = il y a ici un guillemet typographique, comme en écrit un traitement de texte. Mets un guillemet droit : "
packfile-single-quotes = le texte va entre guillemets doubles, pas entre apostrophes
packfile-no-closing-quote = il manque un guillemet fermant. Pour un guillemet dans le texte, écris \"
packfile-unclosed = il manque un { $close } fermant sur cette ligne ou plus haut, ou il y a un { $open } de trop
packfile-unopened = il manque un { $open } ouvrant sur cette ligne ou plus haut, ou il y a un { $close } de trop
packfile-no-comma = il manque une virgule
packfile-no-colon = il manque un deux-points après le nom du champ
packfile-missing-field = { $kind ->
    [pack] le pack
    [chapter] le chapitre
    [challenge] le défi
   *[other] l'élément { $kind }
} qui finit ici a besoin du champ `{ $field }`
packfile-field-twice = le champ `{ $field }` est donné deux fois
packfile-misspelt-word = il n'y a pas de { $kind ->
    [field] champ
    [task] tâche
    [answer] réponse
    [fate] destin
   *[other] { $kind }
} du nom de `{ $found }`. Voulais-tu dire `{ $word }` ?
packfile-unknown-word = il n'y a pas ici de { $kind ->
    [field] champ
    [task] tâche
    [answer] réponse
    [fate] destin
   *[other] { $kind }
} du nom de `{ $found }`. Les choix sont { $choices }
packfile-needs-text = il faut ici un texte entre guillemets doubles, comme "Clignotant"
packfile-needs-list = il faut ici une liste entre crochets, comme ["un", "deux"]
packfile-needs-name = il faut ici le nom d'un champ, d'une tâche ou d'une réponse, sans guillemets
packfile-needs-boolean = écris ici true ou false, en minuscules et sans guillemets
packfile-needs-number = il faut ici un nombre entier, sans guillemets
packfile-number-range = ce nombre est trop grand, ou ne peut pas être négatif
packfile-list-end = il manque une virgule ou un ] fermant
packfile-fields-end = il manque une virgule ou une ) fermante
packfile-fields-start = il faut ici une ( ouvrante
packfile-backslash = entre guillemets, une barre oblique inverse doit être doublée
packfile-trailing-text = il y a encore du texte après la parenthèse qui termine le pack
packfile-ends-early = le pack s'arrête trop tôt
packfile-wrong-value = { $found } ne convient pas ici, où il faut { $expected }

packfile-link-too-long = ce pack est trop gros pour un lien, alors partage-le en fichier
packfile-link-cut-short = le lien est tronqué, alors copie-le en entier, ou redemande-le
packfile-link-damaged = le lien est abîmé ou tronqué, alors redemande-le
packfile-link-newer = le lien vient d'un Vivarium plus récent

puzzle-pack = Énigme du jour
puzzle-lesson = Voici { $others } et { $last }. { $idea }
puzzle-object = { $object ->
    [block] un bloc
    [beehive] une ruche
    [boat] un bateau
    [tub] une baignoire
    [loaf] un pain
    [pond] une mare
    [ship] un navire
    [snake] un serpent
    [barge] une barge
    [long-boat] un long bateau
    [blinker] un clignotant
    [toad] un crapaud
    [beacon] un phare
    [clock] une horloge
   *[glider] un planeur
}
puzzle-vanish-title = Coup de balai
puzzle-vanish-idea = Une cellule meurt avec trop de voisines comme avec trop peu : ajouter peut marcher aussi bien qu'enlever.
puzzle-vanish-goal = Change le moins de cellules possible pour que tout meure en { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} au plus.
puzzle-still-title = On ne bouge plus
puzzle-still-idea = Une structure stable ne change jamais : aucune cellule ne meurt, et aucune ne naît.
puzzle-still-goal = Change le moins de cellules possible pour que le plateau soit stable, mais pas vide, en { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} au plus.
puzzle-blink-title = Réveille-le
puzzle-blink-idea = Rien ne bouge. Pour clignoter, un plateau doit alterner sans fin entre deux images, comme trois cellules à la suite.
puzzle-blink-goal = Change le moins de cellules possible pour que le plateau clignote en { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} au plus.
puzzle-target-title = Métamorphose
puzzle-target-idea = Les cellules encadrées sont la cible. Tu pourrais toutes les dessiner, mais les règles feront presque tout le travail pour toi.
puzzle-target-goal = Change le moins de cellules possible pour que le plateau soit comme la cible après { $by ->
    [one] { $by } génération
   *[other] { $by } générations
}.
puzzle-make-title = { $object ->
    [beehive] Ruche cachée
    [boat] Bateau caché
    [tub] Baignoire cachée
    [loaf] Pain caché
    [pond] Mare cachée
   *[glider] Planeur caché
}
puzzle-make-idea = { $object ->
    [beehive] Une ruche est un anneau de six cellules à deux bouts pointus.
    [boat] Un bateau, c'est quatre cellules en losange, avec une cinquième dans un coin.
    [tub] Une baignoire, c'est quatre cellules en losange.
    [loaf] Un pain est un anneau bancal de sept cellules.
    [pond] Une mare est un anneau rond de huit cellules.
   *[glider] Un planeur est la forme de cinq cellules qui vole à travers le plateau.
} Peu importent sa place et son sens.
puzzle-make-goal = Change le moins de cellules possible pour qu'il reste seulement { $object ->
    [beehive] une ruche
    [boat] un bateau
    [tub] une baignoire
    [loaf] un pain
    [pond] une mare
   *[glider] un planeur
} en { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} au plus.
puzzle-hint-best = La meilleure réponse change { $cells ->
    [one] { $cells } cellule
   *[other] { $cells } cellules
}. { $how }
puzzle-hint-add = Tu peux en ajouter { $added }, sans en enlever.
puzzle-hint-take = Tu peux en enlever { $removed }, sans en ajouter.
puzzle-hint-add-and-take = Tu peux en ajouter { $added } et en enlever { $removed }.
puzzle-hint-take-from = Enlève une cellule { $object ->
    [block] au bloc
    [beehive] à la ruche
    [boat] au bateau
    [tub] à la baignoire
    [loaf] au pain
    [pond] à la mare
    [ship] au navire
    [snake] au serpent
    [barge] à la barge
    [long-boat] au long bateau
    [blinker] au clignotant
    [toad] au crapaud
    [beacon] au phare
    [clock] à l'horloge
   *[glider] au planeur
}.
puzzle-hint-add-beside = Ajoute une cellule qui touche { $object ->
    [block] le bloc
    [beehive] la ruche
    [boat] le bateau
    [tub] la baignoire
    [loaf] le pain
    [pond] la mare
    [ship] le navire
    [snake] le serpent
    [barge] la barge
    [long-boat] le long bateau
    [blinker] le clignotant
    [toad] le crapaud
    [beacon] le phare
    [clock] l'horloge
   *[glider] le planeur
}, par un côté ou par un coin.
puzzle-hint-add-apart = Ajoute une cellule qui ne touche aucune des formes.
puzzle-hint-place = Dans la zone en pointillés, cette cellule est à la colonne { $column } depuis la gauche, et à la rangée { $row } depuis le haut.

puzzle-date-unreadable = « { $text } » n'est pas une date : écris l'année, le mois et le jour, comme 2026-12-31
puzzle-date-year = l'année { $year } n'est pas entre 2000 et 9999
puzzle-date-month = il n'y a pas de mois { $month } : ils vont de 1 à 12
puzzle-date-day = il n'y a pas de jour { $day } dans ce mois : il a { $days } jours

draft-vanish-name = Fais tout disparaître
draft-vanish-description = Le joueur change quelques cellules pour que tout meure.
draft-vanish-goal = Fais tout disparaître en { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} au plus.
draft-vanish-goal-exactly = Fais tout disparaître à la génération { $by }, et pas avant.
draft-vanish-goal-between = Fais tout disparaître, au plus tôt à la génération { $from } et au plus tard à la génération { $by }.
draft-still-life-name = Crée une structure stable
draft-still-life-description = Le joueur construit une forme qui ne change jamais.
draft-still-life-goal = { $cells ->
    [0] Crée une structure stable : une forme qui ne change jamais.
    [one] Crée une structure stable d'au moins { $cells } cellule.
   *[other] Crée une structure stable d'au moins { $cells } cellules.
}
draft-oscillator-name = Crée un oscillateur
draft-oscillator-description = Le joueur construit une forme qui revient sans cesse à son point de départ.
draft-oscillator-goal = Crée un oscillateur qui se répète { $period ->
    [one] en { $period } génération
   *[other] toutes les { $period } générations
}.
draft-goal-settling = { $goal } Le motif a jusqu'à { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} pour se stabiliser.
draft-spaceship-name = Crée un vaisseau
draft-spaceship-description = Le joueur construit une forme qui vole dans le sens que tu choisis.
draft-spaceship-goal = Crée un vaisseau qui retrouve sa forme après { $period ->
    [one] { $period } génération
   *[other] { $period } générations
}. { $travel }
draft-spaceship-across = Chaque fois, il doit avancer de { $columns ->
    [one] { $columns } cellule
   *[other] { $columns } cellules
} vers la { $side ->
    [left] gauche
   *[right] droite
}.
draft-spaceship-upright = Chaque fois, il doit avancer de { $rows ->
    [one] { $rows } cellule
   *[other] { $rows } cellules
} vers le { $way ->
    [up] haut
   *[down] bas
}.
draft-spaceship-slanting = Chaque fois, il doit avancer de { $columns ->
    [one] { $columns } cellule
   *[other] { $columns } cellules
} vers la { $side ->
    [left] gauche
   *[right] droite
} et de { $rows ->
    [one] { $rows } cellule
   *[other] { $rows } cellules
} vers le { $way ->
    [up] haut
   *[down] bas
}.
draft-hit-name = Touche la cible
draft-hit-description = Le joueur amène une cellule vivante dans une zone que tu marques.
draft-hit-goal = Touche la cible en { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} au plus.
draft-make-name = Laisse une forme
draft-make-description = Le joueur fait évoluer le plateau vers ta forme, n'importe où et dans n'importe quel sens.
draft-make-goal = Ne laisse que cette forme sur le plateau, où tu veux, en { $by ->
    [one] { $by } génération
   *[other] { $by } générations
} au plus.
draft-parent-name = Trouve un parent
draft-parent-description = Le joueur construit un motif qui devient exactement ton dessin.
draft-parent-goal = Crée un motif qui devient la cible après { $generations ->
    [one] { $generations } génération
   *[other] { $generations } générations
}.
draft-eater-name = Crée un mangeur
draft-eater-description = Le joueur ajoute une structure stable qui mange tout ce qui lui arrive dessus.
draft-eater-goal = Crée une structure stable qui mange tout ce qui arrive, et qui est réparée d'ici la génération { $by }.
draft-circuit-name = Crée un circuit
draft-circuit-description = Le joueur relie tes entrées à tes sorties, pour que les bonnes s'allument.
draft-circuit-goal = Construis un circuit qui donne les bonnes sorties pour chaque réglage de ses entrées.
draft-count-name = Compte les voisines
draft-count-description = Le joueur compte les voisines vivantes d'une cellule que tu marques.
draft-count-goal = Combien de voisines vivantes a la cellule marquée ?
draft-predict-name = Et ensuite ?
draft-predict-description = Le joueur marque les cellules qui changent à la génération suivante.
draft-predict-goal = Marque toutes les cellules qui changent à la génération suivante.
draft-land-name = Où sera-t-il ?
draft-land-description = Le joueur marque les cellules qui sont vivantes quelques générations plus tard.
draft-land-goal = Marque toutes les cellules qui sont vivantes après { $generations ->
    [one] { $generations } génération
   *[other] { $generations } générations
}.
draft-fate-name = Comment finit-il ?
draft-fate-description = Le joueur dit si le motif s'éteint, devient stable, oscille ou voyage.
draft-fate-goal = Que devient ce motif à la fin ?
draft-period-name = Trouve la période
draft-period-description = Le joueur dit en combien de générations le motif se répète.
draft-period-goal = En combien de générations se répète-t-il ?
draft-lifespan-name = Combien de temps vit-il ?
draft-lifespan-description = Le joueur dit à quelle génération le motif a disparu.
draft-lifespan-goal = Quelle est la première génération sans cellule vivante ?
draft-growth-name = De combien grandit-il ?
draft-growth-description = Le joueur dit combien de cellules le motif gagne ou perd.
draft-growth-goal = De combien de cellules la population change-t-elle en { $generations ->
    [one] { $generations } génération
   *[other] { $generations } générations
} ?
draft-rule-name = Devine la règle
draft-rule-description = Le joueur fait des expériences pour trouver ta règle, qui est cachée.
draft-rule-goal = Fais des expériences pour trouver la règle cachée.

draft-setting-vanish-from = Génération au plus tôt
draft-setting-vanish-by = Génération au plus tard
draft-setting-settle = Délai de stabilisation
draft-setting-least-cells = Minimum de cellules
draft-setting-period = Période
draft-setting-right = Cellules vers la droite
draft-setting-down = Cellules vers le bas
draft-setting-allowed = Générations permises
draft-setting-generations = Générations
draft-setting-gun-period = Période du canon (0 : aucun)
draft-setting-watch-from = Observer dès la génération
draft-setting-watch-until = Jusqu'à la génération
draft-setting-every = Un signal toutes les (0 : une fois)

draft-layer-board = Plateau
draft-layer-open = Zone libre
draft-layer-counted = Cellule marquée
draft-layer-shape = Forme
draft-layer-target = Cible
draft-layer-input = Entrée { $name }
draft-layer-output = Sortie { $name }
draft-advice-board = Dessine le plateau tel que le joueur le verra au départ.
draft-advice-open = Marque les cellules que le joueur peut changer ; les autres restent verrouillées.
draft-advice-launch = Marque les cellules d'où le vaisseau peut partir.
draft-advice-counted = Marque la cellule dont le joueur doit compter les voisines.
draft-advice-shape = Dessine la forme qui doit rester, où tu veux.
draft-advice-child = Dessine chaque cellule qui doit être vivante à la fin, à sa place exacte.
draft-advice-patch = Marque la zone à toucher : c'est le rectangle qui entoure toutes tes marques.
draft-advice-input = Modifie le plateau tel qu'il est au départ quand { $name } est activé.
draft-advice-output = Marque l'endroit où un signal doit arriver pour allumer { $name }.

draft-pack-title = Mes défis
draft-chapter-title = Chapitre { $number }

draft-unsolved = Résous ce défi toi-même, pour montrer que c'est possible.
draft-gone = Ce défi n'est plus dans le pack.
draft-part-broken = Ce défi utilise la pièce de « { $title } », qu'il faut d'abord corriger. { $cause }
draft-rule-not-plain = Un défi demande une règle pour des cellules carrées qui ne regardent que leurs voisines directes.
draft-rule-fills = Un défi demande une règle où un plateau vide reste vide.
draft-rule-needs-file = Un défi ne peut pas utiliser une règle qui vient d'un fichier.
draft-needs-simple-rule = Cette tâche demande une règle de naissances et de survies, comme B3/S23. Choisis une autre règle ou une autre tâche.
draft-solves-itself = Le plateau y arrive tout seul. Change le plateau ou la tâche, pour que le joueur ait quelque chose à faire.
draft-nothing-changes = Rien ne change sur ce plateau, donc il n'y a rien à marquer. Dessine quelque chose qui change.
draft-nothing-lands = Plus rien n'est vivant à ce moment-là, donc il n'y a rien à marquer. Dessine quelque chose qui dure plus longtemps.
draft-never-dies = Ce plateau ne s'éteint pas en 2 000 générations. Dessines-en un qui s'éteint.
draft-never-repeats = Ce plateau ne se répète pas en 2 000 générations. Dessines-en un plus simple, ou réduis le plateau.
draft-all-locked = Toutes les cellules sont verrouillées. Choisis « { draft-layer-open } », et marque celles que le joueur peut changer.
draft-no-budget = Laisse le joueur changer au moins une cellule.
draft-empty-layer = Choisis « { $layer } », et marque au moins une cellule.
draft-high-state = « { $layer } » a une cellule dans un état supérieur à 14, ce qu'un défi ne peut pas contenir. Efface-la.
draft-unknown-stamp = Aucun motif ne s'appelle « { $name } ». Choisis un autre tampon.
draft-too-far-ahead = Les deux nombres font plus de 2 000 générations en tout. Réduis l'un des deux.
draft-vanish-order = La génération au plus tôt vient après la génération au plus tard. Réduis-la.
draft-no-travel = Un vaisseau doit bouger. Indique de combien de cellules il va vers la droite, ou vers le bas.
draft-watch-order = L'observation finit avant de commencer. Fais-la commencer plus tôt.
draft-every-too-long = Le temps entre deux signaux dépasse la durée d'observation. Réduis-le, ou observe plus longtemps.
draft-port-needs-name = Donne un nom à chaque entrée et à chaque sortie.
draft-port-twice = Le nom « { $name } » est utilisé deux fois. Donne le sien à chaque entrée et à chaque sortie.
draft-empty-input = Activer { $name } ne fait encore rien. Choisis « { draft-layer-input } », et change au moins une cellule.
draft-inputs-overlap = Les entrées { $other } et { $name } se chevauchent. Écarte-les.
draft-fire-one-stamp = Pour viser et tirer, choisis un seul tampon : le vaisseau à tirer.
draft-fire-no-room = « { $name } » ne tient pas dans la zone libre. Ouvre une zone vide plus grande.
draft-fire-no-spaceship = « { $name } » ne vole pas avec cette règle. Choisis un vaisseau qui vole.
