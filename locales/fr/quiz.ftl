### French text of practice, problem sets, results, worksheets and teaching notes.

level-one-cell = Une cellule
level-small-shapes = Petites formes
level-bigger-shapes = Grandes formes
level-wrapped-edges = Bords reliés
level-crowds = Foules

quiz-missed-death = Mort oubliée
quiz-missed-birth = Naissance oubliée
quiz-wrong-death = Mort en trop
quiz-wrong-birth = Naissance en trop
quiz-hint-changes = Cherche { $births ->
    [one] { $births } naissance
   *[other] { $births } naissances
} et { $deaths ->
    [one] { $deaths } mort
   *[other] { $deaths } morts
}.
quiz-hint-counts = Les petits nombres sont les voisines vivantes de chaque cellule.
quiz-hint-ready = Tes marques semblent prêtes à être vérifiées.

quiz-rule-births-from-one = une voisine suffit pour une naissance, donc même une cellule isolée change trop de choses
quiz-rule-no-single-changes = une petite forme ne change presque jamais d'une seule cellule, ce qu'exige le premier niveau
quiz-rule-wrap-unneeded = les bords reliés ne changent presque jamais la réponse, ce qu'exige le niveau « { $level } »
quiz-rule-no-changes = les plateaux du niveau « { $level } » ne changent presque jamais

skill-loneliness = Solitude
skill-survival = Survie
skill-overcrowding = Surpopulation
skill-no-survival = Pas de survie
skill-in-between = Entre-deux
skill-birth = Naissance
skill-no-birth = Sans naissance
skill-wrapped-edges = Bords reliés

skill-says-wrapping = à travers un bord en tirets, les cellules du côté opposé sont des voisines.
skill-says-never-lonely = aucune cellule ne meurt juste par manque de voisines.
skill-says-lonely = { $fewest ->
    [1] une cellule vivante sans voisine vivante meurt.
   *[other] une cellule vivante avec moins de { $fewest } voisines vivantes meurt.
}
skill-says-never-crowded = aucune cellule ne meurt juste d'avoir trop de voisines.
skill-says-crowded = { $most ->
    [0] une cellule vivante meurt dès qu'elle a une voisine vivante.
    [one] une cellule vivante avec plus de { $most } voisine vivante meurt.
   *[other] une cellule vivante avec plus de { $most } voisines vivantes meurt.
}
skill-says-never-survives = aucune cellule vivante ne survit.
skill-says-always-survives = une cellule vivante survit toujours.
skill-says-survives = { $choices ->
    [1] { $last ->
        [0] une cellule vivante sans voisine vivante survit.
        [one] une cellule vivante avec exactement { $last } voisine vivante survit.
       *[other] une cellule vivante avec exactement { $last } voisines vivantes survit.
    }
   *[other] une cellule vivante avec { $others } ou { $last } voisines vivantes survit.
}
skill-says-no-gap = une cellule ne meurt qu'avec trop ou trop peu de voisines.
skill-says-always-dies = une cellule vivante meurt toujours, quelles que soient ses voisines.
skill-says-dies = { $choices ->
    [1] { $last ->
        [one] une cellule vivante avec exactement { $last } voisine vivante meurt.
       *[other] une cellule vivante avec exactement { $last } voisines vivantes meurt.
    }
   *[other] une cellule vivante avec { $others } ou { $last } voisines vivantes meurt.
}
skill-says-never-born = aucune cellule morte ne naît jamais.
skill-says-born = { $choices ->
    [1] { $last ->
        [one] une cellule morte avec exactement { $last } voisine vivante naît.
       *[other] une cellule morte avec exactement { $last } voisines vivantes naît.
    }
   *[other] une cellule morte avec { $others } ou { $last } voisines vivantes naît.
}
skill-says-always-stays-dead = une cellule morte reste toujours morte.
skill-says-stays-dead = { $choices ->
    [1] { $last ->
        [one] une cellule morte qui n'a pas exactement { $last } voisine vivante reste morte.
       *[other] une cellule morte qui n'a pas exactement { $last } voisines vivantes reste morte.
    }
   *[other] une cellule morte qui n'a pas { $others } ou { $last } voisines vivantes reste morte.
}

