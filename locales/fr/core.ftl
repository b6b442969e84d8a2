### French text of rules, grids and pattern files.

number-group-separator = { "\u00A0" }
number-decimal-separator = ,

text-list-and = { $others } et { $last }
text-list-or = { $others } ou { $last }

size-empty = une grille doit faire au moins 1 cellule de large et 1 de haut
size-too-large = une grille de { $size } est trop grande : la limite est de 32 768 cellules de côté
size-unreadable = « { $text } » n'est pas une taille : écris la largeur et la hauteur, comme 640x480
topology-unbounded = infini
topology-strip = bande
topology-tube = tube
topology-finite = fini
topology-wrapped = relié
topology-shifted-torus = tore décalé
topology-klein-bottle = bouteille de Klein
topology-cross-surface = plan projectif
topology-sphere = sphère
topology-of-height = { $kind } de hauteur { $height }
topology-of-width = { $kind } de largeur { $width }
topology-of-size = { $kind } { $size }
topology-invalid = la grille :{ $grid } est inutilisable : { $cause }
topology-unknown-letter = elle doit commencer par T (tore), P (plan), K (bouteille de Klein), C (plan projectif) ou S (sphère)
topology-needs-size = écris une largeur et une hauteur, comme :T64,48
topology-infinite = seules :T et :P peuvent être infinies dans un sens
topology-two-twists = une bouteille de Klein a une seule torsion ; :C en a deux
topology-bottle-shift = une bouteille de Klein ne peut être décalée que sur ses côtés tordus
topology-stray-twist = seule une bouteille de Klein a un * pour sa torsion
topology-tube-shift = un tube ne peut pas être décalé
topology-two-shifts = un tore ne peut être décalé que dans un sens
topology-stray-shift = seuls un tore ou une bouteille de Klein peuvent être décalés
topology-sphere-square = une sphère doit être carrée

universe-out-of-memory = le motif dépasse la limite de mémoire ; la dernière génération valide est { $generation }
universe-too-far = le motif dépasserait la limite de 2^120 cellules depuis l'origine ; la dernière génération valide est { $generation }
universe-too-far-for-states = le motif dépasserait la limite de 2^118 cellules depuis l'origine ; la dernière génération valide est { $generation }
universe-too-wide = le motif dépasserait la limite de 2^30 cellules de côté, à moins de 2^61 de l'origine ; la dernière génération valide est { $generation }
universe-fills-empty-space = cette règle remplit le vide, elle ne marche donc que sur une grille
universe-too-late = trop de générations : la limite est 2^127 - 1
universe-foreign-snapshot = l'instantané vient d'un autre univers
universe-cancelled = l'opération a été annulée

