### French text of Help, the glossary, dialogs and fields.

help-title = Le jeu de la vie
help-tab-rules = Règles
help-tab-words = Mots
help-tab-controls = Commandes
help-tab-language = Langue

help-rules-introduction = Chaque cellule est vivante ou morte, et a huit voisines : sur les côtés, au-dessus, en dessous et en diagonale. À chaque génération, toutes les cellules comptent leurs voisines vivantes et changent au même moment.
help-keep-rule-card = Garder les règles à côté du plateau
help-rules-conclusion = Et c'est tout. Dessine quelques cellules et regarde-les évoluer, ou va dans { command-challenges } pour apprendre pas à pas.
help-other-rule = Ce sont les règles de Conway, B3/S23. Ton plateau suit une autre règle.
help-other-counts = Ce sont les règles de Conway, B3/S23. Ton plateau suit { $rule } : les chiffres après B sont les nombres de voisines qui font naître une cellule, et ceux après S les nombres qui la font survivre.
help-picture-caption = { $fate ->
    [born] { $count } en vie autour,
        donc elle naît
    [survives] { $count } en vie autour,
        donc elle survit
   *[dies] { $count } en vie autour,
        donc elle meurt
}

help-words-board = Le plateau
help-word-generation = Génération
help-word-generation-meaning = Le nombre de pas faits depuis la dernière modification des cellules à la main.
help-word-population = Population
help-word-population-meaning = Le nombre de cellules vivantes.
help-word-grid = Grille
help-word-grid-meaning = Un plateau avec des bords. Sa taille est donnée en colonnes, puis en rangées.
help-word-edges = Bords
help-word-edges-meaning = Reliés : ce qui sort d'un côté rentre de l'autre. Finis : tout est mort au-delà. Infini : il n'y a pas de bords.
help-word-plane = Plan
help-word-plane-meaning = Un plateau infini.
help-word-rule = Règle
help-word-rule-meaning = Les nombres de voisines vivantes avec lesquels une cellule naît (B) et survit (S). Le jeu de la vie, ou Life, est B3/S23.
help-word-state = État
help-word-state-meaning = Ce qu'une cellule peut être. Dans le jeu de la vie, elle est vivante ou morte, mais d'autres règles ont plus d'états.
help-word-envelope = Enveloppe
help-word-envelope-meaning = Toutes les cellules qui ont été vivantes à un moment donné.
help-word-speed = Vitesse
help-word-speed-meaning = Le nombre de générations par seconde (gén/s), ou par image affichée.
help-word-world = Monde
help-word-world-meaning = Un plateau prêt à lancer, comme ceux de l'onglet Mondes, dans Jouer.
help-word-stamp = Tampon
help-word-stamp-meaning = Un motif que tu peux poser n'importe où sur le plateau.
help-word-seed = Graine
help-word-seed-meaning = Un nombre qui choisit un remplissage au hasard ou une série d'exercices. La même graine redonne la même chose.

help-words-patterns = Motifs
help-word-still-life = Structure stable
help-word-still-life-meaning = Un motif qui ne change jamais.
help-word-oscillator = Oscillateur
help-word-oscillator-meaning = Un motif qui revient à sa forme de départ, encore et encore.
help-word-period = Période
help-word-period-meaning = Le nombre de générations qu'il faut à un motif pour se répéter. p3 veut dire période 3.
help-word-spaceship = Vaisseau
help-word-spaceship-meaning = Un motif qui revient à un nouvel endroit, et donc qui vole. Le plus petit est le planeur.
help-word-ship-speed = c/2
help-word-ship-speed-meaning = La vitesse d'un vaisseau : une cellule toutes les 2 générations. La limite est c, une cellule par génération.
help-word-phase = Phase
help-word-phase-meaning = Une des formes par lesquelles passe un oscillateur ou un vaisseau.
help-word-lane = Couloir
help-word-lane-meaning = La ligne que suit un vaisseau. Les couloirs d'un planeur sont espacés d'un demi-pas en diagonale.
help-word-gun = Canon
help-word-gun-meaning = Un motif qui reste sur place et envoie des vaisseaux.
help-word-puffer = Puffeur, râteau
help-word-puffer-meaning = Un motif qui vole et laisse une traînée. Celle d'un râteau est faite de vaisseaux.
help-word-eater = Mangeur, réflecteur
help-word-eater-meaning = Un motif qui avale un planeur, ou le dévie, et en sort indemne.
help-word-settled = Stabilisé
help-word-settled-meaning = Tout ce qui reste est stable, se répète ou s'envole.
help-word-census = Inventaire
help-word-census-meaning = Le compte de chaque sorte d'objet sur le plateau.

help-words-files = Fichiers
help-word-rle = RLE
help-word-rle-meaning = Un motif écrit en quelques lignes de texte. C'est ainsi qu'on partage la plupart des motifs.
help-word-apgcode = apgcode
help-word-apgcode-meaning = Le code standard d'un objet, comme xq4_153 pour le planeur.
help-word-golly = Golly
help-word-golly-meaning = Un autre programme pour le jeu de la vie. Il lit les fichiers RLE et macrocell qu'écrit Vivarium.

ui-close = Fermer
ui-number-out-of-range = { $field } : il faut un nombre entier de { $least } à { $most }.
ui-number-too-far = { $field } : il faut un nombre entier à moins de 2^{ $power } de zéro.
ui-slider-refused = Tape un nombre de { $least } à { $most }. La valeur reste { $now }.
ui-too-long-to-edit = C'est trop long pour être modifié ici : { $start }
ui-qr-too-long = Ce lien est trop long pour un code QR.
ui-qr-code = Code QR du lien
ui-run-stopped = Arrêt : { $cause }.

ui-keypad-typed = Saisie : { $text }
ui-keypad-shift = Maj
ui-keypad-space = Espace
ui-keypad-delete = Effacer
ui-keypad-cancel = Annuler
ui-keypad-done = OK

ui-theme-dark = Sombre
ui-theme-light = Clair
ui-theme-high-contrast = Contrasté