explain-survives = Elle va survivre
explain-dies = Elle va mourir
explain-born = Elle va naître
explain-stays-dead = Elle va rester morte
explain-cell = { $state ->
    [alive] Elle est vivante
   *[dead] Elle est morte
}, avec { $count ->
    [one] { $count } voisine vivante
   *[other] { $count } voisines vivantes
}. { $name } : { $statement }
explain-cell-across-edge = { $state ->
    [alive] Elle est vivante
   *[dead] Elle est morte
}, avec { $count ->
    [one] { $count } voisine vivante
   *[other] { $count } voisines vivantes
}, en comptant à travers le bord. { $name } : { $statement }

misconception-follows-life = Suit la règle de Conway
misconception-forgets-wrap = Oublie les bords reliés
misconception-forgets-births = Oublie les naissances
misconception-forgets-crowding = Oublie la surpopulation
misconception-counts-itself = Compte la cellule elle-même
misconception-ignores-diagonals = Ignore les diagonales
misconception-one-at-a-time = Change les cellules une à une

advice-follows-life = Ta réponse serait juste avec la règle de Conway. Cette règle est différente. { $birth } { $survival }
advice-forgets-wrap = Ta réponse serait juste si les bords étaient des murs. Ici, ils sont reliés : les cellules des bords opposés sont voisines.
advice-forgets-births = Ta réponse serait juste si rien ne naissait. { $choices ->
    [0] Aucune cellule morte ne naît jamais.
    [1] { $last ->
        [one] Regarde aussi les cellules mortes : celle qui a exactement { $last } voisine vivante prend vie.
       *[other] Regarde aussi les cellules mortes : celle qui a exactement { $last } voisines vivantes prend vie.
    }
   *[other] Regarde aussi les cellules mortes : celle qui a { $others } ou { $last } voisines vivantes prend vie.
}
advice-forgets-crowding = Ta réponse serait juste si les cellules ne mouraient jamais de surpopulation. { $statement }
advice-counts-itself = Ta réponse serait juste si une cellule se comptait elle-même. Ne compte que les huit cellules qui l'entourent.
advice-ignores-diagonals = Ta réponse serait juste si les diagonales ne comptaient pas. Une cellule a huit voisines, coins compris.
advice-one-at-a-time = Ta réponse serait juste si les cellules changeaient une à une. Elles changent toutes à la fois, alors compte sur le plateau tel qu'il est, sans tenir compte de tes marques.

pitch-edges-by-level = Selon le niveau
pitch-never-wrap = Jamais reliés
pitch-always-wrap = Toujours reliés

set-title = Série { $set }
set-under-rule = { $set }, avec { $rule }
set-scoring = Un exercice rapporte un point s'il est juste à la première vérification, avec deux indices au plus.
set-span = { $first } à { $last }
set-not-answered = Sans réponse : { $numbers }
set-report =
    Nom : { $name }
    Série : { $set }
    Score : { $score } sur { $count }
    Indices : { $hints }
    Erreurs par règle : { $mistakes }

set-error-count = une série a de 1 à { $most } exercices
set-error-unreadable = ce n'est pas un code de série : ils ressemblent à A4821-10D
set-error-mistyped = ce code contient une faute de frappe : vérifie chaque caractère
set-error-newer = les codes qui commencent par { $letter } demandent un Vivarium plus récent
set-error-levels-reversed = le niveau le plus facile est plus dur que le plus difficile
set-error-level-must-wrap = le niveau « { level-wrapped-edges } » demande des bords reliés
set-error-no-skill = choisis au moins une règle à travailler qui peut se présenter avec { $rule }
set-error-skills-unused = les règles choisies ne se présentent presque jamais au niveau « { $level } » : choisis d'autres niveaux, bords ou règles
set-error-edges-unsuited = avec cette règle, le niveau « { $level } » n'a presque aucun exercice avec ces bords
set-error-no-problem = la série { $set } n'a pas d'exercice { $number }