rule-birth-from-nothing = la règle { $rule } n'est pas prise en charge : avec B0, le vide prend vie partout
rule-nine-neighbours = la règle { $rule } compte 9 voisines, mais une cellule n'en a que 8
rule-other-family = la règle { $rule } n'est pas prise en charge : { $family ->
    [hexagonal] elle est faite pour une grille hexagonale
    [von-neumann] elle est faite pour le voisinage de von Neumann
    [non-totalistic] elle est non totalistique
    [generations] c'est une règle Generations
   *[other] elle est de type { $family }
}
rule-unknown = « { $text } » n'est pas une règle reconnue : écris les naissances et les survies, comme B3/S23
rule-invalid = la règle { $rule } est inutilisable : { $cause }
rule-missing = la règle { $rule } n'est pas intégrée, et aucun fichier { $rule }.rule ne la définit
rule-missing-from = la règle { $rule } n'est pas intégrée, et il n'y a pas de fichier { $rule }.rule { $places }
rule-place-in-pattern = dans le fichier du motif
rule-place-in-zip = dans le zip
rule-file-unreadable = son fichier { $place } est illisible : { $cause }
rule-file-misnamed = son fichier { $place } définit en fait { $name }
rule-too-long = elle dépasse la limite de 4 000 caractères
rule-part-twice = elle contient deux fois { $letter }
rule-too-many-parts = elle a d'autres parties que les survies, les naissances et les états
rule-generations-b0 = une règle Generations ne peut pas avoir B0
rule-state-count = le nombre d'états doit aller de 2 à 256, et non « { $text } »
rule-wolfram-number = le numéro de Wolfram doit être pair, et aller de 0 à 254
rule-marks-states = { $suffix } demande une règle à deux états
rule-marks-b0 = { $suffix } n'accepte B0 que si une cellule survit aussi avec toutes ses voisines vivantes
rule-stray-letter = { $letter } doit venir après un nombre de voisines
rule-too-many-neighbours = elle compte { $count } voisines, mais une cellule n'en a que { $most }
rule-letters-need-eight = elle contient { $count }{ $letters }, mais les lettres ne servent qu'avec huit voisines
rule-no-letters = { $count }{ $letter } n'existe pas, car { $count } ne prend pas de lettre
rule-unknown-letter = { $count }{ $letter } n'existe pas, car les lettres de { $count } sont { $letters }
rule-map-length = MAP doit être suivi de 6, 22 ou 86 caractères, et il y en a { $length }
rule-map-character = le caractère { $position } après MAP n'est pas du base64
rule-not-a-count = « { $field } » n'est ni un nombre ni un intervalle
rule-one-number = { $key } ne prend qu'un nombre
rule-middle = M doit valoir 0 ou 1
rule-unknown-key = { $key } ne fait pas partie de R, C, M, S, B et N
rule-one-range = avec M, il faut un intervalle après S et un après B, comme S2..3
rule-too-many-states = le nombre d'états C ne doit pas dépasser 256
rule-range-backwards = l'intervalle { $range } est à l'envers
rule-count-too-high = { $key } va jusqu'à { $last }, mais une cellule ne peut compter que jusqu'à { $most }
rule-b0-states = B0 n'est pas permis avec plus de deux états
rule-range = la portée R doit aller de 1 à { $most }
rule-after-neighbourhood = il y a du texte en trop après N{ $kind }
rule-unknown-neighbourhood = N{ $kind } n'est pas un voisinage
rule-custom-digits = à la portée { $range }, N@ demande { $count } chiffres hexadécimaux
rule-weight-digits = à la portée { $range }, NW demande { $fewer } ou { $count } chiffres hexadécimaux
rule-state-weights = il faut un poids pour chacun de ses { $states } états
rule-not-hexadecimal = { $symbol } n'est pas un chiffre hexadécimal

rule-file-mistake = la règle { $rule } a une erreur à la ligne { $line } de son fichier : { $cause }
rule-file-no-rule = son fichier n'a ni @TABLE ni @TREE
rule-file-first-line = sa première ligne doit être @RULE suivi du nom de la règle
rule-file-name = le nom après @RULE ne peut contenir que des lettres, des chiffres, - et _
rule-file-too-large = son fichier dépasse la limite de 16 Mio
rule-file-invalid = le fichier de règle est inutilisable : { $cause }
rule-table-symmetry = ce voisinage n'a pas de symétrie nommée { $symmetry }
rule-table-order = { $key } doit venir avant les variables et les transitions
rule-table-states = n_states doit aller de 2 à 256
rule-table-neighbourhood = neighborhood doit être vonNeumann, Moore, hexagonal ou oneDimensional
rule-table-unknown-key = { $key } n'est ni n_states, ni neighborhood, ni symmetries
rule-table-variable = il faut à une variable un nom et des états, comme dans var a={ "{0,1}" }
rule-table-too-many-variables = la limite est de 50 000 variables
rule-table-entries = une transition demande { $needed } valeurs, et celle-ci en a { $count }
rule-table-too-many-transitions = la limite est de 250 000 transitions
rule-table-unbound-result = le résultat { $name } est une variable absente des entrées
rule-table-no-state = l'état { $state } n'existe pas, car le dernier est { $last }
rule-table-unknown-word = { $word } n'est ni un état ni une variable déjà définie
rule-table-too-large = la table a trop de transitions pour ses états et ses symétries : elle dépasserait la limite de 64 Mio
rule-tree-setting = l'arbre doit commencer par { $name }
rule-tree-states = num_states doit aller de 2 à 256
rule-tree-neighbours = num_neighbors doit valoir 4 ou 8
rule-tree-nodes = num_nodes doit être un entier supérieur à 0
rule-tree-node = il faut à un nœud sa profondeur et { $states } autres nombres
rule-tree-no-state = l'état { $state } n'existe pas
rule-tree-child = le nœud { $node } n'est pas un nœud déjà défini, du niveau inférieur
rule-tree-node-count = l'arbre a { $count } de ses { $declared } nœuds
rule-tree-root = le dernier nœud doit être de profondeur { $depth }

