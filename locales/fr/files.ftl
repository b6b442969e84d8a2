### French text of opening, saving, sharing and editing boards.

files-title = Fichiers
files-tab-open = Ouvrir
files-tab-boards = Mes plateaux
files-tab-save = Exporter
files-part-boards = Plateaux
files-part-bin = Corbeille
files-part-backup = Sauvegarde

files-back-to = Retour : { $name }
files-from-file = Depuis un fichier
files-from-file-note = Un motif dans un format courant, un fichier de règle, ou un zip ou un dossier de motifs. Tu peux aussi le déposer sur le jeu.
files-choose-file = Choisir un fichier
files-type-path = Ou tape son chemin
files-open-path = Ouvrir chemin
files-from-text = Depuis un texte
files-from-text-note = Un motif venu d'un forum ou d'un wiki, un apgcode comme xq4_153, ou un lien Vivarium.
files-open-clipboard = Coller et ouvrir
files-open-text = Ouvrir le texte
files-paste-box = Colle du RLE
files-paste-hint = Colle ou tape ici
files-not-chosen = Impossible de choisir un fichier : { $error }.
files-rules-nearby = parmi les fichiers qui l'accompagnent
files-rules-kept = parmi tes fichiers de règles
files-source-link = le lien
files-source-text = le texte collé
files-stamp-rule = Le tampon est fait pour { $own }, et la règle de ce plateau est { $board }.
files-opened = { $source ->
    [link] Lien ouvert
    [text] Texte collé ouvert
   *[file] { $name } ouvert
}
files-opened-but = { files-opened }, mais { $warnings }.
files-two-warnings = { $first } ; et { $second }
files-rule-kept = Règle { $rule } gardée.

files-reading-folder = Lecture : { $name }
files-patterns-in = { $count ->
    [one] { $count } motif
   *[other] { $count } motifs
} dans { $name }
files-choose-pattern = Choisis un motif
files-search = Chercher par nom
files-no-patterns = Aucun fichier de motif à afficher.
files-previous-page = Page précédente
files-next-page = Page suivante
files-page = Page { $page } sur { $pages }
files-needs-rule = Règle manquante
files-cannot-be-shown = Aperçu impossible
files-cells = { $count ->
    [one] { $count } cellule
   *[other] { $count } cellules
}
files-preview-button = Aperçu : { $name }
files-pattern-number = Motif { $number }

files-reading = { $source ->
    [link] Lecture du lien
    [text] Lecture du texte collé
   *[file] Lecture de { $name }
}
files-preview-of = Aperçu : { $name }
files-grid-would-be = { $place ->
    [larger] Sur une grille agrandie
   *[grid] Sur une grille
}, le plateau ferait { $size } cellules, { $edges ->
    [wrapped] avec des bords reliés
   *[finite] avec des bords finis
}.
files-cannot-open-there = { $place ->
    [plane] Impossible de l'ouvrir sur le plan
    [larger] Impossible de l'ouvrir sur une grille agrandie
    [cropped] Impossible de l'ouvrir sur sa grille
    [stamp] Impossible de l'ouvrir en tampon
   *[grid] Impossible de l'ouvrir sur une grille
} : { $cause }.
files-on-plane = Sur le plan
files-on-grid = Sur une grille
files-as-stamp = En tampon
files-on-larger-grid = Grille agrandie
files-crop = Rogner à sa grille
files-on-plane-tip = Remplacer le plateau par le plan infini, qui n'a pas de bords
files-on-grid-tip = Remplacer le plateau par une grille de { $size } cellules, { $edges ->
    [wrapped] avec des bords reliés
   *[finite] avec des bords finis
}
files-crop-tip = Remplacer le plateau par la grille du motif, et laisser le reste
files-as-stamp-tip = Garder le plateau, et y poser ce motif
files-new-tab = Dans un nouvel onglet
files-fact-by = Par :
files-fact-size = Taille :
files-fact-population = Population :
files-fact-rule = Règle :
files-fact-edges = Bords :
files-fact-generation = Génération :
files-edges-none = aucun, sur le plan infini
files-edges-of-grid = { $edges ->
    [wrapped] reliés
   *[finite] finis
}
files-more-lines = Et { $count ->
    [one] { $count } autre ligne
   *[other] { $count } autres lignes
}.
files-not-opened = { $source ->
    [link] Impossible d'ouvrir le lien
    [text] Impossible d'ouvrir le texte collé
   *[file] Impossible d'ouvrir { $name }
}
files-board-unchanged = Le plateau n'a pas changé.
files-choose-rule-file = Choisir son fichier de règle
files-ok = OK
files-open-as-life = Ouvrir en B3/S23
files-open-as-life-tip = Garder les cellules et leur appliquer la règle de Conway, pour laquelle elles ne sont pas faites
files-open-partial = Ouvrir quand même
files-open-partial-tip = Prendre les rangées du fichier, même si le motif risque de ne pas marcher sans les autres
files-strict = Strict : RLE classique seul