result-right = Juste du premier coup
result-right-later = Juste ensuite
result-wrong = Faux
result-unanswered = Sans réponse
result-progress = { $solved ->
    [one] { $solved } défi réussi
   *[other] { $solved } défis réussis
} et { $sets ->
    [one] { $sets } série commencée
   *[other] { $sets } séries commencées
}
result-progress-by = { $solved ->
    [one] { $solved } défi réussi
   *[other] { $solved } défis réussis
} et { $sets ->
    [one] { $sets } série commencée
   *[other] { $sets } séries commencées
}, par { $name }

result-code-damaged = Le code { $start }… est illisible : { $cause }.
result-code-damaged-from = Le code { $start }… envoyé par { $name } est illisible : { $cause }.
result-code-mistyped = un caractère est faux ou manquant
result-code-cut-short = il en manque une partie
result-code-no-prefix = son début est faux ou manquant
result-code-newer = il demande un Vivarium plus récent

class-heading = Résultats de classe
class-page-title = Résultats de classe : { $title }
class-unknown-pack = Un pack absent de cet appareil
class-unknown-set = Une série inconnue
class-no-name = Sans nom
class-problem = Exercice { $number }
class-challenge = Défi { $number }
class-tries = { $tries ->
    [one] { $tries } essai
   *[other] { $tries } essais
}
class-with-hints = Avec indices
class-summary-finished = Terminé par { $finished } sur { $pupils ->
    [one] { $pupils } élève
   *[other] { $pupils } élèves
}.
class-summary-average = Le score moyen est de { $average } sur { $count }.
class-summary-hard = { $count ->
    [one] Le numéro { $numbers } était difficile.
   *[other] Les numéros { $numbers } étaient difficiles.
}
class-summary-misconception = Erreur la plus courante : { $name } ({ $pupils ->
    [one] { $pupils } élève
   *[other] { $pupils } élèves
}).
class-hard-legend = Difficile : moins de la moitié des réponses étaient justes du premier coup
class-hard-problems = Les exercices difficiles, avec leurs réponses
class-challenges = Défis

class-name = Nom
class-score = Score
class-out-of = Sur
class-finished = Terminé
class-hints = Indices
class-misconceptions = Erreurs types
class-code = Code de résultat
class-yes = Oui
class-no = Non

paper-worksheet-title = Jeu de la vie : fiche { $set }
paper-name = Nom
paper-answer-key = Corrigé
paper-worksheet-cells = Les cellules coloriées sont vivantes, et chaque cellule a huit voisines.
paper-far-side = Elles sont redessinées, en pâle, autour du plateau.
paper-rule-here = Ici, la règle est { $rule }.
paper-no-still-life = Avec { $rule }, il n'y a pas de petite structure stable à construire.

paper-mark = Marque ce qui change
paper-mark-instructions = Toutes les cellules changent au même moment. Dessine un <b>rond</b> dans chaque cellule qui va naître, et un <b>X</b> sur chacune qui va mourir.
paper-mark-key = Les marques, et la génération qui suit.
paper-count = Compte les voisines
paper-count-instructions = Dans chaque cellule au <b>cadre épais</b>, écris combien de ses voisines sont vivantes.
paper-count-key = Le nombre de voisines vivantes de chaque cellule encadrée.
paper-draw = Dessine la suite
paper-draw-instructions = Toutes les cellules changent au même moment. <b>Colorie</b> les cellules vivantes de chacune des trois générations suivantes. Un plateau peut finir vide.
paper-draw-key = Le départ, et les trois générations suivantes.
paper-build = Crée une structure stable
paper-build-instructions = Une structure stable ne change jamais : aucune cellule ne meurt, et aucune ne naît. <b>Colorie</b> d'autres cellules pour rendre chaque forme stable.
paper-build-key = Les ronds montrent une solution. Toute autre qui donne une structure stable est juste aussi.

