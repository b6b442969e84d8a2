### French text of the bars, forms and cards that scenes share.

part-play-puzzle = Relever un défi
part-scenes = Écrans
part-collection = Collection : { $count }

part-more = Plus
part-more-tools = Autres outils
part-mirror-across = Miroir gauche-droite
part-mirror-down = Miroir haut-bas
part-run = Lancer
part-pause = Pause
part-all-states = Tous les états
part-state = État { $state } : { $name }

part-wrapped = Reliés
part-finite = Finis
part-unbounded = Infini
part-speed-rate = { $rate } gén/s
part-speed-doubled = 2^{ $power }/image
part-speed-max = Max
part-reaching = { $speed } (réel : { $rate })
part-reaching-rate = { $speed } (réel : { $rate } gén/s)

part-board = Plateau du jeu de la vie
part-cell = Cellule { $column }, { $row } : { $state }
part-cell-marked = Cellule { $column }, { $row } : { $state }, marquée
part-dismiss = Masquer
part-see-space = Voir ce qui prend de la place
part-cancel = Annuler
part-going-to = En route vers la génération { $generation }

part-column = Colonne
part-row = Rangée
part-size = Taille
part-width = Largeur
part-height = Hauteur
part-resize = Ajuster
part-resize-and-clear = Ajuster et vider
part-site = Adresse d'un site Vivarium, pour les liens
part-site-note = Sans adresse, un lien ne s'ouvre qu'en le collant dans Vivarium.
part-language = Langue
part-system-language = Celle du système
part-scale = Taille du texte et des boutons
part-smaller = Texte plus petit
part-larger = Texte plus grand
part-scale-percent = { $scale } %

part-too-small = Des cellules dépassent
part-too-small-lost = Le motif fait { $span }. La grille de { $grid }, encadrée sur l'image, laisserait de côté { $lost } de ses cellules vivantes.
part-too-small-unchanged = Rien n'a encore changé.
part-too-small-fit = { $change ->
    [stay] Rester en { $size }
   *[grow] Passer à { $size }
}
part-remove-edges = Enlever les bords
part-stay-unbounded = Rester infini
part-crop = Rogner à { $size }
part-keep-all = Tout garder

part-click-cell = Clique sur une cellule { $purpose }.
part-tap-cell = Touche une cellule { $purpose }.
part-press-on-cell = Va sur une cellule et appuie sur { $key } { $purpose }.
part-click-button = Clique sur { $label } { $purpose }.
part-tap-button = Touche { $label } { $purpose }.
part-press-key = Appuie sur { $key } { $purpose }.
part-when-ready = quand tu as fini
part-fire-mouse = Pointe pour viser. Clique pour tirer.
part-fire-touch = Touche pour viser. Lâche pour tirer.
part-fire-keys = Bouge pour viser. Appuie sur { $key } pour tirer.
part-draw-mouse = Glisse pour dessiner
part-draw-touch = Dessine avec le doigt
part-draw-keys = Maintiens { $key } et bouge pour dessiner
part-span-drag = Fais glisser { $purpose }
part-span-keys = Appuie sur { $key } à chaque bout { $purpose }

part-pad-type = Taper
part-pad-delete = Effacer
part-pad-done = OK
part-pad-press = Appuyer
part-pad-close = Fermer
part-pad-move = Bouger
part-pad-scroll = Défiler
part-pad-puzzle = Défi
part-pad-board = Plateau
part-pad-draw = Dessiner
part-pad-cursor = Curseur
part-pad-mark = Marquer
part-pad-check-go-on = Valider
part-pad-hint = Indice
part-pad-tool = Outil
part-pad-rotate = Tourner
part-pad-state = État
part-pad-panel = Panneau
part-pad-step = Pas
part-pad-zoom-in = Zoomer
part-pad-zoom-out = Dézoomer
part-pad-undo = Annuler
part-pad-back = Retour
part-pad-menus = Menus
part-pad-fire = Tirer

part-place = colonne { $column }, rangée { $row }
part-mistakes = Pas encore : { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
part-mistake-at = { $mistake } en { $place }
part-mended = C'est corrigé. Vérifie de nouveau.
part-next-mistake = Expliquer l'erreur suivante
part-mistakes-key = Un cadre en tirets avec ? est un changement oublié. Un cadre plein avec ! est une marque fausse.

part-hand-in = Donne ce code, ou le lien, à ton enseignant. Il contient ton nom et tes réponses.
part-copy-code = Copier mon code
part-copied-code = Code copié
part-copy-link = Copier mon lien
part-copied-link = Lien copié

part-choose-rule = Choisir la règle
part-own-rule = Créer la mienne
part-switches = { $kind ->
    [birth] Une cellule morte naît avec
   *[survival] Une cellule vivante survit avec
}
part-switch = { $kind ->
    [birth] Naît avec { $count }
   *[survival] Survit avec { $count }
}

part-card = Les règles
part-card-hide = Cacher le mémo des règles
part-card-secret = Cette règle est secrète. À toi de la trouver.
part-card-too-many = Cette règle a trop de cas pour un mémo. Dans Jouer, l'outil Pourquoi explique chaque cellule.
part-card-with = Avec { $counts }
part-card-counts = { $first } à { $last }
part-card-dies = meurt
part-card-lives = survit
part-card-born = naît
part-card-wire-by-few = Fil + 1 ou 2 têtes
part-card-becomes-head = devient tête
part-card-wire-by-many = Fil + 3 ou plus
part-card-stays-wire = reste fil
part-card-head = Une tête
part-card-becomes-tail = devient queue
part-card-tail = Une queue
part-card-becomes-wire = devient fil

part-menu = Menu
part-more-controls = Plus de commandes
part-raise-panel = Agrandir le panneau
part-lower-panel = Réduire le panneau
part-hide-panel = Masquer le panneau
part-tile-back = Reculer
part-tile-step = Avancer
part-tile-recall = Départ
part-tile-clear = Effacer
part-tile-speed = Vitesse
part-tile-next = Suivant
part-tile-result = Résultat
part-tile-draw = Dessiner
part-choose-stamp = Choisir un tampon