state-dead = morte
state-alive = vivante
state-once-alive = jadis vivante
state-marked-and-alive = marquée et vivante
state-marked = marquée
state-alive-from-the-start = vivante dès le départ
state-wall = mur
state-trail-stopper-alive = stop-trace, vivante
state-trail-stopper = stop-trace
state-alive-with-second-trail = vivante à deuxième trace
state-second-trail = deuxième trace
state-alive-with-third-trail = vivante à troisième trace
state-third-trail = troisième trace
state-alive-in-colour-1 = vivante de couleur 1
state-fading-label = repère éphémère
state-alive-in-colour-2 = vivante de couleur 2
state-label-that-fades-when-touched = repère qui s'efface au contact
state-alive-in-colour-3 = vivante de couleur 3
state-changing-label-1 = repère changeant 1
state-alive-in-colour-4 = vivante de couleur 4
state-changing-label-2 = repère changeant 2
state-alive-in-colour-5 = vivante de couleur 5
state-changing-label-3 = repère changeant 3
state-alive-in-colour-6 = vivante de couleur 6
state-label-that-shows-when-touched = repère qui apparaît au contact
state-alive-in-colour-7 = vivante de couleur 7
state-deadly-alive = toxique, vivante
state-deadly-dead = toxique, morte
state-always-alive = toujours vivante
state-always-dead = toujours morte
state-deadly-and-blinking-alive = toxique et clignotante, vivante
state-deadly-and-blinking-dead = toxique et clignotante, morte
state-fertile-alive = fertile, vivante
state-fertile-dead = fertile, morte
state-blinking-alive = clignotante, vivante
state-blinking-dead = clignotante, morte
state-fertile-and-blinking-alive = fertile et clignotante, vivante
state-fertile-and-blinking-dead = fertile et clignotante, morte
state-deadly-and-fertile = toxique et fertile
state-birth-helper = aide à la naissance
state-deadly-birth-helper = aide à la naissance toxique
state-counted-for-births = comptée pour les naissances
state-counted-for-survival = comptée pour la survie
state-blinking-counted-for-births = clignotante, comptée pour les naissances
state-blinking-counted-for-survival = clignotante, comptée pour la survie
state-confluent = confluente
state-confluent-charged = confluente, chargée
state-confluent-firing = confluente, émettrice
state-confluent-charged-and-firing = confluente, chargée et émettrice
state-crossing-firing-sideways = croisement, émettant de côté
state-crossing-firing-up-or-down = croisement, émettant à la verticale
state-crossing-firing-both-ways = croisement, émettant sur les deux axes
state-empty = vide
state-numbered = état { $state }
state-dying = mourante { $stage }
state-wire = { $kind ->
    [special] fil spécial
   *[ordinary] fil ordinaire
} { $direction ->
    [east] vers l'est
    [north] vers le nord
    [west] vers l'ouest
   *[south] vers le sud
}
state-excited-wire = { state-wire }, excité
state-construction = construction { $code }