paper-wrapped = bords reliés
paper-add-one = ajoute 1 cellule
paper-add-two = ajoute 1 ou 2 cellules

paper-example = Exemple corrigé
paper-example-cell = Colonne { $column }, rangée { $row }.
paper-example-count = Elle a { $count ->
    [one] { $count } voisine vivante
   *[other] { $count } voisines vivantes
}.{ $state ->
    [alive] { " " }Elle ne se compte pas elle-même.
   *[dead] { "" }
}
paper-example-unsettled = { $reason } Ce n'est donc pas encore une structure stable.
paper-example-shade = Colorie cette cellule. Maintenant, aucune cellule ne meurt, et aucune ne naît.

paper-result-title = Jeu de la vie : résultat { $set }
paper-result-heading = Maîtrise les règles
paper-result-name = Nom : { $name }
paper-result-score = Score : { $score } sur { $count }
paper-result-hints = Indices utilisés : { $hints }.
paper-result-rule = Règle
paper-result-wrong-cells = Cellules fausses
paper-result-code = Code de résultat : { $code }

paper-challenge-cells = Les cellules coloriées sont vivantes. Chaque cellule a huit voisines, et toutes changent au même moment.
paper-usual-rule = Sauf s'il en indique une autre, chaque défi suit ces règles.
paper-how-number = Réponse : { $blank }
paper-how-fate = Entoure une réponse : { $fates }.
paper-how-rule = Chaque dessin montre ce que devient la cellule du milieu. Une cellule morte naît avec { $blank } voisines vivantes, et une cellule vivante survit avec { $blank }.
paper-how-predict = Dessine un rond dans chaque cellule qui va naître, et un X sur chacune qui va mourir.
paper-how-marks = Dessine un rond dans chaque cellule de ta réponse.
paper-how-fire = Recopie le vaisseau, dans le même sens, dans la zone en pointillés.
paper-how-build = Dans la zone en pointillés, dessine un rond pour ajouter une cellule, ou un X pour en enlever une.
paper-how-build-at-most = { paper-how-build } Change au plus { $most ->
    [one] { $most } cellule
   *[other] { $most } cellules
}.
paper-how-target = La cible a un cadre épais.
paper-how-circuit = Chaque colonne du tableau est un test. Le cadre d'une entrée commence avec son dessin « activé » ou « coupé », et une sortie est activée si un signal atteint son cadre.
paper-rule-is = La règle est { $rule }.
paper-legend-plain = Un coloriage uni signifie { $label }
paper-legend-number = { $state } signifie { $label }
paper-wireworld = À chaque génération, une tête devient une queue, et une queue devient du fil. Le fil devient une tête s'il touche exactement 1 ou 2 têtes. Les cellules vides restent vides.
paper-on = activé
paper-off = coupé
paper-input-on = { $name } activé
paper-input-off = { $name } coupé
paper-target = Cible
paper-shape = La forme

paper-key-circled = Les cellules entourées
paper-key-marks = Ces marques
paper-key-changes = Une réponse possible, avec { $count ->
    [one] { $count } changement
   *[other] { $count } changements
}
paper-key-hint = Indice : { $hint }

teach-heading = Enseigner avec Vivarium
teach-life = Le jeu de la vie de Conway se joue sur une grille de cellules, chacune vivante ou morte. Les voisines d'une cellule sont les huit cellules qui la touchent, coins compris. Le temps avance par étapes, appelées générations, et à chacune toutes les cellules changent au même moment, selon ces quatre règles.
teach-advice = Chaque chapitre des Défis forme une séance, et s'appuie sur les précédents. Mieux vaut y jouer d'abord soi-même : chaque défi a des indices. Les âges et les durées sont indicatifs, et n'ont pas été testés en classe.
teach-outline = Une séance de 45 minutes
teach-mistakes = Erreurs fréquentes
teach-ages-6 = Dès 6 ans
teach-ages-8 = Dès 8 ans
teach-ages-9 = Dès 9 ans
teach-ages-10 = Dès 10 ans
teach-ages-11 = Dès 11 ans
teach-ages-12 = Dès 12 ans
teach-ages-13 = Dès 13 ans

