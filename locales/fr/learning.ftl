### French text of challenges, practice, designs and the collection on screen.

scene-link-damaged = Impossible de suivre le lien : son motif est abîmé ou tronqué.
scene-link-refused = Impossible de suivre le lien : { $cause }.
course-link-lacks-pack = Ce lien mène au pack « { $pack_id } ». Ouvre d'abord le fichier de ce pack.
course-link-lacks-challenge = Impossible de suivre le lien : aucun défi ne s'appelle « { $id } ».

course-saved-pack-refused = Impossible d'ouvrir le pack enregistré « { $id } » : { $cause }
course-file-refused = Impossible d'ouvrir { $file } : { $cause }
course-linked-pack-refused = Impossible d'ouvrir le pack du lien : { $cause }
course-pack-refused = Impossible d'ouvrir le pack : { $cause }

course-skip = Passer
course-jump-to-end = Aller à la fin
course-fire = Tirer
course-try-again = Réessayer
course-check = Vérifier
course-type-answer = Tape une réponse
course-choose-answer = Choisis une réponse
course-edit = Modifier
course-map = Carte
course-back-to-editor = Retour à l'éditeur
course-next = Défi suivant
course-start-over = Recommencer
course-show-my-solution = Voir ma solution

course-place = { $chapter }, { $number } sur { $count }
course-trial = À l'essai
course-shape = La forme à obtenir
course-watch = Regarde ce qui se passe...
course-last-hint = Les losanges sur le plateau montrent une solution.
course-to-stamp = pour y poser le tampon
course-to-change = pour la changer
course-to-mark = pour la marquer
course-to-see = pour voir ce qui se passe
course-counts-now = Les nombres sont les voisines vivantes de chaque cellule.
course-counts-before = Les nombres sont les voisines avant ce pas. Un rond est une naissance, et un cadre en tirets une mort.
course-your-guess = Ton idée
course-your-answer = Ta réponse
course-not-a-number = La réponse est un nombre entier, comme 12.
course-changed = Cellules changées : { $used }
course-changed-of = Cellules changées : { $used } sur { $budget } au plus
course-earn-part = À gagner : { $name }
course-draw-cells = Dessiner

course-lamps = Une lampe pleine est allumée. Choisis une ligne et lance le plateau pour l'essayer.
course-port-on = { $name } oui
course-port-off = { $name } non
course-case = { $result ->
    [right] { $inputs } : { $outputs }, juste
    [wrong] { $inputs } : { $outputs }, faux
   *[untried] { $inputs } : { $outputs }
}

course-solved = Réussi !
course-aim-hint = Vise depuis les losanges.
course-but-why = Mais pourquoi est-ce arrivé ?
course-good-shot = Joli tir.
course-missed-shot = Pas tout à fait. Essaie une autre ligne.
course-not-yet = Pas encore
course-star-to-earn = Pour une étoile, réussis en ne changeant que { $fewest ->
    [one] { $fewest } cellule
   *[other] { $fewest } cellules
}.
course-star-fewest = Personne ne peut y arriver avec moins de { $fewest ->
    [one] { $fewest } cellule
   *[other] { $fewest } cellules
}.
course-star-matched = Tu as égalé le record : { $fewest ->
    [one] { $fewest } cellule
   *[other] { $fewest } cellules
}.
course-star-beaten = Tu as battu le record : { $fewest ->
    [one] { $fewest } cellule
   *[other] { $fewest } cellules
}.
course-new-stamp = Nouveau tampon : { $name }
course-new-stamp-use = Ce que tu as construit te servira dans les prochains défis.
course-streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} de suite
course-streak-next = Il y a une nouvelle énigme chaque jour.
course-next-chapter = La suite : « { $title } ».
course-last-chapter = C'était le dernier chapitre. À toi d'inventer, dans Jouer.
course-chapter-finished = Chapitre terminé : { $title } !

course-map-title = Carte des défis
course-tally = Réussis : { $solved } sur { $count }
course-tally-stars = Réussis : { $solved } sur { $count }, et { $stars } sur { $most ->
    [one] { $most } étoile
   *[other] { $most } étoiles
}
course-suggest-star = Gagne une étoile : { $title }
course-suggest-next = Suivant : { $title }
course-daily-solved = { $name } : réussie, { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} de suite
course-daily-waiting = { $name } : déjà { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} de suite
course-stop = { $state ->
    [best] { $title }, record
    [solved] { $title }, réussi
   *[unsolved] { $title }, à réussir
}
course-button-for-pack = { $button } : { $title }
course-hand-in = Rendre
course-for-teachers = Pour l'enseignant
course-shows-solutions = Ces choix peuvent montrer les solutions d'un pack. Si tu es élève, demande d'abord à ton enseignant.
course-projector = Projecteur
course-print = Imprimer
course-remove-pack = Retirer ce pack
course-remove-pack-tip = Son fichier et ta progression sont gardés
course-your-name = Ton nom
course-teachers-pack = Un pack d'enseignant
course-how-to-open = Colle son lien, dépose son fichier .ron sur le jeu, ou choisis le fichier.
course-choose-file = Choisir un fichier
course-path = Ou tape son chemin
course-open-pack = Ouvrir

