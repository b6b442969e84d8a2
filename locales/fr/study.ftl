### French text of the Study tab, the hunt and the Rules dialog.

study-pause-at-fate = Pause s'il meurt, se fige ou se répète
study-elsewhere = Qu'y a-t-il d'autre ?
study-hunt = Chasser les objets rares
study-collection = Voir ta collection
study-why = Pourquoi ça arrive ?
study-point = Désigner une cellule
study-marks-key = Un rond marque une naissance, et un X une mort.
study-where = Où va-t-il ?
study-paths = Routes des vaisseaux
study-paths-note = Quand tu tiens un tampon, des contours montrent aussi ce qu'il donnerait à cet endroit.
study-stop = Arrêter l'analyse

study-identity = Qu'est-ce que c'est ?
study-identify-selection = Identifier la sélection
study-identify-board = Identifier le plateau
study-no-answer = Pas de réponse : { $cause }.
study-identified-at = { $subject ->
    [selection] La sélection, seule, telle qu'elle était à la génération { $generation }.
   *[board] Le plateau tel qu'il était à la génération { $generation }.
}
study-apgcode-tip = Le code standard de cet objet, sous lequel Catagolue et LifeWiki le classent
study-apgcode-copied = Apgcode copié
study-apgcode-copy = Copier l'apgcode
study-show-periods = Période de chaque cellule
study-more-figures = Plus de chiffres

study-meaning-population = Le nombre de cellules vivantes
study-meaning-bounding-box = Le plus petit rectangle qui le contient
study-meaning-symmetry = C désigne les rotations et D les miroirs. Le chiffre qui suit compte les façons de le superposer à lui-même
study-meaning-mod = Le nombre de générations avant son retour, même tourné ou retourné
study-meaning-heat = Le nombre moyen de cellules qui changent en une génération
study-meaning-volatility = La part de ses cellules qui changent à un moment donné
study-meaning-strict-volatility = La part de ses cellules qui mettent toute la période à se répéter
study-meaning-rotor = Le nombre de cellules qui changent
study-meaning-stator = Le nombre de cellules vivantes qui ne changent jamais
study-meaning-least = Il marche avec toute règle qui a toutes ces naissances et survies, et aucune hors de la règle maximale
study-meaning-greatest = Il marche avec toute règle qui n'a que ces naissances et survies, dont toutes celles de la règle minimale

study-census = Que contient-il ?
study-census-close = Fermer l'inventaire
study-census-failed = Rien n'a été compté : { $cause }.
study-census-at = À la génération { $generation }.
study-census-rows-at = À la génération { $generation }. Choisis une ligne pour les repérer.
study-census-rarer = { $count ->
    [one] { $count } sorte plus rare
   *[other] { $count } sortes plus rares
}
study-rare-find = { $kind ->
    [spaceship] vaisseau rare
    [oscillator] oscillateur rare
   *[still-life] structure stable rare
}

study-graph = Courbe de population
study-graph-timeline = Chronologie
study-graph-save = Exporter en CSV
study-graph-save-tip = Dans Fichiers, tu peux aussi taper le chemin où l'enregistrer
study-graph-download-tip = Télécharger les chiffres
study-graph-note = Glisse le long de la courbe pour reculer ou avancer.
study-graph-uncounted = Pas encore compté
study-graph-peak = { $cells } à la génération { $generation }
study-graph-highest-sample = Plus haut relevé : { $peak }
study-graph-most = Maximum : { $peak }
study-graph-most-within = Maximum : { $peak }, sur les générations { $first } à { $to }
study-graph-sampled = Après la génération { $to }, la courbe ne montre que des relevés.
study-graph-sampled-higher = Après la génération { $to }, la courbe ne montre que des relevés. Le plus haut est { $peak }.

hunt-title = Chasse
hunt-finds = Trouvailles
hunt-soups = Soupes
hunt-options = Options
hunt-start = Lancer la chasse
hunt-stop = Arrêter
hunt-see-finds = Voir les trouvailles
hunt-strip-stop = Arrêter la chasse
hunt-strip-stop-short = Stop
hunt-tally = { $kinds ->
    [one] { $kinds } sorte
   *[other] { $kinds } sortes
} d'objets dans { $soups ->
    [one] { $soups } soupe
   *[other] { $soups } soupes
} avec { $rule }
hunt-stopped = La chasse s'est arrêtée : { $cause }.
hunt-invitation = Que peut-il sortir de rien ?
hunt-explanation = Une soupe est une petite zone de cellules au hasard. Une chasse lance des milliers de soupes jusqu'à ce qu'elles se stabilisent, et garde un exemplaire de chaque sorte d'objet qu'elles laissent. Certains n'apparaissent qu'une fois sur un million de soupes.
hunt-goes-on = Elle continue pendant que tu joues, et ses trouvailles restent sur cet appareil.