why-will-survive = Elle va survivre
why-will-be-born = Elle va naître
why-will-die = Elle va mourir
why-will-start-dying = Elle va commencer à mourir
why-will-stay = Elle va rester { $state }
why-will-become = Elle va devenir { $state }
why-count = { $count ->
    [0] Elle n'a aucune voisine vivante
    [one] Elle a { $count } voisine vivante
   *[other] Elle a { $count } voisines vivantes
}
why-count-alone = { why-count }.
why-count-in-range = { $count ->
    [one] Elle a { $count } cellule vivante dans une portée de { $range }
   *[other] Elle a { $count } cellules vivantes dans une portée de { $range }
}
why-weights = Les poids des cellules dans une portée de { $range } font un total de { $sum }
why-counting-itself = { $sum }, elle comprise
why-sum-and-verdict = { $sum }, { $verdict }.
why-verdict-never = { $cell ->
    [alive] et avec cette règle aucune cellule vivante ne survit
   *[dead] et avec cette règle aucune cellule morte ne naît
}
why-verdict-among-many = { $cell ->
    [alive] et c'est un des nombres avec lesquels une cellule vivante survit
   *[dead] et c'est un des nombres avec lesquels une cellule morte naît
}
why-verdict-not-among-many = { $cell ->
    [alive] et ce n'est pas un des nombres avec lesquels une cellule vivante survit
   *[dead] et ce n'est pas un des nombres avec lesquels une cellule morte naît
}
why-verdict-among = { $cell ->
    [alive] et une cellule vivante survit avec { $counts }
   *[dead] et une cellule morte naît avec { $counts }
}
why-verdict-not-among = { $cell ->
    [alive] mais une cellule vivante ne survit qu'avec { $counts }
   *[dead] mais une cellule morte ne naît qu'avec { $counts }
}
why-span = { $first } à { $last }
why-arrangement-included = { $count ->
    [one] Elle a { $count } voisine vivante, en disposition { $count }{ $letter }, que { $part } inclut.
   *[other] Ses { $count } voisines vivantes sont en disposition { $count }{ $letter }, que { $part } inclut.
}
why-arrangement-left-out = { $count ->
    [one] Elle a { $count } voisine vivante, en disposition { $count }{ $letter }, que { $part } exclut.
   *[other] Ses { $count } voisines vivantes sont en disposition { $count }{ $letter }, que { $part } exclut.
}
why-map-allows = { why-count }, { $cell ->
    [alive] et d'après le MAP de la règle, une cellule vivante survit avec cette disposition précise.
   *[dead] et d'après le MAP de la règle, une cellule morte naît avec cette disposition précise.
}
why-map-forbids = { why-count }, { $cell ->
    [alive] et d'après le MAP de la règle, une cellule vivante ne survit pas avec cette disposition précise.
   *[dead] et d'après le MAP de la règle, une cellule morte ne naît pas avec cette disposition précise.
}
why-next-inverted = À cause de B0, la génération suivante est affichée en négatif.
why-inverted = { $generations ->
    [this] À cause de B0, cette génération est affichée en négatif :
   *[every] À cause de B0, chaque génération est affichée en négatif :
} { $cell ->
    [alive] pour la règle, cette cellule est vivante, et les cellules vides aussi.
   *[dead] pour la règle, cette cellule est morte, et les cellules vides sont vivantes.
}
why-decay = Une cellule mourante vieillit quelles que soient ses voisines. { $count ->
    [one] Celle-ci sera morte dans { $count } génération.
   *[other] Celle-ci sera morte dans { $count } générations.
}
why-wolfram-stays = Avec { $rule }, chaque rangée dessine celle du dessous, et une cellule vivante le reste toujours.
why-wolfram-reads = Les trois cellules du dessus forment { $cells }, et pour cela { $rule } donne { $next }.
why-table-no-line = Aucune ligne de la table de la règle ne correspond à cette cellule et à ses voisines, donc elle ne change pas.
why-table-line = La ligne { $line } de { $rule }.rule est la première qui correspond : { $quote }.
why-tree = Elle est dans l'état { $own } et, depuis le haut dans le sens horaire, ses voisines sont dans les états { $neighbours }. Pour cela, l'arbre de la règle donne l'état { $next }.
why-touched = Elle est touchée par une cellule qui la change en « { $state } ».
why-wall-stays = Un mur ne change jamais.
why-wall-kills = Elle est à côté d'un mur, qui tue toute cellule vivante.
why-wall-clears = Elle est à côté d'un mur, qui l'efface.
why-leaves-trail = Elle laisse une trace, pour montrer qu'elle a vécu.
why-keeps-mark = Elle garde sa marque.
why-leaves-mark = Elle est vivante depuis le départ, donc elle laisse une marque.
why-label-fades = Un repère éphémère dure une génération.
why-first-colour = Aucune autre couleur n'est commune à tous ses parents, donc elle prend la couleur 1.
why-parents-colour = Elle prend la couleur de ses parents.
why-fertile = Elle est à côté d'une cellule fertile, qui fait naître toute cellule morte.
why-birth-helper = À côté d'une aide à la naissance, une cellule ne naît que si elle a aussi une voisine vivante ordinaire.
why-deadly = Elle est à côté d'une cellule toxique, qui tue toute cellule vivante.
why-never-changes = Une cellule dans cet état ne change jamais.
why-blinking = Une cellule clignotante change à chaque génération, quelles que soient ses voisines.

