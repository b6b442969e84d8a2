### French text of the teacher's desk and the challenge editor.

desk-tab-set = Créer série
desk-tab-results = Résultats
desk-tab-notes = Séances
desk-closed = Cette page montre les réponses : elle est fermée pendant que tu fais la série { $set }.

desk-seed-advice = N'importe quel nombre peut servir de graine : c'est elle qui choisit les exercices. Avec le code ou le lien de la série, tout le monde a les mêmes, à l'écran ou sur papier.
desk-seed = Graine
desk-count = Exercices
desk-code = Code : { $set }
desk-copied-code = Code copié
desk-copy-code = Copier le code
desk-copied-link = Lien copié
desk-copy-link = Copier le lien
desk-projector = Projecteur
desk-easier = Version plus facile
desk-harder = Version plus dure
desk-on-paper = Sur papier
desk-print-worksheet = Imprimer la fiche
desk-preview = Tous les exercices
desk-show-answers = Montrer les réponses
desk-caption-wrapped = Exercice { $number }, relié
desk-caption = Exercice { $number }
desk-levels = Niveaux
desk-easiest = Niveau minimum
desk-hardest = Niveau maximum
desk-edges = Bords
desk-skills = Règles à travailler

desk-no-code = Il n'y a aucun code de résultat dans ce texte. Un code commence par VIV1.
desk-added = { $count ->
    [one] { $count } résultat ajouté
   *[other] { $count } résultats ajoutés
}.
desk-too-much = C'est trop de texte. Colle au plus 1 Mio à la fois.
desk-paste-advice = Colle les codes ou les liens de tes élèves, autant que tu veux. Le texte autour ne gêne pas.
desk-codes = Codes de résultat
desk-add = Ajouter
desk-paste = Coller les codes
desk-subject = Série ou pack
desk-save-csv = Exporter en CSV
desk-print-table = Imprimer le tableau
desk-bin = À la corbeille
desk-table-advice = Un ! signale un exercice difficile. Choisis un numéro pour voir la réponse de chacun.
desk-columns = { $first } à { $last }
desk-column-hard = Exercice { $number }, difficile : réussi par { $right } sur { $answered }
desk-column = Exercice { $number } : réussi par { $right } sur { $answered }
desk-finished = { $score } sur { $count }, terminé
desk-unfinished = { $score } sur { $count }, non terminé
desk-remove = Retirer { $name }
desk-mark = { $name }, { $number } : { $mark }
desk-solution = La solution
desk-board = Le plateau
desk-remarks = { $name } : { $remarks }

desk-notes-advice = Chaque chapitre des Défis forme une séance d'environ 45 minutes.
desk-print-notes = Imprimer ces notes
desk-outline = La séance
desk-mistakes = Erreurs fréquentes

desk-joining = Pour participer
desk-previous = Exercice précédent
desk-next = Exercice suivant
desk-go-to-problem = Aller à un exercice
desk-show-answer = Montrer la réponse
desk-no-site = Pour un code QR, indique l'adresse d'un site Vivarium là où tu copies un lien.
desk-where-to-type = Tape le code dans « Maîtrise les règles », onglet « { practice-tab-class } ».
desk-place = Exercice { $number } sur { $count }
desk-question = Quelles cellules naissent, et lesquelles meurent ?
desk-picture = Le plateau de l'exercice

editor-tab-board = Plateau
editor-tab-task = Tâche
editor-tab-words = Textes
editor-tab-pack = Pack
editor-layer = Calque : { $name }
editor-layers = Choisir le calque
editor-ready = Prêt à partager, depuis l'onglet { editor-tab-pack }.
editor-unsolved = Résous-le toi-même, pour montrer que c'est possible.
editor-solve = Le résoudre
editor-clear = Vider le calque
editor-would-not-fit = Des cellules dépasseraient. Déplace-les ou efface-les d'abord.
editor-pack-refused = Impossible d'ouvrir le pack : { $cause }
editor-pack-binned = Le pack est à la corbeille : va dans Jouer, puis Fichiers.
editor-challenge-binned = Le défi est à la corbeille : va dans Jouer, puis Fichiers.

editor-advice = Dessine le plateau, choisis une tâche, et résous-la toi-même. Tout est enregistré au fur et à mesure.
editor-open-all = Tout déverrouiller
editor-edges = Bords
editor-rule = Règle
editor-rule-field = Nom ou notation
editor-set-rule = Appliquer
editor-draws = L'état que dessine le joueur

editor-choose-task = Choisir la tâche
editor-limits = Aides et limites
editor-experiment = Le joueur peut d'abord lancer le plateau
editor-rule-card = Afficher le mémo des règles
editor-out-of-range = Tape un nombre entier de { $least } à { $most }.
editor-budget = Cellules à changer au plus (vide : sans limite)
editor-avoid-edges = Toucher le bord fait perdre
editor-fire = Viser et tirer le seul tampon
editor-stamps = Tampons proposés
editor-stamps-count = Tampons proposés : { $count }
editor-offer-part = Proposer la pièce : { $name }
editor-part = La solution devient un tampon nommé
editor-inputs = Entrées
editor-first-input = Entrée 1
editor-second-input = Entrée 2
editor-third-input = Entrée 3
editor-outputs = Sorties
editor-first-output = Sortie 1
editor-second-output = Sortie 2
editor-third-output = Sortie 3
editor-wanted = { $name } doit s'allumer avec
editor-none-on = Aucune entrée
editor-inputs-on = Activé : { $names }

editor-words-advice = Tu peux laisser ces champs vides. Le titre et le but viennent alors de la tâche.
editor-title = Titre
editor-lesson = L'idée à retenir
editor-goal = Le but
editor-hints = Indices, un par ligne

editor-pack-title = Titre du pack
editor-add = Ajouter un défi
editor-share = Partager le pack
editor-solve-first = Résous d'abord tous les défis.
editor-save = Enregistrer
editor-print = Imprimer
editor-play = Y jouer
editor-chapter = Chapitre
editor-chapter-title = Titre du chapitre
editor-chapter-summary = De quoi il parle
editor-starts-chapter = Ce défi ouvre un chapitre
editor-row-ready = { $title }, prêt
editor-row-broken = { $title }, inachevé
editor-row-unsolved = { $title }, non résolu
editor-move-up = Monter
editor-move-down = Descendre
editor-copy = Copier ce défi
editor-remove = Retirer ce défi
editor-others = Autres packs
editor-open-other = Ouvrir un autre pack
editor-copy-built-in = Une copie du pack intégré
editor-new-pack = Nouveau pack
editor-delete-pack = Supprimer ce pack