files-no-boards = Rien pour l'instant. Chaque plateau sur lequel tu travailles est enregistré sur cet appareil, et apparaît ici.
files-no-board-found = Aucun plateau n'a cela dans son nom.
files-your-work = Ton travail
files-your-work-note = Ils restent jusqu'à ce que tu les supprimes.
files-looked-at = Juste regardés
files-looked-at-note = Les { $count } derniers sont gardés. Nommes-en un ou modifie-le pour le garder pour de bon.
files-board-card = Plateau { $number } : { $name }
files-more-for-board = Options du plateau { $number }
files-more-tip = Renommer, dupliquer ou supprimer
files-new-name = Nouveau nom
files-rename = Renommer
files-duplicate = Dupliquer
files-delete = Supprimer
files-delete-tip = Mettre à la corbeille
files-board-figures = Génération { $generation }, population { $population }
files-just-now = à l'instant
files-minutes-ago = il y a { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
files-hours-ago = il y a { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
files-days-ago = il y a { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
files-nothing-changed = Rien n'a été modifié : { $cause }
files-opening-board = Ouverture de ton plateau
files-board-unreadable = Impossible d'ouvrir un plateau enregistré : { $cause }.
files-going-back = { files-board-unreadable } Retour à l'enregistrement précédent.

files-untitled = Sans titre
files-too-many-tabs = La limite est de { $count } onglets. Fermes-en d'abord un : son plateau reste dans { files-tab-boards }.
files-only-tab = C'est le seul onglet.

files-bin-note = Ce que tu supprimes, remplaces ou réinitialises reste ici { $days } jours.
files-bin-empty = La corbeille est vide. { files-bin-note }
files-bin-row = { $kind }. Encore { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
files-bring-back = Récupérer
files-bring-back-named = { files-bring-back } : { $name }
files-more-for = Options pour { $name }
files-erase = Effacer à jamais
files-erase-named = { files-erase } : { $name }
files-erase-note = Tu ne pourras pas revenir en arrière.
files-bin-board = Un plateau
files-bin-board-with = Un plateau de { $cells ->
    [one] { $cells } cellule vivante
   *[other] { $cells } cellules vivantes
}
files-bin-design = Une création de { $cells ->
    [one] { $cells } cellule vivante
   *[other] { $cells } cellules vivantes
}
files-bin-pack = Un pack de défis
files-bin-progress = Progression
files-bin-controls = Commandes
files-bin-controls-kind = Tes touches et tes boutons
files-bin-rule = Un fichier de règle
files-bin-draft = Des défis que tu as écrits
files-bin-results = Résultats
files-bin-result-codes = { $count ->
    [one] { $count } code
   *[other] { $count } codes
} de résultat

files-back-up = Sauvegarde
files-back-up-note = Un seul fichier contient tes plateaux, tes créations, tes packs, ta progression et tes réglages. Le restaurer, ici ou sur un autre appareil, complète ce qui s'y trouve.
files-may-be-cleared = Ce navigateur n'a pas promis de garder ses données : seule une sauvegarde les met à l'abri.
files-back-up-everything = Tout sauvegarder
files-choose-where = Choisir où
files-restore = Restaurer
files-space = Ce qui prend de la place
files-nothing-stored = Aucun plateau n'est encore enregistré.
files-no-room = Il n'y a plus de place. Efface un plateau à jamais, ou d'autres fichiers de cet appareil.
files-largest = Les plus gros plateaux
files-delete-numbered = { files-delete } { $number } : { $name }
files-space-looked-at = Plateaux juste regardés
files-space-bin = Plateaux à la corbeille
files-space-earlier = Anciennes copies, en cas de problème
files-restoring = Restauration de la sauvegarde
files-restored = Sauvegarde { $name } restaurée. Elle a ajouté { $added ->
    [one] { $added } plateau
   *[other] { $added } plateaux
} à { files-tab-boards }, et tout ce qui était ici est gardé.
files-not-restored = Impossible de restaurer { $name } : { $error }. Rien n'a été modifié.
files-partly-restored = Impossible de restaurer { $name } en entier : { $error }. { $added ->
    [one] { $added } plateau ajouté
   *[other] { $added } plateaux ajoutés
}.

files-board-name = Nom du plateau
files-format = Format
files-project = Projet
files-plain-rle = RLE simple
files-graph-csv = Courbe CSV
files-project-note = Tout, avec le plateau de départ, pour pouvoir encore reculer. Pour Vivarium.
files-rle-note = Le format de Golly et des forums, avec les bords et la génération.
files-plain-rle-note = Sans bords, position ni génération, pour les lecteurs les plus simples.
files-macrocell-note = Le format de Golly pour les motifs géants.
files-plaintext-note = Des points et des lettres O, dans un fichier .cells.
files-life-106-note = Une liste des cellules vivantes.
files-png-note = Une image de cette génération, aux couleurs du thème.
files-gif-note = Une animation à partir de cette génération, aux couleurs du thème.
files-graph-csv-note = Les chiffres de la courbe de population, pour un tableur.
files-use-instead = Prendre plutôt { $format }
files-as-rle = En RLE, { $caveat }.
files-pixels-a-cell = Pixels/cellule
files-longest-side = Grand côté
files-generations = Générations
files-download = Télécharger
files-save-to = Destination
files-replace-file = Remplacer
files-save-file = Enregistrer
files-saving = Enregistrement
files-not-saved = Impossible d'enregistrer : { $error }
files-page-not-saved = Impossible d'enregistrer la page : { $error }

files-share = Partager
files-share-start = Le départ
files-share-now = Maintenant
files-copy-rle = Copier en RLE
files-copy-link = Copier le lien
files-copy-embed = Copier pour un site
files-copy-post = Copier pour un forum
files-nothing-to-paste = Il n'y a rien à coller, ou le presse-papiers est illisible
files-copying = Copie
files-making-link = Création du lien
files-writing-post = Rédaction du message
files-copied = { $what ->
    [selection] Sélection copiée en RLE
    [start] Départ copié en RLE
   *[board] Plateau copié en RLE
}
files-not-copied = Impossible de copier : { $error }.
files-no-post = Pas de message : { $error }
files-no-link = Pas de lien : { $error }. Enregistre plutôt un fichier
files-copied-embed = HTML copié. Colle-le dans ta page.
files-embed-needs-site = Une page web a besoin de l'adresse d'un site Vivarium. Saisis-en une d'abord.
files-copied-post = Message de forum copié
files-copied-post-without-link = Message de forum copié. Le plateau est trop grand pour un lien.
files-copied-link = Lien de { $count } caractères copié
files-copied-link-without-site = Lien copié. Il peut être collé dans Vivarium ; pour qu'un navigateur l'ouvre, indique l'adresse du site dans { files-title }.
files-clipboard-refused = Rien n'a été copié, car le presse-papiers est inaccessible.

files-link-newer = il vient d'un Vivarium plus récent (lien en version { $version })
files-link-no-scene = aucun écran ne s'appelle « { $name } »
files-link-empty = il ne désigne ni écran, ni défi, ni série, ni motif

closing-saving = Enregistrement de ton travail
closing-saving-note = Le jeu se fermera dès que ce sera fait.
closing-unsaved = Tout n'est pas enregistré
closing-keep-playing = Continuer à jouer
closing-back-up = Sauvegarder ailleurs
closing-anyway = Fermer et le perdre

editing-filling = Remplissage
editing-measuring = Mesure
editing-resizing = Changement de taille
editing-running-stamp = Calcul du tampon
editing-placing-stamp = Pose du tampon
editing-filling-board = Remplissage du plateau
editing-changing-selection = Modification de la sélection
editing-changing-rule = Changement de règle

editing-nothing-changed = Rien n'a été modifié : { $error }.
editing-zoom-to-draw = Zoome pour dessiner.
editing-marks-are-off = Pour marquer des cellules, active d'abord « Enveloppe et marques », dans l'onglet Vue.
editing-cell-locked = Cette cellule est verrouillée. Construis dans la zone en pointillés, là où il n'y a pas de cadenas.
editing-cells-do-not-fit = Les cellules ne tiennent pas dans une grille de { $size }, et { $error }.
editing-stamp-does-not-fit = Le tampon « { $name } » ne tient pas : { $why }.
editing-stamp-too-large = il fait { $stamp } et la grille { $grid }
editing-stamp-outside = il doit être tout entier dans la zone en pointillés
editing-random-world = Monde au hasard : { $percent } % de vivantes, graine { $seed }
editing-stopped = Arrêt : { $cause }.
editing-not-pinned = Le départ n'a pas été fixé : { $error }.
editing-too-many-bookmarks = Un plateau peut avoir { $count } signets. Retires-en d'abord un.
editing-select-first = Sélectionne d'abord des cellules.
editing-no-envelope = { $rule } n'a pas d'enveloppe. Il faut une règle à deux états, de portée 1.

model-key-ctrl = Ctrl
model-key-shift = Maj
model-key-esc = Échap
model-key-full-stop = Point
model-key-comma = Virgule
model-key-space = Espace
model-key-enter = Entrée
model-key-tab = Tab
model-key-backspace = Ret. arr.
model-key-delete = Suppr
model-key-insert = Inser
model-key-home = Début
model-key-end = Fin
model-key-page-up = PgPréc
model-key-page-down = PgSuiv
model-key-left = Gauche
model-key-right = Droite
model-key-up = Haut
model-key-down = Bas