teach-shots-aim = Les élèves découvrent que des motifs bougent et se percutent tout seuls, et veulent savoir pourquoi.
teach-shots-step-1 = 10 minutes : montrer « Dans le mille ». Demander des pronostics avant de tirer. Ne pas encore expliquer les règles.
teach-shots-step-2 = 20 minutes : par deux, les élèves font les quatre défis, en visant et en prédisant à tour de rôle.
teach-shots-step-3 = 15 minutes : rejouer « Réaction en chaîne », puis refaire le même tir. Quelqu'un pilote-t-il ? Recueillir les hypothèses sur ce qui remplit ou vide une case.
teach-shots-mistake-1 = Les élèves visent droit sur la cible dans « Tir malin ». Demander ce qu'ils pourraient toucher d'autre.
teach-shots-mistake-2 = Ils croient que les explosions sont dues au hasard. Refaire un tir : le même début a toujours la même fin.

teach-rules-aim = Les élèves comptent les voisines d'une cellule, et prédisent la génération suivante avec les quatre règles.
teach-rules-step-1 = 10 minutes : neuf élèves forment un carré. Certains se lèvent : ce sont les cellules vivantes. Celui du milieu compte ses voisins debout.
teach-rules-step-2 = 15 minutes : les élèves vont jusqu'à « Survie ».
teach-rules-step-3 = 15 minutes : ils continuent jusqu'à « Toutes à la fois », en comptant à voix haute.
teach-rules-step-4 = 5 minutes : chacun fait « Crée un planeur » et le regarde voler.
teach-rules-mistake-1 = Les élèves sautent les coins, ou comptent la cellule elle-même. Leur faire montrer du doigt les huit voisines.
teach-rules-mistake-2 = Ils oublient les naissances. Leur demander de vérifier aussi les cellules vides.
teach-rules-mistake-3 = Ils changent les cellules une à une. Leur faire noter tous les nombres avant de marquer quoi que ce soit.

teach-still-aim = Les élèves construisent des motifs qui ne changent jamais, et expliquent pourquoi rien ne meurt et rien ne naît.
teach-still-step-1 = 10 minutes : résoudre « Le bloc » ensemble. Écrire sur chaque cellule son nombre de voisines, y compris sur les cellules vides autour.
teach-still-step-2 = 20 minutes : par deux, les élèves vont de « Répare la ruche » à « Trouver le repos ».
teach-still-step-3 = 15 minutes : essayer « Grands anneaux ». Dessiner au tableau les structures stables de la classe, et chercher lesquelles sont la même forme tournée.
teach-still-mistake-1 = Les élèves ne vérifient que les cellules vivantes. Demander si une cellule vide en touche exactement trois.
teach-still-mistake-2 = Ils remplissent une forme pour la renforcer. Compter ensemble les voisines d'une cellule du milieu : il y a surpopulation.

teach-oscillators-aim = Les élèves construisent des motifs qui se répètent, et mesurent la période : le nombre de générations d'un cycle.
teach-oscillators-step-1 = 10 minutes : dessiner trois cellules à la suite, et calculer ensemble deux générations.
teach-oscillators-step-2 = 15 minutes : les élèves construisent « Le clignotant », « Le crapaud » et « Le phare ».
teach-oscillators-step-3 = 10 minutes : ils font « Mesurer une période », et se servent de la symétrie dans « Répare le pulsar ».
teach-oscillators-step-4 = 10 minutes : pour « Le pentadécathlon », donner à chaque binôme une longueur de rangée différente, et mettre les résultats en commun.
teach-oscillators-mistake-1 = Les élèves comptent le départ comme la génération 1, et trouvent une période trop grande de un. Compter les pas, pas les images.
teach-oscillators-mistake-2 = Ils s'arrêtent quand une partie se répète. C'est tout le motif qui doit revenir.