why-side-east = l'est
why-side-north = le nord
why-side-west = l'ouest
why-side-south = le sud
why-ahead = { $direction ->
    [east] à l'est
    [north] au nord
    [west] à l'ouest
   *[south] au sud
}
why-special-destroyed = Un signal ordinaire arrive par { $sides }, ce qui détruit un fil spécial.
why-ordinary-destroyed = Un signal spécial arrive par { $sides }, ce qui détruit un fil ordinaire ou une cellule confluente.
why-carried = Un signal arrive par { $sides }, et le fil le transmet.
why-not-carried = Aucun signal n'atteint ce fil, ni par l'arrière ni par les côtés.
why-signal-lost = Son signal part dans le vide, et aucun fil spécial n'en apporte un autre par l'arrière ou par les côtés.
why-crossed = C'est un croisement, qui transmet tout droit le signal arrivé par { $sides }.
why-not-crossed = C'est un croisement, et aucun signal ordinaire n'arrive.
why-held = Aucun fil n'en part et rien ne la charge, donc elle garde son état.
why-retracted = C'est le bout d'un bras, qui se rétracte une fois construite la cellule { why-ahead }.
why-feeds-zero = Elle alimente la construction { why-ahead }. Aucun signal n'arrive, donc elle devient spéciale pour envoyer un 0.
why-feeds-one = Elle alimente la construction { why-ahead }. Un signal arrive, donc elle redevient ordinaire pour envoyer un 1.
why-restored = Elle a envoyé le dernier 0 à la construction { why-ahead }, donc elle redevient ordinaire.
why-nothing-built = Aucun fil excité ne pointe vers elle, donc rien ne se construit ici.
why-built-at-once = Un signal spécial arrive par { $sides }, ce qui construit aussitôt un fil.
why-building-starts = Un signal arrive par { $sides }, ce qui lance la construction d'une cellule.
why-not-fed = Aucun fil excité n'alimente cette construction, donc elle n'a pas de direction à suivre.
why-adds-zero = Aucun signal n'arrive, ce qui ajoute un 0 à son code.
why-special-adds-zero = Un signal spécial arrive par { $sides }, ce qui ajoute un 0 à son code.
why-adds-one = Un signal arrive par { $sides }, ce qui ajoute un 1 à son code.
why-not-charged = Aucun signal ordinaire ne vient la charger.
why-charged = Tous les fils ordinaires qui y entrent, par { $sides }, sont excités, ce qui la charge.
why-partly-charged = Elle ne se charge que si tous les fils ordinaires qui y entrent sont excités, mais aucun signal n'arrive par { $sides }.
why-fires = La charge qu'elle contient déjà la fait émettre.
why-code-finished = Le code complet { $code } construit « { $state } ».

read-at = ligne { $line }, colonne { $column } : { $cause }
read-empty = le fichier est vide
read-no-pattern = aucun motif trouvé : ce n'est pas un fichier de motif
read-not-text = ce n'est pas un fichier de motif, ou il est en UTF-16 sans marque d'ordre des octets et doit être enregistré en UTF-8
read-not-utf8 = le texte ici n'est pas en UTF-8 : enregistre le fichier en UTF-8
read-file-too-large = le fichier est trop gros : la limite est de 256 Mio
read-too-wide = le motif est trop grand : la limite est de 2^31 cellules de côté
read-too-many-cells = le motif est trop grand : la limite est de 2^30 cellules vivantes
read-broken-gzip = les données gzip sont abîmées ou tronquées
read-out-of-memory = le motif dépasse la limite de mémoire
read-missing-state = une cellule est dans l'état { $state }, que la règle { $rule } n'a pas
read-outside-grid = des cellules vivantes sont hors de la grille ({ $shape })
read-outside-strip = des cellules vivantes sont hors du plateau ({ $shape })
rle-other-format = { $format ->
    [macrocell] c'est un fichier macrocell, qui ne peut pas être lu comme du RLE
    [life] c'est un fichier Life 1.05 ou 1.06, qui ne peut pas être lu comme du RLE
    [mcell] c'est un fichier MCell, qui ne peut pas être lu comme du RLE
   *[plaintext] c'est un dessin en texte brut (.cells), qui ne peut pas être lu comme du RLE
}
read-only-rule-file = c'est un fichier de règle, sans motif devant