hunt-longest = Les plus longues vies
hunt-growing = Soupes qui grandissent sans cesse
hunt-unresolved = Soupes sans fin connue
hunt-settles = Se stabilise après { $count ->
    [one] { $count } génération
   *[other] { $count } générations
}
hunt-end-unknown = Sa fin est inconnue
hunt-soup = Soupe { $id } : { $description }
hunt-more-soups = Le rapport, dans { hunt-options }, donne la liste des { $count }.
hunt-rule = Règle
hunt-rule-note = Une chasse prend la règle du plateau au moment où elle commence, ou Life si cette règle a plus de deux états.
hunt-symmetry = Symétrie
hunt-symmetry-note = C1 n'en a aucune. Les autres reflètent ou tournent chaque soupe, et trouvent ainsi de plus grands oscillateurs. Chacune garde ses propres trouvailles.
hunt-report = Rapport
hunt-report-note = Il liste chaque objet avec des soupes qui le laissent, au format que lit la ligne de commande.
hunt-report-copy = Copier le rapport
hunt-report-copied = Rapport copié

hunt-rarest-first = Rares d'abord
hunt-commonest-first = Courants d'abord
hunt-choose = Choisis un objet pour ouvrir une soupe qui l'a laissé.
hunt-show-more = Voir plus
hunt-common = Courant
hunt-uncommon = Peu courant
hunt-rare = Rare
hunt-very-rare = Très rare
hunt-legendary = Légendaire
hunt-find = Trouvaille : { $name }
hunt-find-tip = { $name }. { $rarity } : trouvé { $count } fois.
hunt-one-in = 1 sur { $count } soupes
hunt-in-each = { $count } par soupe
hunt-running-soup = Calcul de la soupe
hunt-not-opened = La soupe n'a pas été ouverte : { $cause }.
hunt-outlined = L'objet est entouré. Appuie sur { $button } pour voir la soupe qui l'a créé.
hunt-outlined-named = Objet entouré : { $name }. Appuie sur { $button } pour voir la soupe qui l'a créé.

rules-title = Règles
rules-gallery = Galerie
rules-editor = Éditeur
rules-looking = Recherche d'une règle
rules-none-found = Aucune règle trouvée : { $cause }.

rules-search = Chercher une règle
rules-all = Toutes
rules-no-match = Aucune règle de la galerie ne correspond.
rules-range-of = Portée { $range }
rules-card = Règle : { $name }
rules-files = Tes fichiers de règles
rules-files-note = Dépose un fichier .rule sur le jeu, colle son texte, ou choisis-le ici. Il est ensuite gardé sur cet appareil.
rules-file = Fichier de règle : { $name }
rules-choose-file = Choisir un fichier .rule
rules-patterns = Motifs à essayer
rules-try-world = Essayer { $name }
rules-own-file = Un de tes fichiers de règles.
rules-unnamed = Une règle sans nom
rules-unnamed-note = Lors d'un essai avec cette règle, un remplissage au hasard ne s'est pas éteint et n'a pas débordé.
rules-state-count = { $count } états :
rules-try-fill = Essayer au hasard
rules-start-empty = Partir de zéro
rules-use-on-board = Sur mon plateau
rules-remove-file = Retirer le fichier
rules-edit = Modifier la règle

rules-not-editable = { $rule } n'a rien à régler ici, alors on part de Life.
rules-half = { $kind ->
    [birth] Une cellule morte naît avec
   *[survival] Une cellule vivante survit avec
}
rules-switch = { $kind ->
    [birth] Naît avec { $count }
   *[survival] Survit avec { $count }
}
rules-switch-partly = { $kind ->
    [birth] Naît avec { $count }, dans certaines dispositions
   *[survival] Survit avec { $count }, dans certaines dispositions
}
rules-at-least = { $kind ->
    [birth] Naît avec au moins
   *[survival] Survit avec au moins
}
rules-at-most = { $kind ->
    [birth] Naît avec au plus
   *[survival] Survit avec au plus
}
rules-use = Utiliser la règle
rules-start-from = Point de départ
rules-from-fill = Au hasard
rules-from-board = Mon plateau
rules-neighbourhood = Voisines et états
rules-square = Carré
rules-diamond = Losange
rules-circle = Cercle
rules-hexagons = Hexagones
rules-triangles = Triangles
rules-range = Portée
rules-states = États
rules-states-note = Avec plus de deux états, une cellule qui meurt passe d'abord par tous les autres.
rules-arrangements = Dispositions des voisines
rules-arrangements-note = Choisis un nombre, puis les formes que ces voisines peuvent prendre.
rules-arrangements-of = Dispositions de { $count }
rules-before = Avant
rules-after = Après
rules-generation = Génération { $generation }.
rules-generation-differing = Génération { $generation }. Les images diffèrent depuis la génération { $first }.