teach-fates-aim = Les élèves prédisent si un motif s'éteint, devient stable, oscille ou voyage, et testent leur prédiction.
teach-fates-step-1 = 10 minutes : nommer les quatre destins. Voter sur « Une ligne fine », puis lancer le motif.
teach-fates-step-2 = 20 minutes : par deux, les élèves vont jusqu'à « Vide la mare », en notant d'abord chaque pronostic.
teach-fates-step-3 = 15 minutes : deviner combien de temps tient « Dur à cuire », puis le lancer : 130 générations. Discuter de ce que des règles fixes peuvent avoir de surprenant.
teach-fates-mistake-1 = Les élèves s'attendent à ce que des formes proches finissent pareil. Comparer « Quatre en L » et « Quatre en T ».
teach-fates-mistake-2 = Ils donnent la dernière génération qui a des cellules. Avancer encore d'un pas : la réponse est la première génération vide.

teach-ships-aim = Les élèves voient qu'un vaisseau, un motif qui voyage, avance par naissances et par morts. Ils se servent de sa vitesse pour prédire où il arrive.
teach-ships-step-1 = 10 minutes : faire « Prêt à décoller » ensemble. Avancer de quatre pas, et retrouver la même forme une cellule plus loin en diagonale.
teach-ships-step-2 = 20 minutes : les élèves vont jusqu'à « Vise bien », avec un tableau des générations et des distances.
teach-ships-step-3 = 15 minutes : ils essaient « Deux fois plus vite » et « Un plus gros vaisseau ». Quel vaisseau est le plus loin après 100 générations ?
teach-ships-mistake-1 = Les élèves déplacent le planeur d'une cellule à chaque génération. Leur faire d'abord diviser par 4.
teach-ships-mistake-2 = Ils croient que les cellules glissent. Observer une cellule : elle ne fait que s'allumer et s'éteindre.

teach-edges-aim = Les élèves comparent un plateau entouré de murs à un plateau dont les bords opposés sont reliés.
teach-edges-step-1 = 10 minutes : rouler du papier quadrillé en tube, pour montrer deux bords qui se rejoignent. Comparer « Des murs » et « Pas de murs ».
teach-edges-step-2 = 20 minutes : les élèves vont de « Quatre coins » à « Atterrissage forcé ».
teach-edges-step-3 = 15 minutes : calculer « Le tour du monde » avant de le lancer : 10 cellules à 4 générations chacune. Finir par « Par-derrière ».
teach-edges-mistake-1 = Les élèves oublient les voisines de l'autre côté d'un bord en tirets. Montrer les copies pâles autour du plateau.
teach-edges-mistake-2 = Ils ne voient pas que les coins opposés se touchent. Disposer quatre copies du plateau en carré.
teach-edges-mistake-3 = Ils s'attendent à ce qu'un planeur rebondisse sur un mur. Dérouler la collision pas à pas.

teach-backward-aim = Les élèves raisonnent à rebours jusqu'à un parent, le motif de la génération précédente. Ils découvrent qu'un motif n'a qu'un avenir, mais peut avoir plusieurs passés.
teach-backward-step-1 = 10 minutes : chacun résout « Enfant unique ». Montrer plusieurs réponses différentes.
teach-backward-step-2 = 20 minutes : par deux, les élèves vont jusqu'à « Avant le planeur », en se demandant pour chaque cellule encadrée : survit-elle, ou naît-elle ?
teach-backward-step-3 = 15 minutes : essayer « Deux pas en arrière ». Se demander pourquoi il faut chercher pour reculer, mais pas pour avancer.
teach-backward-mistake-1 = Les élèves recopient la cible. Avancer d'un pas, pour montrer qu'elle change.
teach-backward-mistake-2 = Ils obtiennent les cellules encadrées, mais en laissent d'autres en vie. Compter autour de chaque cellule en trop, et déplacer une de ses voisines.