practice-tab-problem = Exercice
practice-tab-class = En classe
practice-see-result = Voir le résultat
practice-close = Fermer
practice-place = Exercice { $number } sur { $count }
practice-level = Niveau { $number } : { $name }
practice-retry = C'est un deuxième essai. Ton score ne change pas.
practice-look-at = Regarde la colonne { $column }, rangée { $row }, au milieu des cellules éclairées. { $explanation }
practice-rule = Règle
practice-task = Prédis la génération suivante. Marque chaque naissance d'un rond, et chaque mort d'un X.
practice-to-mark = pour la marquer, ou pour enlever sa marque
practice-rule-is = La règle est { $rule }.
practice-one-change = Une seule cellule change.
practice-wrapped = Les bords sont reliés : les cellules pâles, dehors, sont des copies du côté opposé.
practice-right = Juste ! Voici la génération suivante.
practice-new-level = Tu as atteint un nouveau niveau : { $name }.
practice-to-result = pour voir ton résultat
practice-to-go-on = pour continuer
practice-to-predict = pour prédire la suite
practice-to-new-problem = pour un nouvel exercice
practice-nothing-left = Il ne reste rien.
practice-still-life = C'est une structure stable : elle ne changera jamais.
practice-mastery = Maîtrise
practice-to-rise = Réussis-en { $needed } du premier coup pour monter d'un niveau. Pour l'instant : { $clean }.
practice-easier = Plus facile
practice-harder = Plus dur
practice-skill-score = { $skill } : { $right } sur { $most }
practice-mastered = Maîtrisée

practice-teachers = Enseignants
practice-teachers-advice = Crée une série pour ta classe, projette-la, et recueille les résultats.
practice-next-pupil = Élève suivant
practice-profiles-advice = Avec un profil chacun, les élèves qui partagent cet appareil gardent leur progression et leurs plateaux.
practice-reset-advice = La remise à zéro met la maîtrise, les défis réussis et les séries à la corbeille pour 30 jours. Les créations et les plateaux restent.
practice-reset = Remettre à zéro
practice-undo-reset = Tout récupérer
practice-pupils = Élèves
practice-doing-set = Tu fais la série { $set }.
practice-leave-set = Quitter la série
practice-set-code = Code de série
practice-start-set = Commencer
practice-copied-result = Résultat copié
practice-copy-result = Copier le résultat
practice-print-result = Imprimer
practice-back = S'entraîner encore
practice-restart = Recommencer
practice-restart-tip = Reprendre la série à zéro. Ce résultat est gardé dans « { practice-tab-class } »
practice-go-to-problem = Aller à un exercice
practice-problem-button = { $state ->
    [scored] Exercice { $number }, point gagné
    [missed] Exercice { $number }, pas de point
   *[unanswered] Exercice { $number }, sans réponse
}
practice-score = Score : { $score } sur { $count }
practice-summary = Série { $set }. { $scoring } Indices utilisés : { $hints }.
practice-gaps = { $gaps }. Tu peux encore y revenir.
practice-mistakes = Erreurs par règle
practice-mistake-count = { $skill } : { $count }
practice-your-sets = Tes séries
practice-back-to-set = Retour à la série { $set }
practice-standing = { $score } sur { $count }
practice-standing-unfinished = { $score } sur { $count }, encore { $left } à faire
practice-standing-of = { $name } : { $standing }
practice-review = Revoir tes réponses
practice-retry-missed = Refaire les exercices ratés
practice-review-right = Exercice { $number } : juste
practice-review-missed = Exercice { $number } : raté
practice-first-answer = Ta première réponse
practice-solution = La solution

builder-kept = Création « { $name } » gardée. Elle est parmi les Mondes, dans Jouer.
builder-kept-as-shown = Création « { $name } » gardée à la génération { $generation }. Elle est parmi les Mondes, dans Jouer.
builder-kept-as-drawn = Création « { $name } » gardée telle que tu l'as dessinée. Elle est parmi les Mondes, dans Jouer.
builder-load = Charger ce monde
builder-load-tip = Mettre ce qui est affiché sur le plateau de Jouer
builder-load-empty-tip = Dessine d'abord des cellules
builder-tab-design = Créer
builder-tab-keep = Garder
builder-tab-random = Hasard
builder-advice = Dessine sur la grille, et avance pas à pas pour essayer. Puis charge ton monde sur le plateau de Jouer.
builder-cursor = Curseur
builder-stamps = Tampons
builder-stamp = Tampon { $name }
builder-random = Un monde au hasard
builder-random-advice = Remplit tout le plateau de Jouer. La même graine et le même pourcentage redonnent le même monde, sur n'importe quel ordinateur.
builder-percent = % de vivantes au départ
builder-seed = Graine
builder-new-seed = Nouvelle graine
builder-load-random = Charger au hasard
builder-keep-title = Garder cette création
builder-replace = Remplacer
builder-keep = Enregistrer
builder-name = Nom
builder-as-drawn = Mon dessin
builder-as-shown = L'état actuel
builder-empty = Dessine d'abord des cellules.
builder-bring-back = { $name ->
    [Drawing] Récupérer l'ancien dessin
   *[other] Récupérer l'ancienne création « { $name } »
}
builder-open-bin = Voir la corbeille
builder-designs = Tes créations
builder-new-name = Nouveau nom
builder-rename = Renommer
builder-name-taken = Une autre création porte ce nom.
builder-edit-tip = La mettre sur cette grille
builder-rename-named = Renommer { $name }
builder-delete = Supprimer
builder-delete-named = Supprimer { $name }

collection-title = Ta collection
collection-tally = Tu as trouvé { $found } des { $count } objets les plus courants
collection-advice = Ce qui naît de tes dessins, de tes remplissages au hasard et de tes chasses est gardé ici. Les objets gris restent à trouver.
collection-rare = Trouvailles rares : { $count }
collection-more = Autres raretés
collection-found = Trouvé : { $name }
collection-to-find = À trouver : { $name }
