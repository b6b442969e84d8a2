### French text of why something could not be done with a board, and a few names.

session-last-generation = la limite du jeu est la génération 2^60
session-left-reach = la limite du jeu est de 2^61 cellules depuis l'origine
session-out-of-reach = cela dépasse la limite du jeu, qui est de 2^61 cellules depuis l'origine
session-grid-too-large = ici, une grille est limitée à { $side } cellules de côté
session-no-own-edges = il ne peut pas garder ses bords, car { $cause }

session-empty-stamp = il n'a aucune cellule vivante
session-stamp-too-large = un tampon est limité à { $count } cellules vivantes, et à { $side } de côté
session-stamp-off-board = il dépasserait du bord
session-stamp-dies = il n'en resterait rien
session-not-enclosed = la zone n'est pas fermée. Ferme-la, ou sélectionne la partie à remplir
session-area-too-large = la zone est trop grande à remplir. Sélectionnes-en une partie
session-empty-board = le plateau n'a aucune cellule vivante
session-empty-selection = la sélection n'a aucune cellule vivante
session-selection-too-full = la sélection a trop de cellules vivantes
session-selection-too-large = la sélection est trop grande à remplir
session-selection-off-grid = la sélection ne tiendrait pas sur la grille

session-newer = il vient d'un Vivarium plus récent (format en version { $version })
session-damaged = il est abîmé
session-damaged-text = il est abîmé ({ $details })
session-damaged-cells = ses cellules sont abîmées ou tronquées
session-cut-short = il est tronqué
session-not-backup = ce n'est pas une sauvegarde Vivarium
session-unreadable-record = { $record ->
    [collection] sa collection est illisible
    [designs] ses créations sont illisibles
    [hunts] ses chasses sont illisibles
    [packs] ses packs sont illisibles
    [progress] sa progression est illisible
    [rules] ses règles sont illisibles
    [settings] ses réglages sont illisibles
   *[other] sa partie { $record } est illisible
}, car { $cause }
session-damaged-design = la création « { $name } » n'est pas un petit rectangle de . et de O

session-worker-stopped = le calcul s'est arrêté de façon inattendue
session-not-found = ce fichier ou ce dossier n'existe pas
session-not-allowed = tu n'as pas le droit d'utiliser ce fichier ou ce dossier
session-worker-not-started = le worker du navigateur n'a pas démarré
session-browser-out-of-memory = le navigateur n'a plus de mémoire
session-message-damaged = un message pour le worker n'a pas pu être codé ou décodé : { $details }
session-message-incomplete = un message pour le worker cite des cellules jamais envoyées

session-untitled-board = Plateau sans titre
session-designs-category = Tes créations
session-design-description = { $count ->
    [one] { $count } cellule dans un cadre de { $size }.
   *[other] { $count } cellules dans un cadre de { $size }.
}
session-size-in-bytes = { $unit ->
    [gib] { $size } Gio
    [mib] { $size } Mio
   *[kib] { $size } Kio
}