read-another-pattern = un autre motif le suit, qui est ignoré
read-more-patterns = { $count } autres motifs le suivent, qui sont ignorés
read-notes-not-utf8 = certaines lettres de ses notes ne sont pas en UTF-8, et ne peuvent pas s'afficher
read-negative-generation = sa génération est négative, donc il commence à 0
read-marks-left-out = { $marked } est lu comme { $rule } : ses marques et son historique sont ignorés
read-edges-left-out = { $cause }, donc ses bords sont ignorés
read-grid-enlarged = sa grille est agrandie à { $side } cellules de côté, le double de la portée de la règle, comme dans Golly
rle-no-end = il ne finit pas par !, alors vérifie qu'il n'en manque pas une partie
rle-wrong-size = l'en-tête indique { $declared }, mais les cellules occupent { $needed } ; toutes sont gardées

rle-symbol = symbole { $symbol } inattendu : les cellules sont b (morte) et o (vivante), $ termine une rangée et ! termine le motif
rle-state-symbol = symbole { $symbol } inattendu : les états sont . et A à X, ou pA à yO, $ termine une rangée et ! termine le motif
rle-states-need-rule = les cellules ont plus de deux états, mais aucune règle n'est indiquée : il faut un en-tête tel que « x = 0, y = 0, rule = LifeHistory »
rle-zero-run = une suite de 0 cellule
rle-unfinished-run = le fichier s'arrête au milieu d'une suite, il est donc peut-être tronqué
rle-missing-rows = le fichier s'arrête sans ! après { $count } de ses { $rows } rangées, il est donc peut-être tronqué
rle-include = #I place les cellules d'un autre motif, ce qui n'est pas pris en charge : enregistre-les en un seul motif dans Xlife
rle-header = l'en-tête doit ressembler à « x = 3, y = 3, rule = B3/S23 », mais { $cause }
rle-header-missing-side = il manque x ou y
rle-header-rule-key = sa règle a une autre clé
rle-header-negative-size = une taille est négative
rle-header-not-a-number = une taille n'est pas un nombre
rle-position = le Pos de #CXRLE n'est pas formé de deux entiers dans la limite de 2^62
rle-generation = le Gen de #CXRLE n'est pas un entier inférieur à 2^127
read-spreadsheet-error = #{ $error } est une erreur de tableur, pas une cellule

strict-outside-size = la lecture stricte refuse les cellules hors de la taille déclarée
strict-other-key = la lecture stricte n'accepte que les clés d'en-tête x, y et rule
strict-large-size = la lecture stricte refuse les tailles de plus de 512x512
strict-other-rule = la lecture stricte refuse toute autre règle que B3/S23, et les grilles bornées
strict-large-file = la lecture stricte refuse les fichiers de plus de 1 Mio
strict-no-header = la lecture stricte refuse les fichiers sans en-tête x et y
strict-macrocell = la lecture stricte refuse les fichiers macrocell
strict-other-format = la lecture stricte n'accepte que le format RLE

apgcode-growth = un apgcode de croissance ne contient pas de cellules
apgcode-more-after = il y a du texte en trop après l'apgcode
apgcode-wrong-count = cet apgcode devrait avoir { $declared } cellules, mais il en a { $count }
apgcode-many-states = seuls les apgcodes des règles à deux états peuvent être ouverts
apgcode-symbol = un apgcode n'a que des chiffres et des minuscules, et ne peut pas finir par y

cell-list-or-picture = ce peut être une liste de cellules ou un dessin : mets #Life 1.06 au-dessus d'une liste, ou ! au-dessus d'un dessin
cell-list-position = une position est formée de deux entiers dans la limite de 2^62
cell-list-symbol = symbole { $symbol } inattendu : les cellules sont . (morte) et * (vivante)
cell-list-second-pattern = #B commence un deuxième motif nommé, et un seul peut être lu
plaintext-mistyped-row = cela ressemble à une rangée du dessin, mais avec d'autres symboles : corrige-la, ou mets ! devant si c'est un titre
plaintext-gap = un trou dans une rangée du dessin, qui peut valoir n'importe quel nombre de cellules mortes
plaintext-block = #P place un bloc, il faut donc #Life 1.05 en haut de ce fichier
plaintext-symbol = symbole { $symbol } inattendu : dans un dessin, les cellules sont { $dead } (morte) et { $alive } (vivante)
mcell-symbol = symbole { $symbol } inattendu : les états sont . et A à X, ou aA à jO

