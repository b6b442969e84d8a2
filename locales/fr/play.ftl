### French text of free play and its side panel.

play-tab-worlds = Mondes
play-tab-board = Plateau
play-tab-study = Étude
play-tab-view = Vue
play-tab-cursor = Curseur

play-search = Chercher
play-kind-of-world = Sorte de monde
play-all-kinds = Toutes sortes
play-best-to-watch = Les plus beaux
play-no-worlds = Aucun résultat. Essaie un nom, un découvreur, une période comme p3, ou une vitesse comme c/2.
play-open-world = Ouvrir { $name }
play-stamp-world = Tampon { $name }
play-stamp-world-tip = Prendre comme tampon sur ce plateau
play-found-by = { $description } Découvert par { $who }.

play-rule = Règle
play-rule-field = Nom ou notation
play-set-rule = Appliquer
play-plane-size-note = C'est la taille d'un remplissage au hasard, et celle de la grille si tu remets des bords.
play-random = Hasard
play-percent-alive = % de vivantes au départ
play-seed = Graine
play-fill-from-seed = Avec cette graine
play-random-fill = Remplir au hasard
play-random-fill-tip = Remplir le plateau avec une nouvelle graine
play-memory = Mémoire
play-memory-limit = Limite en Mio
play-set-limit = Fixer la limite
play-memory-note = Plus de mémoire accélère les grands sauts. Un motif qui en demande davantage est arrêté.
play-about-board = À propos du plateau
play-board-title = Titre
play-board-author = Auteur
play-board-notes = Notes

play-edges = Bords
play-other-shapes = Autres formes
play-other-shapes-short = Autres
play-edges-plane = Le plan : un motif peut grandir et voyager sans fin.
play-edges-finite = Tout est mort en dehors de la grille.
play-edges-strip = Il est infini dans un sens, entre deux murs.
play-edges-wrapped = Ce qui sort d'un côté rentre de l'autre.
play-edges-tube = Il est infini dans un sens, et relié dans l'autre.
play-edges-joined = Les côtés qui ont les mêmes flèches sont reliés, flèche sur flèche.

play-time = Temps
play-go-to-generation = Aller à la génération
play-go = Aller
play-generation-unreadable = Écris un nombre entier ou une puissance, comme 1103 ou 2^40. La limite est 2^60.
play-pin-start = Fixer départ
play-tweak-start = Retoucher
play-tweak-done = Terminé
play-board-begins = Ce plateau commence à la génération { $generation }.
play-go-to-bookmark = Aller au signet { $generation }
play-tweaking = Tu modifies le départ. La génération { $generation } est tracée en contour : { $cells ->
    [one] { $cells } cellule
   *[other] { $cells } cellules
}.
play-tweaking-waiting = Tu modifies le départ. La génération { $generation } est tracée en contour : calcul en cours.

play-zoom = Zoom
play-cell-size = Taille cellule
play-fit-board = Cadrer le plateau
play-cells = Cellules
play-grid-lines = Quadrillage
play-colour-by-age = Couleur par âge
play-ages-note = Les jeunes cellules sont vert-jaune, et les vieilles sont bleues. Une cellule qui meurt laisse une trace qui s'efface.
play-envelope-note = Montre toutes les cellules qui ont vécu, et permet d'en marquer.
play-rule-card = Mémo des règles
play-theme = Thème
play-reduced-motion = Moins d'animations
play-reduced-motion-note = Pas d'animation, et un plateau lancé est redessiné au plus trois fois par seconde.
play-sound = Son
play-volume = Volume
play-mute = Couper le son

play-placed-here = Posé ici : { $outcome }
play-zoom-for-marks = Zoome pour voir les marques des cellules
play-zoom-to-choose = Zoome pour choisir une cellule.
play-purpose-why = pour voir ce qu'elle va faire, et pourquoi
play-purpose-ruler = pour mesurer entre deux cellules ou deux vaisseaux.
play-new-in-collection = Nouveau dans ta collection : { $names }
play-new-find = Nouveau : { $name }
play-period-key = { $period ->
    [1] Sans changement
   *[other] Période { $period }
} : { $cells ->
    [one] { $cells } cellule
   *[other] { $cells } cellules
}

play-offset = Écart : { $across ->
    [left] { $columns } à gauche
   *[right] { $columns } à droite
}, { $down ->
    [up] { $rows } en haut
   *[down] { $rows } en bas
}
play-ship-spacing = Le second vaisseau est { $lanes ->
    [0] dans le même couloir
    [one] décalé de { $lanes } couloir
   *[other] décalé de { $lanes } couloirs
}, avec { $generations ->
    [one] { $generations } génération
   *[other] { $generations } générations
} { $order ->
    [ahead] d'avance
   *[behind] de retard
}.
play-glider-spacing = Pour un planeur qui va dans ce sens, cela fait { $lanes ->
    [one] { $lanes } couloir
   *[other] { $lanes } couloirs
} d'écart et { $generations ->
    [one] { $generations } génération
   *[other] { $generations } générations
}.

play-add-label = Ajouter un texte
play-change-label = Modifier le texte
play-label-words = Ton texte
play-keep-label = Mettre sur le plateau
play-remove-label = Retirer

play-selected = Sélection de { $size }. Fais-la glisser pour la déplacer.
play-selected-with-cells = Sélection de { $size }, avec { $cells ->
    [one] { $cells } cellule vivante
   *[other] { $cells } cellules vivantes
}. Fais-la glisser pour la déplacer.
play-purpose-select = pour sélectionner une zone
play-rotate-selection = Tourner la sélection
play-fill-selection = La remplir au hasard
play-more-for-selection = Options de la sélection

play-tile-select-all =
    Tout
    choisir
play-tile-paste = Coller
play-tile-cut = Couper
play-tile-copy = Copier
play-tile-rotate = Tourner
play-tile-flip-left-to-right =
    Retourner
    g.-droite
play-tile-flip-top-to-bottom =
    Retourner
    haut-bas
play-tile-clear-inside =
    Effacer
    dedans
play-tile-clear-outside =
    Effacer
    dehors
play-tile-random-fill =
    Remplir
    au hasard
play-tile-identify = Identifier
play-tile-deselect = Relâcher
play-tile-more = Plus

play-phase = Phase
play-aim = Visée
play-paste-mode = Mode de collage : { $name }
play-paste-mode-tip = Comment le tampon se combine avec le plateau
play-mode-or = Ou
play-mode-or-effect = { play-mode-or } : ajouter au plateau
play-mode-copy = Copie
play-mode-copy-effect = { play-mode-copy } : remplacer la zone
play-mode-xor = Xor
play-mode-xor-effect = { play-mode-xor } : inverser les cellules
play-mode-and = Et
play-mode-and-effect = { play-mode-and } : garder la partie commune

play-tabs = Onglets
play-numbered-tab = Onglet { $number } : { $name }