teach-craft-aim = Les élèves utilisent des collisions pour détruire, construire et attraper, et apprennent à chercher en changeant une chose à la fois.
teach-craft-step-1 = 10 minutes : dans « Démolition », tirer sur des diagonales voisines, appelées couloirs, et comparer les résultats.
teach-craft-step-2 = 20 minutes : par deux, les élèves font « Deux pour rien » et « Bâtir avec des planeurs », en notant chaque endroit essayé et ce qu'il a laissé.
teach-craft-step-3 = 15 minutes : ils placent « Le mangeur », et observent « Le canon ». Les plus rapides passent à « Dompter le canon ».
teach-craft-mistake-1 = Les élèves essaient au hasard, et se répètent. Leur demander de se décaler d'une cellule chaque fois.
teach-craft-mistake-2 = Leur planeur part dans le mauvais sens. Avancer de quatre pas pour voir sa direction, puis le tourner ou le retourner.

teach-worlds-aim = Les élèves lisent d'autres règles, et en trouvent de cachées par des expériences rigoureuses.
teach-worlds-step-1 = 10 minutes : expliquer que le jeu de la vie s'écrit B3/S23 : naissance (B) avec 3 voisines, survie (S) avec 2 ou 3. Faire « Rien ne dure » ensemble, avec B2/S.
teach-worlds-step-2 = 20 minutes : par deux, les élèves vont jusqu'à « Increvables », avec un tableau de 0 à 8 voisines pour les cellules mortes et vivantes.
teach-worlds-step-3 = 15 minutes : ils continuent jusqu'à « Un monde étrange », et défendent leur règle, preuves à l'appui.
teach-worlds-mistake-1 = Les élèves suivent encore la règle de Conway. Leur faire lire la nouvelle à voix haute.
teach-worlds-mistake-2 = Ils gribouillent et lancent, ce qui montre trop de choses à la fois. Demander une cellule, un nombre et un pas.

teach-wires-aim = Les élèves construisent des portes logiques, qui changent des signaux d'entrée en un signal de sortie, et les assemblent en une machine à additionner.
teach-wires-step-1 = 10 minutes : montrer « Allume la lampe ». La tête d'une étincelle devient une queue, puis du fil. Le fil qui touche une ou deux têtes devient une tête.
teach-wires-step-2 = 20 minutes : par deux, les élèves vont jusqu'à « Un seul des deux », en lisant d'abord chaque tableau de tests.
teach-wires-step-3 = 15 minutes : additionner 1 et 1 en binaire, et continuer jusqu'à « Un plus un ». Garder « La machine à additionner » pour une autre séance.
teach-wires-mistake-1 = Des fils se touchent par un coin, et les étincelles passent de l'un à l'autre. Laisser une cellule vide entre eux.
teach-wires-mistake-2 = Les élèves corrigent un test et en cassent un autre. Leur faire regarder tous les tests après chaque changement.

teach-computes-aim = Les élèves font des portes NON, ET et OU avec des flux de planeurs, et voient pourquoi le jeu de la vie peut faire tout ce que fait un ordinateur.
teach-computes-step-1 = 10 minutes : faire « Mise en marche » ensemble. Un flux veut dire activé, et pas de flux veut dire coupé.
teach-computes-step-2 = 15 minutes : par deux, les élèves font « A mais pas B » et « Garde-la allumée », en repérant où finit chaque flux.
teach-computes-step-3 = 20 minutes : ils écrivent la table de « NON », et construisent la porte. Ils la réutilisent dans « ET » et, s'il reste du temps, dans « OU ».
teach-computes-mistake-1 = Un canon est décalé d'une cellule, et la collision fait du désordre. Le déplacer d'une cellule, et tester de nouveau.
teach-computes-mistake-2 = Les élèves s'attendent à ce que « coupé » donne « coupé ». Montrer que c'est le canon de la porte NON qui allume la lampe.