macrocell-generation = #G n'est pas un entier inférieur à 2^127
macrocell-leaf-overflows = une feuille a une cellule hors de son carré de 8x8
macrocell-symbol = symbole { $symbol } inattendu : une feuille ne contient que . * et $
macrocell-late-rule = une règle à plusieurs états doit venir avant les cellules
macrocell-node = un nœud doit être formé de cinq entiers : son niveau et ses quatre quarts
macrocell-too-far = un nœud de niveau { $level } dépasse la limite de 2^{ $power } cellules depuis l'origine
macrocell-wrong-level = le nœud { $node } est de niveau { $level }, au lieu de { $expected }
macrocell-undefined-node = le nœud { $node } est utilisé avant d'être défini
macrocell-cut-short = le dernier nœud n'est pas le plus grand, le fichier est donc peut-être tronqué
macrocell-timeline-damaged = cette ligne de la chronologie est abîmée
macrocell-timeline-cut-short = il a { $seen } de ses { $declared } images, il est donc peut-être tronqué
macrocell-timeline = c'est une chronologie de { $count } images, et seule l'image actuelle est ouverte

zip-several-patterns = le zip contient plusieurs motifs : { $names }
zip-and-more = { $names } et d'autres
zip-no-pattern = le zip ne contient aucun fichier de motif
zip-unknown-name = le zip n'a pas de motif de ce nom, seulement { $names }
zip-compression = le zip est compressé de façon inhabituelle : décompresse-le d'abord
zip-damaged = le zip est abîmé, tronqué ou protégé par un mot de passe

project-other-json = ce JSON n'est pas un projet Vivarium
project-newer = ce projet vient d'un Vivarium plus récent : son format est en version { $version }, et celui-ci lit jusqu'à la version { $latest }
project-topology = la topologie du projet ne correspond pas à ses bords et à sa taille
project-initial-later = le plateau de départ du projet est d'une génération plus tardive que son plateau
project-damaged = le projet est abîmé : { $cause }
project-in-board = { $field ->
    [initial] plateau de départ du projet : { $cause }
   *[board] plateau du projet : { $cause }
}
project-generation = une génération doit être inférieure à 2^127
project-outside-size = il a des cellules hors de sa taille
project-too-far = il est trop loin de l'origine
project-bits = ses bits ne correspondent pas à sa taille
project-bounded-macrocell = un plateau borné ne peut pas être stocké en macrocell
project-out-of-memory = ses cellules dépassent la limite de mémoire
project-too-large = ses cellules décompressées dépassent la limite de 256 Mio
project-cells-damaged = ses cellules sont abîmées ou tronquées

format-side = ce format est limité à 2^31 cellules de côté
format-position = ce format est limité aux positions jusqu'à 2^62
format-population = ce format est limité à 2^30 cellules vivantes
format-parity = ce format ne peut pas indiquer que la génération est impaire, ce qui compte avec une règle à B0
format-states = ce format ne contient que deux états, et la règle en a { $states }
format-short-side = dans ce format, une grille avec cette règle doit faire au moins { $side } cellules de côté
format-link = c'est trop grand pour un lien, qui contient { $count } caractères
format-length = { $format ->
    [rle] en RLE, cela dépasserait la limite de 256 Mio
    [macrocell] en macrocell, cela dépasserait la limite de 256 Mio
    [plaintext] en texte brut, cela dépasserait la limite de 256 Mio
    [cell-list] en liste de cellules, cela dépasserait la limite de 256 Mio
    [project] en projet, cela dépasserait la limite de 256 Mio
    [gif] en GIF, cela dépasserait la limite de 256 Mio
   *[other] en { $format }, cela dépasserait la limite de 256 Mio
}
format-long-rows = ses rangées sont trop longues pour ce format
format-side-with-states = avec de nombreux états, ce format est limité à 2^30 cellules de côté

caveat-far = d'autres programmes risquent de mal placer ces cellules, car leurs positions dépassent 32 bits
caveat-rule-file = ce motif ne s'ouvrira que là où se trouve { $rule }.rule
caveat-no-edges = ce motif s'ouvrira sans bords, et non sur sa grille
caveat-rule-and-edges = d'autres programmes risquent de lancer ce motif avec B3/S23 sans bords, et non avec { $rule } sur sa grille
caveat-rule = d'autres programmes risquent de lancer ce motif avec B3/S23, et non avec { $rule }
caveat-edges = d'autres programmes risquent de lancer ce motif sans bords, et non sur sa grille
